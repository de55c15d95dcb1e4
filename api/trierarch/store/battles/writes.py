"""Write a battle's rows. Every command waits for these, so each statement is prepared."""

from collections.abc import Iterable, Mapping

import orjson

from trierarch.engine.battle.battle import Battle
from trierarch.engine.records import Entry, Revision
from trierarch.store.db.database import Connection
from trierarch.store.db.models import (
    BattleRow,
    Current,
    EntryRow,
    FieldRow,
    HeldRow,
    MentionRow,
    RevisionRow,
    ShipRow,
    to_text,
)
from trierarch.store.db.prepared import Prepared, slot, slots

_ADD_ENTRY = Prepared[None](EntryRow.insert(**slots("battle", "seq", "id", "body")))
_ADD_MENTION = Prepared[None](MentionRow.insert(**slots("battle", "ship", "seq")).on_conflict_ignore())
_PUT_REVISION = Prepared[None](
    RevisionRow.insert(**slots("battle", "seq", "body")).on_conflict(
        conflict_target=[RevisionRow.battle, RevisionRow.seq], preserve=[RevisionRow.body]
    )
)
_MOVE_HEAD = Prepared[None](BattleRow.update(**slots("seq", "played_at")).where(BattleRow.id == slot("battle")))


class _CurrentRows:
    """Keeps one table of the battle as it stands."""

    def __init__(self, table: type[Current]) -> None:
        insert = table.insert(**slots("battle", "id", "body"))
        self._put = Prepared[None](insert.on_conflict(conflict_target=[table.battle, table.id], preserve=[table.body]))
        self._delete = Prepared[None](table.delete().where(table.battle == slot("battle"), table.id == slot("id")))

    def save(self, connection: Connection, battle: str, now: Mapping[str, object], changed: Iterable[str]) -> None:
        for key in changed:
            if key in now:
                self._put.run(connection, battle=battle, id=key, body=to_text(now[key]))
            else:
                self._delete.run(connection, battle=battle, id=key)


_FIELDS, _SHIPS, _HELD = _CurrentRows(FieldRow), _CurrentRows(ShipRow), _CurrentRows(HeldRow)


def save_whole(connection: Connection, battle_id: str, battle: Battle, entries: Iterable[Entry]) -> None:
    _FIELDS.save(connection, battle_id, battle.fields, battle.fields)
    _SHIPS.save(connection, battle_id, battle.ships, battle.ships)
    held = {item["entry_id"]: item for item in battle.held}
    _HELD.save(connection, battle_id, held, held)
    for entry in entries:
        _append(connection, battle_id, entry)


def save_entry(connection: Connection, battle_id: str, battle: Battle, entry: Entry) -> bytes:
    """Write an entry that `battle` has accepted, and only the rows that it changed. Gives it as JSON."""
    body = _append(connection, battle_id, entry)
    _SHIPS.save(connection, battle_id, battle.ships, [change["id"] for change in entry["changes"]["ships"]])
    _FIELDS.save(connection, battle_id, battle.fields, [*entry["changes"]["battle"]["after"], *battle.outdated_fields])
    battle.outdated_fields = []
    if entry["status"] == "held" or entry.get("revisions"):
        moved = [entry["id"], *(revision["id"] for revision in entry.get("revisions", ()))]
        _HELD.save(connection, battle_id, {item["entry_id"]: item for item in battle.held}, moved)
    _MOVE_HEAD.run(connection, battle=battle_id, seq=entry["seq"], played_at=entry["at"])
    return body


def _append(connection: Connection, battle: str, entry: Entry) -> bytes:
    body = orjson.dumps(entry)
    _ADD_ENTRY.run(connection, battle=battle, seq=entry["seq"], id=entry["id"], body=body.decode())
    mentions = {(ship, entry["seq"]) for ship in _ships_in(entry)}
    for revision in entry.get("revisions", ()):
        _PUT_REVISION.run(connection, battle=battle, seq=revision["seq"], body=to_text(revision))
        mentions |= {(ship, seq) for ship in _ships_in(revision) for seq in (revision["seq"], entry["seq"])}
    for ship, seq in mentions:
        _ADD_MENTION.run(connection, battle=battle, ship=ship, seq=seq)
    return body


def _ships_in(entry: Revision) -> set[str]:
    """The ships that an entry changed, and those that its command names: a miss is part of a ship's history too."""
    command = entry["command"]
    ships = {change["id"] for change in entry["changes"]["ships"]}
    for part in (command, *(command.get("commands") or ())):
        named = [part.get("ship"), part.get("target"), *(part.get("ships") or ())]
        ships.update(ship for ship in named if isinstance(ship, str))
    return ships
