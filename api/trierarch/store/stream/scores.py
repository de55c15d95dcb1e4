"""The `score` events of one battle, worked out once for all of its streams, from the entries that they are sent."""

import logging
import threading

import orjson

from trierarch.engine.problems import NotFound
from trierarch.engine.records import ScoreEvent
from trierarch.store.battles import log
from trierarch.store.battles.store import Store
from trierarch.store.problems import Unavailable
from trierarch.store.stream.running_score import RunningScore

logger = logging.getLogger(__name__)

_CHANGES_KEPT = 256
"""A stream that is further behind than this misses the older ones, and never the last."""
_LONGEST_CATCH_UP = 200


class Restored(Exception):
    """The battle's log is no longer the one that was being followed."""


class SharedScores:
    """It has its own copy of the battle, so no command waits for it, and another process's entries are like any."""

    def __init__(self, store: Store, battle: str, edition: str) -> None:
        self._store, self._battle, self._edition = store, battle, edition
        self._lock = threading.Lock()
        self._running: RunningScore | None = None
        self._seq = -1
        self._changes: dict[int, ScoreEvent] = {}

    def latest(self, seq: int) -> ScoreEvent | None:
        """As of this `seq` or a later one. None if the rule set fails on the battle as it stands."""
        self._reach(seq, None)
        running = self._running
        return running.latest if running else None

    def after(self, seq: int, entry: bytes) -> ScoreEvent | None:
        """The event that follows an entry, if it may have changed anything."""
        self._reach(seq, entry)
        return self._changes.get(seq)

    def _reach(self, seq: int, entry: bytes | None) -> None:
        if self._seq >= seq:
            return
        with self._lock:
            if self._seq >= seq:
                return
            try:
                self._seq = self._moved_on(seq, entry).battle.seq
            except (Unavailable, NotFound, Restored):
                raise
            except Exception:
                # The entries must still get through: the next may be the one that undoes the trouble.
                logger.exception("Battle %s: the score could not be counted.", self._battle)
                self._running, self._seq = None, seq

    def _moved_on(self, seq: int, entry: bytes | None) -> RunningScore:
        running = self._running
        if running is None or seq - running.battle.seq > _LONGEST_CATCH_UP:
            return self._started()
        if entry and seq == running.battle.seq + 1:
            missed = [orjson.loads(entry)]
        else:
            with self._store.database.read(frozen=True) as connection:
                self._check_edition(log.head(connection, self._battle).edition)
                rows = log.between(connection, self._battle, running.battle.seq, seq)
            missed = [running.battle.rulebook.upgrade.entry(orjson.loads(body)) for _, body in rows]
        for each in missed:
            if running.accept(each):
                self._keep(running.latest)
        return running

    def _started(self) -> RunningScore:
        edition, battle = self._store.copy(self._battle)
        self._check_edition(edition)
        running = self._running = self._store.worker_for(battle)(lambda: RunningScore(battle))
        self._keep(running.latest)
        return running

    def _check_edition(self, edition: str) -> None:
        if edition != self._edition:
            raise Restored

    def _keep(self, event: ScoreEvent) -> None:
        self._changes[event["seq"]] = event
        if len(self._changes) > _CHANGES_KEPT:
            del self._changes[next(iter(self._changes))]
