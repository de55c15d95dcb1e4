"""Shooting, and fighting fires."""

from __future__ import annotations

from ....ships import on_table
from ..book import ACTIONS, ARTILLERY, DOUSING, FIRE, MWAN
from ..galley import Galley, MwanPlay, capture, put_out, require_attack, set_boxes, sink
from ..procedures import artillery

_AIMS = {"marines": "at the marines of", "hull": "at the hull of", "fire": "fire at"}


def check_shot(play: MwanPlay, ship: Galley, target: Galley | None = None) -> None:
    name = play.name(ship)
    play.require_first_time(
        ship["shot_in"], f"{ship['id']} shot", ACTIONS, f"{name} has already shot in turn {play.turn}."
    )
    require_attack(play, ship, target)
    play.require(ship["artillery"], ARTILLERY, f"{name} carries no artillery.")


@MWAN.command(
    "artillery",
    "Shoot",
    dice=[artillery.SHOT],
    verdict=["hit", "ignited", "sunk", "captured"],
    headlines=artillery.ARTILLERY_ODDS,
)
def shoot(play: MwanPlay, *, ship: Galley, target: Galley, aim: artillery.Aim) -> artillery.ShotOutcome:
    """Shoot at an enemy in range."""
    play.action = f"{play.name(ship)} shoots {_AIMS[aim]} {play.name(target)}"
    check_shot(play, ship, target)
    play.note_turn(ship["shot_in"])
    outcome = artillery.artillery(
        play, aim=aim, hull=target["hull"], marines=target["marines"], linked=bool(target["links"])
    )
    set_boxes(target, "hull", outcome["hull"], "fire" if aim == "fire" else "artillery")
    set_boxes(target, "marines", outcome["marines"], "artillery")
    if outcome["sunk"]:
        sink(play, target, ship["controller"])
    elif outcome["captured"]:
        capture(play, target, ship["controller"])
    elif outcome["ignited"] and on_table(target) and not target["burning"]:
        target["burning"], target["burning_since"], target["lit_by"] = True, play.turn, ship["controller"]
    return outcome


def check_dousing(play: MwanPlay, ship: Galley) -> None:
    name = play.name(ship)
    play.require_first_time(
        ship["doused_in"], f"{ship['id']} douse", FIRE, f"{name} has already fought its fire in turn {play.turn}."
    )
    play.require_on_table(FIRE, ship)
    play.require(ship["burning"], FIRE, f"{name} is not on fire.")
    play.require(
        (ship["burning_since"] or 0) < play.turn, DOUSING, "The crew can douse a fire from the turn after it begins."
    )


@MWAN.command("fire", "Fight the fire", dice=[artillery.DOUSE], verdict=["out", "sunk"], headlines=artillery.FIRE_ODDS)
def fire(play: MwanPlay, *, ship: Galley) -> artillery.FireOutcome:
    """Try to douse the ship's fire, in each turn after the one in which it began."""
    play.action = f"{play.name(ship)} fights its fire"
    check_dousing(play, ship)
    play.note_turn(ship["doused_in"])
    outcome = artillery.fire(play, hull=ship["hull"])
    set_boxes(ship, "hull", outcome["hull"], "fire")
    if outcome["sunk"]:
        sink(play, ship, ship["lit_by"])
    elif outcome["out"]:
        put_out(ship)
    return outcome
