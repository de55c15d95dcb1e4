"""The fields of a battle, beyond its ships."""

from __future__ import annotations

from typing import Annotated, TypedDict

from ...compass import Direction
from ...fields import Field, SideId, Turn


class MwanState(TypedDict):
    current: Annotated[Direction | None, Field(help="The way that ships drift.")]
    first_move_in: list[Turn]
    first_side: Annotated[SideId | None, Field(help="Who moves first in the last turn of `first_move_in`.")]
