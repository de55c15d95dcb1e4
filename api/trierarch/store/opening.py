"""Open the database that an operator names."""

import os
from contextlib import AbstractContextManager, closing
from pathlib import Path

from trierarch.store.db.database import CannotOpen, Database, Worker
from trierarch.store.db.sqlite import Sqlite
from trierarch.store.db.sqlite_copy import scratch_copy


def open_database(location: str, *, must_exist: bool = False, worker: Worker | None = None) -> Database:
    """Open a file or a PostgreSQL URL, and bring its tables up to date. `worker` runs SQLite's writes in turn."""
    scheme, is_url, rest = location.partition("://")
    if not is_url:
        return Sqlite(_existing_file(location) if must_exist else Path(location).expanduser(), worker)
    if scheme not in ("postgresql", "postgres"):
        raise CannotOpen(f"A database is a file's path or a postgresql:// URL, not {scheme}://.")
    try:
        from trierarch.store.db.postgres import Postgres
    except ImportError as error:
        raise CannotOpen('PostgreSQL needs one more package: pip install "psycopg[binary]"') from error
    return Postgres(f"postgresql://{rest}")


def open_to_read(location: str, *, untouched: bool = False) -> AbstractContextManager[Database]:
    """Open a database that exists. A file is read through a copy if it cannot be written, or must stay `untouched`."""
    if "://" not in location:
        path = _existing_file(location)
        if untouched or not all(os.access(each, os.W_OK) for each in (path, path.resolve().parent)):
            return scratch_copy(path)
    return closing(open_database(location))


def _existing_file(location: str) -> Path:
    path = Path(location).expanduser()
    if not path.is_file():
        raise CannotOpen(f"There is no database at {path}.")
    return path
