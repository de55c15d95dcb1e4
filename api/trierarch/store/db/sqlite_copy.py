"""Reading an SQLite file that must not change, or cannot: a backup on a locked card, or from an earlier release."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from trierarch.store.db.database import CannotOpen
from trierarch.store.db.sqlite import Sqlite


@contextmanager
def scratch_copy(path: Path) -> Iterator[Sqlite]:
    """The database as it is now, in a private folder. Opening one writes beside it, and may migrate it."""
    with TemporaryDirectory(prefix="trierarch-") as folder:
        copy = Path(folder, "battles.sqlite3")
        try:
            _copy(path.resolve(), copy)
        except (OSError, sqlite3.DatabaseError) as error:
            raise CannotOpen(f"Cannot read {path} into the temporary folder: {error}.") from error
        with closing(Sqlite(copy, name=str(path))) as database:
            yield database


def _copy(path: Path, copy: Path) -> None:
    if Path(f"{path}-shm").exists():  # A server may have it open, so only SQLite can copy it whole.
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
        return
    shutil.copyfile(path, copy)
    if (latest := Path(f"{path}-wal")).exists():
        shutil.copyfile(latest, f"{copy}-wal")
