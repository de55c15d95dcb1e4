"""A battle's rows: its log, and beside the log the battle as it stands."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import orjson

from trierarch.engine.battle.battle import Battle
from trierarch.engine.log.history import History
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.store.database import Connection, Json, sql, to_text

PAST_THE_END = 2**31 - 1
_FULLEST_PAGE = 4 * 2**20


class StoredHistory(History):
    def __init__(self, connection: Connection, battle: str, seq: int) -> None:
        self._connection, self._battle, self._seq = connection, battle, seq

    def find(self, entry_id: str) -> Json | None:
        query = "SELECT body FROM entry WHERE battle = ? AND id = ? AND seq <= ?"
        row = sql(self._connection, query, self._battle, entry_id, self._seq).fetchone()
        return orjson.loads(row[0]) if row else None

    def newest_first(self) -> Iterator[Json]:
        last, count = self._seq, 4
        while last > 0:
            for _, body in reversed(between(self._connection, self._battle, last - count, last)):
                yield orjson.loads(body)
            last, count = last - count, min(count * 4, 1000)


def between(connection: Connection, battle: str, after: int, last: int) -> list[tuple[int, str]]:
    query = "SELECT seq, body FROM entry WHERE battle = ? AND seq > ? AND seq <= ? ORDER BY seq"
    return list(sql(connection, query, battle, after, last).fetchall())


def page(
    connection: Connection,
    battle: str,
    *,
    after: int = 0,
    before: int | None = None,
    ship: str | None = None,
    limit: int,
) -> Json:
    """Entries with their standing now, oldest first: the first ones past `after`, or else the last below `before`."""
    source, seq, filters = "entry", "entry.seq", ["entry.battle = ?"]
    if ship is not None:
        source = "mention JOIN entry ON entry.battle = mention.battle AND entry.seq = mention.seq"
        seq, filters = "mention.seq", ["mention.battle = ?", "mention.ship = ?"]
    rows = sql(
        connection,
        f"""SELECT entry.body, revision.body FROM {source}
        LEFT JOIN revision ON revision.battle = entry.battle AND revision.seq = entry.seq
        WHERE {" AND ".join(filters)} AND {seq} > ? AND {seq} < ? ORDER BY {seq} {"DESC" if before else ""} LIMIT ?""",
        *([battle] if ship is None else [battle, ship]),
        after,
        before or PAST_THE_END,
        limit + 1,
    ).fetchall()
    entries, size = [], 0
    for body, revised in rows[:limit]:
        entry = orjson.loads(body)
        revision = orjson.loads(revised) if revised else None
        entries.append(entry | {"status": (revision or entry)["status"], "revision": revision})
        if (size := size + len(body)) > _FULLEST_PAGE:
            break
    return {"entries": entries[::-1] if before else entries, "more": len(rows) > len(entries)}


def load(connection: Connection, battle: str, rulebook: Rulebook, seq: int) -> Battle:
    """The battle as it stands. Nothing is replayed."""

    def current(table: str) -> Iterator[tuple[str, Any]]:
        rows = sql(connection, f"SELECT id, body FROM {table} WHERE battle = ? ORDER BY id", battle).fetchall()
        return ((key, orjson.loads(body)) for key, body in rows)

    # Most of a fleet is the same few words and empty lists. The engine never alters a value, so ships can share them.
    shared: dict[bytes, object] = {}
    ships = [
        {key: shared.setdefault(orjson.dumps(value), value) for key, value in ship.items()}
        for _, ship in current("ship")
    ]
    held = sorted((item for _, item in current("held")), key=lambda item: item["seq"])
    return Battle(rulebook, dict(current("part")), ships, seq, held)


def save_whole(connection: Connection, battle_id: str, battle: Battle, entries: Iterable[Json]) -> None:
    _put(connection, "part", battle_id, battle.fields, battle.fields)
    _put(connection, "ship", battle_id, battle.ships, battle.ships)
    held = {item["entry_id"]: item for item in battle.held}
    _put(connection, "held", battle_id, held, held)
    for entry in entries:
        _append(connection, battle_id, entry)


def save_entry(connection: Connection, battle_id: str, battle: Battle, entry: Json) -> bytes:
    """Write an entry that `battle` has accepted, and only the rows that it changed. Gives it as JSON."""
    body = _append(connection, battle_id, entry)
    _put(connection, "ship", battle_id, battle.ships, [change["id"] for change in entry["changes"]["ships"]])
    _put(connection, "part", battle_id, battle.fields, entry["changes"]["battle"]["after"])
    if entry["status"] == "held" or entry.get("revisions"):
        moved = [each["id"] for each in (entry, *entry.get("revisions", ()))]
        _put(connection, "held", battle_id, {item["entry_id"]: item for item in battle.held}, moved)
    sql(connection, "UPDATE battle SET seq = ?, played_at = ? WHERE id = ?", entry["seq"], entry["at"], battle_id)
    return body


def _put(connection: Connection, table: str, battle: str, now: Mapping[str, object], changed: Iterable[str]) -> None:
    for key in changed:
        if key in now:
            upsert = f"INSERT INTO {table} VALUES (?, ?, ?) ON CONFLICT (battle, id) DO UPDATE SET body = excluded.body"
            sql(connection, upsert, battle, key, to_text(now[key]))
        else:
            sql(connection, f"DELETE FROM {table} WHERE battle = ? AND id = ?", battle, key)


def _append(connection: Connection, battle: str, entry: Json) -> bytes:
    body = orjson.dumps(entry)
    sql(connection, "INSERT INTO entry VALUES (?, ?, ?, ?)", battle, entry["seq"], entry["id"], body.decode())
    mentions = {(ship, entry["seq"]) for ship in _ships_in(entry)}
    for revision in entry.get("revisions", ()):
        upsert = "INSERT INTO revision VALUES (?, ?, ?) ON CONFLICT (battle, seq) DO UPDATE SET body = excluded.body"
        sql(connection, upsert, battle, revision["seq"], to_text(revision))
        mentions |= {(ship, seq) for ship in _ships_in(revision) for seq in (revision["seq"], entry["seq"])}
    for ship, seq in mentions:
        sql(connection, "INSERT INTO mention VALUES (?, ?, ?) ON CONFLICT DO NOTHING", battle, ship, seq)
    return body


def _ships_in(entry: Json) -> set[str]:
    """The ships that an entry changed, and those that its command names: a miss is part of a ship's history too."""
    command = entry["command"]
    ships = {change["id"] for change in entry["changes"]["ships"]}
    for part in (command, *(command.get("commands") or ())):
        named = [part.get("ship"), part.get("target"), *(part.get("ships") or ())]
        ships.update(ship for ship in named if isinstance(ship, str))
    return ships
