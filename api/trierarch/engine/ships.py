"""What ships, squadrons and sides have in every rule set. A rule set extends these with its own fields."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from .fields import DIGITS, LAST_NUMBER, LOWER_CASE, Field, Name, ShipId, SideId, SquadronId

Status = Literal["afloat", "sunk", "captured", "withdrawn"]
Number = Annotated[int, Field(low=1, high=LAST_NUMBER)]


class Ship(TypedDict):
    id: ShipId
    side: Annotated[SideId, Field(help="Its first owner's.")]
    squadron: Annotated[SquadronId, Field(help="Its first owner's.")]
    controller: Annotated[
        SquadronId | None,
        Field("Held by", adjustable=True, help="The squadron that holds it now; null for a prize of no known captor."),
    ]
    number: Number
    name: Annotated[Name | None, Field(adjustable=True)]
    type: Name
    flagship: Annotated[bool, Field(adjustable=True)]
    status: Annotated[Status, Field(adjustable=True)]


class ShipOrder(TypedDict):
    """One row of a set-up: a ship, or several alike."""

    count: Annotated[int, Field(low=1, high="ships", default=1, aliases=["qty", "quantity"])]
    number: Annotated[
        Number | None,
        Field("First number", default=None, aliases=["id", "no", "#", "ship no", "ship number", "nr", "num"]),
    ]
    name: Annotated[Name | None, Field(default=None, aliases=["ship name"])]
    flagship: Annotated[bool, Field(default=False, aliases=["flag"])]


class SquadronOrder(TypedDict):
    name: Annotated[Name | None, Field(default=None)]
    ships: Annotated[list[Annotated[ShipOrder, Field(kind="ship-order")]], Field(low=1, high="ships")]


class SideOrder(TypedDict):
    id: Annotated[
        str | None, Field(low=1, high=20, letters=LOWER_CASE + DIGITS, first_letters=LOWER_CASE, default=None)
    ]
    name: Annotated[Name | None, Field(default=None)]
    squadrons: Annotated[list[SquadronOrder], Field(low=1, high=200)]


def side_of(ship_or_squadron_id: str) -> str:
    return ship_or_squadron_id.split("-")[0]


def on_table(ship: Ship) -> bool:
    return ship["status"] in ("afloat", "captured")


def changed_hands(ship: Ship) -> bool:
    """Whether the enemy holds the ship, or held it when it sank or withdrew."""
    return ship["status"] == "captured" or side_of(ship["controller"] or "") != ship["side"]
