"""PostgreSQL, for several processes: a row lock for each battle, and LISTEN/NOTIFY between their streams."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager

import peewee
import psycopg
from peewee import Function, Select, fn
from psycopg.conninfo import conninfo_to_dict

from trierarch.store.db.database import CannotOpen, Connection, Database, T, Writer, migration_runner, unavailable
from trierarch.store.db.postgres_connection import PostgresConnection
from trierarch.store.db.prepared import Prepared, slot

log = logging.getLogger(__name__)

_CHANNEL = "trierarch"
_MIGRATION_LOCK = 0x7472696572
_CONNECTIONS = 10
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_BEGIN_FROZEN = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
_FAULTS = (peewee.DatabaseError, peewee.InterfaceError, psycopg.Error)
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
        # peewee's pool looks for a free connection only ten times a second, and serves nobody in order.
        self._idle: list[PostgresConnection] = []
        self._lendable = threading.BoundedSemaphore(_CONNECTIONS)
        try:
            with closing(self._connect()) as connection, connection.atomic():
                _call(connection, fn.pg_advisory_xact_lock(_MIGRATION_LOCK))  # Processes start together.
                runner = migration_runner(connection)
                if self._migrations_due(runner):
                    runner.up()
        except _FAULTS as error:
            raise CannotOpen(f"Cannot open the {self.name}: {error}") from error

    def _connect(self) -> PostgresConnection:
        return PostgresConnection(self._url, **self._options)

    @contextmanager
    def _borrowed(self, begin: str | None) -> Iterator[Connection]:
        if not self._lendable.acquire(timeout=5):
            raise unavailable(TimeoutError("all its connections are busy"))
        try:
            connection = self._idle.pop() if self._idle else self._connect()
            try:
                if begin:
                    connection.begin_later(begin)
                yield connection
                if begin:
                    connection.commit_now()
            finally:
                self._take_back(connection)
        except _FAULTS as error:
            self._close_idle()  # If one connection has died, so have the others.
            raise unavailable(error) from error
        finally:
            self._lendable.release()

    def _take_back(self, connection: PostgresConnection) -> None:
        try:
            connection.abandon()
        except psycopg.Error:
            connection.close()
        else:
            self._idle.append(connection)

    def _close_idle(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def read(self, *, frozen: bool = False) -> AbstractContextManager[Connection]:
        return self._borrowed(_BEGIN_FROZEN if frozen else None)

    def write(self, job: Callable[[Connection], T]) -> T:
        with self._borrowed(_BEGIN) as connection:
            return job(connection)

    @contextmanager
    def read_alone(self) -> Iterator[Connection]:
        try:
            with closing(self._connect()) as connection:
                connection.begin_later(_BEGIN_FROZEN)
                yield connection
        except _FAULTS as error:
            raise unavailable(error) from error

    @contextmanager
    def write_in_steps(self) -> Iterator[Writer]:
        def step(job: Callable[[Connection], T]) -> T:
            time.sleep(0)  # Under gevent, this lets other requests run.
            return job(connection)

        with self._borrowed(_BEGIN) as connection:
            yield step

    def size(self) -> int:
        with self.read() as connection:
            return int(_call(connection, fn.pg_database_size(fn.current_database())))

    def announce(self, connection: Connection, message: str) -> None:
        _NOTIFY.send(connection, channel=_CHANNEL, payload=f"{self._process} {message}")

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
                self._close_idle()
                self._closed.wait(1)

    def close(self) -> None:
        self._closed.set()
        self._close_idle()
