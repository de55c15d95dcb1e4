"""Ramming, contact and cutting loose."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from .... import words
from ....dice import Die
from ....fields import Distance, Field
from ....problems import invalid
from ....table import Table
from ....values import Json
from ....words import INCH, counted, signed
from ..book import ALL_AT_SEA, CONTACT, CUTTING, FITTED_RAM, GRAPPLING, RAMMING, RECOIL, SHOVING, WOUNDING
from ..charts import CUTS_ON, RECOIL_ON, SHOVE_INCHES, SIZE_ORDER, Size, aside, cell, defence_of, roll
from .might import Might, use_might
from .wounding import to_wound

Run = Annotated[Distance, Field("Inches run", start=4)]
Modifier = Annotated[int, Field(low=-9, high=9)]
Models = Annotated[int, Field(low=0, high=999)]
Contact = Literal["headlong", "alongside"]
Route = Literal["cleared", "larger", "few-boarders"]

WOUND = [Die("wound", "To wound"), Die("wound.split", "Second die to wound")]
REROLL = [Die("wound.reroll", "To wound, again"), Die("wound.split.reroll", "Second die, again")]
DAMAGE = Die("damage", "Batter points")
SELF_HIT = Die("self-hit", "Rammer hit?")
SELF_WOUND = [Die("self-wound", "Rammer wounded?"), Die("self-wound.split", "Rammer wounded? Second die")]
SELF_DAMAGE = Die("self-damage", "Rammer's Batter points")
RAM_DICE = [WOUND[0], REROLL[0], WOUND[1], REROLL[1], DAMAGE, SELF_HIT] + SELF_WOUND + [SELF_DAMAGE]
CUT = Die("cut", "Cut loose")


class Strength(TypedDict):
    strength: int


@ALL_AT_SEA.procedure("ram-strength", "Ram Strength")
def ram_strength(table: Table, *, size: Size, inches: Run, umbar: bool = False, modifier: Modifier = 0) -> Strength:
    """How hard a ship strikes after its run."""
    strength = _strength(table, {"size": size, "umbar": umbar}, inches, modifier)
    table.verdict = f"Strength {strength}."
    return Strength(strength=strength)


def _strength(table: Table, hull: Json, run: int, modifier: int) -> int:
    defence = defence_of(table, hull)
    table.step(RAMMING, f"Half of Defence {defence} is {defence // 2}.")
    strength = min(10, defence // 2 + run // INCH)
    table.step(RAMMING, f"A run of {words.inches(run)} makes that {strength}{', the most' if strength == 10 else ''}.")
    if modifier or cell(aside(table), hull, "ram_modifier"):
        modifier += cell(table, hull, "ram_modifier")
        table.step(RAMMING, f"Modifiers of {signed(modifier)}, staying within 1 to 10.")
    return max(1, min(10, strength + modifier))


class Rammed(TypedDict):
    size: Size
    umbar: Annotated[bool, Field(default=False)]


class Rammer(Rammed):
    fitted_ram: Annotated[bool, Field(default=False)]


class RamOutcome(TypedDict):
    strength: int
    wounded: bool
    damage: int
    grappled: bool
    self_damage: Annotated[int, Field("Damage to the rammer")]


@ALL_AT_SEA.procedure(
    "ram",
    "Ram",
    dice=RAM_DICE,
    headlines=[("Target damaged", lambda ram: ram["wounded"]), ("Rammer damaged", lambda ram: ram["self_damage"])],
)
def ram(
    table: Table, *, attacker: Rammer, defender: Rammed, inches: Run, modifier: Modifier = 0, might: Might = None
) -> RamOutcome:
    """Strike another ship, after one turn of 45° at most."""
    use_might(table, might, RAM_DICE)
    strength = _strength(table, attacker, inches, modifier)
    wounded = _wounds(table, strength, defender, WOUND, attacker["fitted_ram"])
    damage = 0
    if wounded:
        chart = cell(table, attacker, "ram_damage")
        damage = roll(table, DAMAGE, chart)
        table.step(RAMMING, f"This rammer does {chart}: {counted(damage, 'Batter point')}.")
    else:
        table.step(GRAPPLING, "The ships are not grappled, unless the rammer chooses to board.")
    recoil = _recoil(table, attacker, defender, strength)
    table.verdict = f"{counted(damage, 'Batter point')}, and grappled." if wounded else "The ram does no damage."
    if recoil:
        table.verdict += f" The rammer takes {recoil}."
    return RamOutcome(strength=strength, wounded=wounded, damage=damage, grappled=wounded, self_damage=recoil)


def _wounds(table: Table, strength: int, hull: Json, dice: list[Die], rerolls: bool) -> bool:
    targets, needs = to_wound(table, strength, defence_of(table, hull))
    table.step(WOUNDING, needs + ".")
    for die, reroll, target in zip(dice, REROLL, targets):
        if not table.dice.at_least(die, target):
            if not rerolls:
                return False
            table.step(FITTED_RAM, "The fitted ram re-rolls a failed die.")
            if not table.dice.at_least(reroll, target):
                return False
    return bool(targets)


def is_larger(hull: Json, other: Json) -> bool:
    return SIZE_ORDER.index(hull["size"]) > SIZE_ORDER.index(other["size"])


def _recoil(table: Table, attacker: Rammer, defender: Rammed, strength: int) -> int:
    case = "fitted" if attacker["fitted_ram"] else "smaller" if is_larger(defender, attacker) else "other"
    needs = table.setting(RECOIL_ON[case])
    hit = table.dice.at_least(SELF_HIT, needs)
    table.step(
        FITTED_RAM if case == "fitted" else RECOIL, f"The rammer is hit on {needs}+: {'a' if hit else 'no'} hit."
    )
    if not (hit and _wounds(table, strength, attacker, SELF_WOUND, False)):
        return 0
    damage = table.dice.d3(SELF_DAMAGE)
    table.step(RECOIL, f"The collision costs the rammer {counted(damage, 'Batter point')}.")
    return damage


class Meeting(TypedDict):
    contact: Contact


@ALL_AT_SEA.procedure("contact", "Headlong or alongside?")
def contact(
    table: Table,
    *,
    strikes: Annotated[Literal["side", "bow", "stern"], Field("Touches the enemy's")],
    with_bow: Annotated[bool, Field("With her own bow")] = True,
    right_angle: Annotated[bool, Field("At a right angle")] = False,
) -> Meeting:
    """How two ships have met."""
    if with_bow and (strikes != "side" or right_angle):
        table.step(CONTACT, "The ships stay as they are, with only the bow to board from.")
        table.verdict = "Headlong."
        return Meeting(contact="headlong")
    table.step(CONTACT, "After all movement, swing the hulls together about the point where they met.")
    table.verdict = "Alongside."
    return Meeting(contact="alongside")


class CutOutcome(TypedDict):
    route: Route | None
    free: bool


@ALL_AT_SEA.procedure("cut-loose", "Cut loose", dice=[CUT], headlines=[("Free", lambda cut: cut["free"])])
def cut_loose(
    table: Table,
    *,
    enemy_alive: Annotated[Models, Field("The enemy ship's living models", start=10)],
    enemy_aboard: Annotated[Models, Field("Of those, on your deck")],
    larger: Annotated[bool, Field("Yours is the larger ship")] = False,
    spare_models: Annotated[Models, Field(help="Neither fighting nor in the minimum crew.")] = 0,
    might: Might = None,
) -> CutOutcome:
    """Try the best way out of a grapple, at the end of the Fight phase."""
    if enemy_aboard > enemy_alive:
        raise invalid("/enemy_aboard", f"Only {enemy_alive} are alive to be aboard.")
    use_might(table, might, [CUT])
    route = best_route(enemy_alive, enemy_aboard, larger, spare_models)
    boarders = f"{enemy_aboard} of the enemy's {enemy_alive} are aboard"
    free = route == "cleared"
    if route is None:
        table.step(CUTTING, boarders + ", which is not fewer than half.")
    elif free:
        table.step(CUTTING, "Nobody is left to hold the lines.")
    else:
        needs = table.setting(CUTS_ON[route])
        free = table.dice.at_least(CUT, needs)
        why = "The larger ship has two models to spare" if route == "larger" else boarders
        table.step(CUTTING, f"{why}, so it takes {needs}+.")
    table.verdict = "The lines hold." if route else "Too hard pressed to cut loose."
    if free:
        table.verdict = f'Free. Shove off up to {table.setting(SHOVE_INCHES)}".'
        table.step(SHOVING, "She may shove off in any direction.")
    return CutOutcome(route=route, free=free)


def best_route(alive: int, aboard: int, larger: bool, spare: int) -> Route | None:
    if not alive:
        return "cleared"
    return "larger" if larger and spare >= 2 else "few-boarders" if aboard * 2 < alive else None
