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
MOST_UNZIPPED = 20 * 2**20

Rows = list[list[str]]

_SAVE_AGAIN = "Save it as .xlsx or CSV, or paste its cells."


@dataclass(frozen=True)
class Sheet:
    title: str | None
    rows: Rows
    encoding: str | None = None
    """The code page that it was read in, if it is not Unicode."""


def sheets(data: bytes, headings_in: Callable[[Rows], int], encoding: str | None) -> list[Sheet]:
    """`headings_in` counts the known headings in some rows, which tells the right separator from the wrong ones."""
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")):
        raise invalid("", f"That is an old .xls file, a locked workbook, a PDF or an archive. {_SAVE_AGAIN}")
    text, read_as = decode(data, encoding)
    text = text.rstrip("\x1a") + "\n"
    if "\0" in text:
        raise invalid("", f"That file is not text. {_SAVE_AGAIN}")
    separator = max("\t;,|", key=lambda each: headings_in(_opening_rows(text, each)))
    return [Sheet(None, _bounded(_delimited(text, separator)), read_as)]


def _opening_rows(text: str, separator: str) -> Rows:
    return [line.split(separator, MOST_COLUMNS) for line in text[:50_000].splitlines()]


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
        texts = [_text(cell) for cell in row]
        while texts and not texts[-1]:
            texts.pop()
        cells += len(texts)
        if len(texts) > MOST_COLUMNS or cells > MOST_CELLS or (texts and len(rows) >= MOST_ROWS):
            raise TooLarge(f"A roster may have {MOST_ROWS:,} rows, {MOST_COLUMNS} columns and {MOST_CELLS:,} cells.")
        if len(rows) < MOST_ROWS:
            rows.append(texts)
    return rows


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return f"{cell.day}-{cell:%b}"
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = "" if cell is None else str(cell)
    return " ".join(text.replace("\ufeff", "").replace("\u200b", "").split())


def _workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED:
                raise TooLarge(f"A workbook may hold {MOST_UNZIPPED // 2**20} MB once unzipped.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            found = []
            for sheet in [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:20]:
                # Reading one past each limit is enough to notice it, whatever size the sheet claims to be.
                sheet.reset_dimensions()
                cells = sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS + 1, values_only=True)
                found.append(Sheet(sheet.title, _bounded(cells)))
            return found
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib and the XML parser raise.
        raise invalid("", f"That is not an .xlsx workbook, or it is damaged. {_SAVE_AGAIN}") from error
