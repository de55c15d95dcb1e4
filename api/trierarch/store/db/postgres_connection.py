"""A connection to PostgreSQL that makes few round trips, since each costs more than the query that it carries."""

import re
from collections.abc import Sequence
from itertools import count

import peewee
import psycopg
from psycopg import sql

from trierarch.store.db.database import Deferring

_MOST_DEFERRED = 2**19
"""Bytes of statements."""


class PostgresConnection(Deferring, peewee.PostgresqlDatabase):
    """Statements that need no answer wait, and go in one message with the next that does."""

    def __init__(self, url: str, **options: int) -> None:
        super().__init__(url, prefer_psycopg3=True, thread_safe=False, autoconnect=False)
        self.connect_params.update(options)
        self._deferred = bytearray()
        self._plans: dict[str, bytes] = {}
        self.connect()
        self.driver: psycopg.Connection[tuple[object, ...]] = self.connection()  # type: ignore[no-untyped-call]
        self.driver.prepare_threshold = None  # With plans of its own, it would drop ours too at each rollback.

    def begin_later(self, statement: str) -> None:
        self._deferred += statement.encode() + b";"

    def commit_now(self) -> None:
        self._deferred += b"COMMIT"
        self._flush()

    def abandon(self) -> None:
        """Drop whatever has not been committed."""
        self._deferred.clear()
        if self.driver.pgconn.transaction_status != psycopg.pq.TransactionStatus.IDLE:
            self.driver.rollback()

    def defer(self, statement: str, parameters: Sequence[object]) -> None:
        self._add(statement, parameters)
        if len(self._deferred) > _MOST_DEFERRED:
            self._flush()

    def ask(self, statement: str, parameters: Sequence[object]) -> object:
        self._add(statement, parameters)
        cursor = self._flush()
        while cursor.nextset():
            pass
        return cursor

    def execute_sql(self, sql: str, params: Sequence[object] | None = None) -> object:
        if self._deferred:
            self._flush()
        return super().execute_sql(sql, params)  # type: ignore[no-untyped-call]

    def _add(self, statement: str, parameters: Sequence[object]) -> None:
        if statement not in self._plans:
            name, numbers = f"plan_{len(self._plans)}", count(1)
            self.execute_sql(f"PREPARE {name} AS " + re.sub("%s", lambda _: f"${next(numbers)}", statement))
            self._plans[statement] = name.encode()
        values = b",".join([sql.Literal(value).as_bytes(self.driver) for value in parameters])
        self._deferred += b"EXECUTE %s(%s);" % (self._plans[statement], values)

    def _flush(self) -> psycopg.Cursor[tuple[object, ...]]:
        message = bytes(self._deferred)
        self._deferred.clear()
        with peewee.__exception_wrapper__:  # type: ignore[attr-defined]  # Callers know only peewee's errors.
            return self.driver.execute(message, prepare=False)
