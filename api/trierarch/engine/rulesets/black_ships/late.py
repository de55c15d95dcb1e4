"""What ships have done since a late command's turn, which that command may neither undo nor rule out."""

from __future__ import annotations

from typing import Literal

from ...rules import Rule
from .galley import BlackShipsPlay, Galley

Fact = Literal["way", "shape", "formation", "leader", "inshore", "refloated", "disengaged"]
Deed = Literal["attack", "shore roll", "tie"]

_WORDS = {
    "way": "started or stopped",
    "shape": "changed shape with her formation",
    "formation": "entered or left a formation",
    "leader": "had a new leader",
    "inshore": "moved inshore or out to sea",
    "refloated": "was refloated",
    "disengaged": "disengaged",
    "attack": "attacked",
    "shore roll": "rolled against the shore",
    "tie": "fought to a tie",
}


def note_change(play: BlackShipsPlay, ships: list[Galley], fact: Fact) -> None:
    for ship in ships:
        ship["changed_in"][fact] = max(play.turn, ship["changed_in"].get(fact, 0))


def _last_turn(ship: Galley, what: Fact | Deed) -> int:
    if what == "attack":
        return max([0] + ship["attacked_in"] + ship["closed_in"])
    if what == "shore roll":
        return max([0] + ship["shore_in"])
    if what == "tie":
        return max([0] + [link["fought_in"][-1] for link in ship["engaged"]])
    return ship["changed_in"].get(what, 0)


def done_since(play: BlackShipsPlay, turn: int, ships: list[Galley], *doings: Fact | Deed) -> str:
    """One of these doings from a later turn, in words; empty if there is none."""
    for ship in ships:
        for what in doings:
            if _last_turn(ship, what) > turn:
                return f"{play.name(ship)} {_WORDS[what]} in turn {_last_turn(ship, what)}"
    return ""


def require_none_since(play: BlackShipsPlay, rule: Rule, ships: list[Galley], *doings: Fact | Deed) -> None:
    later = done_since(play, play.turn, ships, *doings)
    play.require(not later, rule, f"{later}, so it is too late to enter this for turn {play.turn}.")
