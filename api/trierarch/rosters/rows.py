"""A sheet's rows under their headings, with every fault kept by row and column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from openpyxl.utils import get_column_letter

from trierarch.engine.problems import Invalid
from trierarch.engine.records import Fault
from trierarch.engine.schema.shapes import read
from trierarch.engine.values import Json, Values

from . import cells
from .columns import SIDE, SQUADRON, Column, Columns, plain, side_key
from .sheets import Rows, Sheet

_TOTAL = re.compile(r"(grand |sub-? ?)?(totals?|sum)\b:?", re.IGNORECASE)


class CellFault(Fault):
    row: int
    column: str | None


@dataclass
class Row:
    """One row of ships."""

    table: "Table"
    number: int
    texts: dict[Column, str]
    side: str | None = None
    squadron: str | None = None
    order: Values = field(default_factory=dict)
    of_side: Values = field(default_factory=dict)
    faulty: set[str] = field(default_factory=set)
    """The keys whose cells could not be read."""

    def fault(self, key: str, detail: str) -> None:
        if key not in self.faulty:
            self.faulty.add(key)
            self.table.fault(
                self.number, next((each for each in self.table.places if each.path[0] == key), None), detail
            )


def heading_row(rows: Rows, columns: Columns) -> tuple[int, int]:
    """How many known headings the likeliest row has, and its index."""
    best, index = max(((columns.count_in(row), -index) for index, row in enumerate(rows[:100])), default=(0, 0))
    return best, -index


class Table:
    def __init__(
        self, sheet: Sheet, columns: Columns, errors: list[CellFault], warnings: list[str], name_sheet: bool
    ) -> None:
        self.sheet, self.columns, self.errors, self.warnings = sheet, columns, errors, warnings
        self._where = f"Sheet “{sheet.title}”, row" if name_sheet else "Row"
        self._top = heading_row(sheet.rows, columns)[1]
        self.headings = sheet.rows[self._top]
        self.places: dict[Column, int] = {}
        self._read_headings()

    def fault(self, row: int, column: Column | None, detail: str) -> None:
        error: CellFault = {
            "pointer": f"/rows/{row}",
            "detail": f"{self._where} {row}: {detail}",
            "row": row,
            "column": None,
        }
        if column:
            heading, letter = self.headings[self.places[column]], get_column_letter(self.places[column] + 1)
            where = f"{self._where} {row}, column {letter} ({heading})"
            error |= {"pointer": f"/rows/{row}/{column.path[-1]}", "detail": f"{where}: {detail}", "column": heading}
        self.errors.append(error)

    def _read_headings(self) -> None:
        for place, heading in enumerate(self.headings):
            column = self.columns.headed(heading)
            if column in self.places:
                self.fault(
                    self._top + 1, column, f"The column “{heading}” means the same as this one. Remove or rename one."
                )
            elif column:
                self.places[column] = place
            elif heading and not heading.endswith(" now"):
                self.warnings.append(f"The column “{heading}” is not one that we know, and was left out.")
        if any(heading.endswith(" now") for heading in self.headings):
            self.warnings.append("The columns headed “… now” were left out: every ship starts fresh.")

    def rows(self) -> Iterator[Row]:
        """A side or squadron that is written once runs on down the blanks below it."""
        side = squadron = None
        for number, texts in enumerate(self.sheet.rows[self._top + 1 :], self._top + 2):
            if not any(texts) or list(map(plain, texts)) == list(map(plain, self.headings)):
                continue
            row = Row(
                self, number, {column: texts[at] if at < len(texts) else "" for column, at in self.places.items()}
            )
            if _TOTAL.fullmatch(next(filter(None, texts))) or (texts[0].startswith(("#", "//")) and not any(texts[1:])):
                self.warnings.append(f"{self._where} {number} is a total or a remark, and was left out.")
                continue
            names = {
                column.path[0]: self._value(row, column) for column in row.texts if column.path[0] in (SIDE, SQUADRON)
            }
            if names.get(SIDE) and side_key(names[SIDE]) != side_key(side):
                side, squadron = names[SIDE], None
            squadron = names.get(SQUADRON) or squadron
            if any(not cells.is_blank(text) for column, text in row.texts.items() if column.path[0] not in names):
                row.side, row.squadron = side, squadron
                self._fill(row, len(texts))
                yield row

    def _fill(self, row: Row, width: int) -> None:
        if width > len(self.headings) and self.sheet.title is None:
            self.fault(
                row.number, None, "It has more cells than there are headings. Put quotes round any name with a comma."
            )
        for column in row.texts:
            key = column.path[0]
            value = None if key in (SIDE, SQUADRON, "number") else self._value(row, column)
            if value is None:
                continue
            if column.of_side:
                row.of_side[key] = value
            elif len(column.path) == 2:
                row.order.setdefault(key, {}).update({column.path[1]: value} if value else {})
            else:
                row.order[key] = row.order.get(key, {}) | value if isinstance(value, dict) else value
        self._number(row)

    def _value(self, row: Row, column: Column) -> Json:
        try:
            value = cells.value_of(row.texts[column], column.shape)
            if value is not None:
                read(column.shape, value)
        except cells.Unreadable as fault:
            detail = str(fault)
        except Invalid as fault:
            detail = f"“{row.texts[column][:40]}” will not do. {fault.extras['errors'][0]['detail']}"
        else:
            return value
        row.faulty.add(column.path[0])
        self.fault(row.number, column, detail)
        return None

    def _number(self, row: Row) -> None:
        column = next((column for column in row.texts if column.path == ("number",)), None)
        try:
            span = cells.numbers(row.texts[column]) if column else None
        except cells.Unreadable as fault:
            return row.fault("number", str(fault))
        if column is None or span is None:
            return None
        if not column.shape["low"] <= span[0] <= span[-1] <= column.shape["high"]:
            return row.fault("number", f"Ships' numbers run from {column.shape['low']} to {column.shape['high']}.")
        if len(span) > 1 and row.order.setdefault("count", len(span)) != len(span):
            return row.fault("number", f"This range is {len(span)} ships, but the count is {row.order['count']}.")
        row.order["number"] = span[0]
        return None
