"""What a request can do with seats and invites. A change is made under the battle's lock, and told to its streams."""

import logging
from typing import TypedDict

from trierarch.engine.problems import Forbidden, invalid
from trierarch.engine.records import Role
from trierarch.store.battles.bid_rows import sealed_sides
from trierarch.store.battles.log import stored_fields
from trierarch.store.battles.store import Store
from trierarch.store.battles.transaction import Transaction
from trierarch.store.db.database import Connection
from trierarch.store.problems import Unauthorized
from trierarch.store.seats import invites, seats
from trierarch.store.seats.callers import Caller, find_caller
from trierarch.store.seats.invites import Invite
from trierarch.store.seats.seats import Joined, Seat

log = logging.getLogger(__name__)


class Destination(TypedDict):
    """Where a code leads."""

    battle: str
    role: Role
    side: str | None
    squadron: str | None


def look_up(store: Store, code: str) -> Destination:
    with store.database.read() as connection:
        battle, invite = invites.with_code(connection, code)
    return {"battle": battle, "role": invite["role"], "side": invite["side"], "squadron": invite["squadron"]}


def join(store: Store, code: str, name: str) -> Joined:
    if len(name) > store.limits.name:
        raise invalid("/name", f"Give a name of {store.limits.name} characters at most.")
    with store.database.read() as connection:
        battle, _ = invites.with_code(connection, code)

    def job(connection: Connection) -> Joined:
        # Looked up again under the lock: the code may just have been replaced.
        _, invite = invites.with_code(connection, code)
        return seats.take(connection, battle, invite, name, store.limits.seats)

    seat = store.arrange(battle, job)
    log.info("Battle %s: seat %s joined as a %s.", battle, seat["seat"], seat["role"])
    return seat


def list_seats(store: Store, battle: str) -> list[Seat]:
    with store.database.read() as connection:
        return seats.list_seats(connection, battle)


def own_seat(store: Store, caller: Caller) -> Seat:
    for seat in list_seats(store, caller.battle):
        if seat["id"] == caller.seat:
            return seat
    raise Unauthorized("Your seat has been revoked.")


def take_side(store: Store, caller: Caller, side: str | None) -> Seat:
    """Let a referee play a side, or with None stop. The log says so, for good."""

    def job(transaction: Transaction) -> None:
        connection, fields = transaction.connection, transaction.battle.fields
        actor = find_caller(connection, caller.battle, caller.digest).actor
        names: dict[str | None, str] = {each["id"]: each["name"] for each in fields["sides"]}
        if side is not None and side not in names:
            raise invalid("/side", f"Choose {' or '.join(each['id'] for each in fields['sides'])}, or null.")
        if side == actor["side"]:
            return
        if side in sealed_sides(connection, caller.battle, fields["turn"]):
            raise Forbidden(f"{names[side]} has a sealed bid. You can take that side once the bids are open.")
        seats.set_side(connection, caller.battle, caller.seat, side)
        stops = f" has stopped playing {names[actor['side']]}, and" if actor["side"] else ""
        now = f"now plays {names[side]}" if side else "can now act for both sides"
        transaction.announce(f"{actor['name']}{stops} {now}.", actor)
        transaction.invalidates = True

    store.transact(caller.battle, job)
    return own_seat(store, caller)


def list_invites(store: Store, battle: str) -> list[Invite]:
    def job(connection: Connection) -> list[Invite]:
        return invites.invite_everyone(connection, battle, stored_fields(connection, battle))

    return store.arrange(battle, job, tell=False)


def replace_code(store: Store, battle: str, invite: str) -> Invite:
    return store.arrange(battle, lambda connection: invites.replace_code(connection, battle, invite), tell=False)


def revoke(store: Store, battle: str, seat: str) -> Invite:
    invite = store.arrange(battle, lambda connection: seats.revoke(connection, battle, seat))
    log.info("Battle %s: seat %s revoked.", battle, seat)
    return invite


def hand_over(store: Store, caller: Caller, squadron: str, heir: str) -> list[Seat]:
    def job(connection: Connection) -> list[Seat]:
        return seats.hand_over(connection, caller, stored_fields(connection, caller.battle), squadron, heir)

    return store.arrange(caller.battle, job)
