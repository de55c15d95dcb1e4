"""Store a new battle, and seat the referee who made it."""

import logging
from collections.abc import Sequence
from typing import TypedDict

from trierarch.engine.battle.battle import Battle
from trierarch.engine.problems import IdReused, TooLarge
from trierarch.engine.records import Entry
from trierarch.store import codes
from trierarch.store.battles import log, writes
from trierarch.store.battles.store import Store
from trierarch.store.db.database import Connection
from trierarch.store.db.models import BattleRow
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


def store_battle(store: Store, battle: Battle, entries: Sequence[Entry], key: str | None, fingerprint: str) -> Created:
    """The same `key` again gives the first battle, and a new token."""
    creation_key = codes.digest(key) if key else None
    is_full = store.limits.storage and store.database.size() > store.limits.storage * 0.9

    def job(connection: Connection) -> Created:
        battle_id, now = codes.new_code(12).lower(), timestamp()
        BattleRow.insert(
            id=battle_id,
            ruleset=battle.rulebook.id,
            seq=battle.seq,
            edition=codes.new_code(8),
            created_at=now,
            played_at=now,
            creation_key=creation_key,
            fingerprint=fingerprint,
        ).on_conflict_ignore().execute(connection)
        made = (BattleRow.creation_key == creation_key) if key else (BattleRow.id == battle_id)
        first = BattleRow.select().where(made).get(connection)
        if first.id == battle_id:
            if is_full:
                raise TooLarge("This server has no room for another battle. Ask its host to delete an old one.")
            writes.save_whole(connection, battle_id, battle, entries)
        elif first.fingerprint != fingerprint:
            raise IdReused("That Idempotency-Key made a different battle. Give each battle its own.")
        seq = log.head(connection, first.id, lock=True).seq
        invited = invites.invite_everyone(connection, first.id, battle.fields)
        referee = invites.find(connection, first.id, REFEREE)
        seat = seats.take(connection, first.id, referee, seats.CREATOR_NAME, store.limits.seats)
        return {"id": first.id, "token": seat["token"], "seat": seat["seat"], "seq": seq, "invites": invited}

    created = store.database.write(job)
    logger.info("Battle %s: %s, %d ships.", created["id"], battle.rulebook.id, len(battle.ships))
    return created
