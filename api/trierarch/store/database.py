"""What the store asks of a database, and how SQLite gives it."""

import logging
import sqlite3
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import orjson
import peewee
from playhouse.migrations import Runner

from trierarch.engine.problems import Problem
from trierarch.store.problems import Internal, Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")
Json = dict[str, Any]
Connection = peewee.Database
Worker = Callable[[Callable[[], Any]], Any]
"""Runs a job somewhere else, and gives its result."""

MIGRATIONS = Path(__file__).with_name("migrations")


class CannotOpen(Exception):
    """The database cannot be used. The message is for whoever runs the server."""


def to_text(value: object) -> str:
    return orjson.dumps(value).decode()


def sql(connection: Connection, statement: str, *values: object) -> Any:
    """Run a prepared statement. The paths that every command takes use this: the query builder costs far more."""
    return connection.execute_sql(statement.replace("?", connection.param), values)


def unavailable(error: Exception) -> Problem:
    if isinstance(error, peewee.IntegrityError | peewee.ProgrammingError | peewee.DataError):
        log.error("The database refused a query.", exc_info=error)
        return Internal()  # The fault is in our query, so sending it again will not help.
    log.error("The database failed: %s", error)
    detail = "The server cannot reach its storage, or the disk is full. It is safe to send this again."
    return Unavailable(detail)


class Database(ABC):
    name: str
    """Where it is, without any password."""
    for_update = ""
    """What makes a SELECT lock its row."""

    @abstractmethod
    def read(self, *, frozen: bool = False) -> AbstractContextManager[Connection]:
        """Lend a connection. If `frozen`, all its queries see the same moment."""

    @abstractmethod
    def write(self, job: Callable[[Connection], T]) -> T:
        """Run a job as one transaction, which is on disk when this returns."""

    @abstractmethod
    def size(self) -> int:
        """Bytes in use."""

    @abstractmethod
    def announce(self, connection: Connection, message: str) -> None:
        """Tell the other processes something, if this transaction commits."""

    @abstractmethod
    def listen(self, hear: Callable[[str | None], None]) -> None:
        """Pass on what other processes announce from now on, or None when something may have been missed."""

    @abstractmethod
    def close(self) -> None: ...

    def _migrations_due(self, runner: Runner) -> list[str]:
        known = runner.status()
        if any(migration.path is None for migration in known):
            raise CannotOpen(f"{self.name} was written by a later release of Trierarch. Upgrade to open it.")
        return [migration.name for migration in known if not migration.applied]


class Sqlite(Database):
    """One file and one server. All writes queue for one connection, so they never meet "database is locked"."""

    _FAULTS = (peewee.DatabaseError, sqlite3.DatabaseError)

    def __init__(self, path: Path, worker: Worker | None = None) -> None:
        self.name = str(path)
        self._worker = worker or self._here
        self._reading, self._writing = threading.RLock(), threading.Lock()
        self._reader, self._writer = (
            peewee.SqliteDatabase(
                self.name,
                pragmas={"journal_mode": "wal", "synchronous": "full", "foreign_keys": 1, "journal_size_limit": 2**23},
                timeout=10,
                thread_safe=False,
                check_same_thread=False,
            )
            for _ in range(2)
        )
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # It holds the referees' codes.
            self._migrate()
        except (OSError, *self._FAULTS) as error:
            raise CannotOpen(f"Cannot open {path}: {error}.") from error

    def _migrate(self) -> None:
        runner = Runner(self._writer, str(MIGRATIONS))
        if set(self._writer.get_tables()) - {runner.table_name} and not runner.applied():
            raise CannotOpen(f"{self.name} is some other program's database.")
        if due := self._migrations_due(runner):
            if runner.applied():
                with closing(sqlite3.connect(f"{self.name}.before-{due[0]}")) as copy:
                    self._writer.connection().backup(copy)
            runner.up()

    def _here(self, job: Callable[[], T]) -> T:
        with self._writing:
            return job()

    @contextmanager
    def read(self, *, frozen: bool = False) -> Iterator[Connection]:
        try:
            with self._reading:
                if frozen:
                    with self._reader.atomic():
                        yield self._reader
                else:
                    yield self._reader
        except self._FAULTS as error:
            raise unavailable(error) from error

    def write(self, job: Callable[[Connection], T]) -> T:
        def transact() -> T:
            connection = self._writer.connection()
            connection.execute("BEGIN IMMEDIATE")
            try:
                result = job(self._writer)
                connection.commit()
                return result
            finally:
                connection.rollback()  # Harmless after a commit, or when a full disk has already rolled back.

        try:
            return self._worker(transact)  # type: ignore[no-any-return]
        except self._FAULTS as error:
            raise unavailable(error) from error

    def size(self) -> int:
        with self.read() as connection:
            pages, free, page_size = (
                sql(connection, f"PRAGMA {name}").fetchone()[0]
                for name in ("page_count", "freelist_count", "page_size")
            )
        return int((pages - free) * page_size)

    def announce(self, connection: Connection, message: str) -> None:
        """There is no other server. What the command line changes is noticed at the next request or heartbeat."""

    def listen(self, hear: Callable[[str | None], None]) -> None:
        """There is no other server."""

    def close(self) -> None:
        self._reader.close()
        self._worker(self._writer.close)
