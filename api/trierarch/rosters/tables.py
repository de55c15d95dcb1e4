"""The tables of one strip of a sheet, line by line: ships, titles, totals and strays."""

from collections import Counter
from itertools import pairwise

from openpyxl.utils import get_column_letter

from . import cells, totals
from .blanks import Blanks
from .columns import COUNT, NAME, NUMBER, SIDE, SQUADRON, Column
from .filling import Filler, names_a_kind
from .findings import Findings
from .headings import Headings
from .layout import Line, Strip
from .meanings import Lexicon
from .rows import Listing, Row, Total
from .sheets import MOST_ROWS
from .side_columns import counts_none
from .spelling import plain, quoted, side_key
from .titles import add_title, is_squadron, leave_out, names_an_occasion, reads_as_prose


class Tables:
    def __init__(self, strip: Strip, lexicon: Lexicon, findings: Findings, unit: str, has_side: bool) -> None:
        """`has_side` if the sheet's own name will do for its side."""
        self.has_side = has_side
        self.strip, self.lexicon, self.findings, self.unit = strip, lexicon, findings, unit
        self.named, self.kind = lexicon.columns.named, lexicon.columns.kind
        self.filler = Filler(lexicon, findings)
        self.listing = Listing()
        self._running: dict[str, str | None] = {SIDE: None, SQUADRON: None}
        """A side or squadron that is written once runs on down the blanks below it."""
        self._unused: dict[str, Line] = {}
        """Lines with only such a name, until a ship takes it."""
        self._sums: Counter[str] = Counter()
        self._titled = False

    def read(self) -> Listing:
        lines = self.strip.lines
        tops = [at for at, line in enumerate(lines) if line.number in self.strip.headings]
        for line in lines[: tops[0] if tops else None]:
            self._above(line)
        for top, end in pairwise([*tops, len(lines)]):
            body = lines[top + 1 : end]
            self.headings = Headings(
                self.lexicon, self.findings, self.unit, self.strip.left, lines[top], body, self.has_side
            )
            self.blanks = Blanks(self.strip.sheet, self.headings)
            self._table([self.blanks.filled_in(line) for line in body], is_last=end == len(lines))
            foot = lines[end].number if end < len(lines) else MOST_ROWS + 1
            self.findings.errors += self.blanks.lost_ships(range(lines[top].number + 1, foot))
        for key in list(self._unused):
            self._name_unused(key)
        return self.listing

    def _table(self, body: list[Line], is_last: bool) -> None:
        if self.named[SIDE] not in self.headings.places:
            self._running[SIDE] = None
        if self.named[SQUADRON] not in self.headings.places:
            self._running[SQUADRON] = None
        end = len(body)
        while not is_last and end and self._heads_the_next(body[end - 1]):
            end -= 1
        self._sums["table"] = 0
        for at, line in enumerate(body[:end]):
            before, after = body[at - 1] if at else None, body[at + 1] if at + 1 < end else None
            if self._is_total(line, after):
                self._total(line)
            elif line.cells[0].startswith(("#", "//")) and not line.filled[1:] and not line.cells[0][1:2].isdigit():
                leave_out(self.findings, self._where(line), line.text)
            elif self._is_title(line, before, after):
                self._title_within(line, after)
            else:
                self._ships(line)
        for at, line in enumerate(body[end:], end):
            is_footnote = (
                at == end > 0 and body[at + 1 :] and body[at - 1].number + 1 == line.number < body[at + 1].number - 1
            )
            if is_footnote:
                leave_out(self.findings, self._where(line), line.text)
            else:
                self._above(line)

    def _where(self, line: Line) -> str:
        return f"{self.unit} {line.number}"

    def _cell(self, line: Line | None, key: str) -> str:
        return self.headings.cell(line, self.named[key]) if line else ""

    def _has_kind(self, line: Line) -> bool:
        return names_a_kind(self.headings.cell(line, self.kind), self.lexicon)

    def _heads_the_next(self, line: Line) -> bool:
        """Whether a line at the foot of a table belongs with the headings below it."""
        if self._has_kind(line) or totals.mentions_total(line.text) or line.filled[0].isdigit():
            return False
        if line.text == self._cell(line, SIDE):
            return False
        if not line.filled[1:] or plain(line.filled[0]) in (SIDE, "fleet", "navy", SQUADRON):
            return True
        return (
            not self._cell(line, SIDE)
            and not self._cell(line, COUNT).isdigit()
            and not self.headings.cell(line, self.kind)
        )

    def _above(self, line: Line) -> None:
        """A line above some headings."""
        first, *rest = line.filled
        if line.number == 1 and first.startswith("sep="):
            return
        if totals.mentions_total(first):
            stated = totals.ships_stated(line.text)
            self.listing.totals.append(Total(self._where(line), line.text, stated, len(self.listing.rows)))
            return
        if rest and (
            first.endswith(":") or self.lexicon.columns.headed(first) in (self.named[SIDE], self.named[SQUADRON])
        ):
            first = f"{first.rstrip(':')}: {rest.pop(0)}"
        if rest[2:] or any(names_a_kind(cell, self.lexicon) for cell in rest if len(cell) > 2):
            self.findings.warn(f"{self._where(line)} ({quoted(line.text)}) has no headings above it, and was left out.")
            return
        if names_an_occasion(first):
            first, rest = ", ".join([first, *rest]), []
        waiting = len(self.listing.titles)
        add_title(self.listing, self.findings, self._where(line), first)
        if rest:
            self.findings.warn(f"{self._where(line)}: {quoted(' '.join(rest))} was left out of the title.")
        if self.listing.titles[waiting:]:
            self._titled = True
            self._running = {SIDE: None, SQUADRON: None}

    def _is_total(self, line: Line, after: Line | None) -> bool:
        if totals.is_total_word(line.filled[0]):
            return True
        kind = self.headings.cell(line, self.kind)
        may_be_ships = kind and not totals.mentions_total(kind) and not cells.uncounted(kind).isdigit()
        if may_be_ships or self._has_kind(line):
            return any(totals.ends_as_total(self._cell(line, key)) for key in (SIDE, SQUADRON, NUMBER))
        if line.text in (self._cell(line, SIDE), self._cell(line, SQUADRON)) and not totals.ships_stated(line.text):
            return totals.ends_as_total(line.text)
        if self.headings.sides and any(self.headings.counts(line).values()) and not kind:
            return True
        return any(map(totals.mentions_total, line.filled)) or self._is_bare_sum(line, after)

    def _is_bare_sum(self, line: Line, after: Line | None) -> bool:
        """A count of no type of ship, which either adds up or stands alone at the foot."""
        count = cells.uncounted(self._cell(line, COUNT))
        if self.kind not in self.headings.places or not count.isdecimal() or len(count) > 9:
            return False
        texts = [self.headings.cell(line, column) for column in self.headings.places]
        words = {text for text in texts if not cells.is_blank(text) and not cells.uncounted(text)[0].isdigit()}
        if not all(map(self.lexicon.columns.is_noun, words - {self._cell(line, SIDE), self._running[SQUADRON]})):
            return False
        is_foot = after is None or after.number > line.number + 1
        return int(count) in self._sums.values() or (is_foot and not words and bool(self.listing.rows))

    def _remarks(self, line: Line) -> list[str]:
        known = set(self.headings.places.values())
        return [cell for at, cell in enumerate(line.cells) if at not in known]

    def _total(self, line: Line) -> None:
        keys = (SIDE, SQUADRON, NUMBER, NAME)
        labels = " ".join([*(self._cell(line, key) for key in keys), self.headings.cell(line, self.kind)])
        stated = totals.ships_stated(self._cell(line, COUNT) or labels)
        by_side = {
            self.headings.sides[at]: totals.ships_stated(text) for at, text in self.headings.counts(line).items()
        }
        for side, ships in by_side.items() or [("", stated)]:
            self.listing.totals.append(Total(self._where(line), line.text, ships, len(self.listing.rows), side=side))
        self._sums["since"] = 0

    def _is_title(self, line: Line, before: Line | None, after: Line | None) -> bool:
        """Whether a cell on its own among the ships is words about them."""
        text = line.text
        if (
            line.filled[1:]
            or self._has_kind(line)
            or not any(map(str.isalpha, text))
            or self._remarks(line).count(text)
        ):
            return False
        if text == self._cell(line, SIDE):
            return reads_as_prose(text) and (after is None or bool(self._cell(after, SIDE)))
        stands_apart = before is not None and before.number < line.number - 1
        if text == self._cell(line, SQUADRON):
            may_be_side = self._titled or stands_apart or not self.listing.rows
            return may_be_side and (after is None or bool(self._cell(after, SQUADRON)))
        if text == self._cell(line, NUMBER) and self.lexicon.usual(self.named[NUMBER], text):
            return False
        if text == self.headings.cell(line, self.kind):
            opens_list = before is None and not self.listing.rows
            heads_ships = after is not None and text[0].isupper() and (self._titled or opens_list or is_squadron(text))
            return reads_as_prose(text) or (bool(self.headings.top.filled[1:]) and (stands_apart or heads_ships))
        return self.kind is not None and (stands_apart or line.cells[0] == text)

    def _title_within(self, line: Line, after: Line | None) -> None:
        has_sides = self.named[SIDE] in self.headings.places
        if after is None or reads_as_prose(line.text) or (has_sides and not is_squadron(line.text)):
            leave_out(self.findings, self._where(line), line.text)
            return
        side = self._running[SIDE]
        self._above(line)
        self._running[SIDE] = side

    def _ships(self, line: Line) -> None:
        row = Row(self.headings.source, line.number, doubt=self.headings.doubt)
        texts = {column: self.headings.cell(line, column) for column in self.headings.places}
        self._run_on(row, line)
        names_only = all(cells.is_blank(text) for column, text in texts.items() if column.heading not in self._running)
        self._name_strays(row, line, names_only)
        if names_only:
            self.findings.errors += row.faults
            self._unused |= {key: line for key in self._running if not cells.is_blank(self._cell(line, key))}
            return
        self._unused.clear()
        row.side, row.squadron = self._running[SIDE], self._running[SQUADRON]
        if self.headings.sides:
            self._ships_of_each_side(row, line, texts)
        else:
            self.blanks.check(row)
            self._add(row, texts)

    def _ships_of_each_side(self, row: Row, line: Line, texts: dict[Column, str]) -> None:
        self.findings.errors += row.faults
        counts = {at: text for at, text in self.headings.counts(line).items() if not counts_none(text)}
        for at, side in self.headings.sides.items():
            own = Row(self.headings.source_counted_in(at), line.number, side, row.squadron)
            self.blanks.check(own)
            if at in counts or own.faults:
                self._add(own, texts | {self.named[COUNT]: counts.get(at, "")})
        if not counts:
            self.findings.warn(f"{row.where} ({quoted(line.text)}) has no ships on either side, and was left out.")

    def _add(self, row: Row, texts: dict[Column, str]) -> None:
        self.filler.from_cells(row, texts)
        if self.listing.titles:
            self._sums["title"] = 0
        self.listing.add(row)
        self.lexicon.columns.require_room_for(len(self.listing.rows))
        self._sums.update(dict.fromkeys(("all", "table", "title", "since", SIDE, SQUADRON), row.count))

    def _run_on(self, row: Row, line: Line) -> None:
        side, squadron = (self.filler.value(row, self.named[key], self._cell(line, key)) for key in (SIDE, SQUADRON))
        if side and side_key(side) != side_key(self._running[SIDE]):
            self._name_unused(SIDE)
            self._name_unused(SQUADRON)
            self._running = {SIDE: side, SQUADRON: None}
            self._sums[SIDE] = self._sums[SQUADRON] = 0
        if squadron and squadron != self._running[SQUADRON]:
            self._name_unused(SQUADRON)
            self._running[SQUADRON], self._sums[SQUADRON] = squadron, 0

    def _name_unused(self, key: str) -> None:
        if line := self._unused.pop(key, None):
            self.findings.warn(f"{self._where(line)} ({quoted(line.text)}) has no ships, and was left out.")

    def _name_strays(self, row: Row, line: Line, names_only: bool) -> None:
        top, widths = self.headings.top, self.strip.sheet.widths
        if widths and not names_only and self.strip.left + len(line.cells) > widths[top.number - 1]:
            row.faults.append(
                row.source.fault(
                    row.number,
                    None,
                    "It has more cells than there are headings. Put quotes round any name with a comma.",
                )
            )
            return
        for at, cell in enumerate(line.cells):
            if not cells.is_blank(cell) and (at >= len(top.cells) or not top.cells[at]):
                column = get_column_letter(self.strip.left + at + 1)
                self.findings.warn(f"{row.where}, column {column} ({quoted(cell)}) has no heading, and was left out.")
