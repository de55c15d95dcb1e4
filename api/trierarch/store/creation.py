"""Store a new battle, and seat the referee who made it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypedDict

from trierarch.engine.battle.battle import Battle
from trierarch.engine.problems import IdReused, TooLarge
from trierarch.engine.records import Entry
from trierarch.store import codes
from trierarch.store.battles import log, rows, writes
from trierarch.store.battles.store import Store
from trierarch.store.db.database import Connection, Writer
from trierarch.store.db.models import UNFINISHED, BattleRow
from trierarch.store.problems import TooMany, Unavailable
from trierarch.store.roles import REFEREE
from trierarch.store.seats import invites, seats
from trierarch.store.seats.invites import Invite
from trierarch.store.timestamps import timestamp

logger = logging.getLogger(__name__)


class Created(TypedDict):
    id: str
    token: str
    seat: str
    seq: int
    invites: list[Invite]


@dataclass
class Packed:
    """A battle and its log, as rows."""

    battle: Battle
    steps: list[writes.Step]
    size: int


def pack(battle: Battle, entries: Sequence[Entry] = ()) -> Packed:
    return Packed(battle, *writes.battle_steps(battle, rows.whole_log(entries)))


def store_battle(store: Store, packed: Packed, key: str | None, fingerprint: str) -> Created:
    """The same `key` again gives the first battle, and a new token. A battle cannot be found until it is whole."""
    battle, battle_id, now = packed.battle, codes.new_code(12).lower(), timestamp()
    edition = codes.new_code(8)
    creation_key = codes.digest(key) if key else None
    is_full = store.limits.storage and store.database.size() > store.limits.storage * 0.9

    def begin(connection: Connection) -> str:
        BattleRow.insert(
            id=battle_id,
            ruleset=battle.rulebook.id,
            seq=UNFINISHED,
            edition=edition,
            created_at=now,
            played_at=now,
            creation_key=creation_key,
            fingerprint=fingerprint,
            size=packed.size,
        ).on_conflict_ignore().execute(connection)
        made = (BattleRow.creation_key == creation_key) if key else (BattleRow.id == battle_id)
        first = BattleRow.select().where(made).get(connection)
        if first.fingerprint != fingerprint:
            raise IdReused("That Idempotency-Key made a different battle. Give each battle its own.")
        if first.id == battle_id and is_full:
            raise TooLarge("This server has no room for another battle. Ask its host to delete an old one.")
        if first.id != battle_id and first.seq == UNFINISHED:
            raise TooMany("That battle is still being stored. Ask again in a moment.", retry_after=2)
        return str(first.id)

    def check_untouched(connection: Connection) -> None:
        """Another process on the same SQLite file takes an unfinished battle for one that a crash has left."""
        if not BattleRow.select().where(BattleRow.id == battle_id, BattleRow.edition == edition).exists(connection):
            raise Unavailable("The battle was cleared away while it was being stored. It is safe to send it again.")

    def save(some: writes.Step, connection: Connection) -> None:
        check_untouched(connection)
        writes.save_step(connection, battle_id, some)

    def finish(made: str, connection: Connection) -> Created:
        if made == battle_id:
            check_untouched(connection)
            BattleRow.update(seq=battle.seq).where(BattleRow.id == made).execute(connection)
        seq = log.head(connection, made, lock=True).seq
        invited = invites.invite_everyone(connection, made, battle.fields)
        referee = invites.find(connection, made, REFEREE)
        seat = seats.take(connection, made, referee, seats.CREATOR_NAME, store.limits.seats)
        return {"id": made, "token": seat["token"], "seat": seat["seat"], "seq": seq, "invites": invited}

    def write_all(step: Writer) -> Created:
        made = step(begin)
        for some in packed.steps if made == battle_id else ():
            step(partial(save, some))
        return step(partial(finish, made))

    with store.writing_in_steps(battle_id):
        if len(packed.steps) == 1:
            created = store.database.write(lambda connection: write_all(lambda job: job(connection)))
        else:
            with store.database.write_in_steps() as step:
                created = write_all(step)
    logger.info("Battle %s: %s, %d ships.", created["id"], battle.rulebook.id, len(battle.ships))
    return created
