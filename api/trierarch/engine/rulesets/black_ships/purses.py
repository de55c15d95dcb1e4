"""Each side's command points, turn by turn."""

from __future__ import annotations

from ...rules import Rule
from ...words import counted
from .book import BANK_POINTS, COMMAND, PRICES
from .galley import BlackShipsPlay
from .procedures.command import Order, order_cost
from .state import Purse

TURNS_KEPT = 5
"""A phone that was out of touch pays from its own turn's points, so a few past turns are kept."""


def purse_of(play: BlackShipsPlay, side: str) -> Purse | None:
    found = [purse for purse in play.state["command_points"][side] if purse["turn"] == play.turn]
    return found[0] if found else None


def _spending(play: BlackShipsPlay, side: str) -> Purse | None:
    """Saved points have all moved on to the latest turn."""
    purse = purse_of(play, side)
    return play.state["command_points"][side][-1] if purse and play.value(BANK_POINTS) else purse


def points_left(play: BlackShipsPlay, side: str) -> int | None:
    """None until the turn's points are rolled."""
    purse = _spending(play, side)
    return purse["left"] if purse else None


def shortfall(play: BlackShipsPlay, side: str, points: int) -> str:
    """Why the side cannot spend so many points, if it cannot."""
    purse, name = _spending(play, side), play.side(side)["name"]
    if not points or (purse and points <= purse["left"]):
        return ""
    has = f"has {purse['left']} left" if purse else f"has not rolled command points for turn {play.turn}"
    return f"That takes {counted(points, 'point')}, and {name} {has}."


def require_points(play: BlackShipsPlay, side: str, points: int, rule: Rule) -> None:
    refusal = shortfall(play, side, points)
    play.require(not refusal, rule, refusal)


def spend(play: BlackShipsPlay, side: str, points: int) -> None:
    purse = _spending(play, side)
    if purse and points:
        purse["left"] = max(0, purse["left"] - points)
        play.step(COMMAND, f"{play.side(side)['name']} has {counted(purse['left'], 'point')} left.")


def pay(play: BlackShipsPlay, side: str, order: Order, ships: int = 1) -> str:
    """Pays for an order, and returns the price in words."""
    points = order_cost(play, order=order, ships=ships)["points"]
    require_points(play, side, points, PRICES)
    spend(play, side, points)
    return f", for {counted(points, 'point')}."
