"""Catapults, ballistae and fire."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ....dice import Die
from ....fields import Field
from ....ruleset import Headlines
from ....table import Table
from ....words import low_faces
from ..book import (
    ARTILLERY,
    ARTILLERY_CAPTURES,
    BURN_BEFORE_DOUSING,
    CAPTOR,
    CAPTURE,
    DOUSES_ON,
    DOUSING,
    FIRE,
    HITS_ON,
    IGNITES_ON,
    MWAN,
    SHOT_EMPTY,
)
from .damage import Boxes, take_damage

Aim = Literal["marines", "hull", "fire"]

SHOT = Die("shot", "Shot")
DOUSE = Die("douse", "Douse the fire")


class ShotOutcome(TypedDict):
    hit: bool
    hull: int
    marines: int
    ignited: bool
    sunk: bool
    captured: bool


ARTILLERY_ODDS: Headlines[ShotOutcome] = [
    ("Hit", lambda shot: shot["hit"]),
    ("Target sunk", lambda shot: shot["sunk"]),
    ("Target captured", lambda shot: shot["captured"]),
]


@MWAN.procedure("artillery", "Artillery", dice=[SHOT], headlines=ARTILLERY_ODDS)
def artillery(
    table: Table,
    *,
    aim: Aim,
    hull: Annotated[Boxes, Field("Target's hull boxes")],
    marines: Annotated[Boxes, Field("Target's marine boxes", start=2)],
    linked: Annotated[bool, Field("Target is grappled")] = False,
) -> ShotOutcome:
    """Shoot at a ship in range, declaring the aim first."""
    needs = table.value(IGNITES_ON if aim == "fire" else HITS_ON)
    hit = table.dice.at_most(SHOT, needs)
    if aim == "fire":
        table.step(FIRE, f"A fire shot hits on {low_faces(needs)}.", rests_on=[IGNITES_ON])
    else:
        table.step(ARTILLERY, f"A shot at the {aim} hits on {low_faces(needs)}.", rests_on=[HITS_ON])
    sunk = captured = False
    if not hit:
        table.verdict = "A miss."
    elif aim != "marines":
        hull, sunk = take_damage(table, hull, 1)
        table.verdict = "Sunk." if sunk else "On fire, with 1 damage." if aim == "fire" else "A hit for 1 damage."
    elif marines:
        marines -= 1
        captured = not marines and falls_to_shot(table, linked)
        table.verdict = "The last marines fall. Captured." if captured else "A box of marines falls."
    else:
        table.verdict = "A hit on an empty deck."
    ignited = hit and aim == "fire" and not sunk
    return ShotOutcome(hit=hit, hull=hull, marines=marines, ignited=ignited, sunk=sunk, captured=captured)


def falls_to_shot(table: Table, linked: bool) -> bool:
    """Whether a ship whose last marines were shot is captured there and then."""
    if linked:
        table.step(SHOT_EMPTY, "The deck is empty, and the boarders will take it in the melee.")
        return False
    if not table.value(ARTILLERY_CAPTURES):
        table.step(CAPTOR, "The deck is empty, but she must be boarded.", rests_on=[ARTILLERY_CAPTURES])
        return False
    table.step(CAPTURE, "A ship with no marines is captured.")
    return True


class FireOutcome(TypedDict):
    out: bool
    hull: int
    sunk: bool


FIRE_ODDS: Headlines[FireOutcome] = [("Put out", lambda fire: fire["out"]), ("Sunk", lambda fire: fire["sunk"])]


@MWAN.procedure("fire", "Fire, one turn", dice=[DOUSE], headlines=FIRE_ODDS)
def fire(table: Table, *, hull: Annotated[Boxes, Field("Hull boxes left")]) -> FireOutcome:
    """Try to douse a fire, which otherwise burns a box."""
    burns_first = table.value(BURN_BEFORE_DOUSING)
    out = sunk = False
    if burns_first:
        hull, sunk = take_damage(table, hull, 1, rests_on=[BURN_BEFORE_DOUSING])
    if not sunk:
        needs = table.value(DOUSES_ON)
        out = table.dice.at_most(DOUSE, needs)
        result = "it is out" if out else "it burns on"
        table.step(FIRE, f"The crew douse the fire on {low_faces(needs)}: {result}.", rests_on=[DOUSES_ON])
    if out and not burns_first:
        table.step(DOUSING, "The roll comes first, so no box burns.")
    elif not burns_first:
        hull, sunk = take_damage(table, hull, 1)
    table.verdict = "Burnt and sunk." if sunk else "The fire is out." if out else "Still burning, for 1 damage."
    return FireOutcome(out=out, hull=hull, sunk=sunk)


class BurnOutOutcome(TypedDict):
    hull: int
    sunk: bool


_BURN_OUT_ODDS: Headlines[BurnOutOutcome] = [
    ("Saved", lambda fire: not fire["sunk"]),
    ("Sunk", lambda fire: fire["sunk"]),
]


@MWAN.procedure("burn-out", "Fire, to a finish", dice=[DOUSE.each("turn")], headlines=_BURN_OUT_ODDS)
def burn_out(table: Table, *, hull: Annotated[Boxes, Field("Hull boxes left")]) -> BurnOutOutcome:
    """Fight a fire turn after turn, from the first dousing roll until it is out or the ship is gone."""

    def one_turn(state: tuple[int, bool, bool]) -> tuple[int, bool, bool]:
        result = fire(table, hull=state[0])
        return result["hull"], result["out"], result["sunk"]

    left, _, sunk = table.dice.repeat("turn", (hull, False, False), one_turn, lambda state: state[1] or state[2])
    return BurnOutOutcome(hull=left, sunk=sunk)
