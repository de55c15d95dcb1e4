"""Sealed bids. They wait outside the log, so every seat can be shown the same log and the same snapshot."""

from typing import NamedTuple, TypedDict

import orjson
from peewee import JOIN, fn

from trierarch.engine.battle.bids import bid_command, check_bid
from trierarch.engine.problems import Forbidden, Problem
from trierarch.engine.records import Actor, is_live
from trierarch.store.battles.log import ITS_REVISION
from trierarch.store.battles.store import Store
from trierarch.store.battles.transaction import Transaction
from trierarch.store.db.database import Connection
from trierarch.store.db.models import BidRow, EntryRow, FieldRow, RevisionRow
from trierarch.store.db.prepared import Prepared, slot
from trierarch.store.roles import PLAYER, REFEREE

# Every open stream asks these whenever a seat comes or goes.
_LAST_TURN = Prepared[tuple[int | None]](BidRow.select(fn.MAX(BidRow.turn)).where(BidRow.battle == slot("battle")))
_FIELD = Prepared[tuple[str]](
    FieldRow.select(FieldRow.body).where(FieldRow.battle == slot("battle"), FieldRow.id == slot("id"))
)
_OF_A_TURN = Prepared[tuple[str, int, str | None, str | None]](
    BidRow.select(BidRow.side, BidRow.points, BidRow.entry_id, RevisionRow.body)
    .join(EntryRow, JOIN.LEFT_OUTER, on=(EntryRow.battle == BidRow.battle) & (EntryRow.id == BidRow.entry_id))
    .join(RevisionRow, JOIN.LEFT_OUTER, on=ITS_REVISION)
    .where(BidRow.battle == slot("battle"), BidRow.turn == slot("turn"))
)


class SideBid(TypedDict):
    side: str
    placed: bool
    points: int | None


class Bids(TypedDict):
    """A turn's bids, as one side may see them."""

    turn: int
    bids: list[SideBid]
    entry_id: str | None


class _Placed(NamedTuple):
    points: int
    opened_by: str | None


def place(store: Store, battle: str, actor: Actor, turn: int, side: str, points: int) -> Bids:
    if actor["role"] == PLAYER and actor["side"] != side:
        raise Forbidden("You can bid only for your own side.")

    def job(transaction: Transaction) -> Bids:
        placed = _placed(transaction.connection, battle, turn)
        is_resent = side in placed and placed[side].points == points and placed[side].opened_by is not None
        if not is_resent:
            check_bid(transaction.battle, turn, side, points)
            bids = {other: bid for other, (bid, _) in placed.items() if _still_stands(transaction, turn, other, bid)}
            _seal(transaction, turn, bids | {side: points})
        return _shown(transaction.connection, battle, turn, actor["side"])

    return store.transact(battle, job)


def look(store: Store, battle: str, actor: Actor, turn: int) -> Bids:
    with store.database.read(frozen=True) as connection:
        return _shown(connection, battle, turn, actor["side"])


def latest(connection: Connection, battle: str) -> Bids | None:
    """Who has bid in the last turn that has had any bids."""
    [(turn,)] = _LAST_TURN.run(connection, battle=battle).fetchall()
    return None if turn is None else _shown(connection, battle, turn, None)


def _still_stands(transaction: Transaction, turn: int, side: str, points: int) -> bool:
    """A bid that its side can no longer pay is dropped in silence: a refusal would tell the enemy its size."""
    try:
        check_bid(transaction.battle, turn, side, points)
    except Problem:
        return False
    return True


def _seal(transaction: Transaction, turn: int, bids: dict[str, int]) -> None:
    battle, connection, entry_id = transaction.battle_id, transaction.connection, None
    if len(bids) == len(transaction.battle.fields["sides"]):
        # Neither bidder may enter both bids, or undo them once the other's is known.
        opener = Actor(seat=None, name="Sealed bids", role=REFEREE, side=None, squadrons=None)
        entry_id = transaction.enter(bid_command(transaction.battle, turn, bids), opener)[0]["id"]
    BidRow.delete().where(BidRow.battle == battle, BidRow.turn == turn).execute(connection)
    for side, points in bids.items():
        BidRow.insert(battle=battle, turn=turn, side=side, points=points, entry_id=entry_id).execute(connection)
    transaction.invalidates = True


def _placed(connection: Connection, battle: str, turn: int) -> dict[str, _Placed]:
    """By side. Once their entry has been undone, bids count as never placed."""
    return {
        side: _Placed(points, entry_id)
        for side, points, entry_id, revision in _OF_A_TURN.run(connection, battle=battle, turn=turn).fetchall()
        if revision is None or is_live(orjson.loads(revision))
    }


def _shown(connection: Connection, battle: str, turn: int, own_side: str | None) -> Bids:
    placed = _placed(connection, battle, turn)
    row = _FIELD.run(connection, battle=battle, id="sides").fetchone()
    sides = [side["id"] for side in orjson.loads(row[0])] if row else []
    own = placed[own_side].points if own_side in placed else None
    return {
        "turn": turn,
        "bids": [
            {"side": side, "placed": side in placed, "points": own if side == own_side else None} for side in sides
        ],
        "entry_id": next((bid.opened_by for bid in placed.values()), None),
    }
