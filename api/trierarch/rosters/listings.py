"""Everything that a file lists, from whichever of its sheets hold ships."""

import re
from dataclasses import dataclass, replace

from openpyxl.utils import get_column_letter

from trierarch.engine.words import listed

from . import sheets
from .blanks import name_unsaved
from .columns import COUNT, NAME, NUMBER, SIDE, SQUADRON, Columns
from .findings import LEAVE_OUT, Findings
from .layout import Strip, most_headings, strips
from .meanings import Lexicon
from .outline import LoneTitle, apply_titles, side_titles
from .rows import Listing, Row
from .sheets import Sheet
from .side_columns import with_corner
from .spelling import quoted, side_key
from .tables import Tables
from .titles import names_an_occasion
from .typed import MOST_CHARACTERS, TypedList
from .workbooks import workbook_sheets

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil(le)?|hoja|foglio|blad|arkusz|лист) ?\d+", re.IGNORECASE)
_SHEET_OF_NOTES = re.compile(r"\b(notes?|remarks|comments|key|summary|rules|briefing|read ?me|to ?do)\b", re.IGNORECASE)
_READ_OR_NOT = {LEAVE_OUT: "No, leave it out", "read": "Yes, read it"}


@dataclass
class _Part:
    """Ships that are read or left out together. What was found in them counts only if they are read."""

    sheet: Sheet
    listing: Listing
    findings: Findings
    strip: Strip | None = None
    """None for typed lines."""


def of_text(text: str, lexicon: Lexicon, findings: Findings) -> list[Listing]:
    columns = lexicon.columns
    openings = {
        separator: with_corner(sheets.opening_rows(text, separator), lexicon) for separator in sheets.SEPARATORS
    }
    separator = max(openings, key=lambda each: most_headings(openings[each], columns))
    if not _has_table(openings[separator], columns):
        separator = next((each for each in openings if _has_table(openings[each], columns)), separator)
    if not _has_table(openings[separator], columns):
        own = Findings(findings.answers)
        if listing := TypedList(lexicon, own).read(text.splitlines()):
            return _combined([_Part(Sheet(None, []), listing, own)], findings)
    return _of_sheets([sheets.delimited_sheet(text, separator)], lexicon, findings)


def of_workbook(data: bytes, lexicon: Lexicon, findings: Findings) -> list[Listing]:
    def wants_hidden(title: str) -> bool:
        text = f"Read the hidden sheet {quoted(title)}?"
        return findings.ask("sheet", [title, "hidden"], text, _READ_OR_NOT, LEAVE_OUT)["answer"] != LEAVE_OUT

    every = workbook_sheets(data, wants_hidden)
    for sheet in every:
        name_unsaved(sheet, findings)
    return _of_sheets(every, lexicon, findings)


def _has_table(rows: sheets.Rows, columns: Columns) -> bool:
    """Headings that lack a column still make a table, which is refused for that."""
    for row in ([cell.strip() for cell in row] for row in rows):
        known = columns.count_in(row)
        if columns.heads_a_table(row) or (known > 1 and not any(map(str.isdigit, "".join(row)))):
            return True
    return False


def _of_sheets(every: list[Sheet], lexicon: Lexicon, findings: Findings) -> list[Listing]:
    columns = lexicon.columns
    every = [replace(sheet, rows=with_corner(sheet.rows, lexicon)) for sheet in every]
    tabled = [strips(sheet, columns) for sheet in every]
    most = max((strip.known for each in tabled for strip in each), default=0)
    is_complete = [any(columns.heads_a_table(row) for row in sheet.rows) for sheet in every]
    several = sum(is_complete) > 1 or (not any(is_complete) and sum(any(sheet.rows) for sheet in every) > 1)
    parts = []
    for sheet, own_strips, complete in zip(every, tabled, is_complete, strict=True):
        unit = f"Sheet {quoted(sheet.title or '')}, row" if several else "Row"
        names_side = several and not _UNNAMED_SHEET.fullmatch(sheet.title or "")
        typed = None if complete or not sheet.title else _typed_sheet(sheet, lexicon, findings)
        if typed:
            parts.append(typed)
        elif own_strips and (complete or 2 * own_strips[0].known > most):
            for strip in own_strips:
                own = Findings(findings.answers)
                parts.append(_Part(sheet, Tables(strip, lexicon, own, unit, names_side).read(), own, strip))
                columns.require_room_for(sum(len(part.listing.rows) for part in parts))
        elif sheet.unread or any(sheet.rows):
            findings.warn(
                f"The sheet {quoted(sheet.title or '')} {sheet.unread or 'has no list of ships'}, and was left out."
            )
    if not parts:
        usual = listed([column.heading for column in columns.all[:7]])
        unread = "".join(
            f" The sheet {quoted(sheet.title or '')} {sheet.unread}." for sheet in every[:5] if sheet.unread
        )
        raise findings.refusal_of_all(
            f"No row of headings was found. The first row should name columns such as {usual}.{unread}"
        )
    return _combined(_chosen(parts, most, columns, findings), findings)


def _typed_sheet(sheet: Sheet, lexicon: Lexicon, findings: Findings) -> _Part | None:
    """Lines typed down a column."""
    if any(len([cell for cell in row if cell]) > 2 for row in sheet.rows):
        return None
    lines = [" ".join(row) for row in sheet.rows]
    if sum(map(len, lines)) + len(lines) > MOST_CHARACTERS // sheets.MOST_SHEETS:
        return None
    own = Findings(findings.answers)
    listing = TypedList(lexicon, own, f"Sheet {quoted(sheet.title or '')}, row").read(lines)
    return _Part(sheet, listing, own) if listing and any(not row.faulty for row in listing.rows) else None


def _chosen(parts: list[_Part], most: int, columns: Columns, findings: Findings) -> list[_Part]:
    """A slighter table is a fleet if the battle is still short of one. Otherwise it is likelier a key or a summary."""
    fullest: dict[str | None, Strip] = {}
    for strip in (part.strip for part in parts if part.strip):
        if strip.known > fullest.setdefault(strip.sheet.title, strip).known:
            fullest[strip.sheet.title] = strip

    def is_slight(part: _Part) -> bool:
        if part.strip is None:
            return most > 0
        best = fullest[part.sheet.title]
        return 2 * best.known <= most if part.strip is best else not part.strip.headings & best.headings

    sides = {side for part in parts if not is_slight(part) for side in _likely_sides(part)}
    chosen = []
    for part in parts:
        repeats = any(row.side and side_key(row.side) in sides for row in part.listing.rows)
        is_aside = _SHEET_OF_NOTES.search(part.sheet.title or "") or (part.listing.rows and _is_a_key(part, columns))
        if is_slight(part) and part.listing.rows and (len(sides) > 1 or repeats or is_aside):
            if not _is_wanted(part, findings, LEAVE_OUT):
                continue
        elif not part.listing.rows and part.sheet.title and len(parts) > 1:
            findings.warn(f"{_named(part)[0].upper()}{_named(part)[1:]} has headings but no ships.")
        chosen.append(part)
    return chosen


def _likely_sides(part: _Part) -> set[str]:
    rows = part.listing.rows
    titled = {side_key(side_titles(row)[-1].name) for row in rows if not row.side and side_titles(row)}
    return {side_key(row.side) for row in rows if row.side} | titled or ({_named(part)} if rows else set())


def _is_a_key(part: _Part, columns: Columns) -> bool:
    """Each type once, with nothing to say whose or how many."""
    rows = part.listing.rows
    if part.strip is None or columns.kind is None:
        return False
    if any(column.heading in (SIDE, SQUADRON, NUMBER, COUNT, NAME) for column in rows[0].source.places):
        return False
    return len({str(row.order.get(columns.kind.heading, row.number)) for row in rows}) == len(rows) > 1


def _named(part: _Part) -> str:
    sheet = f"the sheet {quoted(part.sheet.title)}" if part.sheet.title else ""
    if part.strip and part.strip.left:
        return f"the table from column {get_column_letter(part.strip.left + 1)}" + (sheet and f" of {sheet}")
    return sheet or "the table from column A"


def _is_wanted(part: _Part, findings: Findings, assumed: str | None, twice: Row | None = None) -> bool:
    about = [part.sheet.title or "table", *([str(part.strip.left + 1)] if part.strip and part.strip.left else [])]
    question = findings.ask("sheet", about, f"Add the ships of {_named(part)}?", _READ_OR_NOT, assumed)
    if question["answer"] == LEAVE_OUT:
        findings.warn(f"What is in {_named(part)} was left out.")
    elif question["answer"] is None and twice:
        twice.fault(SIDE, f"{quoted(twice.side or '')} is on an earlier sheet too.", question)
        findings.errors += twice.faults
    return question["answer"] == "read"


def _combined(parts: list[_Part], findings: Findings) -> list[Listing]:
    """Each row gets its side from its own cells, else from a title, else from its sheet's name."""
    by_sheet: dict[str | None, list[_Part]] = {}
    for part in parts:
        by_sheet.setdefault(part.sheet.title, []).append(part)
    several = len(by_sheet) > 1
    listings: list[Listing] = []
    earlier: set[str] = set()
    for title, own in by_sheet.items():
        lone: LoneTitle = "ask" if own[0].strip else "side"
        if several:
            lone = "side" if _UNNAMED_SHEET.fullmatch(title or "") else "title"
        rows = [row for part in own for row in part.listing.rows]
        if lone == "title":
            _list_under(title, own)
        apply_titles([part.listing for part in own], own[0].findings, lone)
        for row in rows if several else ():
            row.side = row.side or title
        _tell_tables_apart(own, findings)
        twice = next((row for row in rows if side_key(row.side) in earlier), None)
        if twice and not _is_wanted(own[0], findings, None, twice):
            continue
        earlier |= {side_key(row.side) for row in rows}
        for part in own:
            findings.take(part.findings)
            listings.append(part.listing)
    return listings


def _list_under(side: str | None, parts: list[_Part]) -> None:
    """On a sheet that is named for its side, the names of several tables are those of squadrons."""
    rows = [row for part in parts for row in part.listing.rows]
    names = [side_titles(row)[-1] for row in rows if side_titles(row)]
    if len(names) > 1 and (names_an_occasion(side or "") or any(name.level for name in names[1:])):
        return
    for name in names if len(names) > 1 else ():
        name.level = "squadron"
    for first in (row for part in parts for row in part.listing.rows[:1]):
        first.side = first.side or side


def _tell_tables_apart(parts: list[_Part], findings: Findings) -> None:
    """Tables side by side with no names may be two fleets, or one that was folded to fit the page."""
    tables = [part.listing.rows for part in parts if part.listing.rows]
    if len(tables) < 2 or any(row.side or (row.titles and row.squadron) for rows in tables for row in rows):
        return
    options = {"sides": "A side each", "one-side": "All one side"}
    question = findings.ask("layout", ["tables"], "What are the tables that stand side by side?", options)
    if question["answer"] is None:
        tables[1][0].fault(SIDE, "This table has no side’s name above it.", question)
    for place, rows in enumerate(tables if question["answer"] == "sides" else (), 1):
        for row in rows:
            row.side = f"Fleet {place}"
