"""The wind, and how it lies to a ship."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ....compass import NAMES, Direction, turned
from ....dice import Die
from ....fields import Field
from ....ruleset import Headlines
from ....table import Table
from ....words import counted
from ..book import ALL_AT_SEA, ARCS, ASTERN_OVER, BOW_ON_UNDER, WIND
from ..charts import SHIFT_CHART, WIND_CHART

PointOfSail = Annotated[Literal["bow-on", "abeam", "astern"], Field(start="abeam")]

FIRST_WIND = Die("wind", "Wind", by=None)
SHIFT = Die("shift", "Wind shift", by=None)


class Wind(TypedDict):
    direction: Annotated[Direction, Field("Wind from")]


@ALL_AT_SEA.procedure("wind", "The first wind", dice=[FIRST_WIND])
def wind(table: Table) -> Wind:
    """Find where the wind comes from at the start."""
    cell = table.dice.read(FIRST_WIND, WIND_CHART)
    direction = table.value(cell)
    table.step(WIND, f"The chart gives {NAMES[direction]}.", rests_on=[cell])
    table.verdict = f"Wind from the {NAMES[direction]}."
    return Wind(direction=direction)


class WindChange(TypedDict):
    direction: Annotated[Direction, Field("Wind from")]
    changed: bool


WIND_CHANGE_ODDS: Headlines[WindChange] = [("It shifts", lambda wind: wind["changed"])]


@ALL_AT_SEA.procedure("wind-change", "Wind change", dice=[SHIFT], headlines=WIND_CHANGE_ODDS)
def wind_change(table: Table, *, direction: Annotated[Direction, Field("Wind from")]) -> WindChange:
    """See whether the wind shifts, in each turn after the first."""
    cell = table.dice.read(SHIFT, SHIFT_CHART)
    points = table.value(cell)
    now = turned(direction, points)
    way = f"{counted(abs(points), 'point')} {'clockwise' if points > 0 else 'anticlockwise'}"
    table.step(WIND, f"The chart gives {way if points else 'no change'}.", rests_on=[cell])
    verb = "veers to" if points > 0 else "backs to" if points else "holds from"
    table.verdict = f"The wind {verb} the {NAMES[now]}."
    return WindChange(direction=now, changed=bool(points))


class Lie(TypedDict):
    wind: PointOfSail


@ALL_AT_SEA.procedure("point-of-sail", "Point of sail")
def point_of_sail(
    table: Table, *, angle: Annotated[int, Field("Degrees from bow to wind", low=0, high=360, start=90)]
) -> Lie:
    """Measure from the bow, either way round, to where the wind comes from."""
    off = min(angle, 360 - angle)
    lie: PointOfSail = "bow-on" if off < BOW_ON_UNDER else "astern" if off > ASTERN_OVER else "abeam"
    table.step(ARCS, f"The wind is {off}° off the bow.")
    table.verdict = f"Wind {lie.replace('-', ' ')}."
    return Lie(wind=lie)
