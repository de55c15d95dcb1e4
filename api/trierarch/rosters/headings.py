"""Which column each heading of a table means, asking where it could be more than one."""

import re
from itertools import pairwise

from trierarch.engine.records import Question

from . import cells
from .columns import COUNT, NAME, NOUNS, NUMBER, SIDE, Column
from .filling import names_a_kind
from .findings import LEAVE_OUT, Findings
from .layout import Line
from .meanings import Lexicon
from .rows import Source
from .side_columns import side_columns
from .spelling import plain, quoted
from .totals import mentions_total

_NUMBER_OR_COUNT = {"no", "nos", "nr", "num", "number", "numbers", "#"}
_PLAIN_FIGURE = re.compile(r"\d{1,4}")
_SAMPLE = 50


class Headings:
    def __init__(
        self, lexicon: Lexicon, findings: Findings, unit: str, left: int, top: Line, body: list[Line], has_side: bool
    ) -> None:
        self.lexicon, self.columns, self.findings = lexicon, lexicon.columns, findings
        self.left, self.top, self.body = left, top, body
        self.source = Source(unit)
        self.places: dict[Column, int] = {}
        """Each column's index among the table's own cells."""
        self.doubt: Question | None = None
        """Whether its numbers are counts, if they look it."""
        self._has_side = has_side
        self._guesses: dict[int, Column] = {}
        unsure = []
        for at, heading in enumerate(top.cells):
            column = self.columns.headed(heading)
            if column and column not in self.places:
                self._place(column, at)
            elif heading and (column or not heading.endswith(" now")):
                unsure.append(at)
        unsure = [at for at in unsure if not self._take_suggestion(at)]
        self.sides = self._side_columns(unsure)
        """The columns that each count one side's ships, by index."""
        for at in sorted(unsure, key=lambda at: at not in self._guesses):
            if at not in self.sides:
                self._ask_about(at)
        if any(heading.endswith(" now") for heading in top.cells):
            findings.warn("The columns headed “… now” were left out: every ship starts fresh.")
        else:
            self._tell_numbers_from_counts()

    def cell(self, line: Line, column: Column | None) -> str:
        at = self.places.get(column) if column else None
        return line.cells[at] if at is not None and at < len(line.cells) else ""

    def counts(self, line: Line) -> dict[int, str]:
        """What a line has in each side's column."""
        return {at: line.cells[at] if at < len(line.cells) else "" for at in self.sides}

    def source_counted_in(self, at: int) -> Source:
        count = {self.columns.named[COUNT]: (self.left + at, self.top.cells[at])}
        return Source(self.source.unit, self.source.places | count)

    def _place(self, column: Column, at: int) -> None:
        self.places[column] = at
        self.source.places[column] = self.left + at, self.top.cells[at]

    def _take_suggestion(self, at: int) -> bool:
        heading, named, kind = self.top.cells[at], self.columns.named, self.columns.kind
        if self.columns.headed(heading):
            return False
        likely = [self.columns.suggested_by(heading)]
        if self.columns.is_noun(heading):
            likely += [kind] if plain(heading).endswith("s") else [named[NUMBER]]
            likely += [named[NAME]] if plain(heading) in NOUNS else []
        rows = [line for line in self.body[:_SAMPLE] if line.filled[1:] and at < len(line.cells)]
        texts = [line.cells[at] for line in rows if not cells.says_nothing(line.cells[at])]
        column = next((each for each in likely if each and texts and self._bears_out(each, texts)), None)
        if column is None:
            return False
        if column is kind or column is named[COUNT]:
            self._place(column, at)
        else:
            self._guesses[at] = column
        return at not in self._guesses

    def _bears_out(self, column: Column, texts: list[str]) -> bool:
        """A list is no use without its types and counts. Any other column is a guess, which one cell can disprove."""
        if column in self.places or column in self._guesses.values():
            return False
        fitting = sum(self._fits(column, text) for text in texts)
        if column is self.columns.kind:
            # A count of ships has a rival in a column of types that are written as figures.
            return 2 * fitting >= len(texts) or not any(map(str.isdigit, texts))
        if column.heading == COUNT:
            return 2 * fitting >= len(texts)
        if column.heading == SIDE and (self._has_side or all(map(str.isdigit, texts))):
            return False
        is_unique = column.heading in (NUMBER, NAME)
        return fitting == len(texts) and not (is_unique and any(one == other for one, other in pairwise(texts)))

    def _side_columns(self, unknown: list[int]) -> dict[int, str]:
        taken = {column.heading for column in (*self.places, *self._guesses.values())}
        if self._has_side or taken & {SIDE, NUMBER, COUNT, NAME}:
            return {}
        ships = [line for line in self.body if self.cell(line, self.columns.kind) and not mentions_total(line.text)]
        unheard_of = [at for at in unknown if not self._is_heard_of(self.top.cells[at])]
        return side_columns(self.top, ships, unheard_of, self.findings)

    def _is_heard_of(self, heading: str) -> bool:
        return bool(self.columns.headed(heading) or self.columns.suggested_by(heading))

    def _fits(self, column: Column, text: str) -> bool:
        if column is self.columns.kind:
            return not text.isdigit() and names_a_kind(text, self.lexicon)
        return self.lexicon.usual(column, text)

    def _ask_about(self, at: int) -> None:
        heading = self.top.cells[at]
        twin = self.columns.headed(heading)
        free = {column.heading: column for column in self.columns.all if column not in self.places}
        options = {LEAVE_OUT: "Leave it out"} | {key: column.label for key, column in free.items()}
        text = f"What is the column {quoted(heading)}?"
        about = [heading, "again"] if twin else [heading]
        assumed = self._guesses[at].heading if at in self._guesses else None if twin else LEAVE_OUT
        question = self.findings.ask("column", about, text, options, assumed)
        if question["answer"] in free:
            self._place(free[question["answer"]], at)
        elif question["answer"] is None:
            detail = f"The column {quoted(heading)} means the same as this one. Remove or rename one."
            self.findings.errors.append(self.source.fault(self.top.number, twin, detail, question))
        else:
            why = "means the same as another" if twin else "is not one that we know"
            self.findings.warn(f"The column {quoted(heading)} {why}, and was left out.")

    def _tell_numbers_from_counts(self) -> None:
        number, count = self.columns.named[NUMBER], self.columns.named[COUNT]
        heading = self.cell(self.top, number)
        if count in self.places or plain(heading) not in _NUMBER_OR_COUNT:
            return
        ships = [line for line in self.body if self.cell(line, number) and self.cell(line, self.columns.kind)]
        texts = [self.cell(line, number) for line in ships]
        if not texts or not all(_PLAIN_FIGURE.fullmatch(cells.uncounted(text)) for text in texts):
            return
        if all(map(str.isdigit, texts)):
            answered = self.findings.answers.get(f"column:{plain(heading)}") == COUNT
            if not answered and self._are_bases(ships, number):
                return
            options = {NUMBER: "The number on her base", COUNT: "How many ships"}
            self.doubt = self.findings.ask(
                "column", [heading], f"What is the column {quoted(heading)}?", options, NUMBER
            )
            if self.doubt["answer"] != COUNT:
                if self.doubt["id"] not in self.findings.answers:
                    self.findings.warn(
                        f"The column {quoted(heading)} was read as the number on each ship’s base, so each row is one "
                        "ship. It might be a count of ships."
                    )
                return
        del self.source.places[number]
        self._place(count, self.places.pop(number))

    def _are_bases(self, ships: list[Line], number: Column) -> bool:
        """Ships that all have names, or whose numbers mostly go up by one, are listed singly."""
        if all(self.cell(line, self.columns.named[NAME]) for line in ships):
            return True
        figures = [int(self.cell(line, number)) for line in ships]
        steps = [later - earlier for earlier, later in pairwise([0, *figures]) if later != 1 or earlier in (0, 1)]
        return 2 * steps.count(1) > len(steps)
