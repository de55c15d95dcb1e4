"""Joining a battle, and who sits where."""

from flask import Response

from trierarch.engine.problems import Problem
from trierarch.store import seating
from trierarch.store.database import Json
from trierarch.store.seats import PLAYER, REFEREE, Visit
from trierarch.web.answers import answer
from trierarch.web.host import host
from trierarch.web.routing import ANY_SEAT, REFEREE_ONLY, Blueprint
from trierarch.web.schemas.seats import (
    HandOverSchema,
    InviteSchema,
    InvitesSchema,
    JoinedSchema,
    JoinSchema,
    SeatSchema,
    SeatsSchema,
)

routes = Blueprint("seats", "There are no accounts: a seat is an invite's code and a name.")


@routes.operation(
    "POST /join",
    body=JoinSchema,
    example={"code": "7QK4-M2XD", "name": "Marcus"},
    answers={201: ("The seat, with a new token.", JoinedSchema)},
    problems=[404, 429, 503],
)
def join(body: Json) -> Response:
    """Take a seat"""
    # Paid in advance, or guesses sent all at once would all be tried before any had counted.
    address, is_wrong = host().address(), False
    host().failed_joins.spend(address)
    try:
        return answer(seating.join(host().store, body["code"], body["name"]), 201)
    except Problem as problem:
        is_wrong = problem.code == "not-found"
        raise
    finally:
        if not is_wrong:
            host().failed_joins.refund(address)


@routes.operation("GET /battles/<battle>/seat", roles=ANY_SEAT, answers={200: ("Your seat.", SeatSchema)})
def get_own_seat(visit: Visit) -> Response:
    """See your own seat"""
    return answer(seating.own_seat(host().store, visit))


@routes.operation("GET /battles/<battle>/seats", roles=REFEREE_ONLY, answers={200: ("Every seat.", SeatsSchema)})
def list_seats(visit: Visit) -> Response:
    """See who has joined, and who is present"""
    return answer({"seats": seating.everyone(host().store, visit)})


@routes.operation(
    "DELETE /battles/<battle>/seats/<seat>",
    roles=REFEREE_ONLY,
    answers={200: ("The seat's invite, with its new code.", InviteSchema)},
)
def revoke_seat(visit: Visit, seat: str) -> Response:
    """Revoke a seat

    Its tokens stop working, its streams close, and the code that it joined with is replaced. Its entries stand.
    """
    return answer(seating.revoke(host().store, visit, seat))


@routes.operation(
    "POST /battles/<battle>/squadrons/<squadron>/hand-over",
    roles=(REFEREE, PLAYER),
    body=HandOverSchema,
    example={"seat": "5d41402abc4b"},
    answers={200: ("Every seat, afterwards.", SeatsSchema)},
)
def hand_over_squadron(visit: Visit, body: Json, squadron: str) -> Response:
    """Hand a squadron over

    The referee, or a player who commands it, gives it to a player of its side, who keeps any others.
    """
    return answer({"seats": seating.hand_over(host().store, visit, squadron, body["seat"])})


@routes.operation("GET /battles/<battle>/invites", roles=REFEREE_ONLY, answers={200: ("Every invite.", InvitesSchema)})
def list_invites(visit: Visit) -> Response:
    """See the codes"""
    return answer({"invites": seating.invites(host().store, visit)})


@routes.operation(
    "POST /battles/<battle>/invites/<invite>/replace",
    roles=REFEREE_ONLY,
    answers={200: ("The invite, with its new code.", InviteSchema)},
)
def replace_invite(visit: Visit, invite: str) -> Response:
    """Replace a code

    Those who have already joined with it keep their seats.
    """
    return answer(seating.replace_code(host().store, visit, invite))
