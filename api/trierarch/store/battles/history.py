"""The stored log, as the engine reads it."""

import math
from collections.abc import Container, Iterator

import orjson

from trierarch.engine.battle.battle import Battle
from trierarch.engine.log.history import History, Logged
from trierarch.engine.records import Entry
from trierarch.store.battles import log, revisions
from trierarch.store.db.database import Connection


class TooMuchToRead(Exception):
    """The command needs more of the log than may be read here."""


class StoredHistory(History):
    """It reads no more than `most_bytes`, which bounds how long the engine can work on them."""

    def __init__(self, connection: Connection, battle_id: str, battle: Battle, most_bytes: float = math.inf) -> None:
        self._connection, self._battle, self._seq = connection, battle_id, battle.seq
        self._upgrade = battle.rulebook.upgrade
        self._most_bytes = self._bytes_left = most_bytes
        self._unread = log.backwards(connection, battle_id, battle.seq)
        self.read: list[Entry] = []
        """The end of the log, newest first, as far as it has been asked for."""
        self.unused_ids: Container[str] = ()
        """Some ids that are known not to be in it."""

    def find(self, entry_id: str) -> Entry | None:
        if entry_id in self.unused_ids:
            return None
        row = log.with_id(self._connection, self._battle, entry_id, self._seq)
        if row and (back := self._seq - row[0]) < len(self.read):
            return self.read[back]
        return self._parse(row[1]) if row else None

    def newest_first(self) -> Iterator[Entry]:
        for back in range(self._seq):
            if back == len(self.read):
                self.read.append(self._parse(next(self._unread)[1]))
            yield self.read[back]

    def about(self, ship_id: str, after: int) -> list[Logged]:
        found: list[Logged] = []
        for _, body, latest in log.with_revisions(self._connection, self._battle, after, self._seq + 1, ship_id):
            entry = self._parse(body)
            found.append((entry, orjson.loads(latest) if latest else entry))
        return found

    def _parse(self, body: str) -> Entry:
        self._bytes_left -= len(body)
        if self._bytes_left < 0:
            raise TooMuchToRead
        entry: Entry = orjson.loads(body)
        if "revisions_left_out" in entry and self._most_bytes < math.inf:
            raise TooMuchToRead
        return self._upgrade.entry(revisions.whole(self._connection, self._battle, entry))
