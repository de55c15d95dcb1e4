"""Remove battles. A long one has too many rows for one transaction, so it is first withdrawn and then cleared away."""

from collections.abc import Container
from functools import partial

from peewee import Tuple

from trierarch.store.db.database import Connection, Database
from trierarch.store.db.models import (
    UNFINISHED,
    BattleRow,
    EntryRow,
    InviteRow,
    MentionRow,
    OfBattle,
    RevisionRow,
    SeatRow,
)

_ROWS_IN_A_STEP: dict[type[OfBattle], int] = {EntryRow: 100, RevisionRow: 1000, MentionRow: 2000}


def withdraw(connection: Connection, battle: str) -> None:
    """From now on no token, code or key leads to it."""
    BattleRow.update(seq=UNFINISHED, creation_key=None).where(BattleRow.id == battle).execute(connection)
    for table in (SeatRow, InviteRow):
        table.delete().where(table.battle == battle).execute(connection)


def clear_away(database: Database, in_hand: Container[str] = ()) -> None:
    """Delete what has been withdrawn, and any battle whose import was cut short. Those `in_hand` are left alone."""
    with database.read() as connection:
        unfinished = list(
            BattleRow.select(BattleRow.id).where(BattleRow.seq == UNFINISHED).tuples().execute(connection)
        )
    for battle in [battle for (battle,) in unfinished if battle not in in_hand]:
        clear(database, battle)


def clear(database: Database, battle: str) -> None:
    for table, count in _ROWS_IN_A_STEP.items():
        while database.write(partial(_delete_some, battle, table, count)):
            pass
    database.write(BattleRow.delete().where(BattleRow.id == battle, BattleRow.seq == UNFINISHED).execute)


def _delete_some(battle: str, table: type[OfBattle], count: int, connection: Connection) -> bool:
    # It may have been restored meanwhile, and is then left alone.
    # If another process is still importing it, the loss of its edition tells that one to give up.
    if not BattleRow.update(edition="").where(BattleRow.id == battle, BattleRow.seq == UNFINISHED).execute(connection):
        return False
    key = table._meta.get_primary_keys()
    some = table.select(*key).where(table.battle == battle).limit(count)
    return bool(table.delete().where(Tuple(*key).in_(some)).execute(connection) == count)
