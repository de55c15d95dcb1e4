import shutil
import sqlite3
from contextlib import closing

import pytest
from peewee import SqliteDatabase
from trierarch.store.db import database as databases
from trierarch.store.db.database import CannotOpen
from trierarch.store.db.models import OF_A_BATTLE, BattleRow
from trierarch.store.opening import open_database

MODELS = (BattleRow, *OF_A_BATTLE)


def described_by_postgres(connection, table):
    query = (
        "SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE contype IN ('f', 'p') AND conrelid = %s::regclass"
    )
    return {
        "columns": {each.name: (each.data_type, each.null) for each in connection.get_columns(table)},
        "keys": sorted(connection.execute_sql(query, [table])),
        "indexes": sorted((each.columns, each.unique) for each in connection.get_indexes(table)),
    }


def described_by_sqlite(connection, table):
    def pragma(name, of):
        return connection.execute_sql(f"PRAGMA {name}({of})").fetchall()

    return {
        # To SQLite a BIGINT is an INTEGER.
        "columns": {
            name: (kind.replace("BIGINT", "INTEGER"), bool(is_required or place_in_key), place_in_key)
            for _, name, kind, is_required, _, place_in_key in pragma("table_info", table)
        },
        "keys": pragma("foreign_key_list", table),
        "indexes": sorted(
            ([column for *_, column in pragma("index_info", index)], bool(is_unique))
            for _, index, is_unique, *_ in pragma("index_list", table)
        ),
    }


def schema(connection):
    """All but the names of indexes, and the order of columns."""
    described = described_by_sqlite if isinstance(connection, SqliteDatabase) else described_by_postgres
    return {table: described(connection, table) for table in set(connection.get_tables()) - {"schema_migration"}}


def test_the_models_make_the_same_tables_keys_and_indexes_as_the_migrations(database):
    def make_from_models(connection):
        with connection.bind_ctx(MODELS):
            for model in reversed(MODELS):
                model.drop_table()
            assert schema(connection) == {}
            for model in MODELS:
                model.create_table()
        return schema(connection)

    with closing(open_database(database)) as opened:
        migrated = opened.write(schema)
        assert opened.write(make_from_models) == migrated
    assert (["battle", "seat"], False) in migrated["token"]["indexes"]
    assert all("CASCADE" in str(table["keys"]) for name, table in migrated.items() if name != "battle")


def test_a_database_from_a_later_release_is_refused(database):
    with closing(open_database(database)) as opened:
        rename = "UPDATE schema_migration SET name = '9999_the_future' WHERE name = '0001_battles'"
        opened.write(lambda connection: connection.execute_sql(rename))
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
        names = ("journal_mode", "synchronous", "fullfsync", "foreign_keys")
        settings = opened.write(lambda connection: [connection.pragma(name) for name in names])
    assert settings == ["wal", 2, 1, 1]
