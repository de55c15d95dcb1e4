"""Sealed bids. They wait outside the log, so every seat can be shown the same log and the same snapshot.

A side that spends points which it has bid has its bid cut to what is left. Only that side can tell: refusing the order
or dropping the bid would show the enemy something of its size.
"""

from typing import NotRequired, TypedDict

import orjson
from peewee import fn

from trierarch.engine.battle.battle import Battle
from trierarch.engine.battle.bids import bid_command, check_bid, payable
from trierarch.engine.battle.permissions import speaks_for
from trierarch.engine.problems import Forbidden
from trierarch.engine.records import Actor
from trierarch.store.battles.bid_rows import placed_bids
from trierarch.store.battles.store import Store
from trierarch.store.battles.transaction import Transaction
from trierarch.store.db.database import Connection
from trierarch.store.db.models import BidRow, FieldRow, SeatRow
from trierarch.store.db.prepared import Prepared, slot
from trierarch.store.roles import REFEREE

# Every open stream asks these whenever a seat comes or goes.
_LAST_TURN = Prepared[tuple[int | None]](BidRow.select(fn.MAX(BidRow.turn)).where(BidRow.battle == slot("battle")))
_FIELD = Prepared[tuple[str]](
    FieldRow.select(FieldRow.body).where(FieldRow.battle == slot("battle"), FieldRow.id == slot("id"))
)


class SideBid(TypedDict):
    side: str
    placed: bool
    points: int | None
    cut_from: NotRequired[int]


class Bids(TypedDict):
    """A turn's bids, as one side may see them."""

    turn: int
    bids: list[SideBid]
    entry_id: str | None


def place(store: Store, battle: str, actor: Actor, turn: int, side: str, points: int) -> Bids:
    if not speaks_for(actor, side):
        raise Forbidden("You can bid only for your own side.")

    def job(transaction: Transaction) -> Bids:
        placed = placed_bids(transaction.connection, battle, turn)
        is_resent = side in placed and placed[side].points == points and placed[side].opened_by is not None
        if not is_resent:
            check_bid(transaction.battle, turn, side, points)
            if actor["side"] is None:
                _tell_its_players(transaction, actor, side, is_change=side in placed)
            paid = {other: payable(transaction.battle, turn, other, bid) for other, (bid, _) in placed.items()}
            _seal(transaction, turn, {other: bid for other, bid in paid.items() if bid is not None} | {side: points})
        return _as_it_stands(transaction.connection, battle, transaction.battle, turn, actor["side"])

    return store.transact(battle, job)


def look(store: Store, battle_id: str, actor: Actor, turn: int) -> Bids:
    with store.reading(battle_id) as (connection, battle):
        return _as_it_stands(connection, battle_id, battle, turn, actor["side"])


def latest(connection: Connection, battle: str, own_side: str | None, since: int) -> Bids | None:
    """The last turn that has had any bids, or `since` if its bids were dropped, with one side's number as sealed."""
    [(last,)] = _LAST_TURN.run(connection, battle=battle).fetchall()
    turn = max(last or 0, since)
    return _shown(connection, battle, turn, own_side) if turn else None


def without_numbers(bids: Bids) -> Bids:
    return bids | {"bids": [bid | {"points": None} for bid in bids["bids"]]}


def _tell_its_players(transaction: Transaction, referee: Actor, side: str, *, is_change: bool) -> None:
    """The same number again is announced too, or a referee could find a bid by guessing."""
    seated = SeatRow.select().where(SeatRow.battle == transaction.battle_id, SeatRow.side == side)
    if seated.exists(transaction.connection):
        name, verb = transaction.battle.view().side(side)["name"], "replaced" if is_change else "placed"
        transaction.announce(f"{referee['name']} has {verb} the sealed bid of {name}.", referee)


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


def _as_it_stands(connection: Connection, battle_id: str, battle: Battle, turn: int, own_side: str | None) -> Bids:
    shown = _shown(connection, battle_id, turn, own_side)
    for bid in shown["bids"]:
        if bid["points"] and shown["entry_id"] is None:
            cut = payable(battle, turn, bid["side"], bid["points"])
            if cut is not None and cut < bid["points"]:
                bid["cut_from"], bid["points"] = bid["points"], cut
    return shown


def _shown(connection: Connection, battle: str, turn: int, own_side: str | None) -> Bids:
    placed = placed_bids(connection, battle, turn)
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
