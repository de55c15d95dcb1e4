"""What an operator does beside a running server: list battles, get back into one, and copy them between databases."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

import orjson
from peewee import chunked, fn
from playhouse.shortcuts import model_to_dict

from trierarch.store import codes
from trierarch.store.battles import removal
from trierarch.store.db.database import Connection, Database
from trierarch.store.db.models import OF_A_BATTLE, UNFINISHED, BattleRow, FieldRow
from trierarch.store.roles import REFEREE
from trierarch.store.seats import invites, seats

_ROWS_AT_ONCE = 500


class BattleSummary(NamedTuple):
    id: str
    ruleset: str
    seq: int
    played_at: str
    name: str
    turn: int
    ended: bool


def list_battles(database: Database) -> list[BattleSummary]:
    """The most recently played first."""
    heads = BattleRow.select(BattleRow.id, BattleRow.ruleset, BattleRow.seq, BattleRow.played_at)
    fields = FieldRow.select(FieldRow.battle, FieldRow.id, FieldRow.body)
    with database.read(frozen=True) as connection:
        newest = heads.where(BattleRow.seq != UNFINISHED).order_by(BattleRow.played_at.desc(), BattleRow.id)
        battles = {row["id"]: row for row in newest.dicts().execute(connection)}
        for battle, name, body in fields.where(FieldRow.id.in_(["name", "turn", "ended"])).tuples().execute(connection):
            if battle in battles:
                battles[battle][name] = orjson.loads(body)
    return [BattleSummary(**row) for row in battles.values()]


def lacking_rules(database: Database, rulesets: Collection[str]) -> dict[str, int]:
    """How many battles each rule set has that is not among these."""
    counts = BattleRow.select(BattleRow.ruleset, fn.COUNT(BattleRow.id)).group_by(BattleRow.ruleset)
    with database.read() as connection:
        rows = counts.where(BattleRow.seq != UNFINISHED).order_by(BattleRow.ruleset).tuples().execute(connection)
        return {ruleset: count for ruleset, count in rows if ruleset not in rulesets}


def referee_code(database: Database, battle: str, *, lock_out: bool) -> str:
    """The code that seats a referee. `lock_out` first revokes every referee's seat, and the code with them."""

    def job(connection: Connection) -> str:
        if lock_out:
            for seat in seats.list_seats(connection, battle):
                if seat["role"] == REFEREE:
                    seats.revoke(connection, battle, seat["id"])
            invites.replace_code(connection, battle, REFEREE)
            database.announce(connection, battle)
        return invites.find(connection, battle, REFEREE)["code"]

    return database.write(job)


def delete_battle(database: Database, battle: str) -> None:
    def job(connection: Connection) -> None:
        removal.withdraw(connection, battle)
        database.announce(connection, battle)

    database.write(job)
    removal.clear(database, battle)


def copy_battles(source: Database, target: Database, battles: Collection[str]) -> int:
    """Copy battles with their seats, tokens and sealed bids, in place of any with the same id. Gives how many.

    Each is copied as it stood at one moment, and arrives whole or not at all, so both databases may be serving.
    """
    copied = 0
    for battle in battles:
        with source.read(frozen=True) as reading:
            copied += target.write(partial(_copy, reading, battle, target.announce))
    return copied


def _copy(reading: Connection, battle: str, announce: Callable[[Connection, str], None], writing: Connection) -> bool:
    row = BattleRow.select().where(BattleRow.id == battle).get_or_none(reading)
    if row is None or row.seq == UNFINISHED:
        return False  # It was deleted a moment ago.
    row.edition = codes.new_code(8)
    values = model_to_dict(row)
    # Updated, not replaced: a command that is waiting for this row's lock would find the battle gone.
    BattleRow.insert(values).on_conflict(conflict_target=[BattleRow.id], update=values).execute(writing)
    for table in OF_A_BATTLE:
        table.delete().where(table.battle == battle).execute(writing)
        rows = table.select().where(table.battle == battle).dicts().iterator(reading)
        for some in chunked(rows, _ROWS_AT_ONCE):
            table.insert_many(some).execute(writing)
    announce(writing, battle)
    return True
