"""Bows and siege engines."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ....dice import Die
from ....fields import Field
from ....rules import Figures
from ....ruleset import Headlines
from ....table import Table
from ....words import counted
from ..book import ALL_AT_SEA, SHOOTING, SIEGE, SIEGE_ROLLS
from ..charts import BATTER_CHART, SCATTER_CHART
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


def to_hit(table: Table, shots: int, shoot: int, obstacles: int = 0, rests_on: Figures = ()) -> int:
    """How many shots hit, and pass every obstacle."""
    return table.dice.stage(lambda: _roll_to_hit(table, shots, shoot, obstacles, rests_on))


def _roll_to_hit(table: Table, shots: int, shoot: int, obstacles: int, rests_on: Figures) -> int:
    hits = table.dice.passes(HIT.several(shots), shoot)
    table.step(SHOOTING, f"{counted(shots, 'shot')} at {shoot}+: {counted(hits, 'hit')}.", rests_on)
    for die in OBSTACLES[:obstacles]:
        if hits:
            hits = table.dice.passes(die.several(hits), 4)
            table.step(SHOOTING, f"An obstacle is passed on 4+, which leaves {hits}.")
    return hits


def arrows_land(table: Table, hits: int, strength: int, defence: int, rests_on: Figures = ()) -> Volley:
    wounds = table.dice.stage(lambda: strike(table, hits, strength, defence, rests_on=rests_on))
    table.verdict = wounds_in_words(wounds) if hits else "A miss."
    return Volley(hits=hits, wounds=wounds)


SHOOT_ODDS: Headlines[Volley] = [("A wound", lambda volley: volley["wounds"])]


@ALL_AT_SEA.procedure("shoot", "Shoot", dice=SHOOT_DICE, headlines=SHOOT_ODDS)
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
    return arrows_land(table, to_hit(table, shots, shoot, obstacles), strength, defence)


class Target:
    """What an engine is fired at: a ship or her crew. `cells` are any chart cells that gave the Defence."""

    def __init__(self, is_ship: bool, defence: int, cells: Figures = ()) -> None:
        self.is_ship = is_ship
        self.defence = defence
        self.cells = cells


class SiegeOutcome(TypedDict):
    hits: Annotated[int, Field("Hits on target")]
    strays: Annotated[int, Field(help="Hits that scatter, for the foe to place.")]
    wounds: int
    damage: Annotated[int, Field("Batter points")]


SIEGE_SHOT_ODDS: Headlines[SiegeOutcome] = [
    ("On target", lambda shot: shot["hits"]),
    ("A wound", lambda shot: shot["wounds"]),
]


@ALL_AT_SEA.procedure("siege-shot", "Siege shot", dice=SIEGE_DICE, headlines=SIEGE_SHOT_ODDS)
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
    return fire(table, engine, Target(aim == "ship", defence), shoot, others_near)


def fire(table: Table, engine: Engine, target: Target, shoot: int, others_near: bool) -> SiegeOutcome:
    struck = to_hit(table, table.dice.face(SHOTS) if rolls_for_shots(engine) else 1, shoot)
    hits = _scatter(table, struck, others_near) if struck else 0
    outcome = land(table, engine, target, hits)
    outcome["strays"] = struck - hits
    if outcome["strays"]:
        table.step(
            SIEGE_ROLLS, 'The foe puts a stray on another of their own within 6"; a wide one on anything, or nothing.'
        )
        astray = counted(outcome["strays"], "shot") + " astray."
        table.verdict = f"{_harm(outcome, target)} {astray}" if hits else astray
    return outcome


def _scatter(table: Table, shots: int, others_near: bool) -> int:
    """How many stay on target. A near miss does, when the foe has nowhere else to put it."""
    staying = ("on-target",) if others_near else ("on-target", "near")
    hits = table.dice.total(
        SCATTER.several(shots), tuple([int(table.value(cell) in staying) for cell in SCATTER_CHART])
    )
    table.step(SIEGE_ROLLS, f"After scatter, {hits} on target.", rests_on=SCATTER_CHART)
    return hits


def land(table: Table, engine: Engine, target: Target, hits: int) -> SiegeOutcome:
    strength = GEAR[engine, "strength"]
    wounds = strike(table, hits, table.value(strength), target.defence, rests_on=list(target.cells) + [strength])
    damage = 0
    if wounds and target.is_ship:
        damage = table.dice.total(BATTER.several(wounds), tuple([table.value(cell) for cell in BATTER_CHART]))
        table.step(SIEGE, f"The Batter chart gives {counted(damage, 'Batter point')}.", rests_on=BATTER_CHART)
    outcome = SiegeOutcome(hits=hits, strays=0, wounds=wounds, damage=damage)
    table.verdict = _harm(outcome, target) if hits else "A miss."
    return outcome


def _harm(shot: SiegeOutcome, target: Target) -> str:
    if shot["wounds"] and target.is_ship:
        return counted(shot["damage"], "Batter point") + "."
    return wounds_in_words(shot["wounds"])


def rolls_for_shots(engine: Engine) -> bool:
    return engine == "avenger"


def arc_of(engine: Engine) -> str:
    return "swivels" if engine == "avenger" else "45° over the bow"
