"""A ship's line of the printed roster, worked out here so that paper and screen cannot disagree."""

from __future__ import annotations

from typing import TypedDict


class Tally(TypedDict):
    """Boxes to cross off with a pencil."""

    label: str
    boxes: int
    crossed: int
    round: bool


class RosterPart(TypedDict):
    """Something that a ship carries, on a row of its own: a profile of her company, or an engine."""

    title: str
    figures: str
    tallies: list[Tally]


class RosterLine(TypedDict):
    moves: list[str]
    """Each way that she can move, whether or not she is free to in this turn."""
    facts: list[str]
    tallies: list[Tally]
    parts: list[RosterPart]


def tally(label: str, boxes: int, crossed: int, round: bool = False) -> Tally:
    return Tally(label=label, boxes=boxes, crossed=crossed, round=round)


def tick(label: str, ticked: bool) -> Tally:
    return tally(label, 1, 1 if ticked else 0)
