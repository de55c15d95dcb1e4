"""Sealed bids as they are stored, and what a correction does to them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import orjson
from peewee import JOIN

from trierarch.engine.battle.battle import Battle
from trierarch.engine.battle.bids import payable
from trierarch.engine.records import is_live
from trierarch.store.battles.log import LATEST_REVISION
from trierarch.store.db.database import Connection
from trierarch.store.db.models import BidRow, EntryRow
from trierarch.store.db.prepared import Prepared, slot

HIGHEST_BID = 1_000_000

_OF_A_TURN = Prepared[tuple[str, int, str | None, str | None]](
    BidRow.select(BidRow.side, BidRow.points, BidRow.entry_id, LATEST_REVISION)
    .join(EntryRow, JOIN.LEFT_OUTER, on=(EntryRow.battle == BidRow.battle) & (EntryRow.id == BidRow.entry_id))
    .where(BidRow.battle == slot("battle"), BidRow.turn == slot("turn"))
)


class Placed(NamedTuple):
    points: int
    opened_by: str | None


def placed_bids(connection: Connection, battle: str, turn: int) -> dict[str, Placed]:
    """By side. Once their entry has been undone, bids count as never placed."""
    return {
        side: Placed(points, entry_id)
        for side, points, entry_id, revision in _OF_A_TURN.run(connection, battle=battle, turn=turn).fetchall()
        if revision is None or is_live(orjson.loads(revision))
    }


def sealed_sides(connection: Connection, battle: str, turn: int) -> list[str]:
    return [side for side, bid in placed_bids(connection, battle, turn).items() if bid.opened_by is None]


@contextmanager
def correcting(connection: Connection, battle_id: str, battle: Battle) -> Iterator[None]:
    """Around a correction: drops the sealed bid of a side that it leaves with less to bid.

    That is done whatever the bid's size, or the enemy would learn something of it.
    """
    turn = battle.fields["turn"]
    means = {side: payable(battle, turn, side, HIGHEST_BID) for side in sealed_sides(connection, battle_id, turn)}
    yield
    for side, before in means.items():
        if before is not None and payable(battle, turn, side, before) != before:
            BidRow.delete().where(BidRow.battle == battle_id, BidRow.turn == turn, BidRow.side == side).execute(
                connection
            )
