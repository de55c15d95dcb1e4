"""The fields of a battle, beyond its ships."""

from __future__ import annotations

from typing import Annotated, TypedDict

from ...fields import Field, SideId, Turn


class Purse(TypedDict):
    turn: Turn
    rolled: int
    left: Annotated[int, Field(low=0)]
    bid: int | None
    first: Annotated[bool, Field(help="Whether the bid won the first move.")]


class BlackShipsState(TypedDict):
    command_points: Annotated[dict[SideId, list[Purse]], Field(help="The last few turns that each side rolled for.")]
