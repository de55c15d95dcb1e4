"""The roll to wound, for models and hulls alike."""

from __future__ import annotations

from typing import Annotated, Sequence, TypedDict

from ....dice import Die
from ....fields import Field
from ....rules import Figures, Setting
from ....ruleset import Headlines
from ....table import Table
from ....words import counted
from ..book import ALL_AT_SEA, WOUNDING
from ..charts import WOUND_CHART
from ..profiles import Stat
from .might import Might, use_might

Defence = Annotated[int, Field(low=1, high=15, start=3)]

WOUND = Die("wound-#", "To wound #")
SPLIT = Die("split-#", "Second die to wound #")
WOUND_DICE = [WOUND, SPLIT]


def wound_cell(strength: int, defence: int) -> Setting[str]:
    return WOUND_CHART[max(-2, min(8, defence - strength))]


def to_wound(table: Table, strength: int, defence: int) -> tuple[list[int], str]:
    """What each die must show in turn (no dice if it cannot be done), and that in words."""
    needs = table.value(wound_cell(strength, defence))
    against = f"Strength {strength} against Defence {defence}"
    if needs == "never":
        return [], against + " cannot wound"
    return [int(part[0]) for part in needs.split("/")], f"{against} needs {needs.replace('/', ', then ')}"


def strike(
    table: Table,
    hits: int,
    strength: int,
    defence: int,
    bonus: int = 0,
    dice: Sequence[Die] = WOUND_DICE,
    rests_on: Figures = (),
) -> int:
    """How many of the hits wound. `rests_on` has any chart cells that gave the Strength and the Defence."""
    if not hits:
        return 0
    targets, words = to_wound(table, strength, defence)
    wounds = hits if targets else 0
    for die, target in zip(dice, targets):
        wounds = table.dice.passes(die.several(wounds), target - bonus)
    text = f"{words}{', at +1' if bonus else ''}: {counted(wounds, 'wound')} from {hits}."
    table.step(WOUNDING, text, rests_on=list(rests_on) + [wound_cell(strength, defence)])
    return wounds


def wounds_in_words(wounds: int) -> str:
    return counted(wounds, "wound") + "." if wounds else "No wound."


class Wounds(TypedDict):
    wounds: int


_WOUND_ODDS: Headlines[Wounds] = [("A wound", lambda roll: roll["wounds"])]


@ALL_AT_SEA.procedure("wound", "Roll to wound", dice=WOUND_DICE, headlines=_WOUND_ODDS)
def wound(
    table: Table,
    *,
    strength: Stat,
    defence: Defence,
    hits: Annotated[int, Field(low=1, high=20)] = 1,
    two_handed: bool = False,
    might: Might = None,
) -> Wounds:
    """Any hits, at any Strength."""
    use_might(table, might, WOUND_DICE)
    wounds = strike(table, hits, strength, defence, int(two_handed))
    table.verdict = wounds_in_words(wounds)
    return Wounds(wounds=wounds)
