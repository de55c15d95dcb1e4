"""The current, the first move and the score."""

from __future__ import annotations

from typing import Annotated, TypedDict

from ....compass import NAMES, Direction
from ....dice import Die
from ....fields import Field
from ....ruleset import Headlines
from ....table import Table
from ....words import counted, signed
from ..book import CAPTURED_POINTS, CURRENT, CURRENT_CHART, MWAN, SCORE, SUNK_POINTS, TURN_ORDER

CURRENT_DIE = Die("current", "The current", by=None)
FIRST = Die("first", "First move", by=None)

Hulls = Annotated[int, Field(low=0, high="ships")]


class CurrentOutcome(TypedDict):
    direction: Direction


@MWAN.procedure("current", "The current", dice=[CURRENT_DIE])
def current(table: Table) -> CurrentOutcome:
    """Roll once, at the start of the game, for the way that ships drift."""
    cell = table.dice.read(CURRENT_DIE, CURRENT_CHART)
    direction = table.value(cell)
    table.step(CURRENT, f"The players sit north and south. This face gives {NAMES[direction]}.", rests_on=[cell])
    table.verdict = f"The current runs {NAMES[direction]}."
    return CurrentOutcome(direction=direction)


class FirstMove(TypedDict):
    first: Annotated[int, Field(help="0 for the first side, 1 for the second.")]


FIRST_MOVE_ODDS: Headlines[FirstMove] = [
    ("First side", lambda move: move["first"] == 0),
    ("Second side", lambda move: move["first"] == 1),
]


@MWAN.procedure("first-move", "First move", dice=[FIRST], headlines=FIRST_MOVE_ODDS)
def first_move(table: Table) -> FirstMove:
    """Roll for which side moves first this turn."""
    first = 0 if table.dice.at_most(FIRST, 3) else 1
    table.step(TURN_ORDER, "The first side moves first on 1 to 3.")
    table.verdict = f"The {'second' if first else 'first'} side moves first."
    return FirstMove(first=first)


class Points(TypedDict):
    points: int


@MWAN.procedure("score", "Score")
def score(
    table: Table,
    *,
    sunk: Annotated[Hulls, Field("Enemies sunk")] = 0,
    captured: Annotated[Hulls, Field("Enemies captured")] = 0,
    lost_sunk: Annotated[Hulls, Field("Own ships sunk")] = 0,
    lost_captured: Annotated[Hulls, Field("Own ships captured")] = 0,
) -> Points:
    """A squadron's points for what it took and what it lost."""
    for_sinkings = (sunk - lost_sunk) * table.value(SUNK_POINTS)
    table.step(SCORE, f"{sunk} sunk against {lost_sunk} of its own: {signed(for_sinkings)}.", rests_on=[SUNK_POINTS])
    for_captures = (captured - lost_captured) * table.value(CAPTURED_POINTS)
    table.step(
        SCORE,
        f"{captured} captured against {lost_captured} of its own: {signed(for_captures)}.",
        rests_on=[CAPTURED_POINTS],
    )
    points = for_sinkings + for_captures
    table.verdict = ("−" if points < 0 else "") + counted(abs(points), "point") + "."
    return Points(points=points)
