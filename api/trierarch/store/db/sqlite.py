"""SQLite, for one process."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import peewee

from trierarch.store.db.database import (
    CannotOpen,
    Connection,
    Database,
    T,
    Worker,
    Writer,
    migration_runner,
    unavailable,
)

_PRAGMAS = {
    "journal_mode": "wal",
    "synchronous": "full",
    "fullfsync": 1,  # On macOS, a plain fsync leaves the write in the drive's own cache.
    "foreign_keys": 1,
    "journal_size_limit": 2**23,
}


class Sqlite(Database):
    """One file and one server. All writes queue for one connection, so they never meet "database is locked"."""

    _FAULTS = (peewee.DatabaseError, sqlite3.DatabaseError)

    def __init__(self, path: Path, worker: Worker | None = None, *, name: str | None = None) -> None:
        self.name, self._path = name or str(path), path
        self._worker: Worker = worker or self._here
        self._reading, self._writing = threading.RLock(), threading.Lock()
        self._reader, self._writer = (
            peewee.SqliteDatabase(
                str(path),
                pragmas=_PRAGMAS,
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
            with closing(self._writer):  # Windows cannot delete a file that a refusal has left open.
                self._migrate(path)
        except (OSError, *self._FAULTS) as error:
            raise CannotOpen(f"Cannot open {self.name}: {error}.") from error

    def _migrate(self, path: Path) -> None:
        runner = migration_runner(self._writer)
        if set(self._writer.get_tables()) - {runner.table_name} and not runner.applied():
            raise CannotOpen(f"{self.name} is some other program's database.")
        if due := self._migrations_due(runner):
            if runner.applied():
                with closing(sqlite3.connect(f"{path}.before-{due[0]}")) as copy:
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
            return self._worker(transact)
        except self._FAULTS as error:
            raise unavailable(error) from error

    @contextmanager
    def read_alone(self) -> Iterator[Connection]:
        try:
            with peewee.SqliteDatabase(str(self._path), timeout=10, thread_safe=False) as connection:
                yield connection
        except self._FAULTS as error:
            raise unavailable(error) from error

    @contextmanager
    def write_in_steps(self) -> Iterator[Writer]:
        yield self.write

    def size(self) -> int:
        with self.read():
            pages, free, page_size = (
                self._reader.pragma(name) for name in ("page_count", "freelist_count", "page_size")
            )
        return int((pages - free) * page_size)

    def announce(self, connection: Connection, message: str) -> None:
        """There is no other server. What the command line changes is noticed at the next request or heartbeat."""

    def listen(self, receive: Callable[[str | None], None]) -> None:
        """There is no other server."""

    def close(self) -> None:
        self._reader.close()
        self._worker(self._writer.close)
