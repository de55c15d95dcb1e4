"""PostgreSQL, for several processes: a row lock for each battle, and LISTEN/NOTIFY between their streams."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import peewee
import psycopg
from peewee import Function, Select, fn
from playhouse.pool import MaxConnectionsExceeded, PooledPostgresqlDatabase
from psycopg.conninfo import conninfo_to_dict

from trierarch.store.db.database import CannotOpen, Connection, Database, T, migration_runner, unavailable
from trierarch.store.db.prepared import Prepared, slot

log = logging.getLogger(__name__)

_CHANNEL = "trierarch"
_MIGRATION_LOCK = 0x7472696572
_FAULTS = (peewee.DatabaseError, peewee.InterfaceError, psycopg.Error, MaxConnectionsExceeded)
# A database that has gone silent must give a 503 in seconds, not hang for as long as TCP allows.
_IMPATIENCE = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
_NOTIFY = Prepared[None](Select(columns=[fn.pg_notify(slot("channel"), slot("payload"))]))


def _call(connection: Connection, function: Function) -> str | int:
    result: str | int = Select(columns=[function]).scalar(connection)
    return result


class Postgres(Database):
    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's message would repeat the URL, password and all.
            raise CannotOpen("That is not a valid postgresql:// URL.") from None
        port = f" port {given['port']}" if given.get("port", "5432") != "5432" else ""
        self.name = f"PostgreSQL database {given.get('dbname', '')} on {given.get('host', 'this computer')}{port}"
        self._url = url
        self._options = {name: value for name, value in _IMPATIENCE.items() if name not in given}
        self._process = secrets.token_hex(6)
        self._closed = threading.Event()
        self._pool = PooledPostgresqlDatabase(url, max_connections=10, timeout=5, prefer_psycopg3=True, **self._options)
        try:
            with self._pool.connection_context(), self._pool.atomic():
                _call(self._pool, fn.pg_advisory_xact_lock(_MIGRATION_LOCK))  # Processes start together.
                runner = migration_runner(self._pool)
                if self._migrations_due(runner):
                    runner.up()
        except _FAULTS as error:
            raise CannotOpen(f"Cannot open the {self.name}: {error}") from error

    @contextmanager
    def _connected(self, begin: str | None) -> Iterator[Connection]:
        try:
            self._pool.connect()
            try:
                if begin:
                    self._pool.execute_sql(begin)
                yield self._pool
                if begin:
                    self._pool.execute_sql("COMMIT")
            finally:
                if self._pool.connection().info.transaction_status != psycopg.pq.TransactionStatus.IDLE:
                    with suppress(psycopg.Error):
                        self._pool.connection().rollback()
                self._pool.close()
        except _FAULTS as error:
            self._pool.close_idle()  # If one connection has died, so have the others.
            raise unavailable(error) from error

    @contextmanager
    def read(self, *, frozen: bool = False) -> Iterator[Connection]:
        with self._connected("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if frozen else None) as connection:
            yield connection

    def write(self, job: Callable[[Connection], T]) -> T:
        with self._connected("BEGIN ISOLATION LEVEL READ COMMITTED") as connection:
            return job(connection)

    def size(self) -> int:
        with self.read() as connection:
            return int(_call(connection, fn.pg_database_size(fn.current_database())))

    def announce(self, connection: Connection, message: str) -> None:
        _NOTIFY.run(connection, channel=_CHANNEL, payload=f"{self._process} {message}")

    def listen(self, receive: Callable[[str | None], None]) -> None:
        threading.Thread(target=self._keep_listening, args=(receive,), daemon=True).start()

    def _keep_listening(self, receive: Callable[[str | None], None]) -> None:
        while not self._closed.is_set():
            try:
                with psycopg.connect(self._url, autocommit=True, **self._options) as connection:  # type: ignore[arg-type]
                    connection.execute(f"LISTEN {_CHANNEL}")
                    receive(None)
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=1):
                            process, _, message = notice.payload.partition(" ")
                            if process != self._process:
                                receive(message)
            except psycopg.Error as error:
                if not self._closed.is_set():
                    log.warning("Not hearing the other processes; trying again: %s", error)
                self._pool.close_idle()
                self._closed.wait(1)

    def close(self) -> None:
        self._closed.set()
        self._pool.close_all()
