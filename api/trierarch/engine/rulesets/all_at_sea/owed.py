"""The rolls that a battle is waiting for, and the moves that are easy to forget."""

from __future__ import annotations

from ...records import Owed
from ...rules import Rule
from ...ships import on_table
from ...words import counted, listed
from .book import CONTACT, DRIFT, NO_QUARTER, PREPARING, SWIMMING, WIND
from .charts import COURAGE_BY_SHIP
from .company import is_broken, why_adrift
from .vessel import WATER, AllAtSeaPlay, Vessel, lashed_together


def owed(play: AllAtSeaPlay) -> list[Owed]:
    rolled = play.state["wind_in"]
    turns = range(rolled[-1] + 1 if rolled else play.turn, play.turn + 1)
    rolls = [_owe(play, None, WIND, "Roll for the wind", "wind", turn) for turn in turns]
    reminders = []
    for ship in play.fleet:
        if on_table(ship):
            rolls += _drifts(play, ship)
            reminders += _grapples(play, ship)
        rolls += _swimmers(play, ship)
    return rolls + reminders + _courage(play)


def _owe(play: AllAtSeaPlay, ship: Vessel | None, rule: Rule, text: str, id: str, turn: int) -> Owed:
    command = {"type": "all-at-sea." + id, "turn": turn}
    when = "." if turn == play.turn else f", from turn {turn}."
    return play.owe(ship, rule, text + when, command | {"ship": ship["id"]} if ship else command)


def _unmoved(play: AllAtSeaPlay, ship: Vessel) -> list[int]:
    moved = ship["done_in"].get("move", [])
    turns = range(ship["adrift_since"] or play.turn, play.turn + 1)
    return [turn for turn in turns if turn not in moved] if on_table(ship) else []


def _drifts(play: AllAtSeaPlay, ship: Vessel) -> list[Owed]:
    """Grappled ships share one roll, which is listed under the first of them."""
    if not why_adrift(play, ship):
        return []
    raft = lashed_together(play, ship)
    earlier = [turn for other in raft if other["id"] < ship["id"] for turn in _unmoved(play, other)]
    text = "Drift " + listed([play.name(each) for each in raft])
    return [_owe(play, ship, DRIFT, text, "drift", turn) for turn in _unmoved(play, ship) if turn not in earlier]


def _swimmers(play: AllAtSeaPlay, ship: Vessel) -> list[Owed]:
    swimming = [party for party in ship["models"] if party["at"] == WATER]
    items = []
    for turn in range(min([party["swims_in"] for party in swimming] + [play.turn + 1]), play.turn + 1):
        count = sum([party["count"] for party in swimming if party["swims_in"] <= turn])
        text = f"Roll for {counted(count, 'swimmer')} of {play.name(ship)}"
        items.append(_owe(play, ship, SWIMMING, text, "swim", turn) | {"side": ship["side"]})
    return items


def _grapples(play: AllAtSeaPlay, ship: Vessel) -> list[Owed]:
    items = []
    for link in ship["links"]:
        if link["since"] == play.turn:
            name, other = play.name(ship), play.name(link["ship"])
            if link["attacker"] and link["contact"] == "alongside":
                items.append(
                    play.remind(ship, CONTACT, f"After all movement, realign {name} and {other} hull to hull.")
                )
            order = "after" if link["attacker"] else "before"
            items.append(
                play.remind(ship, PREPARING, f'Prepare {name} for boarding: shift models 1", {order} {other} does.')
            )
    return items


def _courage(play: AllAtSeaPlay) -> list[Owed]:
    text = " is down to a quarter. Its models test Courage every turn."
    if play.value(COURAGE_BY_SHIP):
        ships = [ship for ship in play.fleet if ship["status"] != "withdrawn" and is_broken([ship])]
        return [play.remind(ship, NO_QUARTER, play.name(ship) + text) | {"side": ship["side"]} for ship in ships]
    sides = [side for side in play.sides if is_broken([ship for ship in play.fleet if ship["side"] == side])]
    return [play.remind(None, NO_QUARTER, play.side(side)["name"] + text, side) for side in sides]
