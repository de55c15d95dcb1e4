"""Queries that are built from the models once. Building one costs several times as much as running it."""

from typing import Generic, Protocol, TypeVar

from peewee import Query, Value

from trierarch.store.db.database import Connection

Columns = TypeVar("Columns")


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
        dialect = type(connection)
        if dialect not in self._by_dialect:
            self._by_dialect[dialect] = connection.get_sql_context().sql(self._query).query()
        statement, names = self._by_dialect[dialect]
        cursor: Cursor[Columns] = connection.execute_sql(statement, [values[name] for name in names])
        return cursor
