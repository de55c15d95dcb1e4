"""Change and read battles. A change is on disk before anyone hears of it."""

import gzip
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Protocol, cast

import orjson

from trierarch.engine import archive
from trierarch.engine.battle.battle import Battle
from trierarch.engine.problems import NotFound, Problem
from trierarch.engine.records import Actor, Archive, Entry
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.limits import Limits
from trierarch.store.battles import log
from trierarch.store.battles.cache import Cache, Cached, PackedSnapshot
from trierarch.store.battles.log import Head
from trierarch.store.battles.transaction import Entered, Submission, Transaction
from trierarch.store.db.database import Connection, Database, T
from trierarch.store.db.models import BattleRow
from trierarch.store.problems import Internal, Unavailable

logger = logging.getLogger(__name__)

_COMMANDS_A_TURN = 16
_LONGEST_CATCH_UP = 200
_ENTRIES_BETWEEN_WEIGHINGS = 16


class Observer(Protocol):
    """Is told of each change that this process makes, once it is on disk."""

    def entry_added(self, battle: str, edition: str, seq: int, body: bytes) -> None: ...

    def invalidate(self, battle: str) -> None:
        """Something that is not in the log has changed."""


class Store:
    def __init__(self, database: Database, rulebooks: Mapping[str, Rulebook], limits: Limits) -> None:
        self.database, self.rulebooks, self.limits = database, dict(rulebooks), limits
        self.observers: list[Observer] = []
        self._cache = Cache()
        self._until_weighing = 0

    def check_health(self) -> None:
        with self.database.read() as connection:
            BattleRow.select().exists(connection)

    def delete(self, battle_id: str) -> None:
        def job(transaction: Transaction) -> None:
            BattleRow.delete().where(BattleRow.id == battle_id).execute(transaction.connection)
            transaction.invalidates = True

        self.transact(battle_id, job)
        self._cache.forget(battle_id)
        logger.info("Battle %s: deleted.", battle_id)

    def commands(self, battle_id: str, actor: Actor, commands: Sequence[object]) -> list[Entered | Problem]:
        """What became of each command. After one that met a fault of the server's, the rest get that, untried."""
        results: list[Entered | Problem] = []
        # A few at a time, so that a long batch leaves room for other people's commands.
        for start in range(0, len(commands), _COMMANDS_A_TURN):
            end = start + _COMMANDS_A_TURN
            results += self._wait_for_commit(battle_id, Submission(actor, commands[start:end], commands[end:]))
            if isinstance(last := results[-1], Problem) and last.status >= 500:
                return results + [last] * (len(commands) - len(results))
        return results

    def _wait_for_commit(self, battle_id: str, submission: Submission) -> list[Entered | Problem]:
        """Whoever gets the lock commits for all who are waiting, so a crowd waits for the disk only once."""
        cached = self._cache.get(battle_id)
        cached.waiting.append(submission)
        with cached.lock:
            if submission.results is None:
                crowd = list(cached.waiting)
                for each, results in zip(crowd, self._enter_all(battle_id, cached, crowd), strict=True):
                    each.results = results
                del cached.waiting[: len(crowd)]
        assert submission.results is not None
        return submission.results

    def _enter_all(self, battle_id: str, cached: Cached, crowd: list[Submission]) -> list[list[Entered | Problem]]:
        try:
            self._check_room(sum(len(submission.commands) for submission in crowd))
            return self._commit(battle_id, cached, lambda transaction: list(map(transaction.enter_each, crowd)))
        except Problem as problem:
            failure = problem
        except Exception:
            logger.exception("Battle %s: a commit failed.", battle_id)
            failure = Internal()
        return [[failure] * len(submission.commands) for submission in crowd]

    def preview(self, battle_id: str, actor: Actor, command: object) -> Entry:
        # As a transaction, though it writes nothing, so that a deep correction is worked out where it stalls no stream.
        return self.transact(battle_id, lambda transaction: transaction.decide(command, actor)[0])

    def transact(self, battle_id: str, job: Callable[[Transaction], T]) -> T:
        """Run a job on a battle as one transaction, then tell the observers what it did."""
        cached = self._cache.get(battle_id)
        with cached.lock:
            return self._commit(battle_id, cached, job)

    def _commit(self, battle_id: str, cached: Cached, job: Callable[[Transaction], T]) -> T:
        transaction: Transaction | None = None

        def run(connection: Connection) -> T:
            nonlocal transaction
            battle = self._up_to_date(connection, battle_id, cached, log.head(connection, battle_id, lock=True))
            transaction = Transaction(connection, battle_id, battle, self.limits.entries)
            result = job(transaction)
            if transaction.entries:
                self.database.announce(connection, f"{battle_id} {cached.edition} {battle.seq}")
            if transaction.invalidates:
                self.database.announce(connection, battle_id)
            return result

        try:
            result = self.database.write(run)
        except BaseException as error:
            if not isinstance(error, Problem) or (transaction and transaction.is_dirty):
                cached.battle = None  # It may be ahead of what is on disk.
            raise
        assert transaction
        for observer in self.observers:
            for seq, body in transaction.entries:
                observer.entry_added(battle_id, cached.edition, seq, body)
            if transaction.invalidates:
                observer.invalidate(battle_id)
        return result

    @contextmanager
    def reading(self, battle_id: str) -> Iterator[tuple[Connection, Battle]]:
        """The battle as it stands, to read but not to change or keep."""
        cached = self._cache.get(battle_id)
        with cached.lock, self.database.read(frozen=True) as connection:
            yield connection, self._up_to_date(connection, battle_id, cached, log.head(connection, battle_id))

    def snapshot(self, battle_id: str, seen: Head) -> PackedSnapshot:
        """The battle as it stands, no older than the head that the caller has `seen`."""
        cached = self._cache.get(battle_id)
        snapshot = cached.snapshot
        if snapshot is None or snapshot.edition != seen.edition or snapshot.seq < seen.seq:
            with self.reading(battle_id) as (_, battle):
                body = gzip.compress(orjson.dumps({"id": battle_id} | battle.snapshot()), compresslevel=4, mtime=0)
                snapshot = cached.snapshot = PackedSnapshot(cached.edition, battle.seq, body)
        return snapshot

    def log_page(
        self, battle_id: str, ruleset: str, *, after: int, before: int | None, ship: str | None, limit: int
    ) -> log.LogPage:
        with self.database.read() as connection:
            page = log.page(connection, battle_id, after=after, before=before, ship=ship, limit=limit)
        return page | {"entries": [self.upgraded(ruleset, entry) for entry in page["entries"]]}

    def upgraded(self, ruleset: str, entry: Entry) -> Entry:
        """A stored entry as this release would have it. The log of a rule set that is not here can still be read."""
        rulebook = self.rulebooks.get(ruleset)
        return rulebook.upgrade.entry(entry) if rulebook else entry

    def export(self, battle_id: str) -> Archive:
        """Its entries are still text, for orjson to write out as they are. Importing brings old ones up to date."""
        with self.reading(battle_id) as (connection, battle):
            rows = log.between(connection, battle_id, 0, battle.seq)
            return archive.write(battle, cast(list[Entry], [orjson.Fragment(body) for _, body in rows]))

    def _up_to_date(self, connection: Connection, battle_id: str, cached: Cached, head: Head) -> Battle:
        seq, edition, ruleset = head
        battle = cached.battle
        if battle is None or cached.edition != edition or not 0 <= seq - battle.seq <= _LONGEST_CATCH_UP:
            if ruleset not in self.rulebooks:
                raise NotFound(f"This battle is played by “{ruleset}”, a rule set that this server does not have.")
            battle = log.load(connection, battle_id, self.rulebooks[ruleset], seq)
            cached.battle, cached.edition, cached.snapshot = battle, edition, None
        elif battle.seq < seq:
            for _, body in log.between(connection, battle_id, battle.seq, seq):
                battle.accept(battle.rulebook.upgrade.entry(orjson.loads(body)))
        return battle

    def _check_room(self, commands: int) -> None:
        if self.limits.storage and self._until_weighing <= 0:
            if self.database.size() > self.limits.storage:
                raise Unavailable("This server's storage is full. It is safe to send this again once there is room.")
            self._until_weighing = _ENTRIES_BETWEEN_WEIGHINGS
        self._until_weighing -= commands
