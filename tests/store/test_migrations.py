import shutil
import sqlite3
from contextlib import closing

import pytest
from trierarch.store import database as databases
from trierarch.store.database import CannotOpen, sql
from trierarch.store.models import OF_A_BATTLE, BattleRow
from trierarch.store.opening import open_database


def test_the_models_are_the_tables_that_the_migrations_make(database):
    with closing(open_database(database)) as opened, opened.read() as connection:
        tables = set(connection.get_tables()) - {"schema_migration"}
        made = {table: {column.name for column in connection.get_columns(table)} for table in tables}
    assert made == {model._meta.table_name: set(model._meta.columns) for model in (BattleRow, *OF_A_BATTLE)}


def test_a_database_from_a_later_release_is_refused(database):
    with closing(open_database(database)) as opened:
        opened.write(lambda connection: sql(connection, "UPDATE schema_migration SET name = '9999_the_future'"))
    with pytest.raises(CannotOpen, match="later release"):
        open_database(database)


def test_a_file_is_backed_up_before_it_is_migrated(tmp_path, monkeypatch):
    file = str(tmp_path / "battles.sqlite3")
    open_database(file).close()
    later = shutil.copytree(databases.MIGRATIONS, tmp_path / "migrations")
    (later / "0999_more.py").write_text("def up(migrator, db):\n    db.execute_sql('CREATE TABLE more (id TEXT)')\n")
    monkeypatch.setattr(databases, "MIGRATIONS", later)
    open_database(file).close()

    def tables(path):
        with closing(sqlite3.connect(path)) as connection:
            return {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}

    assert tables(file) - tables(f"{file}.before-0999_more") == {"more"}


def test_sqlite_waits_for_the_disk(tmp_path):
    with closing(open_database(str(tmp_path / "battles.sqlite3"))) as opened:
        names = ("journal_mode", "synchronous", "foreign_keys")
        settings = opened.write(lambda connection: [sql(connection, f"PRAGMA {name}").fetchone()[0] for name in names])
    assert settings == ["wal", 2, 1]
