"""What ships have done since a late command's turn, which that command may neither undo nor rule out."""

from __future__ import annotations

from ...rules import Rule
from .profiles import ENGINES
from .vessel import AllAtSeaPlay, Vessel

UNDER_WAY = {"by sails": "sailed", "by oars": "rowed", "ram": "rammed"}
"""Acts of `done_in` or `noted_in`, each in words."""
IN_ACTION = UNDER_WAY | dict.fromkeys(ENGINES, "fired an engine")
"""What a ship does by choice. Drift is rolled for any ship that the battle believes to be there, and proves nothing."""


def require_none_since(play: AllAtSeaPlay, rule: Rule, ship: Vessel, acts: dict[str, str]) -> None:
    for act in sorted(acts):
        last = max([0] + ship["done_in"].get(act, []) + ship["noted_in"].get(act, []))
        if last > play.turn:
            refusal = f"{play.name(ship)} {acts[act]} in turn {last}, so it is too late to enter this for turn"
            play.require(False, rule, f"{refusal} {play.turn}.")
            return


def arrival(id: str, at: str) -> str:
    """The act of one model of a profile reaching a place."""
    return f"reach {at} {id}"


def newcomers(play: AllAtSeaPlay, home: Vessel, id: str, at: str) -> int:
    """How many of these models reached the place only in a later turn."""
    return len([turn for turn in home["noted_in"].get(arrival(id, at), []) if turn > play.turn])
