"""Sealed bids. They wait outside the log, so every seat can be shown the same log and the same snapshot."""

import orjson

from trierarch.engine.battle.bids import bid_command, check_bid
from trierarch.engine.problems import Forbidden, Problem
from trierarch.store.battles import Store
from trierarch.store.change import Change
from trierarch.store.database import Connection, Json, sql
from trierarch.store.models import Bid
from trierarch.store.seats import PLAYER, REFEREE, Visit

Placed = dict[str, tuple[int, str | None]]
"""By side: the points, and the entry that opened them."""


def place(store: Store, visit: Visit, turn: int, side: str, points: int) -> Json:
    if visit.actor["role"] == PLAYER and visit.actor["side"] != side:
        raise Forbidden("You can bid only for your own side.")

    def job(change: Change) -> Json:
        placed = _placed(change.connection, visit.battle, turn)
        is_resent = side in placed and placed[side][0] == points and placed[side][1] is not None
        if not is_resent:
            check_bid(change.battle, turn, side, points)
            bids = {other: bid for other, (bid, _) in placed.items() if _still_stands(change, turn, other, bid)}
            _seal(change, visit, turn, bids | {side: points})
        return _shown(change.connection, visit.battle, turn, visit.actor["side"])

    return store.change(visit.battle, job)


def look(store: Store, visit: Visit, turn: int) -> Json:
    with store.database.read(frozen=True) as connection:
        return _shown(connection, visit.battle, turn, visit.actor["side"])


def latest(connection: Connection, battle: str) -> Json | None:
    """Who has bid in the last turn that has had any bids."""
    (turn,) = sql(connection, "SELECT MAX(turn) FROM bid WHERE battle = ?", battle).fetchone()
    return None if turn is None else _shown(connection, battle, turn, None)


def _still_stands(change: Change, turn: int, side: str, points: int) -> bool:
    """A bid that its side can no longer pay is dropped in silence: a refusal would tell the enemy its size."""
    try:
        check_bid(change.battle, turn, side, points)
    except Problem:
        return False
    return True


def _seal(change: Change, visit: Visit, turn: int, bids: dict[str, int]) -> None:
    entry_id = None
    if len(bids) == len(change.battle.fields["sides"]):
        # Neither bidder may enter both bids, or undo them once the other's is known.
        opener = {"seat": None, "name": "Sealed bids", "role": REFEREE, "side": None, "squadron": None}
        entry_id = change.enter(bid_command(change.battle, turn, bids), opener)[0]["id"]
    Bid.delete().where(Bid.battle == visit.battle, Bid.turn == turn).execute(change.connection)
    for side, points in bids.items():
        Bid.insert(battle=visit.battle, turn=turn, side=side, points=points, entry_id=entry_id).execute(
            change.connection
        )
    change.upsets = True


def _placed(connection: Connection, battle: str, turn: int) -> Placed:
    """Once their entry has been undone, bids count as never placed."""
    rows = sql(
        connection,
        """SELECT bid.side, bid.points, bid.entry_id, revision.body FROM bid
        LEFT JOIN entry ON entry.battle = bid.battle AND entry.id = bid.entry_id
        LEFT JOIN revision ON revision.battle = entry.battle AND revision.seq = entry.seq
        WHERE bid.battle = ? AND bid.turn = ?""",
        battle,
        turn,
    ).fetchall()
    return {
        side: (points, entry_id)
        for side, points, entry_id, revision in rows
        if revision is None or orjson.loads(revision)["status"] in ("applied", "amended")
    }


def _shown(connection: Connection, battle: str, turn: int, own_side: str | None) -> Json:
    placed = _placed(connection, battle, turn)
    row = sql(connection, "SELECT body FROM part WHERE battle = ? AND id = 'sides'", battle).fetchone()
    sides = [side["id"] for side in orjson.loads(row[0])] if row else []
    return {
        "turn": turn,
        "bids": [
            {"side": side, "placed": side in placed, "points": placed[side][0] if side == own_side in placed else None}
            for side in sides
        ],
        "entry_id": next((entry_id for _, entry_id in placed.values()), None),
    }
