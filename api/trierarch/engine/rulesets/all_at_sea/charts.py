"""Every number that a table may change, and how a ship reads its own line of the charts."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict, TypeVar

from ...compass import LABELS, POINTS, Direction
from ...dice import Die
from ...fields import Field
from ...rules import Origin, Setting, own_figure
from ...table import Table
from ...words import signed, spelled
from .book import ALL_AT_SEA, LOST

T = TypeVar("T")

Size = Annotated[Literal["small", "medium", "large"], Field(start="medium")]
SIZE_ORDER: tuple[Size, Size, Size] = ("small", "medium", "large")

Roll = Literal["1", "2", "3", "D3", "D3+1", "D3+2", "D3+3", "D6", "D6+1", "D6+2", "D6+3"]
_ROLLS = ("1", "2", "3", "D3", "D3+1", "D3+2", "D3+3", "D6", "D6+1", "D6+2", "D6+3")


def chart_cell(id: str, chart: str, row: str, column: str, value: T, origin: Origin, **facts: object) -> Setting[T]:
    reason = LOST if origin == "stand-in" else ""
    return ALL_AT_SEA.setting(
        id, f"{row}: {column}", value, origin, reason, chart=chart, row=row, column=column, **facts
    )


_PRINTED = ("small.minimum_crew", "medium.run_before_turn", "medium.turns_per_ten_inches")


def _ship_row(row: str, values: tuple[T, T, T], **facts: object) -> dict[Size, Setting[T]]:
    cells = {}
    for size, value in zip(SIZE_ORDER, values):
        origin: Origin = "printed" if f"{size}.{row}" in _PRINTED else "stand-in"
        cells[size] = chart_cell(f"{size}.{row}", "Ships", spelled(row), spelled(size), value, origin, **facts)
    return cells


NumberRow = Literal[
    "minimum_crew",
    "maximum_models",
    "defence",
    "batter_points",
    "run_before_turn",
    "turns_per_ten_inches",
    "free_oar_turns",
    "ram_modifier",
]
RollRow = Literal["double_time", "ram_damage"]

LENGTHS = _ship_row("length", (4, 11, 18), low=1, high=60)
_NUMBER_ROWS = {
    row: _ship_row(row, values, low=low, high=high)
    for row, values, low, high in (
        ("minimum_crew", (5, 8, 10), 1, 99),
        ("maximum_models", (15, 24, 30), 1, 99),
        ("defence", (7, 8, 9), 1, 12),
        ("batter_points", (6, 9, 12), 1, 30),
        ("run_before_turn", (1, 2, 3), 0, 10),
        ("turns_per_ten_inches", (3, 2, 1), 0, 10),
        ("free_oar_turns", (3, 2, 1), 0, 10),
    )
}
_ROLL_ROWS = {"double_time": _ship_row("double_time", ("D3+2", "D3+1", "D3"), choices=_ROLLS)}
_NUMBER_ROWS["ram_modifier"] = _ship_row("ram_modifier", (0, 0, 0), low=-9, high=9)
_ROLL_ROWS["ram_damage"] = _ship_row("ram_damage", ("D3", "D3+1", "D6+1"), choices=_ROLLS)


class OwnChart(TypedDict):
    """Cells in which one ship differs from her size."""

    minimum_crew: Annotated[int | None, Field(low=1, high=99, default=None)]
    maximum_models: Annotated[int | None, Field(low=1, high=99, default=None)]
    defence: Annotated[int | None, Field(low=1, high=12, default=None)]
    batter_points: Annotated[int | None, Field(low=1, high=30, default=None)]
    run_before_turn: Annotated[int | None, Field(low=0, high=10, default=None)]
    turns_per_ten_inches: Annotated[int | None, Field(low=0, high=10, default=None)]
    free_oar_turns: Annotated[int | None, Field(low=0, high=10, default=None)]
    double_time: Annotated[Roll | None, Field(default=None)]
    ram_modifier: Annotated[int | None, Field(low=-9, high=9, default=None)]
    ram_damage: Annotated[Roll | None, Field(default=None)]


class Hull(TypedDict):
    """What picks a ship's line of the chart. A ship in a battle is one, and so is her row of a set-up."""

    size: Size
    umbar: bool
    chart: OwnChart | None


def usual_hull(size: Size, umbar: bool = False) -> Hull:
    return Hull(size=size, umbar=umbar, chart=None)


def cell(hull: Hull, row: NumberRow) -> Setting[int]:
    """The ship's own number if she has one, and otherwise her size's."""
    own = hull["chart"].get(row) if hull["chart"] else None
    return _NUMBER_ROWS[row][hull["size"]] if own is None else own_figure(own)


def roll_cell(hull: Hull, row: RollRow) -> Setting[str]:
    own = hull["chart"].get(row) if hull["chart"] else None
    return _ROLL_ROWS[row][hull["size"]] if own is None else own_figure(own)


def figure(table: Table, hull: Hull, row: NumberRow) -> int:
    return table.value(cell(hull, row))


def defence_cells(hull: Hull) -> list[Setting[int]]:
    return [cell(hull, "defence"), UMBAR_DEFENCE] if hull["umbar"] else [cell(hull, "defence")]


def defence_of(table: Table, hull: Hull) -> int:
    return sum([table.value(each) for each in defence_cells(hull)])


def roll(table: Table, die: Die, cell: str) -> int:
    """Rolls a cell such as `D3+1`."""
    if cell[0] != "D":
        return int(cell)
    return (table.dice.d3(die) if cell[1] == "3" else table.dice.face(die)) + int(cell[3:] or 0)


def _by_face(id: str, values: tuple[T, ...], origin: Origin, **facts: object) -> tuple[Setting[T], ...]:
    return tuple(
        chart_cell(f"{id}.{face + 1}", "By the die", spelled(id), str(face + 1), value, origin, **facts)
        for face, value in enumerate(values)
    )


def _three_ways(low: T, middle: T, high: T) -> tuple[T, ...]:
    return (low, middle, middle, middle, middle, high)


def modified(chart: tuple[T, ...], modifier: int) -> tuple[T, ...]:
    """The cell that each face picks, with so much added to it."""
    return tuple([chart[max(0, min(5, index + modifier))] for index in range(6)])


Landing = Literal["falls", "stops", "moves-on"]
Stroke = Literal["drowns", "half-move", "full-move"]

_WINDS: tuple[Direction, ...] = ("ne", "e", "se", "sw", "w", "nw")
_SWIMS: tuple[Stroke, Stroke, Stroke] = ("drowns", "half-move", "full-move")
_JUMPS: tuple[Landing, Landing, Landing] = ("falls", "stops", "moves-on")
_SCATTERS = ("wide", "near", "on-target")

WIND_CHART = _by_face("wind", _WINDS, "stand-in", choices=POINTS, labels=LABELS)
SHIFT_CHART = _by_face("wind_shift", _three_ways(-1, 0, 1), "stand-in", low=-4, high=4)
BATTER_CHART = _by_face("batter", _three_ways(0, 1, 2), "stand-in", low=0, high=6)
SWIM_CHART = _by_face("swim", _three_ways(*_SWIMS), "stand-in", choices=_SWIMS)
JUMP_CHART = _by_face("jump", _three_ways(*_JUMPS), "base-game", choices=_JUMPS)
SCATTER_CHART = _by_face("scatter", _three_ways(*_SCATTERS), "base-game", choices=_SCATTERS)

_TO_WOUND = ("2+", "3+", "4+", "5+", "6", "6/4+", "6/5+", "6/6", "never")
WOUND_CHART = {
    gap: chart_cell(
        f"wound.{'minus_' if gap < 0 else ''}{abs(gap)}",
        "To wound",
        "Defence less Strength " + signed(gap),
        "Needs",
        _TO_WOUND[index],
        "base-game",
        choices=_TO_WOUND,
    )
    for gap, index in zip(range(-2, 9), (1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8))
}


def _printed(id: str, row: str, value: int, low: int = 0, high: int = 24) -> Setting[int]:
    return chart_cell(id, "Printed figures", row, "Value", value, "printed", low=low, high=high)


UMBAR_DEFENCE = _printed("umbar_defence", "Umbar's added Defence", 1, 0, 3)
SAIL_INCHES = _printed("sail_inches", "Inches under sail, before dice", 8)
ELVEN_INCHES = _printed("elven_inches", "Inches added for an Elven ship", 2)
OAR_INCHES = _printed("oar_inches", "Inches under oars", 5)
OAR_TURN_INCHES = _printed("oar_turn_inches", "Inches for an extra turn under oars", 2)
SHOVE_INCHES = _printed("shove_inches", "Inches to shove off", 4)
MODEL_INCHES = chart_cell("model_inches", "Models", "Inches on foot", "Value", 6, "base-game", low=0, high=24)
SWINGERS = _printed("swingers", "Models who may swing in a turn", 3)
RECOIL_ON = {
    "fitted": _printed("recoil.fitted_ram", "A fitted ram is hit on", 6, 1, 7),
    "smaller": _printed("recoil.smaller", "A smaller rammer is hit on", 3, 1, 7),
    "other": _printed("recoil.other", "Any other rammer is hit on", 5, 1, 7),
}
CUTS_ON = {
    "larger": _printed("cut.larger", "A larger ship cuts loose on", 2, 1, 7),
    "few-boarders": _printed("cut.few_boarders", "With few boarders, cut loose on", 4, 1, 7),
}

COURAGE_BY_SHIP = ALL_AT_SEA.setting(
    "courage_by_ship", "Count losses for Courage ship by ship", False, "ruling", "The text speaks of a side's forces."
)
CURRENT = ALL_AT_SEA.setting(
    "current",
    "On a river, the current runs towards",
    "none",
    "ruling",
    "The text has rivers, and no roll for their current. The players choose.",
    choices=("none",) + POINTS,
    labels=LABELS,
)
