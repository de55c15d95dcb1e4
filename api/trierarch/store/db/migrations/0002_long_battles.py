"""A battle knows its size, and each correction has rows of its own, which can be written before its entry."""

from peewee import Database
from playhouse.migrate import SchemaMigrator


def up(migrator: SchemaMigrator, db: Database) -> None:
    for statement in (
        "ALTER TABLE battle ADD COLUMN size BIGINT NOT NULL DEFAULT 0",
        """UPDATE battle SET size =
            (SELECT COALESCE(SUM(LENGTH(body)), 0) FROM entry WHERE entry.battle = battle.id)
            + (SELECT COALESCE(SUM(LENGTH(body)), 0) FROM ship WHERE ship.battle = battle.id)""",
        """CREATE TABLE corrected (
            battle TEXT NOT NULL REFERENCES battle (id) ON DELETE CASCADE, seq INTEGER NOT NULL,
            correction INTEGER NOT NULL, body TEXT NOT NULL, revised TEXT, PRIMARY KEY (battle, seq, correction))""",
        # The old table had only each entry's last revision, and did not say whose it was.
        "INSERT INTO corrected (battle, seq, correction, body) SELECT battle, seq, 0, body FROM revision",
        "DROP TABLE revision",
        "ALTER TABLE corrected RENAME TO revision",
        "CREATE INDEX revision_correction ON revision (battle, correction, seq)",
    ):
        db.execute_sql(statement)
