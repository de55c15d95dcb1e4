"""Grapples, the corvus and melee."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ....dice import Die
from ....fields import Field
from ....ruleset import Headlines
from ....table import Table
from ....words import counted, low_faces
from ..book import (
    BOTH_EMPTY,
    CAPTURE,
    CORVUS,
    CORVUS_BONUS,
    CORVUS_GRIPS_ON,
    CUTS_ON,
    GRAPPLES_ON,
    GRAPPLING,
    MELEE,
    MELEE_LOSSES,
    MWAN,
    SHOT_EMPTY,
)
from .damage import Boxes

Fighter = Literal["attacker", "defender"]

GRAPPLE = Die("grapple", "Grapple")
CUT = Die("cut", "Cut loose")
ATTACKER = Die("attacker", "Attacker's marines")
DEFENDER = Die("defender", "Defender's marines", by="target")

_ROLES = ("The attacker", "The defender")
"""What the ships are called where there is no battle to name them."""


class GrappleOutcome(TypedDict):
    attached: bool


GRAPPLE_ODDS: Headlines[GrappleOutcome] = [("Held fast", lambda grapple: grapple["attached"])]


@MWAN.procedure("grapple", "Grapple", dice=[GRAPPLE], headlines=GRAPPLE_ODDS)
def grapple(table: Table, *, corvus: Annotated[bool, Field("With a corvus")] = False) -> GrappleOutcome:
    """Throw hooks, or drop a corvus, on a ship in grappling range."""
    needs = table.value(CORVUS_GRIPS_ON if corvus else GRAPPLES_ON)
    attached = table.dice.at_most(GRAPPLE, needs)
    if corvus:
        table.step(CORVUS, f"A corvus grips on {low_faces(needs)}.", rests_on=[CORVUS_GRIPS_ON])
        table.verdict = "The corvus is down." if attached else "The corvus misses."
    else:
        table.step(GRAPPLING, f"A grapple holds on {low_faces(needs)}.", rests_on=[GRAPPLES_ON])
        table.verdict = "Grappled." if attached else "The hooks miss."
    return GrappleOutcome(attached=attached)


class CutOutcome(TypedDict):
    cut: bool


CUT_GRAPPLE_ODDS: Headlines[CutOutcome] = [("Cut loose", lambda cut: cut["cut"])]


@MWAN.procedure("cut-grapple", "Cut a grapple", dice=[CUT], headlines=CUT_GRAPPLE_ODDS)
def cut_grapple(table: Table) -> CutOutcome:
    """Hack at the lines, from the turn after they were thrown. A corvus cannot be cut."""
    needs = table.value(CUTS_ON)
    cut = table.dice.at_most(CUT, needs)
    table.step(
        GRAPPLING, f"The lines part on {low_faces(needs)}: {'they do' if cut else 'they hold'}.", rests_on=[CUTS_ON]
    )
    table.verdict = "Cut loose." if cut else "The grapple holds."
    return CutOutcome(cut=cut)


class Deck(TypedDict):
    marines: Annotated[Boxes, Field("Marine boxes")]
    corvus: Annotated[bool, Field("Corvus down", default=False)]


class MeleeOutcome(TypedDict):
    attacker_marines: int
    defender_marines: int
    captor: Fighter | None


class _Marines:
    """One ship's side of a round."""

    def __init__(self, role: Fighter, deck: Deck, name: str) -> None:
        self.role = role
        self.boxes = deck["marines"]
        self.corvus = deck["corvus"]
        self.name = name
        die = ATTACKER if role == "attacker" else DEFENDER
        self.die = die if name in _ROLES else Die(die.name, f"Marines of {name}", die.by)


def fight_round(table: Table, attacker: Deck, defender: Deck, names: tuple[str, str]) -> MeleeOutcome:
    """One round of melee, with the ships called by these names."""
    ours = _Marines("attacker", attacker, names[0])
    theirs = _Marines("defender", defender, names[1])
    table.verdict = "A tie. Nobody falls."
    if ours.boxes and theirs.boxes:
        _fight(table, ours, theirs)
    elif ours.boxes or theirs.boxes:
        empty = theirs if ours.boxes else ours
        table.step(SHOT_EMPTY, f"{empty.name} has no marines, and falls without a roll.")
    else:
        _roll_for_empty_decks(table, ours, theirs)
    captor = _captor(table, ours, theirs)
    return MeleeOutcome(attacker_marines=ours.boxes, defender_marines=theirs.boxes, captor=captor)


def _fight(table: Table, ours: _Marines, theirs: _Marines) -> None:
    """A die each. The lower total loses the difference."""
    lead = table.dice.margin(ours.die, theirs.die) + _for_corvus(table, ours) - _for_corvus(table, theirs)
    if lead == 0:
        table.step(MELEE_LOSSES, "The totals are equal.")
        return
    winner, loser = (ours, theirs) if lead > 0 else (theirs, ours)
    lost = min(abs(lead), loser.boxes)
    loser.boxes -= lost
    table.step(MELEE, f"{winner.name} wins by {abs(lead)}, which leaves the enemy {loser.boxes}.")
    table.verdict = f"{loser.name} loses {counted(lost, 'box', 'boxes')} of marines."


def _for_corvus(table: Table, marines: _Marines) -> int:
    if not marines.corvus:
        return 0
    bonus = table.value(CORVUS_BONUS)
    table.step(CORVUS, f"{marines.name} adds {bonus} for the corvus.", rests_on=[CORVUS_BONUS])
    return bonus


def _roll_for_empty_decks(table: Table, ours: _Marines, theirs: _Marines) -> None:
    lead = table.dice.margin(ours.die, theirs.die)
    table.step(BOTH_EMPTY, "Both decks are empty, so the higher plain die wins and keeps one box.")
    if lead != 0:
        winner = ours if lead > 0 else theirs
        winner.boxes = 1


def _captor(table: Table, ours: _Marines, theirs: _Marines) -> Fighter | None:
    """The ship that still has marines, when the other has none."""
    for captor, prize in ((ours, theirs), (theirs, ours)):
        if captor.boxes and not prize.boxes:
            table.step(CAPTURE, "A ship with no marines is captured.")
            table.verdict = f"{prize.name} is captured."
            return captor.role
    return None


_CAPTURES: Headlines[MeleeOutcome] = [
    ("Attacker captures", lambda fight: fight["captor"] == "attacker"),
    ("Defender captures", lambda fight: fight["captor"] == "defender"),
]


_GOES_ON: Headlines[MeleeOutcome] = [("The fight goes on", lambda fight: not fight["captor"])]
MELEE_ODDS = _CAPTURES + _GOES_ON
STRONGER_ODDS: Headlines[MeleeOutcome] = [
    ("Attacker ends stronger", lambda fight: fight["attacker_marines"] > fight["defender_marines"])
]
"""Between full decks one round captures nothing, so in a battle this is the chance that a player wants first."""


@MWAN.procedure("melee", "Melee, one round", dice=[ATTACKER, DEFENDER], headlines=MELEE_ODDS)
def melee(table: Table, *, attacker: Deck, defender: Deck) -> MeleeOutcome:
    """A die each. The lower loses the difference in marine boxes, and a ship with none left is captured."""
    return fight_round(table, attacker, defender, _ROLES)


class BoardingOutcome(MeleeOutcome):
    cut: bool


_CUT_LOOSE: Headlines[BoardingOutcome] = [("Cut loose", lambda fight: fight["cut"])]


@MWAN.procedure(
    "boarding",
    "Boarding, to a finish",
    dice=[CUT.each("round", first=2), ATTACKER.each("round"), DEFENDER.each("round")],
    headlines=_CAPTURES + _CUT_LOOSE,
)
def boarding(
    table: Table,
    *,
    attacker: Deck,
    defender: Deck,
    cutter: Annotated[Fighter | None, Field("Who tries to cut loose", help="Ignored while a corvus is down.")] = None,
) -> BoardingOutcome:
    """Fight round after round, until a ship is captured or cut loose."""
    cutting = bool(cutter) and not attacker["corvus"] and not defender["corvus"]

    # A state is both ships' marines, whether a cut comes before the round, and how the fight ended.
    def one_round(state: tuple[int, int, bool, str | None]) -> tuple[int, int, bool, str | None]:
        ours, theirs, may_cut, _ = state
        if may_cut and cut_grapple(table)["cut"]:
            return ours, theirs, cutting, "cut"
        decks = Deck(marines=ours, corvus=attacker["corvus"]), Deck(marines=theirs, corvus=defender["corvus"])
        result = fight_round(table, decks[0], decks[1], _ROLES)
        return result["attacker_marines"], result["defender_marines"], cutting, result["captor"]

    start: tuple[int, int, bool, str | None] = (attacker["marines"], defender["marines"], False, None)
    ours, theirs, _, ending = table.dice.repeat("round", start, one_round, lambda state: state[3] is not None)
    return BoardingOutcome(
        attacker_marines=ours,
        defender_marines=theirs,
        captor="attacker" if ending == "attacker" else "defender" if ending == "defender" else None,
        cut=ending == "cut",
    )
