"""A spreadsheet as the two sides of a battle. One that is ambiguous anywhere gives nothing but its faults."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import TypedDict

from trierarch.engine.battle.numbering import RowToNumber, number_rows
from trierarch.engine.battle.setup import DEFAULT_SIDES, create_battle
from trierarch.engine.problems import Invalid, TooLarge, invalid
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.engine.values import Values
from trierarch.engine.words import listed

from .cells import nearest
from .columns import Columns, plain, side_key
from .rows import CellFault, Row, Table, heading_row
from .sheets import Sheet, sheets

_MOST_ERRORS = 1000


class Fleets(TypedDict):
    sides: list[Values]
    """As a set-up has them, with the rule set's own keys."""
    warnings: list[str]
    encoding: str | None


def read_roster(rulebook: Rulebook, data: bytes, encoding: str | None = None) -> Fleets:
    """Fleets from CSV, TSV, pasted cells or an .xlsx workbook. Raises Invalid or TooLarge."""
    errors: list[CellFault] = []
    warnings: list[str] = []
    columns = Columns(rulebook)
    every = sheets(data, lambda rows: heading_row(rows, columns)[0], encoding)
    if read_as := next((sheet.encoding for sheet in every), None):
        warnings.append(
            f"The file is not Unicode, and was read as {read_as}. If names look wrong, choose another encoding."
        )
    rows = _rows(columns, every, errors, warnings)
    if sum(row.order.get("count", 1) for row in rows) > rulebook.page["limits"]["ships"]:
        raise TooLarge(f"A battle may have {rulebook.page['limits']['ships']} ships at most.")
    fleets = _grouped(rows, lambda row: side_key(row.side))
    for fleet in fleets[2:]:
        first_two = listed([f"“{each[0].side or 'no name'}”" for each in fleets[:2]])
        fleet[0].fault("side", f"“{fleet[0].side}” would be a third side, after {first_two}. A battle has two.")
    if len(fleets) > 1 and fleets[0][0].side is None:
        fleets[0][0].fault("side", "Say which side this ship is on.")
    sides = [_side(rulebook, _numbered(fleet)) for fleet in fleets]
    for side in sides:
        _try_launching(rulebook, side)
    if errors:
        raise _Faults(sorted(errors, key=lambda error: error["row"])[:_MOST_ERRORS])
    if len(sides) == 1:
        warnings.append("The roster has only one side. Add the other before starting the battle.")
    return {"sides": _with_ids([side for side, _ in sides]), "warnings": warnings, "encoding": read_as}


class _Faults(Invalid):
    def __init__(self, errors: list[CellFault]) -> None:
        super().__init__([*errors])
        self.detail = errors[0]["detail"] + (f" There are {len(errors)} faults in all." if errors[1:] else "")


def _rows(columns: Columns, every: list[Sheet], errors: list[CellFault], warnings: list[str]) -> list[Row]:
    scores = [heading_row(sheet.rows, columns)[0] for sheet in every]
    rosters = [sheet for sheet, score in zip(every, scores, strict=True) if score and 2 * score > max(scores)]
    if not rosters:
        usual = listed([column.heading for column in columns.all[:7]])
        raise invalid("", f"No row of headings was found. The first row should name columns such as {usual}.")
    rows: list[Row] = []
    for sheet in rosters:
        earlier = {side_key(row.side) for row in rows}
        found = list(Table(sheet, columns, errors, warnings, name_sheet=len(rosters) > 1).rows())
        for row in found if len(rosters) > 1 else ():
            row.side = row.side or sheet.title
        twice = next((row for row in found if side_key(row.side) in earlier), None)
        if twice:
            twice.fault("side", f"“{twice.side}” is on an earlier sheet too. Keep each side on one sheet.")
        else:
            rows += found
    if not rows and not errors:
        raise invalid("", "The roster has headings but no ships.")
    return rows


def _grouped(rows: list[Row], name_of: Callable[[Row], str | None]) -> list[list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault((name_of(row) or "").casefold(), []).append(row)
    return list(groups.values())


def _numbered(fleet: list[Row]) -> list[Row]:
    """The rows, each with its first number. One whose numbers are not a single run becomes a row for each run."""
    asked = [RowToNumber(number=row.order.get("number"), count=row.order.get("count", 1)) for row in fleet]
    # A sheet's rows come in any order, so blanks also keep clear of the numbers that are written further down.
    written = {number for row in number_rows([row for row in asked if row["number"]]) for number in row["numbers"]}
    first_on: dict[int, Row] = {}
    runs = []
    for row, numbered in zip(fleet, number_rows(asked, reserved=written), strict=True):
        numbers, refused = numbered["numbers"], numbered["refused"]
        if refused in first_on:
            row.fault("number", f"Number {refused} is on row {first_on[refused].number} too.")
        for number in numbers:
            first_on.setdefault(number, row)
        for _, places in groupby(enumerate(numbers), lambda place: place[1] - place[0]):
            run = [number for _, number in places]
            runs.append(replace(row, order=row.order | {"number": run[0], "count": len(run)}))
    return runs


def _side(rulebook: Rulebook, fleet: list[Row]) -> tuple[Values, list[list[Row]]]:
    """A side's set-up, and the rows behind each of its squadrons."""
    side: Values = {"name": fleet[0].side}
    for row in fleet:
        for key, value in row.of_side.items():
            if side.setdefault(key, value) != value:
                row.fault(key, f"An earlier row of this side says {side[key]}.")
    fields = rulebook.page["ship_order"]["fields"]
    defaults = {field["name"]: field["default"] for field in fields if "default" in field}
    for row in fleet:
        for field in fields:
            if field["required"] and field["name"] not in row.order:
                row.fault(field["name"], f"Give this ship's {field['label'].lower()}.")
    squadrons = _grouped([row for row in fleet if not row.faulty - {"number", "side"}], lambda row: row.squadron)
    side["squadrons"] = [
        {"name": rows[0].squadron, "ships": [defaults | row.order for row in rows]} for rows in squadrons
    ]
    return side, squadrons


def _try_launching(rulebook: Rulebook, side_and_rows: tuple[Values, list[list[Row]]]) -> None:
    """Asks the rule set itself, in a battle whose other side does not matter."""
    side, squadrons = side_and_rows
    if not squadrons:
        return
    try:
        create_battle(rulebook, {"ruleset": rulebook.id, "sides": [side, _token(side)]}, 0)
    except Invalid as refusal:
        for error in refusal.extras["errors"]:
            place = re.match(r"/sides/(\d)(?:/squadrons/(\d+)/ships/(\d+))?/?([^/]*)", error["pointer"])
            if place is None or place[1] == "0":
                row = squadrons[int(place[2] or 0)][int(place[3] or 0)] if place else squadrons[0][0]
                key = place[4] if place else ""
                row.fault(key, _unknown_word(row, key) + error["detail"])


def _unknown_word(row: Row, key: str) -> str:
    shape = next((column.shape for column in row.texts if column.path == (key,)), None)
    given = row.order.get(key)
    return f"“{given}” is not known.{nearest(given, shape)} " if shape and "suggestions" in shape and given else ""


def _token(side: Values) -> Values:
    return side | {"squadrons": [{"ships": [side["squadrons"][0]["ships"][0] | {"count": 1}]}]}


def _with_ids(sides: list[Values]) -> list[Values]:
    """A side's id is its name, as far as an id can spell it."""
    ids = [re.sub("^[0-9]+", "", re.sub("[^a-z0-9]", "", plain(side["name"] or "")))[:20] for side in sides]
    if not all(ids) or len(set(ids)) < len(ids):
        ids = list(DEFAULT_SIDES)
    return [{"id": id} | side for id, side in zip(ids, sides, strict=False)]
