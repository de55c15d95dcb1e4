"""Fights on deck, and the nerve to stay in them."""

from __future__ import annotations

from typing import Annotated, Callable, Literal, Sequence, Tuple, TypedDict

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


Side = Sequence[Tuple[str, Fighter]]  # noqa: UP006 (MicroPython cannot subscript `tuple`)
"""Each kind of model on one side of a fight, after the caption for its dice."""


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
    sides = ([("", attacker)], [("", defender)])
    won = duel(table, sides)
    wounds = blows(table, sides, won)[0]
    slain = wounds == (attacker if won else defender)["wounds"]
    winner: Winner = "defender" if won else "attacker"
    harm = "slays the foe" if slain else "deals " + counted(wounds, "wound") if wounds else "does no harm"
    table.verdict = f"The {winner} wins, and {harm}."
    return FightOutcome(winner=winner, wounds=wounds, slain=slain)


def _top_die(table: Table, die: Die, side: Side, read: Callable[[int], int]) -> int:
    readings, rolled = [], 0
    for caption, fighter in side:
        scores = (1, 1, 2, 3, 4, 5) if fighter["two_handed"] else FACES
        dice = die.after(rolled, caption).several(fighter["attacks"])
        readings.append(table.dice.best(dice, tuple([read(score) for score in scores])))
        rolled += fighter["attacks"]
    return max(readings)


def duel(table: Table, sides: Sequence[Side]) -> int:
    """0 if the attacker wins, and 1 if the defender does."""
    best = _top_die(table, DUEL[0], sides[0], lambda score: score)
    lead = _top_die(table, DUEL[1], sides[1], lambda score: int(score > best) - int(score < best))
    two_handed = any(fighter["two_handed"] for side in sides for _, fighter in side)
    heavy = " Two-handed weapons count 1 less." if two_handed else ""
    table.step(
        FIGHTS, f"The attacker's best is {best}, and the defender's is {('lower', 'equal', 'higher')[lead + 1]}.{heavy}"
    )
    if not lead:
        ours, theirs = [max([fighter["fight"] for _, fighter in side]) for side in sides]
        lead = theirs - ours
        table.step(FIGHTS, f"Fight {ours} against Fight {theirs}.")
    if lead:
        return int(lead > 0)
    our_blade, their_blade = [any(fighter["elven_blade"] for _, fighter in side) for side in sides]
    highest = 3 + int(our_blade) - int(their_blade)
    table.step(FIGHTS, f"The attacker takes the roll-off on 1 to {highest}.")
    return int(not table.dice.at_most(TIE, highest))


def blows(table: Table, sides: Sequence[Side], won: int) -> list[int]:
    """The wounds dealt to each kind of loser, to no more than it has. Strikes fall on the first kind still standing."""
    losers = [fighter for _, fighter in sides[1 - won]]
    trapped = losers[0]["trapped"]
    if trapped:
        table.step(FIGHTS, "A trapped foe is struck twice for each Attack.")
    left, struck = [loser["wounds"] for loser in losers], 0
    for caption, winner in sides[won]:
        strikes = winner["attacks"] * (2 if trapped else 1)
        while strikes and any(left):
            foe = [bool(wounds) for wounds in left].index(True)
            # No more at once than could fell these, so that none is wasted while others stand behind them.
            hits = min(strikes, left[foe]) if any(left[foe + 1 :]) else strikes
            dice = [die.after(struck, caption) for die in BLOWS[won]]
            wounds = strike(table, hits, winner["strength"], losers[foe]["defence"], int(winner["two_handed"]), dice)
            left[foe], strikes, struck = max(0, left[foe] - wounds), strikes - hits, struck + hits
    return [loser["wounds"] - wounds for loser, wounds in zip(losers, left)]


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
