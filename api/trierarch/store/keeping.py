"""What an operator does beside a running server: list battles, get back into one, and copy them between databases."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import islice
from typing import Any

import orjson
from peewee import Model

from trierarch.store import codes, seats
from trierarch.store.database import Connection, Database, Json, sql
from trierarch.store.models import OF_A_BATTLE, BattleRow, Part

_ROWS_AT_ONCE = 500


def list_battles(database: Database) -> list[Json]:
    """The most recently played first."""
    with database.read(frozen=True) as connection:
        newest = BattleRow.select().order_by(BattleRow.played_at.desc(), BattleRow.id)
        battles = {row["id"]: row for row in newest.dicts().execute(connection)}
        for part in Part.select().where(Part.id.in_(["name", "turn", "ended"])).execute(connection):
            battles[part.battle][part.id] = orjson.loads(part.body)
    return list(battles.values())


def referee_code(database: Database, battle: str, *, lock_out: bool) -> str:
    """The code that seats a referee. `lock_out` first revokes every referee's seat, and the code with them."""

    def job(connection: Connection) -> str:
        if lock_out:
            for seat in seats.list_seats(connection, battle):
                if seat["role"] == seats.REFEREE:
                    seats.revoke(connection, battle, seat["id"])
            seats.replace_code(connection, battle, seats.REFEREE)
            database.announce(connection, battle)
        return codes.show_code(seats.find_invite(connection, battle, seats.REFEREE).code)

    return database.write(job)


def delete_battle(database: Database, battle: str) -> None:
    def job(connection: Connection) -> None:
        BattleRow.delete().where(BattleRow.id == battle).execute(connection)
        database.announce(connection, battle)

    database.write(job)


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
    row: Any = BattleRow.select().where(BattleRow.id == battle).dicts().get_or_none(reading)
    if row is None:
        return False  # It was deleted a moment ago.
    row["edition"] = codes.new_code(8)
    # Updated, not replaced: a command that is waiting for this row's lock would find the battle gone.
    BattleRow.insert(**row).on_conflict(conflict_target=[BattleRow.id], update=row).execute(writing)
    for table in OF_A_BATTLE:
        table.delete().where(table.battle == battle).execute(writing)
        _copy_rows(reading, writing, table, battle)
    announce(writing, battle)
    return True


def _copy_rows(reading: Connection, writing: Connection, table: type[Model], battle: str) -> None:
    name, columns = table._meta.table_name, list(table._meta.columns)
    rows = iter(sql(reading, f"SELECT {', '.join(columns)} FROM {name} WHERE battle = ?", battle))
    slots = f"({', '.join('?' * len(columns))})"
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        insert = f"INSERT INTO {name} ({', '.join(columns)}) VALUES {', '.join([slots] * len(some))}"
        sql(writing, insert, *(value for each in some for value in each))
