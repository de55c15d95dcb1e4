"""Cells of a workbook that have no text of their own and yet are not blank: merged ones, and unsaved formulas."""

from openpyxl.utils import get_column_letter

from trierarch.engine.words import listed

from . import cells, totals
from .columns import COUNT, NAME, NUMBER, SIDE, SQUADRON
from .findings import CellFault, Findings
from .headings import Headings
from .layout import Line
from .rows import Row
from .sheets import Place, Sheet
from .spelling import quoted

_NOT_SHARED = (SIDE, SQUADRON, NUMBER, COUNT, NAME, "flagship")
"""The first two run on anyway, and the rest cannot be true of two rows at once."""
_MOST_NAMED = 5
_MEND = "Open the workbook in a spreadsheet program and save it again."
_UNSAVED = f"Its formula has no saved value. {_MEND}"


def name_unsaved(sheet: Sheet, findings: Findings) -> None:
    places = sorted(sheet.unsaved)
    names = [f"{get_column_letter(column)}{row}" for row, column in places[:_MOST_NAMED]]
    if names:
        more = [f"{len(places) - _MOST_NAMED:,} more"] if places[_MOST_NAMED:] else []
        findings.warn(
            f"The sheet {quoted(sheet.title or '')} has no saved value for the formula in {listed(names + more)}, "
            f"so that was left out. {_MEND}"
        )


class Blanks:
    """Those of one table."""

    def __init__(self, sheet: Sheet, headings: Headings) -> None:
        self.sheet, self.headings = sheet, headings
        self._columns = {headings.left + at + 1: column for column, at in headings.places.items()}

    def filled_in(self, line: Line) -> Line:
        """With the text of the merged cells that it shares, if it says anything of its own about ships."""
        if not self.sheet.merged or not self._describes_ships(line):
            return line
        texts = dict(enumerate(line.cells))
        for at, column in self._columns.items():
            if column.heading not in _NOT_SHARED and (top := self._merged_from(line.number, at)):
                texts[self.headings.places[column]] = self.sheet.rows[top - 1][at - 1]
        return Line(line.number, [texts.get(at, "") for at in range(max(texts) + 1)])

    def check(self, row: Row) -> None:
        for column, (index, _) in row.source.places.items():
            if (row.number, index + 1) in self.sheet.unsaved:
                row.cell_fault(column, _UNSAVED)
            elif column.heading == COUNT and (top := self._merged_from(row.number, index + 1)):
                row.cell_fault(column, f"It is merged with row {top}. Give each row a count of its own.")

    def lost_ships(self, numbers: range) -> list[CellFault]:
        """Among these rows, those that look empty only because their ships come from formulas."""
        if not self.sheet.unsaved:
            return []
        kind = self.headings.columns.kind
        at = next((at for at, column in self._columns.items() if column is kind), 0)
        lost = [row for row in numbers if (row, at) in self.sheet.unsaved and not any(self.sheet.rows[row - 1 : row])]
        return [self.headings.source.fault(row, kind, _UNSAVED) for row in lost]

    def _merged_from(self, row: int, column: int) -> int | None:
        top = self.sheet.merged.get(Place(row, column), 0)
        return top if top > self.headings.top.number else None

    def _describes_ships(self, line: Line) -> bool:
        said = [
            self.headings.cell(line, each) for each in self._columns.values() if each.heading not in _NOT_SHARED[:2]
        ]
        said += self.headings.counts(line).values()
        return not all(map(cells.is_blank, said)) and not any(map(totals.ends_as_total, line.filled))
