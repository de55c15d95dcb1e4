"""The fields of a battle and of its sides."""

from __future__ import annotations

from typing import Annotated, TypedDict

from ...compass import Direction
from ...fields import Field, Name, ShipId, SideId, Turn
from ...ships import SideOrder
from .profiles import Alignment


class Navy(SideOrder):
    alignment: Annotated[Alignment | None, Field(default=None, help="By default, that of its models.")]


class AllAtSeaState(TypedDict):
    wind: Annotated[Direction | None, Field(help="Where it comes from.")]
    wind_was: Annotated[Direction | None, Field(help="Before its latest roll.")]
    wind_in: list[Turn]
    priority: Annotated[SideId | None, Field(default=None, help="Who has it in the last turn of `priority_in`.")]
    priority_in: Annotated[list[Turn], Field(default=[])]
    named_heroes: dict[SideId, list[Name]]
    ships_of: Annotated[dict[SideId, list[ShipId]], Field(help="Every ship that has sailed for each side.")]
