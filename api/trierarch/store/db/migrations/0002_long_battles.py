"""A battle knows its size, and each correction has rows of its own, which can be written before its entry."""

import orjson
from peewee import Database, Table, chunked
from playhouse.migrate import SchemaMigrator

_MOST_REVISION_BYTES = 2**18


def up(migrator: SchemaMigrator, db: Database) -> None:
    for statement in (
        "ALTER TABLE battle ADD COLUMN size BIGINT NOT NULL DEFAULT 0",
        """UPDATE battle SET size =
            (SELECT COALESCE(SUM(LENGTH(body)), 0) FROM entry WHERE entry.battle = battle.id)
            + (SELECT COALESCE(SUM(LENGTH(body)), 0) FROM ship WHERE ship.battle = battle.id)""",
        # It had only each entry's last revision, and did not say whose it was. The log has them all.
        "DROP TABLE revision",
        """CREATE TABLE revision (
            battle TEXT NOT NULL REFERENCES battle (id) ON DELETE CASCADE, seq INTEGER NOT NULL,
            correction INTEGER NOT NULL, body TEXT NOT NULL, revised TEXT, PRIMARY KEY (battle, seq, correction))""",
        "CREATE INDEX revision_correction ON revision (battle, correction, seq)",
    ):
        db.execute_sql(statement)
    corrections = db.execute_sql(f"SELECT battle, seq FROM entry WHERE body LIKE {db.param}", ['%"revisions":%'])
    for battle, seq in corrections.fetchall():
        _store_revisions(db, battle, seq)


def _store_revisions(db: Database, battle: str, correction: int) -> None:
    """Give them rows. If they are too large to send to a phone, take them out of the correction's own."""
    its_row, key = f"battle = {db.param} AND seq = {db.param}", [battle, correction]
    entry = orjson.loads(db.execute_sql(f"SELECT body FROM entry WHERE {its_row}", key).fetchone()[0])
    revisions = {each["seq"]: orjson.dumps(each).decode() for each in entry.pop("revisions", ())}
    revised = {each["seq"]: orjson.dumps(each).decode() for each in entry.pop("revised", ())}
    if sum(len(text) + 1 for text in (*revisions.values(), *revised.values())) > _MOST_REVISION_BYTES:
        body = orjson.dumps(entry | {"revisions_left_out": len(revisions)}).decode()
        db.execute_sql(f"UPDATE entry SET body = {db.param} WHERE {its_row}", [body, *key])
    else:
        revised = {}
    rows = (
        {"battle": battle, "seq": seq, "correction": correction, "body": text, "revised": revised.get(seq)}
        for seq, text in revisions.items()
    )
    table = Table("revision", ("battle", "seq", "correction", "body", "revised"))
    for some in chunked(rows, 100):
        table.insert(some).execute(db)
