"""A list typed as lines, as in a blog or an email."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from trierarch.engine.problems import TooLarge
from trierarch.engine.words import listed

from . import totals
from .columns import SIDE, SQUADRON
from .filling import Filler
from .findings import LEAVE_OUT, Findings
from .meanings import Lexicon
from .outline import side_titles
from .phrases import Phrase, phrases_of
from .rows import Listing, Row, Source, Title, Total
from .sheets import cell_text
from .spelling import plain, quoted, side_key
from .titles import add_title, is_squadron, leave_out, reads_as_prose, tells_the_time, title_of
from .tokens import tokens_of

MOST_CHARACTERS = 200_000

_BULLET = re.compile(r"(?:> ?)*(?:[-–—*•·◦▪‣●○■+] ?|o |\(?(?:\d{1,3}|[a-z])[.)] )?")
_LABEL_END = re.compile(r":| [-–—=] |—")
_LABEL_PARTS = re.compile(r":|,| [-–—/] ")
_HAS = re.compile(r" (?:has|had|have|fields?|brings?|gets?)$")
_IN_NAMES = {"of", "the", "and", "fleet", "navy", "allies", "ships", "points", "pts"}
_MOST_UNKNOWN_WORDS = 3


class TypedList:
    def __init__(self, lexicon: Lexicon, findings: Findings, unit: str = "Line") -> None:
        self.lexicon, self.findings = lexicon, findings
        self.source = Source(unit)
        self.listing = Listing()
        self._said: list[tuple[Row, list[str]]] = []
        """Each line of ships, as its first row and its words. Lines below may add to them."""
        self._labels: dict[int, Title] = {}
        """By line: a name before the ships."""
        self._last_ships = -1

    def read(self, lines: Iterable[str]) -> Listing | None:
        """None if no line counts ships."""
        self._all = [unicodedata.normalize("NFC", cell_text(line)) for line in lines]
        if sum(map(len, self._all)) + len(self._all) > MOST_CHARACTERS:
            raise TooLarge(f"A list without headings may have {MOST_CHARACTERS:,} characters.")
        for number, line in enumerate(self._all, 1):
            self._line(number, line)
        said = [(row, phrases_of(", ".join(parts), self.lexicon)) for row, parts in self._said]
        if not any(phrase.count or phrase.numbers or phrase.name for _, phrases in said for phrase in phrases):
            return None
        self.lexicon.columns.require_room_for(sum(len(phrases) for _, phrases in said))
        self._place_labels()
        self._make_rows(said)
        return self.listing

    def _line(self, number: int, line: str) -> None:
        where = f"{self.source.unit} {number}"
        bullet = _BULLET.match(line.replace("**", ""))
        text = line.replace("**", "")[bullet.end() if bullet else 0 :].strip(" ,;")
        if text.startswith('"') and text.endswith('"') and text.count('"') == 2:
            text = text[1:-1]
        if not any(map(str.isalnum, text)):
            return
        labels, rest = self._split(text)
        phrases = phrases_of(rest, self.lexicon)
        has_kind = any(phrase.kind for phrase in phrases)
        if totals.mentions_total(text if not has_kind else " ".join(labels)) or self._is_bare_count(labels, rest):
            self.listing.totals.append(Total(where, text, totals.ships_stated(text), len(self.listing.rows)))
        elif self._adds_to_last(number, labels, phrases, marked=text != line):
            self._said[-1][1].append(rest)
            self._last_ships = number
        elif self._lists_ships(number, text, labels, rest, phrases):
            self._ships(number, labels, rest)
        elif has_kind or (reads_as_prose(text) and not text.endswith(":")) or self._is_aside(number, text):
            leave_out(self.findings, where, text)
        else:
            add_title(self.listing, self.findings, where, text)

    def _split(self, text: str) -> tuple[list[str], str]:
        """The names before a line's ships, and the rest."""
        tokens = tokens_of(text, self.lexicon)
        counts = [token.start for token in tokens if token.kind in ("count", "numbers")]
        kinds = [token.start for token in tokens if token.term and token.term.column is self.lexicon.columns.kind]
        for end in reversed(list(_LABEL_END.finditer(text[:200]))):
            label, rest = text[: end.start()], text[end.end() :].strip()
            names_kind = bool(kinds) and kinds[0] < end.start()
            if names_kind and (kinds[-1] < end.start() or (counts and counts[0] <= kinds[0])):
                continue
            if rest and any(map(str.isalpha, label)) and not (counts and counts[0] == 0 and label[0].isdigit()):
                return [part.strip() for part in _LABEL_PARTS.split(label) if part.strip()], rest
        if counts and kinds and 0 < counts[0] < kinds[0]:
            lead = _HAS.sub("", text[: counts[0]].strip(" (#"))
            known = any(token.kind != "word" for token in tokens if token.start < len(lead) and token.kind != "filler")
            if (
                lead
                and not known
                and all(not word[0].islower() or word in ("squadron", "wing", "fleet") for word in lead.split())
            ):
                return [lead], text[counts[0] :]
        return [], text

    def _is_bare_count(self, labels: list[str], rest: str) -> bool:
        """Such as "(24 ships)"."""
        figure, _, noun = rest.strip("()=. ").partition(" ")
        return not labels and figure.isdecimal() and self.lexicon.columns.is_noun(noun)

    def _is_aside(self, number: int, text: str) -> bool:
        """A few words directly below some ships, which are not capitalised as a name is."""
        words = [word for word in text.split()[1:] if word.islower() and word not in _IN_NAMES]
        return self._last_ships == number - 1 and bool(words) and not (is_squadron(text) or text.endswith((":", ")")))

    def _adds_to_last(self, number: int, labels: list[str], phrases: list[Phrase], marked: bool) -> bool:
        """Whether it has only what the ships of the line above carry."""
        first, *more = phrases
        if more or first.has_ships or first.unknown or not first.values or self._last_ships != number - 1:
            return False
        return bool(marked or labels or not self._all[number - 1][0].isupper())

    def _lists_ships(self, number: int, text: str, labels: list[str], rest: str, phrases: list[Phrase]) -> bool:
        first, opening = phrases[0], next(iter(tokens_of(rest, self.lexicon)), None)
        if opening is None:
            return False
        if not any(phrase.kind for phrase in phrases):
            opens_with_figure = opening.kind in ("count", "numbers") and opening.text.lower() not in ("a", "an")
            is_counted = opens_with_figure or bool(labels and first.count)
            is_short = 0 < len(first.unknown) <= _MOST_UNKNOWN_WORDS
            return is_counted and is_short and not tells_the_time(text)
        is_sentence = opening.kind in ("word", "filler", "with") and len(first.unknown) + len(first.asides) > 1
        is_sentence |= opening.kind == "word" and first.count is not None and not rest[-1].isdigit()
        spare = [word for phrase in phrases if phrase.kind for word in phrase.unknown if word.islower()]
        is_sentence |= not labels and len(spare) >= _MOST_UNKNOWN_WORDS
        if not is_sentence and not any(map(reads_as_prose, labels)):
            return True
        options = {LEAVE_OUT: "A remark", "ships": "Ships of the list"}
        asked = f"What is {self.source.unit.lower()} {number}, {quoted(text)}?"
        return self.findings.ask("line", [str(number)], asked, options, LEAVE_OUT)["answer"] == "ships"

    def _ships(self, number: int, labels: list[str], rest: str) -> None:
        row = Row(self.source, number)
        parts = [rest]
        for place, label in enumerate(labels):
            tokens = tokens_of(label, self.lexicon)
            if len(tokens) == 1 and self.lexicon.columns.is_noun(label):
                continue
            if len(tokens) == 1 and tokens[0].term and tokens[0].term.column.heading == "flagship":
                parts = [f"{label} {rest}"]
            elif self.lexicon.columns.headed(label) in (
                self.lexicon.columns.named[SIDE],
                self.lexicon.columns.named[SQUADRON],
            ):
                continue
            elif title := title_of(self.listing, self.findings, row.where, label):
                if place == len(labels) - 1:
                    self._labels[number] = title
                else:
                    self.listing.titles.append(title)
        self.listing.add(row)
        self._said.append((row, parts))
        self._last_ships = number

    def _place_labels(self) -> None:
        """A name before some ships is their squadron if their side is named above, and otherwise their side."""
        rows = self.listing.rows
        above = [row for row in rows if any(not title.doubtful for title in side_titles(row))]
        unclear = {side_key(label.name): label.name for label in self._labels.values() if not label.level}
        are_sides = not above and not any(side_titles(row) for row in rows[1:])
        if above == rows[:1] and len(unclear) > 1:
            names = listed([quoted(name) for name in list(unclear.values())[:4]])
            options = {"sides": "Sides", "squadrons": f"Squadrons of {side_titles(rows[0])[-1].name}"}
            question = self.findings.ask("layout", ["labels"], f"What are {names}?", options)
            are_sides = question["answer"] == "sides"
            if question["answer"] is None:
                rows[0].fault(SIDE, f"{names} could be sides or squadrons.", question)
        for row in rows:
            label = self._labels.get(row.number)
            if label:
                label.level, label.doubtful = label.level or ("side" if are_sides else "squadron"), False
                row.titles.append(label)

    def _make_rows(self, said: list[tuple[Row, list[Phrase]]]) -> None:
        """A row for each kind of ship, where there was one for each line."""
        filler, starts = Filler(self.lexicon, self.findings), []
        rows: list[Row] = []
        for first, phrases in said:
            starts.append(len(rows))
            for at, phrase in enumerate(phrases):
                row = Row(self.source, first.number) if at else first
                filler.from_phrase(row, phrase)
                if doubt := _doubt(phrase, self.lexicon):
                    self._refuse(row, doubt)
                rows.append(row)
        starts.append(len(rows))
        self.listing.rows = rows
        self.listing.totals = [replace(total, after=starts[total.after]) for total in self.listing.totals]

    def _refuse(self, row: Row, doubt: str) -> None:
        row.faulty |= {column.heading for column in self.lexicon.columns.required}
        row.fault("", f"{doubt} Write each kind of ship after its own count, as in “{self._example()}”.")

    def _example(self) -> str:
        kind = self.lexicon.columns.kind
        return f"2 × {next(iter(self.lexicon.options(kind)))}" if kind else "2 ships"


def _doubt(phrase: Phrase, lexicon: Lexicon) -> str | None:
    is_plural = phrase.kind is not None and plain(phrase.kind.text) not in lexicon.terms
    if phrase.doubts:
        return f"{quoted(phrase.doubts[0])} does not fit with the rest."
    if not phrase.kind and not phrase.unknown:
        return f"It does not say what the {phrase.count or 'ships'} are."
    if phrase.kind and phrase.count is None and not phrase.numbers and is_plural:
        return f"It does not say how many {phrase.kind.text} there are."
    return None
