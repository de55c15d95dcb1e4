"""Read a battle's rows: its log, and beside the log the battle as it stands."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypedDict, cast

import orjson
from peewee import JOIN

from trierarch.engine.battle.battle import Battle
from trierarch.engine.log.history import History, Logged
from trierarch.engine.records import BattleFields, Entry, Held, Revision
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.engine.values import Json
from trierarch.store.db.database import Connection
from trierarch.store.db.models import BattleRow, Current, EntryRow, FieldRow, HeldRow, MentionRow, RevisionRow, ShipRow
from trierarch.store.db.prepared import Prepared, slot
from trierarch.store.problems import no_such_battle

_PAST_THE_END = 2**31 - 1
_FULLEST_PAGE = 4 * 2**20

ITS_REVISION = (RevisionRow.battle == EntryRow.battle) & (RevisionRow.seq == EntryRow.seq)

_head = BattleRow.select(BattleRow.seq, BattleRow.edition, BattleRow.ruleset).where(BattleRow.id == slot("battle"))
_HEAD = Prepared[tuple[int, str, str]](_head)
_LOCKED_HEAD = Prepared[tuple[int, str, str]](_head.for_update())
_entries = EntryRow.select(EntryRow.seq, EntryRow.body).where(
    EntryRow.battle == slot("battle"), EntryRow.seq <= slot("last")
)
_WITH_ID = Prepared[tuple[int, str]](_entries.where(EntryRow.id == slot("id")))
_BETWEEN = Prepared[tuple[int, str]](_entries.where(EntryRow.seq > slot("after")).order_by(EntryRow.seq))


class Head(NamedTuple):
    """How far a battle's log has got."""

    seq: int
    edition: str
    ruleset: str


class LogPage(TypedDict):
    entries: list[Entry]
    more: bool


def head(connection: Connection, battle: str, *, lock: bool = False) -> Head:
    # SQLite has no row locks, and needs none: its transactions take turns.
    row = (_LOCKED_HEAD if lock and connection.for_update else _HEAD).run(connection, battle=battle).fetchone()
    if row is None:
        raise no_such_battle()
    return Head(*row)


class StoredHistory(History):
    def __init__(self, connection: Connection, battle_id: str, battle: Battle) -> None:
        self._connection, self._battle, self._seq = connection, battle_id, battle.seq
        self._upgrade = battle.rulebook.upgrade

    def find(self, entry_id: str) -> Entry | None:
        row = _WITH_ID.run(self._connection, battle=self._battle, id=entry_id, last=self._seq).fetchone()
        return self._upgrade.entry(orjson.loads(row[1])) if row else None

    def newest_first(self) -> Iterator[Entry]:
        last, count = self._seq, 4
        while last > 0:
            for _, body in reversed(between(self._connection, self._battle, last - count, last)):
                yield self._upgrade.entry(orjson.loads(body))
            last, count = last - count, min(count * 4, 1000)

    def about(self, ship_id: str, after: int) -> list[Logged]:
        bounds = {"after": after, "before": self._seq + 1, "limit": _PAST_THE_END}
        query = _page_query(of_ship=True, backwards=False)
        found: list[Logged] = []
        for body, revised in query.run(self._connection, battle=self._battle, ship=ship_id, **bounds).fetchall():
            entry = self._upgrade.entry(orjson.loads(body))
            found.append((entry, orjson.loads(revised) if revised else entry))
        return found


def between(connection: Connection, battle: str, after: int, last: int) -> list[tuple[int, str]]:
    return _BETWEEN.run(connection, battle=battle, after=after, last=last).fetchall()


def has_entry(connection: Connection, battle: str, seq: int, entry_id: str) -> bool:
    row = _WITH_ID.run(connection, battle=battle, id=entry_id, last=seq).fetchone()
    return row is not None and row[0] == seq


@cache
def _page_query(*, of_ship: bool, backwards: bool) -> Prepared[tuple[str, str | None]]:
    # The page is cut from the table whose key has it in order.
    index = MentionRow if of_ship else EntryRow
    query = index.select(EntryRow.body, RevisionRow.body)
    if of_ship:
        mentioned = (EntryRow.battle == MentionRow.battle) & (EntryRow.seq == MentionRow.seq)
        query = query.join(EntryRow, on=mentioned).where(MentionRow.ship == slot("ship"))
    return Prepared(
        query.join(RevisionRow, JOIN.LEFT_OUTER, on=ITS_REVISION)
        .where(index.battle == slot("battle"), index.seq > slot("after"), index.seq < slot("before"))
        .order_by(index.seq.desc() if backwards else index.seq)
        .limit(slot("limit"))
    )


def page(
    connection: Connection, battle: str, *, after: int, before: int | None, ship: str | None, limit: int
) -> LogPage:
    """Entries with their latest revisions, oldest first: the first past `after`, or else the last below `before`."""
    query = _page_query(of_ship=ship is not None, backwards=bool(before))
    bounds = {"after": after, "before": before or _PAST_THE_END, "limit": limit + 1}
    rows = query.run(connection, battle=battle, ship=ship, **bounds).fetchall()
    entries: list[Entry] = []
    size = 0
    for body, revised in rows[:limit]:
        entry: Entry = orjson.loads(body)
        revision: Revision | None = orjson.loads(revised) if revised else None
        entry["status"], entry["revision"] = (revision or entry)["status"], revision
        entries.append(entry)
        if (size := size + len(body)) > _FULLEST_PAGE:
            break
    return {"entries": entries[::-1] if before else entries, "more": len(rows) > len(entries)}


def load(connection: Connection, battle: str, rulebook: Rulebook, seq: int) -> Battle:
    """The battle as it stands. Nothing is replayed."""
    # Most of a fleet is the same few words and empty lists. The engine never alters a value, so ships can share them.
    shared: dict[bytes, object] = {}
    ships: list[Json] = [
        {key: shared.setdefault(orjson.dumps(value), value) for key, value in ship.items()}
        for _, ship in _current(connection, ShipRow, battle)
    ]
    held: list[Held] = [item for _, item in _current(connection, HeldRow, battle)]
    held.sort(key=lambda item: item["seq"])
    fields = cast(BattleFields, dict(_current(connection, FieldRow, battle)))
    return Battle.load(rulebook, fields, ships, seq, held)


def _current(connection: Connection, table: type[Current], battle: str) -> Iterator[tuple[str, Json]]:
    rows = table.select(table.id, table.body).where(table.battle == battle).order_by(table.id)
    return ((key, orjson.loads(body)) for key, body in rows.tuples().execute(connection))
