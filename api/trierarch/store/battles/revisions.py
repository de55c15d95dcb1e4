"""Read the revisions that a large correction's own row leaves out."""

from collections.abc import Iterator
from typing import TypedDict, cast

import orjson

from trierarch.engine.problems import NotFound
from trierarch.engine.records import Entry, Revised, Revision
from trierarch.store.battles import log
from trierarch.store.db.database import Connection
from trierarch.store.db.models import RevisionRow
from trierarch.store.db.prepared import Prepared, slot

_Row = tuple[int, str, str | None]

_OF_A_CORRECTION = Prepared[_Row](
    RevisionRow.select(RevisionRow.seq, RevisionRow.body, RevisionRow.revised)
    .where(
        RevisionRow.battle == slot("battle"),
        RevisionRow.correction == slot("correction"),
        RevisionRow.seq > slot("after"),
    )
    .order_by(RevisionRow.seq)
    .limit(slot("limit"))
)


class RevisionPage(TypedDict):
    revisions: list[Revision]
    revised: list[Revised]
    more: bool


def _rows(connection: Connection, battle: str, correction: int, after: int = 0) -> Iterator[_Row]:
    def fetch(last: _Row | None, limit: int) -> list[_Row]:
        bounds = {"correction": correction, "after": last[0] if last else after, "limit": limit}
        return _OF_A_CORRECTION.run(connection, battle=battle, **bounds).fetchall()

    return log.in_batches(fetch)


def whole(connection: Connection, battle: str, entry: Entry, *, as_text: bool = False) -> Entry:
    """The entry as the engine made it. With `as_text`, what it gains is only fit for orjson to write out."""
    if "revisions_left_out" not in entry:
        return entry
    read = orjson.Fragment if as_text else orjson.loads
    revisions, revised = [], []
    for _, revision, item in _rows(connection, battle, entry["seq"]):
        revisions.append(cast(Revision, read(revision)))
        if item:
            revised.append(cast(Revised, read(item)))
    entry = entry | {"revised": revised, "revisions": revisions}
    del entry["revisions_left_out"]
    return entry


def page(connection: Connection, battle: str, seq: int, after: int) -> RevisionPage:
    """An entry's revisions of the entries past `after`."""
    rows = log.between(connection, battle, seq - 1, seq)
    if not rows:
        raise NotFound("This battle has no such entry.")
    entry: Entry = orjson.loads(rows[0][1])
    found = RevisionPage(
        revisions=[each for each in entry.get("revisions", ()) if each["seq"] > after],
        revised=[each for each in entry.get("revised", ()) if each["seq"] > after],
        more=False,
    )
    size = 0
    for _, revision, item in _rows(connection, battle, seq, after) if "revisions_left_out" in entry else ():
        if size > log.BYTES_AT_ONCE:
            return found | {"more": True}
        found["revisions"].append(orjson.loads(revision))
        found["revised"] += [orjson.loads(item)] if item else []
        size += len(revision) + len(item or "")
    return found
