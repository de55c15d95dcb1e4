"""An .xlsx workbook's sheets."""

import io
import warnings
import zipfile
from collections.abc import Callable

from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet.cell_range import CellRange

from trierarch.engine.problems import Problem, TooLarge, invalid

from .sheets import MOST_CELLS, MOST_SHEETS, SAVE_AGAIN, Place, Rows, Sheet, bounded, too_large
from .survey import Survey, survey

MOST_UNZIPPED = 20 * 2**20


def workbook_sheets(data: bytes, wants_hidden: Callable[[str], bool]) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED:
                raise TooLarge(f"A workbook may hold {MOST_UNZIPPED // 2**20} MB once unzipped.")
        with warnings.catch_warnings(action="ignore"):
            return _sheets(
                ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False), wants_hidden
            )
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib and the XML parser raise.
        raise invalid("", f"That is not an .xlsx workbook, or it is damaged. {SAVE_AGAIN}") from error


def _sheets(reader: ExcelReader, wants_hidden: Callable[[str], bool]) -> list[Sheet]:
    """Every sheet is surveyed before any is read, so that a workbook that is too large is refused at once."""
    reader.read_manifest()
    reader.read_workbook()
    surveys: dict[str, Survey] = {}
    passed_over = []
    for entry, part in reader.parser.find_sheets():
        if "chartsheet" in part.Type:
            passed_over.append(Sheet(entry.name, [], unread="is a chart"))
        elif entry.state != "visible" and not wants_hidden(entry.name):
            passed_over.append(Sheet(entry.name, [], unread="is hidden"))
        elif len(surveys) == MOST_SHEETS:
            passed_over.append(Sheet(entry.name, [], unread=f"comes after the first {MOST_SHEETS}"))
        else:
            with reader.archive.open(part.target) as xml:
                surveys[entry.name] = survey(xml)
    reader.read()
    found = []
    for title, seen in surveys.items():
        cells = reader.wb[title].iter_rows(1, seen.last_row, 1, seen.last_column, values_only=True)
        rows = bounded(cells) if seen.last_row else []
        found.append(Sheet(title, rows, merged=_covered(seen.merged, rows), unsaved=frozenset(seen.unsaved)))
    return found + passed_over


def _covered(merged: list[CellRange], rows: Rows) -> dict[Place, int]:
    covered: dict[Place, int] = {}
    room = MOST_CELLS
    for area in merged:
        top, column = area.min_row, area.min_col
        if top <= len(rows) and any(rows[top - 1][column - 1 : column]):
            below = range(top + 1, min(area.max_row, len(rows)) + 1)
            if (room := room - len(below)) < 0:
                raise too_large()
            covered |= {Place(row, column): top for row in below}
    return covered
