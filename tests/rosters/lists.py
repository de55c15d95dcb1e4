"""Reading a list, and saying what came of it in few words."""

import io
from pathlib import Path

import openpyxl
from trierarch.rosters import read_roster

from tests.engine.playing import BOOKS, Match, refused

DATA = Path(__file__).parents[1] / "data" / "rosters"

PUNIC = [
    *(("Rome", "First", number, "quinquereme", "regular") for number in range(1, 13)),
    *(("Rome", "Second", number, "trireme", "green") for number in range(13, 25)),
    ("Carthage", "Left", 1, "hepteres", "experienced"),
    *(("Carthage", "Left", number, "quadrireme", "experienced") for number in range(2, 11)),
]
"""What each of the clubs' lists means, ship by ship."""


def club(name):
    return (DATA / "clubs" / name).read_text()


def read(data, game="mwan", answers=None):
    return read_roster(BOOKS[game], data.encode() if isinstance(data, str) else data, answers=answers)


def refusal(data, game="mwan", answers=None):
    with refused("invalid") as raised:
        read(data, game, answers)
    return raised.value.body()


def launched(found, game="mwan", keys=("type", "crew")):
    """Each ship of the battle that the list starts."""
    battle = Match({"ruleset": game, "sides": found["sides"]}).battle
    names = {each["id"]: each["name"] for each in (*battle.fields["sides"], *battle.fields["squadrons"])}
    return [
        (names[ship["side"]], names[ship["squadron"]], ship["number"], *(ship[key] for key in keys))
        for ship in battle.fleet()
    ]


def rows(found):
    return [row for side in found["sides"] for squadron in side["squadrons"] for row in squadron["ships"]]


def strengths(found):
    return {side["name"]: sum(row["count"] for row in rows({"sides": [side]})) for side in found["sides"]}


def asked(body):
    return {question["id"]: question["answer"] for question in body["questions"]}


def warned(found, *words):
    """Whether one warning has all these words."""
    return any(all(word in warning for word in words) for warning in found["warnings"])


def workbook(hidden=(), **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in [line.split(",") for line in lines.splitlines()] if isinstance(lines, str) else lines:
            sheet.append([int(cell) if isinstance(cell, str) and cell.isdigit() else cell for cell in row])
    book.save(file)
    return file.getvalue()
