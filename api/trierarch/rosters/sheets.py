"""A file's bytes as rows of text, whatever program saved it."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

import charset_normalizer
import openpyxl

from trierarch.engine.problems import Problem, TooLarge, invalid

MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_CELLS = 400_000
MOST_UNZIPPED = 20 * 2**20

Rows = list[list[str]]

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAVE_AGAIN = "Save it as .xlsx or CSV, or paste its cells."


@dataclass(frozen=True)
class Sheet:
    title: str | None
    rows: Rows


def sheets(data: bytes, headings_in: Callable[[Rows], int], notes: list[str]) -> list[Sheet]:
    """`headings_in` counts the known headings in some rows, which tells the right separator from the wrong ones."""
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")):
        raise invalid("", f"That is an old .xls file, a locked workbook, a PDF or an archive. {_SAVE_AGAIN}")
    text = _decoded(data, notes).rstrip("\x1a")
    if "\0" in text:
        raise invalid("", f"That file is not text. {_SAVE_AGAIN}")
    separator = max("\t;,|", key=lambda each: headings_in(_opening_rows(text, each)))
    return [Sheet(None, _delimited(text, separator))]


def _decoded(data: bytes, notes: list[str]) -> str:
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if encoding is None and data.count(b"\0") > len(data) // 8:
        encoding = "utf-16-be" if data[::2].count(b"\0") > data[1::2].count(b"\0") else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise invalid("", f"The file's text is damaged. {_SAVE_AGAIN}") from None
    # Western text has an accent here and there. Whole words of them are another alphabet.
    if re.search(rb"[\xc0-\xff]{4}", data):
        guess = charset_normalizer.from_bytes(data, cp_isolation=["cp1253", "cp1251"]).best()
        if guess:
            notes.append(f"The file is not UTF-8, and was read as {guess.encoding}. Check the names.")
            return str(guess)
    return data.decode("cp1252", errors="replace")


def _opening_rows(text: str, separator: str) -> Rows:
    return [line.split(separator, MOST_COLUMNS) for line in text[:50_000].splitlines()]


def _delimited(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    rows: Rows = []
    try:
        return _bounded(reader, rows)
    except csv.Error as error:
        if "expected after" in str(error):  # Such as a nickname in quotes, typed by hand: nothing is swallowed.
            return _bounded(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True), [])
        raise invalid(
            f"/rows/{len(rows) + 1}",
            f"Row {len(rows) + 1} opens a quotation mark that never closes, or has a huge cell.",
        ) from None


def _bounded(source: Iterable[Sequence[object]], rows: Rows) -> Rows:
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
                found.append(
                    Sheet(
                        sheet.title,
                        _bounded(
                            sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS + 1, values_only=True), []
                        ),
                    )
                )
            return found
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib and the XML parser raise.
        raise invalid("", f"That is not an .xlsx workbook, or it is damaged. {_SAVE_AGAIN}") from error
