"""What a request can do with seats and invites. A change is made under the battle's lock, and told to its streams."""

import logging

from trierarch.engine.problems import invalid
from trierarch.store.battles.store import Store
from trierarch.store.battles.transaction import Transaction
from trierarch.store.problems import Unauthorized
from trierarch.store.seats import invites, seats
from trierarch.store.seats.callers import Caller
from trierarch.store.seats.invites import Invite
from trierarch.store.seats.seats import Joined, Seat

log = logging.getLogger(__name__)


def join(store: Store, code: str, name: str) -> Joined:
    if len(name) > store.limits.name:
        raise invalid("/name", f"Give a name of {store.limits.name} characters at most.")
    with store.database.read() as connection:
        battle, _ = invites.with_code(connection, code)

    def job(transaction: Transaction) -> Joined:
        transaction.invalidates = True
        # Looked up again under the lock: the code may just have been replaced.
        _, invite = invites.with_code(transaction.connection, code)
        return seats.take(transaction.connection, battle, invite, name, store.limits.seats)

    seat = store.transact(battle, job)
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


def list_invites(store: Store, battle: str) -> list[Invite]:
    return store.transact(
        battle, lambda transaction: invites.invite_everyone(transaction.connection, battle, transaction.battle.fields)
    )


def replace_code(store: Store, battle: str, invite: str) -> Invite:
    return store.transact(battle, lambda transaction: invites.replace_code(transaction.connection, battle, invite))


def revoke(store: Store, battle: str, seat: str) -> Invite:
    def job(transaction: Transaction) -> Invite:
        transaction.invalidates = True
        return seats.revoke(transaction.connection, battle, seat)

    invite = store.transact(battle, job)
    log.info("Battle %s: seat %s revoked.", battle, seat)
    return invite


def hand_over(store: Store, caller: Caller, squadron: str, heir: str) -> list[Seat]:
    def job(transaction: Transaction) -> list[Seat]:
        transaction.invalidates = True
        return seats.hand_over(transaction.connection, caller, transaction.battle.fields, squadron, heir)

    return store.transact(caller.battle, job)
