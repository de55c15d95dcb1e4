"""The turn, phase by phase."""

from __future__ import annotations

from ...records import Owed
from ...turn import Advice, finish, roll_due, send
from .bands import shots_left
from .book import ALL_AT_SEA
from .commands.hulls import can_try_to_cut, check_siege_shot
from .company import count_at, is_broken, why_adrift
from .profiles import ENGINES
from .vessel import ASHORE, AllAtSeaPlay, Vessel, this_move, times

SHIP_ORDERS = ["sail", "row", "drift", "come-round", "heroic-move", "ram", "grapple", "crew"]
MODEL_ORDERS = ["board", "swim", "overboard", "land", "courage"]


@ALL_AT_SEA.phase("wind", "Wind", commands=["wind"])
def wind(play: AllAtSeaPlay, side: str, due: list[Owed]) -> Advice | None:
    """Roll for where the wind comes from, and in later turns for whether it shifts."""
    text = "See whether the wind shifts." if play.state["wind"] else "Find where the wind comes from."
    return roll_due(due, "Roll the wind", text)


@ALL_AT_SEA.phase("priority", "Priority", commands=["priority"])
def priority(play: AllAtSeaPlay, side: str, due: list[Owed]) -> Advice | None:
    """Each side rolls a die. The higher has priority: it moves first, and shoots first."""
    if play.turn in play.state["priority_in"]:
        return None
    return send("Find which side moves and shoots first.", "Roll priority", {"type": "all-at-sea.priority"})


@ALL_AT_SEA.phase("ships", "Ships", commands=SHIP_ORDERS, in_turn=True)
def ships(play: AllAtSeaPlay, side: str, due: list[Owed]) -> Advice | None:
    """A side sails or rows each ship, and may ram or grapple an enemy that she reaches. Helpless ships drift."""
    name, free = play.side(side)["name"], [ship for ship in play.held_by(side) if not why_adrift(play, ship)]
    if due or not free:
        return roll_due(due, "Roll the drift")
    unmoved = [ship for ship in free if not times(play, ship, "move")]
    if unmoved:
        return finish(f"Sail or row {play.names(unmoved)}.", "Finish moves")
    return finish(f"{name} moves its ships and their models, and may ram or grapple.", "Finish moves")


@ALL_AT_SEA.phase("models", "Models", commands=MODEL_ORDERS, same_go=True)
def models(play: AllAtSeaPlay, side: str, due: list[Owed]) -> Advice | None:
    """The same side moves its models: they board, jump, swing or swim. Then the other side moves ships and models."""
    name, own = play.side(side)["name"], [ship for ship in play.fleet if ship["side"] == side]
    if due:
        return roll_due(due, "Roll to swim")
    # A grapple or a sinking may give models something to do after their side's go. They wait for the enemy's ships.
    if side == play.state["priority"] and _is_moving_ships(play, play.enemy_of(side)):
        return None
    if is_broken(own):
        return finish(f"{name} tests each model’s Courage, and then moves it.", "Finish models")
    if any(ship["models"] and (ship["links"] or count_at(ship, ship["id"]) < count_at(ship)) for ship in own):
        return finish(f"{name} moves its models, and may board.", "Finish models")
    return None


def _is_moving_ships(play: AllAtSeaPlay, side: str) -> bool:
    moves = [this_move(play, ship) for ship in play.fleet if play.holder(ship) == side]
    has_begun = any(move and move["by"] != "drift" for move in moves)
    return has_begun and not play.has_finished("ships", side) and ships(play, side, []) is not None


@ALL_AT_SEA.phase("shooting", "Shooting", commands=["shoot", "siege-shot", "stray-shot"], in_turn=True)
def shooting(play: AllAtSeaPlay, side: str, due: list[Owed]) -> Advice | None:
    """One side shoots its bows and siege engines at what is in range. Then the other side does."""
    own = [ship for ship in play.fleet if ship["side"] == side]
    if any(_has_engine_ready(play, ship) for ship in play.held_by(side)) or any(_has_shots(play, ship) for ship in own):
        return finish(f"{play.side(side)['name']} shoots at what is in range.", "Finish shooting")
    return None


def _has_engine_ready(play: AllAtSeaPlay, ship: Vessel) -> bool:
    return any(engine in ship["engines"] and play.allows(check_siege_shot, play, ship, engine) for engine in ENGINES)


def _has_shots(play: AllAtSeaPlay, ship: Vessel) -> bool:
    return any(shots_left(play, ship, party["profile"], party["at"]) for party in ship["models"])


@ALL_AT_SEA.phase("fights", "Fights", commands=["fight", "capture"])
def fights(play: AllAtSeaPlay, side: str, due: list[Owed]) -> Advice | None:
    """Models in contact fight, on a deck or across the rail. A ship with no defender left falls to her boarders."""
    ashore = {ship["side"] for ship in play.fleet if count_at(ship, ASHORE)}
    if len(ashore) == 2 or any(ship["links"] or ship["visitors"] for ship in play.fleet):
        return finish("Models that touch an enemy fight.", "Finish fights")
    return None


@ALL_AT_SEA.phase("cutting-loose", "Cutting loose", commands=["cut-loose"])
def cutting_loose(play: AllAtSeaPlay, side: str, due: list[Owed]) -> Advice | None:
    """After the fights, a grappled ship may try once to get free."""
    able = [
        ship
        for ship in play.fleet
        if any(can_try_to_cut(play, ship, play.ship(link["ship"])) for link in ship["links"])
    ]
    return finish(f"{play.names(able)} may try to cut loose.", "Finish cutting", [play.holder(ship) for ship in able])
