"""Fights on deck, and the nerve to stay in them."""

from __future__ import annotations

from typing import Annotated, Literal, Sequence, TypedDict

from ....dice import FACES, Die
from ....fields import Field
from ....table import Table
from ....words import counted
from ..book import ALL_AT_SEA, COURAGE, DISPUTES, FIGHTS, RAIL
from ..profiles import Stat
from .might import Might, use_might
from .wounding import Defence, strike

Winner = Literal["attacker", "defender"]

DUEL = [Die("attacker-#", "Attacker #"), Die("defender-#", "Defender #", by="target")]
TIE = Die("tie", "Drawn fight", by=None)
BLOWS = [
    [Die(f"{side}.wound-#", "To wound #", by), Die(f"{side}.split-#", "Second die to wound #", by)]
    for side, by in (("attacker", "ship"), ("defender", "target"))
]
OWN_FIGHT_DICE = DUEL + BLOWS[0] + BLOWS[1]
NERVE = [Die("courage-1", "Courage 1"), Die("courage-2", "Courage 2")]
DISPUTE = Die("dispute", "Roll-off", by=None)


class Fighter(TypedDict):
    fight: Stat
    attacks: Annotated[int, Field(low=1, high=8, help="Of all this side's models in the fight.")]
    strength: Stat
    defence: Defence
    wounds: Annotated[Stat, Field(default=1)]
    two_handed: Annotated[bool, Field(default=False)]
    elven_blade: Annotated[bool, Field(default=False)]
    trapped: Annotated[bool, Field(default=False)]


class FightOutcome(TypedDict):
    winner: Winner
    wounds: int
    slain: bool


@ALL_AT_SEA.procedure(
    "fight",
    "Fight",
    dice=OWN_FIGHT_DICE + [TIE],
    headlines=[
        ("Attacker wins", lambda fight: fight["winner"] == "attacker"),
        ("Defender slain", lambda fight: fight["slain"] and fight["winner"] == "attacker"),
        ("Attacker slain", lambda fight: fight["slain"] and fight["winner"] == "defender"),
    ],
)
def fight(table: Table, *, attacker: Fighter, defender: Fighter, might: Might = None) -> FightOutcome:
    """One fight between models."""
    use_might(table, might, OWN_FIGHT_DICE)
    sides = (attacker, defender)
    won = duel(table, sides)
    wounds = blows(table, sides, won)
    slain = wounds == sides[1 - won]["wounds"]
    winner: Winner = "defender" if won else "attacker"
    harm = "slays the foe" if slain else "deals " + counted(wounds, "wound") if wounds else "does no harm"
    table.verdict = f"The {winner} wins, and {harm}."
    return FightOutcome(winner=winner, wounds=wounds, slain=slain)


def _scores(side: Fighter) -> tuple[int, ...]:
    return (1, 1, 2, 3, 4, 5) if side["two_handed"] else FACES


def duel(table: Table, sides: Sequence[Fighter]) -> int:
    """0 if the attacker wins, and 1 if the defender does."""
    attacker, defender = sides
    best = table.dice.best(DUEL[0].several(attacker["attacks"]), _scores(attacker))
    against = tuple([int(score > best) - int(score < best) for score in _scores(defender)])
    lead = table.dice.best(DUEL[1].several(defender["attacks"]), against)
    heavy = " Two-handed weapons count 1 less." if attacker["two_handed"] or defender["two_handed"] else ""
    table.step(
        FIGHTS, f"The attacker's best is {best}, and the defender's is {('lower', 'equal', 'higher')[lead + 1]}.{heavy}"
    )
    if not lead:
        lead = defender["fight"] - attacker["fight"]
        table.step(FIGHTS, f"Fight {attacker['fight']} against Fight {defender['fight']}.")
    if lead:
        return int(lead > 0)
    highest = 3 + int(attacker["elven_blade"]) - int(defender["elven_blade"])
    table.step(FIGHTS, f"The attacker takes the roll-off on 1 to {highest}.")
    return int(not table.dice.at_most(TIE, highest))


def blows(table: Table, sides: Sequence[Fighter], won: int) -> int:
    """The wounds that the winner deals, to no more than the loser has."""
    winner, loser = sides[won], sides[1 - won]
    if loser["trapped"]:
        table.step(FIGHTS, "A trapped foe is struck twice for each Attack.")
    hits = winner["attacks"] * (2 if loser["trapped"] else 1)
    wounds = strike(table, hits, winner["strength"], loser["defence"], int(winner["two_handed"]), BLOWS[won])
    return min(wounds, loser["wounds"])


class RailChoices(TypedDict):
    may_jump: bool
    may_be_pushed: bool


@ALL_AT_SEA.procedure("rail", "Trapped at the rail")
def rail(table: Table, *, foes: Annotated[int, Field(low=1, high=99)], troll: bool = False) -> RailChoices:
    """The choices when a trapped fighter loses at the ship's side."""
    needed = 7 if troll else 4
    table.step(RAIL, f"{counted(foes, 'foe')}, and it takes {needed} to push {'a Troll' if troll else 'anyone'} over.")
    pushed = foes >= needed
    table.verdict = "Take double strikes, or jump and swim." + (" The foes may push instead." if pushed else "")
    return RailChoices(may_jump=True, may_be_pushed=pushed)


class CourageOutcome(TypedDict):
    passed: bool


@ALL_AT_SEA.procedure("courage", "Courage", dice=NERVE, headlines=[("Passed", lambda test: test["passed"])])
def courage(table: Table, *, courage: Annotated[Stat, Field(low=0)], might: Might = None) -> CourageOutcome:
    """One model's test, once its side is down to a quarter."""
    use_might(table, might, NERVE)
    rolled = table.dice.total(NERVE)
    passed = rolled + courage >= 10
    table.step(COURAGE, f"{rolled} and Courage {courage} make {rolled + courage}, against 10.")
    table.verdict = "Stands firm." if passed else "Flees."
    return CourageOutcome(passed=passed)


class Ruling(TypedDict):
    winner: Literal["first", "second"]


@ALL_AT_SEA.procedure("dispute", "Settle a dispute", dice=[DISPUTE])
def dispute(table: Table) -> Ruling:
    """Let a die choose between two readings."""
    ruling = Ruling(winner="first" if table.dice.at_most(DISPUTE, 3) else "second")
    table.step(DISPUTES, "1 to 3 goes to the first player to make a case.")
    table.verdict = f"The {ruling['winner']} player's reading stands."
    return ruling
