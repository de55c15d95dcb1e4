"""Make, change and read battles. A change is on disk before anyone hears of it."""

import gzip
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import orjson

from trierarch.engine import archive
from trierarch.engine.battle.battle import Battle
from trierarch.engine.problems import IdReused, NotFound, Problem, TooLarge
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.limits import Limits
from trierarch.store import codes, log, seats
from trierarch.store.cache import Cache, Cached, Snapshot
from trierarch.store.change import Change, Entered, Sent
from trierarch.store.database import Connection, Database, Json, T, sql
from trierarch.store.models import BattleRow
from trierarch.store.news import News
from trierarch.store.problems import Internal, Unavailable
from trierarch.store.seats import Visit

logger = logging.getLogger(__name__)

_COMMANDS_A_TURN = 16
_LONGEST_CATCH_UP = 200
_ENTRIES_BETWEEN_WEIGHINGS = 16


class Store:
    def __init__(self, database: Database, rulebooks: Mapping[str, Rulebook], limits: Limits) -> None:
        self.database, self.rulebooks, self.limits = database, dict(rulebooks), limits
        self.news = News()
        self._cache = Cache()
        self._until_weighing = 0
        database.listen(self.news.hear)

    def check_health(self) -> None:
        with self.database.read() as connection:
            sql(connection, "SELECT 1 FROM battle LIMIT 1").fetchall()

    def visit(self, battle: str, digest: str) -> Visit:
        with self.database.read() as connection:
            return seats.find_visit(connection, battle, digest)

    def create(self, battle: Battle, entries: Sequence[Json], key: str | None, fingerprint: str) -> Json:
        """Store a battle and seat its referee. The same `key` again gives the first battle, and a new token."""
        creation_key = codes.digest(key) if key else None
        is_full = self.limits.storage and self.database.size() > self.limits.storage * 0.9

        def job(connection: Connection) -> Json:
            battle_id, now = codes.new_code(12).lower(), seats.timestamp()
            row = {"id": battle_id, "ruleset": battle.rulebook.id, "seq": battle.seq, "edition": codes.new_code(8)}
            row |= {"created_at": now, "played_at": now, "creation_key": creation_key, "fingerprint": fingerprint}
            BattleRow.insert(**row).on_conflict_ignore().execute(connection)
            made = (BattleRow.creation_key == creation_key) if key else (BattleRow.id == battle_id)
            first = BattleRow.select().where(made).get(connection)
            if first.id == battle_id:
                if is_full:
                    raise TooLarge("This server has no room for another battle. Ask its host to delete an old one.")
                log.save_whole(connection, battle_id, battle, entries)
            elif first.fingerprint != fingerprint:
                raise IdReused("That Idempotency-Key made a different battle. Give each battle its own.")
            seq, _, _ = self._lock_row(connection, first.id)
            invites = seats.invite_everyone(connection, first.id, battle.fields)
            referee = seats.find_invite(connection, first.id, seats.REFEREE)
            seat = seats.sit(connection, referee, seats.FOUNDER, self.limits.seats)
            return {"id": first.id, "token": seat["token"], "seat": seat["seat"], "seq": seq, "invites": invites}

        made = self.database.write(job)
        logger.info("Battle %s: %s, %d ships.", made["id"], battle.rulebook.id, len(battle.ships))
        return made

    def delete(self, visit: Visit) -> None:
        def job(change: Change) -> None:
            BattleRow.delete().where(BattleRow.id == visit.battle).execute(change.connection)
            change.upsets = True

        self.change(visit.battle, job)
        self._cache.forget(visit.battle)
        logger.info("Battle %s: deleted.", visit.battle)

    def commands(self, visit: Visit, commands: Sequence[object]) -> list[Entered | Problem]:
        """What became of each command. After one that met a fault of the server's, the rest get that, untried."""
        results: list[Entered | Problem] = []
        # A few at a time, so that a long batch leaves room for other people's commands.
        for start in range(0, len(commands), _COMMANDS_A_TURN):
            results += self._wait_for_commit(
                visit.battle, Sent(visit.actor, commands[start : start + _COMMANDS_A_TURN])
            )
            if isinstance(last := results[-1], Problem) and last.status >= 500:
                return results + [last] * (len(commands) - len(results))
        return results

    def _wait_for_commit(self, battle_id: str, sent: Sent) -> list[Entered | Problem]:
        """Whoever gets the lock commits for all who are waiting, so a crowd waits for the disk only once."""
        cached = self._cache.get(battle_id)
        cached.waiting.append(sent)
        with cached.lock:
            if sent.results is None:
                crowd = list(cached.waiting)
                for each, results in zip(crowd, self._enter_all(battle_id, cached, crowd), strict=True):
                    each.results = results
                del cached.waiting[: len(crowd)]
        assert sent.results is not None
        return sent.results

    def _enter_all(self, battle_id: str, cached: Cached, crowd: list[Sent]) -> list[list[Entered | Problem]]:
        try:
            self._check_room(sum(len(sent.commands) for sent in crowd))
            return self._commit(battle_id, cached, lambda change: [change.enter_each(sent) for sent in crowd])
        except Problem as problem:
            failure = problem
        except Exception:
            logger.exception("Battle %s: a commit failed.", battle_id)
            failure = Internal()
        return [[failure] * len(sent.commands) for sent in crowd]

    def preview(self, visit: Visit, command: object) -> Json:
        # As a change, though it writes nothing, so that a deep correction is worked out where it stalls no stream.
        return self.change(visit.battle, lambda change: change.decide(command, visit.actor)[0])

    def change(self, battle_id: str, job: Callable[[Change], T]) -> T:
        """Run a job on a battle as one transaction, then tell the streams what it did."""
        cached = self._cache.get(battle_id)
        with cached.lock:
            return self._commit(battle_id, cached, job)

    def _commit(self, battle_id: str, cached: Cached, job: Callable[[Change], T]) -> T:
        change: Change | None = None

        def transact(connection: Connection) -> T:
            nonlocal change
            battle = self._up_to_date(connection, battle_id, cached, *self._lock_row(connection, battle_id))
            change = Change(connection, battle_id, battle, self.limits.entries)
            result = job(change)
            if change.entries:
                self.database.announce(connection, f"{battle_id} {cached.edition} {battle.seq}")
            if change.upsets:
                self.database.announce(connection, battle_id)
            return result

        try:
            result = self.database.write(transact)
        except BaseException as error:
            if not isinstance(error, Problem) or (change and change.is_dirty):
                cached.battle = None  # It may be ahead of what is on disk.
            raise
        assert change
        for seq, body in change.entries:
            self.news.entry(battle_id, cached.edition, seq, body)
        if change.upsets:
            self.news.upset(battle_id)
        return result

    @contextmanager
    def looking(self, visit: Visit) -> Iterator[tuple[Connection, Battle]]:
        """The battle as it stands, to read but not to change or keep."""
        cached = self._cache.get(visit.battle)
        with cached.lock, self.database.read(frozen=True) as connection:
            yield connection, self._up_to_date(connection, visit.battle, cached, *_head(connection, visit.battle))

    def snapshot(self, visit: Visit) -> Snapshot:
        cached = self._cache.get(visit.battle)
        snapshot = cached.snapshot
        if snapshot is None or snapshot.edition != visit.edition or snapshot.seq < visit.seq:
            with self.looking(visit) as (_, battle):
                body = gzip.compress(orjson.dumps({"id": visit.battle} | battle.snapshot()), compresslevel=4, mtime=0)
                snapshot = cached.snapshot = Snapshot(cached.edition, battle.seq, body)
        return snapshot

    def log_page(self, visit: Visit, query: Json) -> Json:
        with self.database.read() as connection:
            return log.page(connection, visit.battle, **query)

    def export(self, visit: Visit) -> Json:
        with self.looking(visit) as (connection, battle):
            rows = log.between(connection, visit.battle, 0, battle.seq)
            return archive.write(battle, [orjson.Fragment(body) for _, body in rows])

    def _lock_row(self, connection: Connection, battle_id: str) -> tuple[int, str, str]:
        return _head(connection, battle_id, self.database.for_update)

    def _up_to_date(
        self, connection: Connection, battle_id: str, cached: Cached, seq: int, edition: str, ruleset: str
    ) -> Battle:
        battle = cached.battle
        if battle is None or cached.edition != edition or not 0 <= seq - battle.seq <= _LONGEST_CATCH_UP:
            if ruleset not in self.rulebooks:
                raise NotFound(f"This battle is played by “{ruleset}”, a rule set that this server does not have.")
            battle = log.load(connection, battle_id, self.rulebooks[ruleset], seq)
            cached.battle, cached.edition, cached.snapshot = battle, edition, None
        elif battle.seq < seq:
            for _, body in log.between(connection, battle_id, battle.seq, seq):
                battle.accept(orjson.loads(body))
        return battle

    def _check_room(self, commands: int) -> None:
        if self.limits.storage and self._until_weighing <= 0:
            if self.database.size() > self.limits.storage:
                raise Unavailable("This server's storage is full. It is safe to send this again once there is room.")
            self._until_weighing = _ENTRIES_BETWEEN_WEIGHINGS
        self._until_weighing -= commands


def _head(connection: Connection, battle_id: str, lock: str = "") -> tuple[int, str, str]:
    row = sql(connection, "SELECT seq, edition, ruleset FROM battle WHERE id = ?" + lock, battle_id).fetchone()
    if row is None:
        raise seats.no_such_battle()
    return row[0], row[1], row[2]
