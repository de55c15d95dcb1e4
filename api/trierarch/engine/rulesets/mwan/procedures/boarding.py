"""Grapples, the corvus and melee."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ....dice import Die
from ....fields import Field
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
    MWAN,
    SHOT_EMPTY,
)
from .damage import Boxes

Fighter = Literal["attacker", "defender"]

GRAPPLE = Die("grapple", "Grapple")
CUT = Die("cut", "Cut loose")
ATTACKER = Die("attacker", "Attacker's marines")
DEFENDER = Die("defender", "Defender's marines", by="target")


class GrappleOutcome(TypedDict):
    attached: bool


@MWAN.procedure("grapple", "Grapple", dice=[GRAPPLE], headlines=[("Held fast", lambda grapple: grapple["attached"])])
def grapple(table: Table, *, corvus: Annotated[bool, Field("With a corvus")] = False) -> GrappleOutcome:
    """Throw hooks, or drop a corvus, on a ship within 1"."""
    needs = table.setting(CORVUS_GRIPS_ON if corvus else GRAPPLES_ON)
    attached = table.dice.at_most(GRAPPLE, needs)
    if corvus:
        table.step(CORVUS, f"A corvus grips on {low_faces(needs)}.")
        table.verdict = "The corvus is down." if attached else "The corvus misses."
    else:
        table.step(GRAPPLING, f"A grapple holds on {low_faces(needs)}.")
        table.verdict = "Grappled." if attached else "The hooks miss."
    return GrappleOutcome(attached=attached)


class CutOutcome(TypedDict):
    cut: bool


@MWAN.procedure("cut-grapple", "Cut a grapple", dice=[CUT], headlines=[("Cut loose", lambda cut: cut["cut"])])
def cut_grapple(table: Table) -> CutOutcome:
    """Hack at the lines, from the turn after they were thrown. A corvus cannot be cut."""
    needs = table.setting(CUTS_ON)
    cut = table.dice.at_most(CUT, needs)
    table.step(GRAPPLING, f"The lines part on {low_faces(needs)}: {'they do' if cut else 'they hold'}.")
    table.verdict = "Cut loose." if cut else "The grapple holds."
    return CutOutcome(cut=cut)


class Deck(TypedDict):
    marines: Annotated[Boxes, Field("Marine boxes")]
    corvus: Annotated[bool, Field("Corvus down", default=False)]


class MeleeOutcome(TypedDict):
    attacker_marines: int
    defender_marines: int
    captor: Fighter | None


def fight_round(table: Table, attacker: Deck, defender: Deck, names: tuple[str, str]) -> MeleeOutcome:
    """One round of melee, with the ships called by these names."""
    marines = [attacker["marines"], defender["marines"]]
    captor: int | None = None
    table.verdict = "A tie. Nobody falls."
    if not any(marines):
        margin = table.dice.margin(ATTACKER, DEFENDER)
        table.step(BOTH_EMPTY, "Both decks are empty, so the higher plain die wins and keeps one box.")
        if margin:
            captor = 0 if margin > 0 else 1
            marines[captor] = 1
    elif not all(marines):
        captor = 0 if marines[0] else 1
        table.step(SHOT_EMPTY, f"{names[1 - captor]} has no marines, and falls without a roll.")
    else:
        margin = (
            table.dice.margin(ATTACKER, DEFENDER)
            + _bonus(table, attacker, names[0])
            - _bonus(table, defender, names[1])
        )
        if margin:
            winner, loser = (0, 1) if margin > 0 else (1, 0)
            lost = min(abs(margin), marines[loser])
            marines[loser] -= lost
            table.step(MELEE, f"{names[winner]} wins by {abs(margin)}, which leaves the enemy {marines[loser]}.")
            table.verdict = f"{names[loser]} loses {counted(lost, 'box', 'boxes')} of marines."
            captor = None if marines[loser] else winner
        else:
            table.step(MELEE, "The totals are equal.")
    if captor is not None:
        table.step(CAPTURE, "A ship with no marines is captured.")
        table.verdict = f"{names[1 - captor]} is captured."
    return MeleeOutcome(
        attacker_marines=marines[0],
        defender_marines=marines[1],
        captor=None if captor is None else "defender" if captor else "attacker",
    )


def _bonus(table: Table, deck: Deck, name: str) -> int:
    if not deck["corvus"]:
        return 0
    bonus = table.setting(CORVUS_BONUS)
    table.step(CORVUS, f"{name} adds {bonus} for the corvus.")
    return bonus


_ROLES = ("The attacker", "The defender")
_CAPTURES = [
    ("Attacker captures", lambda fight: fight["captor"] == "attacker"),
    ("Defender captures", lambda fight: fight["captor"] == "defender"),
]


@MWAN.procedure(
    "melee",
    "Melee, one round",
    dice=[ATTACKER, DEFENDER],
    headlines=_CAPTURES + [("The fight goes on", lambda fight: not fight["captor"])],
)
def melee(table: Table, *, attacker: Deck, defender: Deck) -> MeleeOutcome:
    """A die each. The lower loses the difference in marine boxes, and a ship with none left is captured."""
    return fight_round(table, attacker, defender, _ROLES)


class BoardingOutcome(MeleeOutcome):
    cut: bool


@MWAN.procedure(
    "boarding",
    "Boarding, to a finish",
    dice=[CUT.each("round", first=2), ATTACKER.each("round"), DEFENDER.each("round")],
    headlines=_CAPTURES + [("Cut loose", lambda fight: fight["cut"])],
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
