"""Command points, what they buy, and how far an order takes a ship."""

from __future__ import annotations

from typing import Annotated, Literal, Sequence, TypedDict

from ....dice import Die
from ....fields import Field
from ....ruleset import Headlines
from ....table import Table
from ....words import counted
from ..book import BASE_DEPTH, BIDS, BLACK_SHIPS, COMMAND, COSTS, DEPTHS, MOVEMENT, PRICES

Order = Literal["start", "stop", "change-shape", "form", "join"]
Bid = Annotated[int, Field(low=0, high=99)]
Ships = Annotated[int, Field(low=1, high="ships")]

POINTS = Die("command", "Command points")
TIE = Die("tie", "Tied bids", by=None)


class Points(TypedDict):
    points: int


@BLACK_SHIPS.procedure("command-points", "Command points", dice=[POINTS])
def command_points(table: Table) -> Points:
    """Roll a side's points for the turn."""
    return roll_points(table)


def roll_points(table: Table, name: str = "") -> Points:
    points = table.dice.face(POINTS.of(name))
    table.step(COMMAND, f"The die gives {counted(points, 'command point')}.")
    table.verdict = counted(points, "command point") + "."
    return Points(points=points)


class Initiative(TypedDict):
    first: Annotated[int, Field(help="0 for the first bidder, 1 for the second.")]


_INITIATIVE_ODDS: Headlines[Initiative] = [("First bidder moves first", lambda bid: bid["first"] == 0)]


@BLACK_SHIPS.procedure("initiative", "First move", dice=[TIE], headlines=_INITIATIVE_ODDS)
def initiative(
    table: Table, *, bids: Annotated[Sequence[Annotated[Bid, Field("Bidder")]], Field(low=2, high=2, start=[0, 0])]
) -> Initiative:
    """Compare the two sides' bids."""
    return Initiative(first=first_mover(table, bids, ("Bidder 1", "Bidder 2")))


def first_mover(table: Table, bids: Sequence[int], names: Sequence[str]) -> int:
    table.step(BIDS, f"{names[0]} bids {bids[0]}. {names[1]} bids {bids[1]}.")
    first = int(bids[1] > bids[0])
    if bids[0] == bids[1]:
        first = int(table.dice.at_least(TIE, 4))
        table.step(BIDS, f"Equal bids go to a die, and {'4 to 6' if first else '1 to 3'} favours {names[first]}.")
    table.verdict = f"{names[first]} moves first."
    return first


@BLACK_SHIPS.procedure("order-cost", "The price of an order")
def order_cost(table: Table, *, order: Order, ships: Ships = 1) -> Points:
    """Forming and joining are paid ship by ship. Any other order has one price for a whole formation."""
    each = table.value(COSTS[order])
    by_ship = order in ("form", "join")
    points = each * ships if by_ship else each
    how = f" a ship, for {counted(ships, 'ship')}" if by_ship else ""
    table.step(PRICES, f"To {order.replace('-', ' ')} costs {counted(each, 'point')}{how}.", rests_on=[COSTS[order]])
    table.verdict = counted(points, "command point") + "."
    return Points(points=points)


class Allowance(TypedDict):
    depths: int
    millimetres: int


@BLACK_SHIPS.procedure("movement", "Movement")
def movement(table: Table, *, in_formation: bool = False) -> Allowance:
    """How far a ship or a formation may go."""
    who, move = ("formation", DEPTHS["in_formation"]) if in_formation else ("lone ship", DEPTHS["alone"])
    depths, depth = table.value(move), table.value(BASE_DEPTH)
    table.step(MOVEMENT, f"A {who} goes {counted(depths, 'base')} of {depth} mm.", rests_on=[move, BASE_DEPTH])
    table.verdict = f"Up to {depths * depth} mm."
    return Allowance(depths=depths, millimetres=depths * depth)
