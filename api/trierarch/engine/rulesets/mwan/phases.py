"""The turn, phase by phase."""

from __future__ import annotations

from ...compass import NAMES
from ...records import Owed
from ...ships import changed_hands, on_table
from ...turn import Advice, finish, roll_due, send
from ...words import INCH, inches
from .book import MWAN, SPEED
from .galley import MwanPlay, backing
from .owed import drifting


@MWAN.phase("current", "Current", commands=["current"])
def current(play: MwanPlay, side: str, due: list[Owed]) -> Advice | None:
    """Once, at the start, roll for the way that the current runs. Ships that lie still drift with it."""
    return roll_due(due, "Roll the current", "Find which way the current runs.")


@MWAN.phase("first-move", "First move", commands=["first-move"])
def first_move(play: MwanPlay, side: str, due: list[Owed]) -> Advice | None:
    """Roll for the side that moves first in this turn."""
    if play.turn in play.state["first_move_in"]:
        return None
    return send("Find which side moves first.", "Roll first move", {"type": "mwan.first-move"})


@MWAN.phase("moves", "Moves", commands=["ram", "rake", "grapple", "anastrophe", "lie-still", "stay-in"], in_turn=True)
def moves(play: MwanPlay, side: str, due: list[Owed]) -> Advice | None:
    """One side moves its ships, and rams, rakes oars or grapples as they reach the enemy. Then the other side does."""
    ships = play.held_by(side)
    if not ships:
        return None
    backers = [ship for ship in ships if backing(ship, play.turn)]
    backs = f" Back off {play.names(backers)}." if backers else ""
    return finish(f"{play.side(side)['name']} moves, and may ram, rake or grapple.{backs}", "Finish moves")


@MWAN.phase("artillery", "Artillery", commands=["artillery"])
def artillery(play: MwanPlay, side: str, due: list[Owed]) -> Advice | None:
    """Each ship with artillery may shoot once, at the marines or hull of an enemy in range, or with fire."""
    sides = {
        ship["side"]
        for ship in play.fleet
        if ship["artillery"] and play.turn not in ship["shot_in"] and on_table(ship) and not changed_hands(ship)
    }
    return finish("Each ship may shoot once, at an enemy in range.", "Finish shooting", sorted(sides))


@MWAN.phase("melee", "Melee", commands=["melee", "cut-grapple", "raise-corvus"])
def melee(play: MwanPlay, side: str, due: list[Owed]) -> Advice | None:
    """Ships grappled in an earlier turn may try to cut loose. Then the marines of each grappled pair fight a round."""
    links = [link for item in due for link in play.ship(item["ship"] or "")["links"]]
    may_cut = any(link["hooks"] and link["since"] < play.turn for link in links)
    text = "Grappled ships may try to cut loose, and then their marines fight." if may_cut else ""
    return roll_due(due, "Roll the melee", text)


@MWAN.phase("fire", "Fires", commands=["fire"])
def fire(play: MwanPlay, side: str, due: list[Owed]) -> Advice | None:
    """Each ship that was set alight in an earlier turn tries to put her fire out, and burns if she fails."""
    return roll_due(due, "Fight the fire")


@MWAN.phase("drift", "Drift")
def drift(play: MwanPlay, side: str, due: list[Owed]) -> Advice | None:
    """Ships that have lain still since an earlier turn, grappled ones among them, move with the current."""
    ships = [ship for ship in play.fleet if on_table(ship) and drifting(ship, play.turn)]
    if not ships:
        return None
    way = NAMES[play.state["current"]] if play.state["current"] else "with the current"
    text = f"Drift {play.names(ships)} by {inches(play.value(SPEED['drift']) * INCH)} {way}."
    return finish(text, "Finish drifting", [play.holder(ship) for ship in ships])
