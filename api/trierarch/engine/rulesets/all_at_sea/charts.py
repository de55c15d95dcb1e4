"""Every number that a table may change, and how a ship reads its own line of the charts."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ...compass import LABELS, POINTS
from ...dice import Die
from ...fields import Field
from ...rules import Origin, Setting
from ...table import Table
from ...values import Json
from ...words import signed, spelled
from .book import ALL_AT_SEA, LOST

Size = Annotated[Literal["small", "medium", "large"], Field(start="medium")]
SIZE_ORDER: tuple[Size, Size, Size] = ("small", "medium", "large")

Roll = Literal["1", "2", "3", "D3", "D3+1", "D3+2", "D3+3", "D6", "D6+1", "D6+2", "D6+3"]
_ROLLS = ("1", "2", "3", "D3", "D3+1", "D3+2", "D3+3", "D6", "D6+1", "D6+2", "D6+3")


def chart_cell(id: str, chart: str, row: str, column: str, value: Json, origin: Origin, **facts: Json) -> Setting[Json]:
    reason = LOST if origin == "stand-in" else ""
    return ALL_AT_SEA.setting(
        id, f"{row}: {column}", value, origin, reason, chart=chart, row=row, column=column, **facts
    )


_PRINTED = ("small.minimum_crew", "medium.run_before_turn", "medium.turns_per_ten_inches")
_SHIP_ROWS: tuple[tuple[str, tuple[Json, Json, Json], dict[str, Json]], ...] = (
    ("length", (4, 11, 18), {"low": 1, "high": 60}),
    ("minimum_crew", (5, 8, 10), {"low": 1, "high": 99}),
    ("maximum_models", (15, 24, 30), {"low": 1, "high": 99}),
    ("defence", (7, 8, 9), {"low": 1, "high": 12}),
    ("batter_points", (6, 9, 12), {"low": 1, "high": 30}),
    ("run_before_turn", (1, 2, 3), {"low": 0, "high": 10}),
    ("turns_per_ten_inches", (3, 2, 1), {"low": 0, "high": 10}),
    ("free_oar_turns", (3, 2, 1), {"low": 0, "high": 10}),
    ("double_time", ("D3+2", "D3+1", "D3"), {"choices": _ROLLS}),
    ("ram_modifier", (0, 0, 0), {"low": -9, "high": 9}),
    ("ram_damage", ("D3", "D3+1", "D6+1"), {"choices": _ROLLS}),
)
SHIP_CHART = {
    (size, row): chart_cell(
        f"{size}.{row}",
        "Ships",
        spelled(row),
        spelled(size),
        value,
        "printed" if f"{size}.{row}" in _PRINTED else "stand-in",
        **facts,
    )
    for row, values, facts in _SHIP_ROWS
    for size, value in zip(SIZE_ORDER, values)
}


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


def cell(table: Table, hull: Json, row: str) -> Json:
    """A ship's figure, for the next step to rest on. `hull` has a `size`, and may have a `chart` of its own."""
    own = (hull.get("chart") or {}).get(row)
    if own is None:
        return table.setting(SHIP_CHART[hull["size"], row])
    table.lean_on("house")
    return own


def aside(table: Table) -> Table:
    """The same settings, for a look at the charts that should leave no step and mark none."""
    return Table(table.dice, table.settings)


def defence_of(table: Table, hull: Json) -> int:
    return int(cell(table, hull, "defence") + (table.setting(UMBAR_DEFENCE) if hull["umbar"] else 0))


def roll(table: Table, die: Die, cell: str) -> int:
    """Rolls a cell such as `D3+1`."""
    if cell[0] != "D":
        return int(cell)
    return (table.dice.d3(die) if cell[1] == "3" else table.dice.face(die)) + int(cell[3:] or 0)


def _by_face(id: str, values: tuple[Json, ...], origin: Origin, **facts: Json) -> list[Setting[Json]]:
    return [
        chart_cell(f"{id}.{face + 1}", "By the die", spelled(id), str(face + 1), value, origin, **facts)
        for face, value in enumerate(values)
    ]


def _three_ways(low: Json, middle: Json, high: Json) -> tuple[Json, ...]:
    return (low, middle, middle, middle, middle, high)


def faces(table: Table, chart: list[Setting[Json]], modifier: int = 0) -> tuple[Json, ...]:
    """What each face reads as, once it is modified."""
    return tuple([table.setting(chart[max(0, min(5, index + modifier))]) for index in range(6)])


WIND_CHART = _by_face("wind", ("ne", "e", "se", "sw", "w", "nw"), "stand-in", choices=POINTS, labels=LABELS)
SHIFT_CHART = _by_face("wind_shift", _three_ways(-1, 0, 1), "stand-in", low=-4, high=4)
BATTER_CHART = _by_face("batter", _three_ways(0, 1, 2), "stand-in", low=0, high=6)
_SWIMS, _JUMPS = ("drowns", "half-move", "full-move"), ("falls", "stops", "moves-on")
_SCATTERS = ("wide", "near", "on-target")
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
    "current", "On a river, the current runs towards", "none", "printed", "", choices=("none",) + POINTS, labels=LABELS
)
