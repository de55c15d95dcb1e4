"""Changes to a battle's seats, each under the battle's lock and each told to its streams."""

import logging

from trierarch.engine.problems import invalid
from trierarch.store import seats
from trierarch.store.battles import Store
from trierarch.store.change import Change
from trierarch.store.database import Json
from trierarch.store.problems import Unauthorized
from trierarch.store.seats import Visit

log = logging.getLogger(__name__)


def join(store: Store, code: str, name: str) -> Json:
    if len(name) > store.limits.name:
        raise invalid("/name", f"Give a name of {store.limits.name} characters at most.")
    with store.database.read() as connection:
        battle = seats.invite_with_code(connection, code).battle

    def job(change: Change) -> Json:
        change.upsets = True
        # Looked up again under the lock: the code may just have been replaced.
        return seats.sit(change.connection, seats.invite_with_code(change.connection, code), name, store.limits.seats)

    seat = store.change(battle, job)
    log.info("Battle %s: seat %s joined as a %s.", battle, seat["seat"], seat["role"])
    return seat


def everyone(store: Store, visit: Visit) -> list[Json]:
    with store.database.read() as connection:
        return seats.list_seats(connection, visit.battle)


def own_seat(store: Store, visit: Visit) -> Json:
    for seat in everyone(store, visit):
        if seat["id"] == visit.actor["seat"]:
            return seat
    raise Unauthorized("Your seat has been revoked.")


def invites(store: Store, visit: Visit) -> list[Json]:
    return store.change(
        visit.battle, lambda change: seats.invite_everyone(change.connection, visit.battle, change.battle.fields)
    )


def replace_code(store: Store, visit: Visit, invite: str) -> Json:
    return store.change(visit.battle, lambda change: seats.replace_code(change.connection, visit.battle, invite))


def revoke(store: Store, visit: Visit, seat: str) -> Json:
    def job(change: Change) -> Json:
        change.upsets = True
        return seats.revoke(change.connection, visit.battle, seat)

    invite = store.change(visit.battle, job)
    log.info("Battle %s: seat %s revoked.", visit.battle, seat)
    return invite


def hand_over(store: Store, visit: Visit, squadron: str, heir: str) -> list[Json]:
    def job(change: Change) -> list[Json]:
        change.upsets = True
        return seats.hand_over(change.connection, visit, change.battle.fields, squadron, heir)

    return store.change(visit.battle, job)
