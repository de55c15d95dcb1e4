"""A file's bytes as rows of text, whatever program saved it."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

import openpyxl

from trierarch.engine.problems import Problem, TooLarge, invalid

from .encodings import decode

MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_CELLS = 400_000
MOST_SHEETS = 20
MOST_UNZIPPED = 20 * 2**20

SEPARATORS = "\t;,|"

Rows = list[list[str]]

_SAVE_AGAIN = "Save it as .xlsx or CSV, or paste its cells."


@dataclass(frozen=True)
class Sheet:
    title: str | None
    rows: Rows
    widths: Sequence[int] = ()
    """In delimited text, how many cells each row has, the empty ones at its end included."""
    unread: str | None = None
    """Why it has no rows, if it was passed over."""


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def text_of(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, and the code page that it was read in if it is not Unicode."""
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")):
        raise invalid("", f"That is an old .xls file, a locked workbook, a PDF or an archive. {_SAVE_AGAIN}")
    text, read_as = decode(data, encoding)
    if "\0" in text:
        raise invalid("", f"That file is not text. {_SAVE_AGAIN}")
    return text.rstrip("\x1a") + "\n", read_as


def opening_rows(text: str, separator: str) -> Rows:
    """Roughly, which is enough to look for headings."""
    return [line.split(separator, MOST_COLUMNS) for line in text[:50_000].splitlines()[:100]]


def delimited_sheet(text: str, separator: str) -> Sheet:
    widths = []

    def measured() -> Iterator[list[str]]:
        for row in _delimited(text, separator):
            widths.append(len(row))
            yield row

    return Sheet(None, _bounded(measured()), widths)


def _delimited(text: str, separator: str) -> Iterator[list[str]]:
    """Not strictly, so that a nickname in quotes can be typed by hand. A quote left open swallows the last line."""
    last_line, number = "\0", 1
    with suppress(csv.Error):
        for row in csv.reader([*io.StringIO(text, newline=""), last_line], delimiter=separator, skipinitialspace=True):
            if row == [last_line]:
                return
            if row and row[-1].endswith(last_line):
                break
            yield row
            number += 1
    raise invalid(f"/rows/{number}", f"Row {number} opens a quotation mark that never closes, or has a huge cell.")


def _bounded(source: Iterable[Sequence[object]]) -> Rows:
    rows: Rows = []
    cells = 0
    for row in source:
        texts = [cell_text(cell) for cell in row]
        while texts and not texts[-1]:
            texts.pop()
        cells += len(texts)
        if len(texts) > MOST_COLUMNS or cells > MOST_CELLS or (texts and len(rows) >= MOST_ROWS):
            raise TooLarge(f"A roster may have {MOST_ROWS:,} rows, {MOST_COLUMNS} columns and {MOST_CELLS:,} cells.")
        if len(rows) < MOST_ROWS:
            rows.append(texts)
    return rows


def cell_text(cell: object) -> str:
    if isinstance(cell, date):
        return f"{cell.day}-{cell:%b}"
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = "" if cell is None else str(cell)
    return " ".join(text.replace("\ufeff", "").replace("\u200b", "").split())


def workbook_sheets(data: bytes, wants_hidden: Callable[[str], bool]) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED:
                raise TooLarge(f"A workbook may hold {MOST_UNZIPPED // 2**20} MB once unzipped.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            found, room = [Sheet(chart.title, [], unread="is a chart") for chart in book.chartsheets], MOST_SHEETS
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible" and not wants_hidden(sheet.title):
                    found.append(Sheet(sheet.title, [], unread="is hidden"))
                    continue
                if (room := room - 1) < 0:
                    found.append(Sheet(sheet.title, [], unread=f"comes after the first {MOST_SHEETS}"))
                    continue
                # Reading one past each limit is enough to notice it, whatever size the sheet claims to be.
                sheet.reset_dimensions()
                cells = sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS + 1, values_only=True)
                found.append(Sheet(sheet.title, _bounded(cells)))
            return found
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib and the XML parser raise.
        raise invalid("", f"That is not an .xlsx workbook, or it is damaged. {_SAVE_AGAIN}") from error
