"""Queries that are built from the models once. Building one costs several times as much as running it."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Generic, Protocol, TypeVar

from peewee import Query, Value

from trierarch.store.db.database import Connection, Deferring

Columns = TypeVar("Columns")
Row = tuple[str | int | None, ...]

_ROWS_IN_A_STATEMENT = 50


class Cursor(Protocol[Columns]):
    def fetchone(self) -> Columns | None: ...

    def fetchall(self) -> list[Columns]: ...


def slot(name: str) -> Value:
    """Stands for a value that is given, by this name, each time that the query is run."""
    return Value(name, converter=False)


def slots(*names: str) -> dict[str, Value]:
    return {name: slot(name) for name in names}


class Prepared(Generic[Columns]):
    """A query in which every value is a `slot`. `Columns` is the tuple that it selects, or None."""

    def __init__(self, query: Query) -> None:
        self._query = query
        self._by_dialect: dict[type[Connection], tuple[str, list[str]]] = {}

    def run(self, connection: Connection, **values: object) -> Cursor[Columns]:
        statement, parameters = self._bound(connection, values)
        if isinstance(connection, Deferring):
            return connection.ask(statement, parameters)  # type: ignore[return-value]
        cursor: Cursor[Columns] = connection.execute_sql(statement, parameters)
        return cursor

    def send(self, connection: Connection, **values: object) -> None:
        """Run it within a transaction, no later than the next query or the commit, which is when it may fail."""
        statement, parameters = self._bound(connection, values)
        if isinstance(connection, Deferring):
            connection.defer(statement, parameters)
        else:
            connection.execute_sql(statement, parameters)

    def _bound(self, connection: Connection, values: dict[str, object]) -> tuple[str, list[object]]:
        dialect = type(connection)
        if dialect not in self._by_dialect:
            self._by_dialect[dialect] = connection.get_sql_context().sql(self._query).query()
        statement, names = self._by_dialect[dialect]
        return statement, [values[name] for name in names]


class Inserter:
    """Adds any number of rows of `width` values, many to a statement. `insert` makes the query for some rows."""

    def __init__(self, width: int, insert: Callable[[list[list[Value]]], Query]) -> None:
        self._names = [f"v{index}" for index in range(width * _ROWS_IN_A_STATEMENT)]
        rows = [list(map(slot, self._names[start : start + width])) for start in range(0, len(self._names), width)]
        self._one, self._many = Prepared[None](insert(rows[:1])), Prepared[None](insert(rows))

    def send(self, connection: Connection, battle: str, rows: Sequence[Row]) -> None:
        """The battle's id goes before each row's values."""
        start = 0
        while start < len(rows):
            count, query = (
                (1, self._one) if len(rows) - start < _ROWS_IN_A_STATEMENT else (_ROWS_IN_A_STATEMENT, self._many)
            )
            values = chain.from_iterable((battle, *row) for row in rows[start : start + count])
            query.send(connection, **dict(zip(self._names, values, strict=False)))
            start += count
