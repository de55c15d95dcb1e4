"""The eight points, with the players' table edges to the north and south."""

from __future__ import annotations

from typing import Annotated, Literal

from .fields import Field

POINTS: tuple[Direction, ...] = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
NAMES = {
    "n": "north",
    "ne": "north-east",
    "e": "east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "w": "west",
    "nw": "north-west",
}
LABELS = {point: point.upper() for point in POINTS}

Direction = Annotated[Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"], Field(labels=LABELS)]


def turned(direction: str, points: int) -> Direction:
    """The direction so many points clockwise; a negative number goes anticlockwise."""
    return POINTS[(POINTS.index(direction) + points) % len(POINTS)]
