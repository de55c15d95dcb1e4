"""The databases that `create_app` takes, for a program that embeds the server. `open_database` opens either kind."""

from trierarch.store.db.database import CannotOpen, Database
from trierarch.store.db.sqlite import Sqlite

__all__ = ["CannotOpen", "Database", "Sqlite"]
