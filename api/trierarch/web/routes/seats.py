"""Joining a battle, and who sits where."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Response

from trierarch.engine.problems import Problem
from trierarch.store.roles import PLAYER, REFEREE
from trierarch.store.seats import service
from trierarch.store.seats.callers import Caller
from trierarch.web.answers import answer
from trierarch.web.host import host
from trierarch.web.routing import ANY_SEAT, REFEREE_ONLY, Blueprint
from trierarch.web.schemas.seats import (
    CodeSchema,
    DestinationSchema,
    HandOverSchema,
    InviteSchema,
    InvitesSchema,
    JoinedSchema,
    JoinSchema,
    OwnSideSchema,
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
def join(code: str, name: str) -> Response:
    """Take a seat"""
    with _trying_a_code():
        return answer(service.join(host().store, code, name), 201)


@routes.operation(
    "POST /join/preview",
    body=CodeSchema,
    example={"code": "7QK4-M2XD"},
    answers={200: ("The battle, and the place in it.", DestinationSchema)},
    problems=[404, 429, 503],
)
def preview_join(code: str) -> Response:
    """See where a code leads

    No seat is taken. A wrong code counts as a failed join.
    """
    with _trying_a_code():
        return answer(service.look_up(host().store, code))


@contextmanager
def _trying_a_code() -> Iterator[None]:
    # Paid in advance, or guesses sent all at once would all be tried before any had counted.
    address, is_wrong = host().address(), False
    host().failed_joins.spend(address)
    try:
        yield
    except Problem as problem:
        is_wrong = problem.code == "not-found"
        raise
    finally:
        if not is_wrong:
            host().failed_joins.refund(address)


@routes.operation(
    "GET /battles/<battle>/seat", roles=ANY_SEAT, needs_rules=False, answers={200: ("Your seat.", SeatSchema)}
)
def get_own_seat(caller: Caller) -> Response:
    """See your own seat"""
    return answer(service.own_seat(host().store, caller))


@routes.operation(
    "PUT /battles/<battle>/seat/side",
    roles=REFEREE_ONLY,
    body=OwnSideSchema,
    example={"side": "rome"},
    answers={200: ("Your seat, afterwards.", SeatSchema)},
)
def take_side(caller: Caller, side: str | None) -> Response:
    """Play a side, or stop

    You stay the referee, but are kept out of the other side's sealed bids and, while it has a seat, cannot move its
    dice or spend its points. Each change is announced by a note in the log. A side cannot be taken while it has a
    sealed bid.
    """
    return answer(service.take_side(host().store, caller, side))


@routes.operation(
    "GET /battles/<battle>/seats", roles=REFEREE_ONLY, needs_rules=False, answers={200: ("Every seat.", SeatsSchema)}
)
def list_seats(caller: Caller) -> Response:
    """See who has joined, and who is present"""
    return answer({"seats": service.list_seats(host().store, caller.battle)})


@routes.operation(
    "DELETE /battles/<battle>/seats/<seat>",
    roles=REFEREE_ONLY,
    needs_rules=False,
    answers={200: ("The seat's invite, with its new code.", InviteSchema)},
)
def revoke_seat(caller: Caller, seat: str) -> Response:
    """Revoke a seat

    Its tokens stop working, its streams close, and the code that it joined with is replaced. Its entries stand.
    """
    return answer(service.revoke(host().store, caller.battle, seat))


@routes.operation(
    "POST /battles/<battle>/squadrons/<squadron>/hand-over",
    roles=(REFEREE, PLAYER),
    needs_rules=False,
    body=HandOverSchema,
    example={"seat": "5d41402abc4b"},
    answers={200: ("Every seat, afterwards.", SeatsSchema)},
)
def hand_over_squadron(caller: Caller, squadron: str, seat: str) -> Response:
    """Hand a squadron over

    The referee, or a player who commands it, gives it to a player of its side, who keeps any others.
    """
    return answer({"seats": service.hand_over(host().store, caller, squadron, seat)})


@routes.operation(
    "GET /battles/<battle>/invites",
    roles=REFEREE_ONLY,
    needs_rules=False,
    answers={200: ("Every invite.", InvitesSchema)},
)
def list_invites(caller: Caller) -> Response:
    """See the codes"""
    return answer({"invites": service.list_invites(host().store, caller.battle)})


@routes.operation(
    "POST /battles/<battle>/invites/<invite>/replace",
    roles=REFEREE_ONLY,
    needs_rules=False,
    answers={200: ("The invite, with its new code.", InviteSchema)},
)
def replace_invite(caller: Caller, invite: str) -> Response:
    """Replace a code

    Those who have already joined with it keep their seats.
    """
    return answer(service.replace_code(host().store, caller.battle, invite))
