"""A quick look through one worksheet's XML, for what openpyxl's streaming reader does not tell or is slow to find."""

from dataclasses import dataclass, field
from typing import IO
from xml.parsers import expat

from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

from .sheets import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, Place, too_large


@dataclass
class Survey:
    last_row: int = 0
    last_column: int = 0
    """Of the cells that hold something. Colours and borders often run on to the end of the sheet."""
    merged: list[CellRange] = field(default_factory=list)
    unsaved: list[Place] = field(default_factory=list)


def survey(xml: IO[bytes]) -> Survey:
    """Raises TooLarge at the first cell that is past a limit."""
    surveyor, parser = _Surveyor(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = surveyor.start, surveyor.end
    parser.CharacterDataHandler = surveyor.text
    parser.ParseFile(xml)
    return surveyor.found


class _Surveyor:
    def __init__(self) -> None:
        self.found = Survey()
        self._tag = ""
        self._row = self._cells = 0
        self._reference, self._since_reference = "", 0
        """A cell need not say where it is, if it follows another."""
        self._gives_text = False
        self._in_cells = False
        """Drawings and conditional formats, which come after the cells, have rows and formulas too."""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = tag = name.rpartition(":")[2]
        if tag == "c":
            self._since_reference += 1
            if "r" in attributes:
                self._reference, self._since_reference = attributes["r"], 0
            self._gives_text = attributes.get("t") == "str"
        elif tag == "row" and self._in_cells:
            self._row = int(float(attributes.get("r", self._row + 1)))
            self._reference, self._since_reference = "", 0
        elif tag == "f" and self._in_cells:
            self.found.unsaved.append(self._place())
        elif tag == "v" and self._gives_text:
            self._saved(self._place())  # A formula's result may be empty text.
        elif tag == "mergeCell":
            self.found.merged.append(CellRange(attributes["ref"]))
        elif tag == "sheetData":
            self._in_cells = True

    def end(self, name: str) -> None:
        if name.endswith("sheetData"):
            self._in_cells = False

    def text(self, text: str) -> None:
        if self._tag not in ("v", "t") or text.isspace():
            return
        self._tag, self._cells = "", self._cells + 1
        row, column = place = self._place()
        if row > MOST_ROWS or column > MOST_COLUMNS or self._cells > MOST_CELLS:
            raise too_large()
        self._saved(place)
        self.found.last_row = max(row, self.found.last_row)
        self.found.last_column = max(column, self.found.last_column)

    def _place(self) -> Place:
        column = coordinate_to_tuple(self._reference)[1] if self._reference else 0
        return Place(self._row, column + self._since_reference)

    def _saved(self, place: Place) -> None:
        if self.found.unsaved[-1:] == [place]:
            self.found.unsaved.pop()
