"""Sealed bids wait outside the log until both are in. The engine checks each, and makes one command of the two."""

from __future__ import annotations

from ..problems import NotFound, Problem, TurnNotStarted, TurnOver
from ..values import Values
from .battle import Battle
from .dispatch import ENDED, ENDED_REFUSAL


def check_bid(battle: Battle, turn: int, side: str, points: int) -> None:
    view = battle.view()
    if battle.rulebook.battles.sealed_bids is None:
        raise NotFound(f"{battle.rulebook.ruleset.title} has no bids.")
    if side not in view.sides:
        raise NotFound("This battle has no such side.")
    if turn > view.turn:
        raise TurnNotStarted(f"Turn {turn} has not started. The battle is on turn {view.turn}.")
    if turn < view.turn:
        raise TurnOver(f"Turn {turn} is over. The battle is on turn {view.turn}.")
    view.require(not battle.fields["ended"], ENDED, ENDED_REFUSAL)
    battle.rulebook.battles.check_bid(view, side, points)


def payable(battle: Battle, turn: int, side: str, points: int) -> int | None:
    """As much of a bid as its side can pay now. None if the side cannot bid at all."""

    def allows(bid: int) -> bool:
        try:
            check_bid(battle, turn, side, bid)
        except Problem:
            return False
        return True

    if allows(points):
        return points
    if not allows(0):
        return None
    most = 0
    while allows(most + 1):
        most += 1
    return most


def bid_command(battle: Battle, turn: int, bids: dict[str, int]) -> Values:
    return {"type": battle.rulebook.battles.sealed_bids, "turn": turn, "bids": bids}
