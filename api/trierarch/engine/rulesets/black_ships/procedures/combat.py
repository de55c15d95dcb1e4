"""Matched seamanship rolls."""

from __future__ import annotations

from typing import Annotated, Literal, Sequence, TypedDict

from ....dice import Die
from ....fields import Field
from ....rules import Setting
from ....ruleset import Headlines
from ....table import Table
from ....words import signed
from ..book import BEATEN, BLACK_SHIPS, COMBAT, FACTOR, FACTORS, LOSING, NO_RAM, READINGS, SIZES, TIES
from .command import Ships
from .seamanship import Rating

ShipType = Annotated[Literal["penteconter", "trireme", "quinquereme", "hexereme", "merchant"], Field(start="trireme")]
Groups = Annotated[int, Field(low=1, high=99)]
Result = Literal["rammed", "disrupted", "driven-off", "no-result"]

ATTACKER = Die("attacker", "Attacker")
DEFENDER = Die("defender", "Defender", by="target")


class Combatant(TypedDict):
    type: ShipType
    seamanship: Rating
    ships: Annotated[Ships, Field(default=1, help="For a formation, give the leader's type and rating.")]
    groups: Annotated[Groups, Field(default=1, help="How many groups this side has in the fight.")]
    closing_in: Annotated[bool, Field(default=False)]
    aground: Annotated[bool, Field(default=False)]


class CombatOutcome(TypedDict):
    attacker_total: int
    defender_total: int
    winner: Literal["attacker", "defender"] | None
    result: Result


COMBAT_ODDS: Headlines[CombatOutcome] = [
    ("Attacker wins", lambda fight: fight["winner"] == "attacker"),
    ("A tie", lambda fight: fight["winner"] is None),
    ("Defender wins", lambda fight: fight["winner"] == "defender"),
]


@BLACK_SHIPS.procedure("combat", "Combat", dice=[ATTACKER, DEFENDER], headlines=COMBAT_ODDS)
def combat(
    table: Table, *, attacker: Combatant, defender: Combatant, flank: Annotated[bool, Field("From the flank")] = False
) -> CombatOutcome:
    """One fight between ships or formations."""
    table.require(can_ram(attacker), NO_RAM, "Merchants and ships aground cannot attack.")
    return fight(table, attacker, defender, flank, ("The attacker", "The defender"))


def can_ram(side: Combatant) -> bool:
    return side["type"] != "merchant" and not side["aground"]


def fight(
    table: Table,
    attacker: Combatant,
    defender: Combatant,
    flank: bool,
    names: Sequence[str],
    dice: Sequence[Die] = (ATTACKER, DEFENDER),
) -> CombatOutcome:
    ours = _total(table, attacker, defender, flank, dice[0], names[0])
    theirs = _total(table, defender, attacker, False, dice[1], names[1])
    if ours == theirs:
        table.step(TIES, f"{ours} each is a tie.")
        table.verdict = "No result. Both stay in combat."
        return CombatOutcome(attacker_total=ours, defender_total=theirs, winner=None, result="no-result")
    victor, loser, name = (attacker, defender, names[1]) if ours > theirs else (defender, attacker, names[0])
    table.step(COMBAT, f"{name} loses, {min(ours, theirs)} to {max(ours, theirs)}.")
    result: Result
    if not can_ram(victor):
        result = "driven-off"
        table.step(NO_RAM, "The winner cannot ram.")
    elif loser["ships"] > 1:
        result = "disrupted"
        table.step(BEATEN, "A beaten formation dissolves, and none of it sinks.")
    else:
        result = "rammed"
        table.step(LOSING, "A beaten ship is removed, and leaves a wreck marker.")
    table.verdict = f"{name} is {result.replace('-', ' ')}."
    return CombatOutcome(
        attacker_total=ours, defender_total=theirs, winner="attacker" if ours > theirs else "defender", result=result
    )


def _total(table: Table, side: Combatant, enemy: Combatant, flank: bool, die: Die, name: str) -> int:
    face = table.dice.face(die)
    table.step(COMBAT, f"{name} rolls {face}, +{side['seamanship']} for seamanship.")
    total = face + side["seamanship"] + _for_size(table, SIZES[side["type"]], SIZES[enemy["type"]])
    for factor, applies, rule, why in (
        ("larger_formation", side["ships"] > enemy["ships"] > 1, READINGS, "for the larger formation"),
        ("alone_against_a_formation", side["ships"] == 1 < enemy["ships"], READINGS, "alone against a formation"),
        ("facing_several_groups", side["groups"] == 1 < enemy["groups"], FACTORS, "facing several groups"),
        ("closing_in", side["closing_in"], FACTORS, "closing in"),
        ("flank", flank, FACTORS, "from the flank"),
    ):
        if applies:
            added = table.value(FACTOR[factor])
            total += added
            table.step(rule, f"{signed(added)} {why}.", rests_on=[FACTOR[factor]])
    return total


def _for_size(table: Table, ours: Setting[int], theirs: Setting[int]) -> int:
    larger_by = max(0, table.value(ours) - table.value(theirs))
    added = larger_by * table.value(FACTOR["larger_ship"])
    if larger_by or ours.value > theirs.value:  # A house rule that takes the bonus away has its line too.
        table.step(READINGS, f"{signed(added)} for size.", rests_on=[ours, theirs, FACTOR["larger_ship"]])
    return added
