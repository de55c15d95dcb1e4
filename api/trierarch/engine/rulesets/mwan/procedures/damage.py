"""Crossing off hull boxes, whatever did the damage."""

from __future__ import annotations

from typing import Annotated

from ....fields import Field
from ....rules import Figures
from ....table import Table
from ....words import counted
from ..book import SINKING, SINKS_AT_ZERO

Boxes = Annotated[int, Field(low=0, high="boxes", start=4)]


def take_damage(table: Table, hull: int, damage: int, rests_on: Figures = ()) -> tuple[int, bool]:
    """The boxes left, and whether the ship has sunk."""
    left = counted(hull, "box", "boxes")
    if damage > hull:
        table.step(SINKING, f"{damage} damage is more than the {left} left.", rests_on)
        return 0, True
    if damage == hull and table.value(SINKS_AT_ZERO):
        table.step(SINKING, f"{damage} damage takes the last box, which sinks her.", rests_on=[SINKS_AT_ZERO])
        return 0, True
    table.step(SINKING, f"{left} less {damage} leaves {hull - damage or 'none, but she floats'}.", rests_on)
    return hull - damage, False
