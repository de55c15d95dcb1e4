"""Where the tables are on a sheet: one above another, or side by side."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from trierarch.engine.problems import TooLarge

from .columns import Columns
from .sheets import Rows, Sheet
from .spelling import plain

MOST_TABLES = 50
MOST_HEADINGS = 10_000


class Line(NamedTuple):
    """A row that is not empty."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


@dataclass(frozen=True)
class Strip:
    """Some columns of a sheet, from top to bottom, with no table beside another."""

    sheet: Sheet
    left: int
    lines: list[Line]
    headings: set[int]
    """The numbers of the rows that head its tables."""
    known: int
    """How many known headings the fullest of them has."""


def most_headings(rows: Rows, columns: Columns) -> int:
    return max((columns.count_in(row) for row in rows[:100]), default=0)


def strips(sheet: Sheet, columns: Columns) -> list[Strip]:
    """Empty if the sheet has no headings."""
    lines = [Line(number, row) for number, row in enumerate(sheet.rows, 1) if row]
    headings = [line for line in lines if columns.heads_a_table(line.cells)]
    if not headings:
        # The likeliest row will do to say which column is missing.
        likeliest = max(lines[:100], key=lambda line: columns.count_in(line.cells), default=None)
        known = columns.count_in(likeliest.cells) if likeliest else 0
        return [Strip(sheet, 0, lines, {likeliest.number}, known)] if likeliest and known else []
    different = {tuple(line.cells): line for line in headings}.values()
    if len(different) > MOST_TABLES or sum(len(line.cells) for line in headings) > MOST_HEADINGS:
        raise TooLarge(f"A sheet may have {MOST_TABLES} different rows of headings, and {MOST_HEADINGS:,} headings.")
    cuts = {cut for line in different for cut in _repeats(line.cells, columns)} or _gaps(lines, [*different], columns)
    edges = [0, *sorted(cuts), max(len(line.cells) for line in lines)]
    found = []
    for left, right in pairwise(edges):
        own = [_cut(line, left, right) for line in lines if any(line.cells[left:right])]
        heads = [line for line in own if columns.heads_a_table(line.cells)]
        known = max((columns.count_in(line.cells) for line in heads), default=0)
        # A lone word such as "Type" heads a table only if none is fuller, or if no row of ships runs into it.
        crowded = {line.number + 1 for line in own if line.filled[1:]} | {own[0].number} if own else set()
        numbers = {line.number for line in heads if known == 1 or line.filled[1:] or line.number not in crowded}
        found.append(Strip(sheet, left, own, numbers, known))
    return found


def _cut(line: Line, left: int, right: int) -> Line:
    cells = line.cells[left:right]
    while not cells[-1]:
        cells.pop()
    return Line(line.number, cells)


def _repeats(headings: list[str], columns: Columns) -> list[int]:
    """Where a row of headings starts again: after an empty cell, or with the heading that it began with."""
    cuts, first = [0], ""
    for at, heading in enumerate(headings):
        starts = heading and at > cuts[-1] and (not headings[at - 1] or plain(heading) == first)
        if starts and columns.heads_a_table(headings[cuts[-1] : at]) and _goes_on_to_head(headings, at, columns):
            if headings[at - 1] and at - cuts[-1] < 2:
                continue
            cuts.append(at)
            first = ""
        first = first or plain(heading)
    return cuts[1:]


def _goes_on_to_head(headings: list[str], start: int, columns: Columns) -> bool:
    end = next((at for at in range(start, len(headings)) if not headings[at]), len(headings))
    rest = headings[start:end]
    return columns.heads_a_table(rest) and any(
        (columns.headed(cell) or columns.suggested_by(cell)) in columns.required or plain(cell) == plain(headings[0])
        for cell in rest
    )


def _gaps(lines: list[Line], headings: list[Line], columns: Columns) -> set[int]:
    """Empty columns between tables that start on different rows."""
    used = {at for line in lines for at, cell in enumerate(line.cells) if cell}
    starts = sorted(at for at in used if at - 1 not in used)
    tables = [
        left
        for left, right in pairwise([*starts, max(used) + 1])
        if any(_goes_on_to_head(line.cells[left:right], 0, columns) for line in headings)
    ]
    return set(tables[1:])
