"""Bows and siege engines."""

from __future__ import annotations

from typing import Annotated, Callable, Literal, TypedDict

from ....dice import Die
from ....fields import Field
from ....table import Table
from ....words import counted
from ..book import ALL_AT_SEA, SHOOTING, SIEGE
from ..charts import BATTER_CHART, SCATTER_CHART, faces
from ..profiles import GEAR, Engine, Shoot, Stat
from .might import Might, use_might
from .wounding import WOUND_DICE, Defence, strike, wounds_in_words

Obstacles = Annotated[int, Field(low=0, high=3)]
OthersNear = Annotated[bool, Field('The foe has another target within 6"')]

HIT = Die("hit-#", "To hit #")
OBSTACLES = [Die(f"obstacle-{number}.shot-#", f"Obstacle {number}, shot #") for number in (1, 2, 3)]
SHOTS = Die("shots", "Number of bolts")
SCATTER = Die("scatter-#", "Scatter #")
BATTER = Die("batter-#", "Batter #")
SHOOT_DICE = [HIT] + OBSTACLES + WOUND_DICE
LANDING_DICE = WOUND_DICE + [BATTER]
SIEGE_DICE = [SHOTS, HIT, SCATTER] + LANDING_DICE


class Volley(TypedDict):
    hits: int
    wounds: int


def _hits(table: Table, shots: int, shoot: int) -> int:
    hits = table.dice.passes(HIT.several(shots), shoot)
    table.step(SHOOTING, f"{counted(shots, 'shot')} at {shoot}+: {counted(hits, 'hit')}.")
    return hits


@ALL_AT_SEA.procedure("shoot", "Shoot", dice=SHOOT_DICE, headlines=[("A wound", lambda volley: volley["wounds"])])
def shoot(
    table: Table,
    *,
    shoot: Shoot,
    defence: Defence,
    strength: Annotated[Stat, Field(help="2 for a bow, 3 for an Elf bow.")] = 2,
    shots: Annotated[int, Field(low=1, high=8)] = 1,
    obstacles: Obstacles = 0,
    might: Might = None,
) -> Volley:
    """Loose arrows at models."""
    use_might(table, might, SHOOT_DICE)
    hits = _hits(table, shots, shoot)
    for die in OBSTACLES[:obstacles]:
        if hits:
            hits = table.dice.passes(die.several(hits), 4)
            table.step(SHOOTING, f"An obstacle is passed on 4+, which leaves {hits}.")
    wounds = strike(table, hits, strength, defence)
    table.verdict = wounds_in_words(wounds) if hits else "A miss."
    return Volley(hits=hits, wounds=wounds)


class SiegeOutcome(TypedDict):
    hits: Annotated[int, Field("Hits on target")]
    strays: Annotated[int, Field(help="Hits that scatter, for the foe to place.")]
    wounds: int
    damage: Annotated[int, Field("Batter points")]


@ALL_AT_SEA.procedure(
    "siege-shot",
    "Siege shot",
    dice=SIEGE_DICE,
    headlines=[("On target", lambda shot: shot["hits"]), ("A wound", lambda shot: shot["wounds"])],
)
def siege_shot(
    table: Table,
    *,
    engine: Engine,
    defence: Annotated[Defence, Field("Target's Defence", start=8)],
    aim: Literal["ship", "crew"] = "ship",
    shoot: Shoot = 4,
    others_near: OthersNear = False,
    might: Might = None,
) -> SiegeOutcome:
    """Fire at a ship or her crew. Only an Avenger swivels; the rest bear in a 45° arc over the bow."""
    use_might(table, might, SIEGE_DICE)
    return fire(table, engine, lambda: defence, aim == "ship", shoot, others_near)


def fire(
    table: Table, engine: str, defence: Callable[[], int], on_ship: bool, shoot: int, others_near: bool
) -> SiegeOutcome:
    """`defence` is read only for the roll to wound, so that a stand-in marks that step."""
    struck = _hits(table, table.dice.face(SHOTS) if engine == "avenger" else 1, shoot)
    hits = 0
    if struck:
        lands = [cell == "on-target" or (cell == "near" and not others_near) for cell in faces(table, SCATTER_CHART)]
        hits = table.dice.total(SCATTER.several(struck), tuple([int(each) for each in lands]))
        table.step(SIEGE, f"After scatter, {hits} on target.")
    outcome = land(table, engine, hits, defence() if hits else 0, on_ship)
    outcome["strays"] = struck - hits
    if struck > hits:
        table.step(SIEGE, 'The foe puts a stray on another of their own within 6"; a wide one on anything, or nothing.')
        table.verdict = (table.verdict + " " if hits else "") + f"{counted(struck - hits, 'shot')} astray."
    return outcome


def land(table: Table, engine: str, hits: int, defence: int, on_ship: bool) -> SiegeOutcome:
    wounds = strike(table, hits, table.setting(GEAR[engine, "strength"]), defence)
    damage = 0
    table.verdict = wounds_in_words(wounds) if hits else "A miss."
    if wounds and on_ship:
        damage = table.dice.total(BATTER.several(wounds), faces(table, BATTER_CHART))
        table.verdict = counted(damage, "Batter point") + "."
        table.step(SIEGE, "The Batter chart gives " + table.verdict)
    return SiegeOutcome(hits=hits, strays=0, wounds=wounds, damage=damage)
