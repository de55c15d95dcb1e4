"""A sheet as rows of text, its limits, and how it is read from delimited text."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from trierarch.engine.problems import TooLarge, invalid

from .encodings import decode

MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_CELLS = 400_000
MOST_SHEETS = 20

SEPARATORS = "\t;,|"

Rows = list[list[str]]

SAVE_AGAIN = "Save it as .xlsx or CSV, or paste its cells."


class Place(NamedTuple):
    """Both count from 1."""

    row: int
    column: int


@dataclass(frozen=True)
class Sheet:
    title: str | None
    rows: Rows
    widths: Sequence[int] = ()
    """In delimited text, how many cells each row has, the empty ones at its end included."""
    unread: str | None = None
    """Why it has no rows, if it was passed over."""
    merged: Mapping[Place, int] = field(default_factory=dict)
    """For each cell that is merged with a filled one above it, that one's row."""
    unsaved: frozenset[Place] = frozenset()
    """Formulas whose values are not in the file."""


def too_large() -> TooLarge:
    return TooLarge(f"A roster may have {MOST_ROWS:,} rows, {MOST_COLUMNS} columns and {MOST_CELLS:,} cells.")


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def text_of(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, and the code page that it was read in if it is not Unicode."""
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")):
        raise invalid("", f"That is an old .xls file, a locked workbook, a PDF or an archive. {SAVE_AGAIN}")
    text, read_as = decode(data, encoding)
    if "\0" in text:
        raise invalid("", f"That file is not text. {SAVE_AGAIN}")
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

    return Sheet(None, bounded(measured()), widths)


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


def bounded(source: Iterable[Sequence[object]]) -> Rows:
    rows: Rows = []
    cells = 0
    for row in source:
        texts = ["" if cell is None else cell_text(cell) for cell in row]
        while texts and not texts[-1]:
            texts.pop()
        cells += len(texts)
        if len(texts) > MOST_COLUMNS or cells > MOST_CELLS or (texts and len(rows) >= MOST_ROWS):
            raise too_large()
        if len(rows) < MOST_ROWS:
            rows.append(texts)
    return rows


def cell_text(cell: object) -> str:
    if isinstance(cell, date):
        return f"{cell.day}-{cell:%b}"
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return " ".join(str(cell).replace("\ufeff", "").replace("\u200b", "").split())
