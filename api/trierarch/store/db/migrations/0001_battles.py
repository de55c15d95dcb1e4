"""The first tables. `models.py` says what each is for."""

from typing import Any

from peewee import Database, SqliteDatabase

OF_BATTLE = "battle TEXT NOT NULL REFERENCES battle (id) ON DELETE CASCADE"


def up(migrator: Any, db: Database) -> None:
    # Each table and index that a command touches is one more page to write before it is acknowledged.
    clustered = "WITHOUT ROWID" if isinstance(db, SqliteDatabase) else ""
    for statement in (
        """CREATE TABLE battle (
            id TEXT PRIMARY KEY, ruleset TEXT NOT NULL, seq INTEGER NOT NULL, edition TEXT NOT NULL,
            created_at TEXT NOT NULL, played_at TEXT NOT NULL, creation_key TEXT UNIQUE, fingerprint TEXT NOT NULL)""",
        f"CREATE TABLE part ({OF_BATTLE}, id TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (battle, id))",
        f"CREATE TABLE ship ({OF_BATTLE}, id TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (battle, id))",
        f"CREATE TABLE held ({OF_BATTLE}, id TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (battle, id))",
        f"""CREATE TABLE entry (
            {OF_BATTLE}, seq INTEGER NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL,
            PRIMARY KEY (battle, seq), UNIQUE (battle, id))""",
        f"""CREATE TABLE revision (
            {OF_BATTLE}, seq INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (battle, seq))""",
        f"""CREATE TABLE mention (
            {OF_BATTLE}, ship TEXT NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (battle, ship, seq)) {clustered}""",
        f"""CREATE TABLE invite (
            {OF_BATTLE}, id TEXT NOT NULL, code TEXT NOT NULL UNIQUE, role TEXT NOT NULL, side TEXT, squadron TEXT,
            PRIMARY KEY (battle, id))""",
        f"""CREATE TABLE seat (
            {OF_BATTLE}, id TEXT NOT NULL, invite TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, side TEXT,
            squadron TEXT, squadrons TEXT NOT NULL, present_until BIGINT, PRIMARY KEY (battle, id))""",
        """CREATE TABLE token (
            digest TEXT PRIMARY KEY, battle TEXT NOT NULL, seat TEXT NOT NULL, issued BIGINT NOT NULL,
            FOREIGN KEY (battle, seat) REFERENCES seat (battle, id) ON DELETE CASCADE)""",
        "CREATE INDEX token_seat ON token (battle, seat)",
        f"""CREATE TABLE bid (
            {OF_BATTLE}, turn INTEGER NOT NULL, side TEXT NOT NULL, points INTEGER NOT NULL, entry_id TEXT,
            PRIMARY KEY (battle, turn, side))""",
    ):
        db.execute_sql(statement)
