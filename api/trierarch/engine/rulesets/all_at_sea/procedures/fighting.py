"""Fights on deck, and the nerve to stay in them."""

from __future__ import annotations

from typing import Annotated, Literal, TypeAlias, TypedDict

from ....dice import FACES, Die
from ....fields import Field
from ....rules import Figures
from ....ruleset import Headlines
from ....table import Table
from ....words import counted
from ..book import ALL_AT_SEA, COURAGE, FIGHTS, RAIL, ROLL_OFF
from ..profiles import Stat
from .fighters import Fighter, Models, Role, Side
from .might import Might, use_might
from .wounding import strike

DUEL = {"attacker": Die("attacker-#", "Attacker #"), "defender": Die("defender-#", "Defender #", by="target")}
TIE = Die("tie", "Drawn fight", by=None)
BLOWS = {
    role: [Die(f"{role}.wound-#", "To wound #", by), Die(f"{role}.split-#", "Second die to wound #", by)]
    for role, by in (("attacker", "ship"), ("defender", "target"))
}
OWN_FIGHT_DICE = [DUEL["attacker"], DUEL["defender"]] + BLOWS["attacker"] + BLOWS["defender"]
NERVE = [Die("courage-1", "Courage 1"), Die("courage-2", "Courage 2")]
DISPUTE = Die("dispute", "Roll-off", by=None)

TWO_HANDED = (1, 1, 2, 3, 4, 5)
"""What each face scores in the duel for a two-handed weapon: 1 less, but never below 1."""

_Blows: TypeAlias = "tuple[int, int]"
"""The strikes made so far, and the wounds that they have dealt."""


class FightOutcome(TypedDict):
    winner: Role
    wounds: int
    slain: bool


FIGHT_ODDS: Headlines[FightOutcome] = [
    ("Attacker wins", lambda fight: fight["winner"] == "attacker"),
    ("Defender slain", lambda fight: fight["slain"] and fight["winner"] == "attacker"),
    ("Attacker slain", lambda fight: fight["slain"] and fight["winner"] == "defender"),
]


@ALL_AT_SEA.procedure("fight", "Fight", dice=OWN_FIGHT_DICE + [TIE], headlines=FIGHT_ODDS)
def fight(table: Table, *, attacker: Fighter, defender: Fighter, might: Might = None) -> FightOutcome:
    """One fight between models."""
    use_might(table, might, OWN_FIGHT_DICE)
    attackers = Side("attacker", [Models(attacker)])
    defenders = Side("defender", [Models(defender)])
    winner = duel(table, attackers, defenders)
    loser = defenders if winner is attackers else attackers
    wounds = strike_blows(table, winner, loser)
    slain = not loser.standing()
    if slain:
        harm = "slays the foe"
    elif wounds:
        harm = "deals " + counted(wounds, "wound")
    else:
        harm = "does no harm"
    table.verdict = f"The {winner.role} wins, and {harm}."
    return FightOutcome(winner=winner.role, wounds=wounds, slain=slain)


def duel(table: Table, attacker: Side, defender: Side) -> Side:
    """The winner: the side with the best die, or else with the higher Fight, or else by a roll-off."""
    return (
        _best_die(table, attacker, defender)
        or _higher_fight(table, attacker, defender)
        or _roll_off(table, attacker, defender)
    )


def _best_die(table: Table, attacker: Side, defender: Side) -> Side | None:
    ours = table.dice.stage(lambda: _best_score(table, attacker))
    # The defender's is only lower, equal or higher, so the odds need not tell other scores apart.
    theirs = table.dice.stage(lambda: _best_score(table, defender, at_least=ours - 1, at_most=ours + 1))
    compared = "lower" if theirs < ours else "higher" if theirs > ours else "equal"
    text = f"The best die for {attacker.called} is {ours}, and the best for {defender.called} is {compared}."
    if attacker.has("two_handed") or defender.has("two_handed"):
        text += " Two-handed weapons count 1 less."
    table.step(FIGHTS, text, rests_on=attacker.cells("attacks") + defender.cells("attacks"))
    return attacker if ours > theirs else defender if theirs > ours else None


def _best_score(table: Table, side: Side, at_least: int = 1, at_most: int = 6) -> int:
    """Rolls a die for each Attack."""
    best = 0
    rolled = 0
    for models in side.models:
        dice = DUEL[side.role].after(rolled, models.caption).several(models.fighter["attacks"])
        scores = TWO_HANDED if models.fighter["two_handed"] else FACES
        told_apart = [max(best, at_least, min(at_most, score)) for score in scores]
        best = max(best, table.dice.best(dice, tuple(told_apart)))
        rolled += len(dice)
    return best


def _higher_fight(table: Table, attacker: Side, defender: Side) -> Side | None:
    ours = attacker.best_fight()
    theirs = defender.best_fight()
    cells = attacker.cells("fight") + defender.cells("fight")
    table.step(FIGHTS, f"Fight {ours} against Fight {theirs}.", rests_on=cells)
    return attacker if ours > theirs else defender if theirs > ours else None


def _roll_off(table: Table, attacker: Side, defender: Side) -> Side:
    """Three faces each. An Elven blade takes one from the other side."""
    attacker_wins_on = 3
    if attacker.has("elven_blade"):
        attacker_wins_on += 1
    if defender.has("elven_blade"):
        attacker_wins_on -= 1
    table.step(FIGHTS, f"The roll-off goes to {attacker.called} on 1 to {attacker_wins_on}.")
    return attacker if table.dice.at_most(TIE, attacker_wins_on) else defender


def strike_blows(table: Table, winner: Side, loser: Side) -> int:
    """The winner strikes once for each Attack, or twice at a trapped foe. Returns the wounds dealt."""
    strikes_an_attack = 1
    if loser.has("trapped"):
        strikes_an_attack = 2
        table.step(FIGHTS, "A trapped foe is struck twice for each Attack.")
    strikes = [models for models in winner.models for _ in range(models.fighter["attacks"] * strikes_an_attack)]

    def strike_on(so_far: _Blows) -> _Blows:
        struck, wounds = so_far
        loser.have_taken(wounds)
        strikers = strikes[struck]
        struck += _strike_the_foremost(table, winner, strikers, loser, strikes[struck:].count(strikers), struck)
        return struck, loser.wounds_taken()

    def is_over(so_far: _Blows) -> bool:
        struck, wounds = so_far
        return struck == len(strikes) or wounds == loser.wounds()

    _, wounds = table.dice.until((0, 0), strike_on, is_over)
    loser.have_taken(wounds)
    return wounds


def _strike_the_foremost(table: Table, winner: Side, strikers: Models, loser: Side, strikes: int, struck: int) -> int:
    """Strength against Defence, at +1 for a two-handed weapon. Returns how many of the strikes it took."""
    foes = loser.standing()[0]
    # No more at once than could fell these, so that none is wasted while others stand behind them.
    hits = min(strikes, foes.wounds_left) if len(loser.standing()) > 1 else strikes
    strength = strikers.fighter["strength"]
    defence = foes.fighter["defence"]
    bonus = 1 if strikers.fighter["two_handed"] else 0
    dice = [die.after(struck, strikers.caption) for die in BLOWS[winner.role]]
    cells = strikers.cells("attacks") + strikers.cells("strength") + foes.cells("defence")
    if winner.is_mixed() or loser.is_mixed():
        cells += loser.cells("wounds")  # They settle where each strike falls.
    foes.take(strike(table, hits, strength, defence, bonus, dice, rests_on=cells))
    return hits


def foes_to_push(troll: bool) -> int:
    return 7 if troll else 4


class RailChoices(TypedDict):
    may_jump: bool
    may_be_pushed: bool


@ALL_AT_SEA.procedure("rail", "Trapped at the rail")
def rail(table: Table, *, foes: Annotated[int, Field(low=1, high=99)], troll: bool = False) -> RailChoices:
    """The choices when a trapped fighter loses at the ship's side."""
    needed = foes_to_push(troll)
    table.step(RAIL, f"{counted(foes, 'foe')}, and it takes {needed} to push {'a Troll' if troll else 'anyone'} over.")
    pushed = foes >= needed
    table.verdict = "Take double strikes, or jump and swim." + (" The foes may push instead." if pushed else "")
    return RailChoices(may_jump=True, may_be_pushed=pushed)


class CourageOutcome(TypedDict):
    passed: bool


COURAGE_ODDS: Headlines[CourageOutcome] = [("Passed", lambda test: test["passed"])]


@ALL_AT_SEA.procedure("courage", "Courage", dice=NERVE, headlines=COURAGE_ODDS)
def courage(table: Table, *, courage: Annotated[Stat, Field(low=0)], might: Might = None) -> CourageOutcome:
    """One model's test, once its side is down to a quarter."""
    use_might(table, might, NERVE)
    return roll_courage(table, courage)


def roll_courage(table: Table, courage: int, rests_on: Figures = ()) -> CourageOutcome:
    rolled = table.dice.total(NERVE)
    passed = rolled + courage >= 10
    table.step(COURAGE, f"A roll of {rolled} and Courage {courage} make {rolled + courage}. It takes 10.", rests_on)
    table.verdict = "Stands firm." if passed else "Flees."
    return CourageOutcome(passed=passed)


class Ruling(TypedDict):
    winner: Literal["first", "second"]


@ALL_AT_SEA.procedure("dispute", "Settle a dispute", dice=[DISPUTE])
def dispute(table: Table) -> Ruling:
    """Let a die choose between two readings."""
    ruling = Ruling(winner="first" if table.dice.at_most(DISPUTE, 3) else "second")
    table.step(ROLL_OFF, "1 to 3 goes to the first player to make a case.")
    table.verdict = f"The {ruling['winner']} player's reading stands."
    return ruling
