"""Sealed bids."""

from flask import Response

from trierarch.store.battles import bids
from trierarch.store.roles import PLAYER, REFEREE
from trierarch.store.seats.callers import Caller
from trierarch.web.answers import answer
from trierarch.web.host import host
from trierarch.web.routing import ANY_SEAT, Blueprint
from trierarch.web.schemas.seats import BidSchema, BidsSchema

routes = Blueprint("bids", "Bids wait outside the log until both are in.")
_BIDS = "/battles/<battle>/bids/<int(min=1,max=1000000):turn>"
_SO_FAR = {200: ("Who has bid, and your own side's number.", BidsSchema)}


@routes.operation(
    f"PUT {_BIDS}/<side>",
    roles=(REFEREE, PLAYER),
    body=BidSchema,
    example={"points": 2},
    answers=_SO_FAR,
    problems=[409],
)
def place_bid(caller: Caller, turn: int, side: str, points: int) -> Response:
    """Place or change a sealed bid

    The second side's bid opens both, in one ordinary entry. A referee who plays no side may bid for either, and a
    note in the log then tells any players that it has. A bid is cut to what its side has left after spending, and is
    dropped if a correction takes points from that side.
    """
    return answer(bids.place(host().store, caller.battle, caller.actor, turn, side, points))


@routes.operation(f"GET {_BIDS}", roles=ANY_SEAT, answers=_SO_FAR)
def get_bids(caller: Caller, turn: int) -> Response:
    """See who has bid"""
    return answer(bids.look(host().store, caller.battle, caller.actor, turn))
