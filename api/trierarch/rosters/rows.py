"""What a list says, whether it is a table or typed lines: rows of ships, titles and totals, each with its place."""

from dataclasses import dataclass, field
from typing import Literal

from openpyxl.utils import get_column_letter

from trierarch.engine.records import Question
from trierarch.engine.values import Json, Values

from .columns import Column
from .findings import CellFault
from .spelling import shortened


@dataclass(frozen=True, eq=False)
class Source:
    """A table or a typed list, as messages refer to it."""

    unit: str
    """Such as "Row" or "Line"."""
    places: dict[Column, tuple[int, str]] = field(default_factory=dict)
    """Each column's index on the sheet, and its heading as written."""

    def fault(self, row: int, column: Column | None, detail: str, question: Question | None = None) -> CellFault:
        error = CellFault(pointer=f"/rows/{row}", detail=f"{self.unit} {row}: {detail}", row=row, column=None)
        if column in self.places and column:
            index, heading = self.places[column]
            where = f"{self.unit} {row}, column {get_column_letter(index + 1)} ({shortened(heading)})"
            error |= {"pointer": f"/rows/{row}/{column.path[-1]}", "detail": f"{where}: {detail}", "column": heading}
        if question:
            error["question"] = question["id"]
        return error


@dataclass(eq=False)
class Title:
    """Words above some ships, which may name their side or squadron."""

    where: str
    text: str
    name: str
    level: Literal["side", "squadron"] | None
    """What it names, if its words tell."""
    doubtful: bool = False
    """It reads more like the name of the game or a sentence, and is a side's name only for want of another."""


@dataclass(eq=False)
class Row:
    """One row of ships. Its faults count only if it is not left out."""

    source: Source
    number: int
    side: str | None = None
    squadron: str | None = None
    titles: list[Title] = field(default_factory=list)
    """Those between it and the row before."""
    letters: str = ""
    """Before its base number, as in R12."""
    order: Values = field(default_factory=dict)
    of_side: Values = field(default_factory=dict)
    doubt: Question | None = None
    """Whether its number is really a count, if that was asked."""
    is_ally: bool = False
    left_out: bool = False
    faults: list[CellFault] = field(default_factory=list)
    faulty: set[str] = field(default_factory=set)
    """The keys that could not be read."""

    @property
    def where(self) -> str:
        return f"{self.source.unit} {self.number}"

    @property
    def count(self) -> int:
        return int(self.order.get("count", 1))

    def put(self, column: Column, value: Json) -> None:
        key = column.path[0]
        if value is None:
            return
        if column.of_side:
            self.of_side[key] = value
        elif len(column.path) == 2:
            self.order.setdefault(key, {}).update({column.path[1]: value} if value else {})
        else:
            self.order[key] = self.order.get(key, {}) | value if isinstance(value, dict) else value

    def fault(self, key: str, detail: str, question: Question | None = None) -> None:
        """The first for each key is enough."""
        if key not in self.faulty:
            self.faulty.add(key)
            column = next((each for each in self.source.places if each.path[0] == key), None)
            self.faults.append(self.source.fault(self.number, column, detail, question))

    def cell_fault(self, column: Column, detail: str, question: Question | None = None) -> None:
        self.faulty.add(column.path[0])
        self.faults.append(self.source.fault(self.number, column, detail, question))


@dataclass(frozen=True)
class Total:
    where: str
    text: str
    ships: int | None
    """How many it says that there are, if it counts ships."""
    after: int
    """How many rows of its listing come before it."""
    in_title: bool = False
    side: str = ""
    """Whose it is, if it stands in that side's column."""


@dataclass
class Listing:
    rows: list[Row] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    titles: list[Title] = field(default_factory=list)
    """Those that no row has followed yet."""

    def add(self, row: Row) -> None:
        row.titles, self.titles = self.titles, []
        self.rows.append(row)
