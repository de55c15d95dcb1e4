"""Open the database that an operator names."""

from pathlib import Path

from trierarch.store.db.database import CannotOpen, Database, Worker
from trierarch.store.db.sqlite import Sqlite


def open_database(location: str, *, must_exist: bool = False, worker: Worker | None = None) -> Database:
    """Open a file or a PostgreSQL URL, and bring its tables up to date. `worker` runs SQLite's writes in turn."""
    scheme, is_url, rest = location.partition("://")
    if not is_url:
        path = Path(location).expanduser()
        if must_exist and not path.is_file():
            raise CannotOpen(f"There is no database at {path}.")
        return Sqlite(path, worker)
    if scheme not in ("postgresql", "postgres"):
        raise CannotOpen(f"A database is a file's path or a postgresql:// URL, not {scheme}://.")
    try:
        from trierarch.store.db.postgres import Postgres
    except ImportError as error:
        raise CannotOpen('PostgreSQL needs one more package: pip install "psycopg[binary]"') from error
    return Postgres(f"postgresql://{rest}")
