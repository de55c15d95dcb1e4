"""Which side moves and shoots first."""

from __future__ import annotations

from typing import Annotated, Sequence, TypedDict

from ....dice import Die
from ....fields import Field
from ....table import Table
from ..book import ALL_AT_SEA, PRIORITY
from ..profiles import Alignment

ALIGNMENTS: tuple[Alignment, Alignment] = ("good", "evil")
DICE = [Die("good", "Good’s priority", by=None), Die("evil", "Evil’s priority", by=None)]


class Priority(TypedDict):
    first: Alignment


@ALL_AT_SEA.procedure("priority", "Priority", dice=DICE)
def priority(table: Table, *, held_by: Annotated[Alignment | None, Field("Last turn it was with")] = None) -> Priority:
    """Find which side moves and shoots first in a turn."""
    holder = ALIGNMENTS.index(held_by) if held_by else None
    return Priority(first=ALIGNMENTS[roll_priority(table, ["Good", "Evil"], holder)])


def roll_priority(table: Table, names: Sequence[str], holder: int | None) -> int:
    """The winner's place in `names`, where Good comes first. `holder` is the place of the side that had it."""
    good, evil = [Die(die.name, f"{name}: priority", None) for die, name in zip(DICE, names)]
    margin = table.dice.margin(good, evil)
    if margin:
        first, why = int(margin < 0), "rolled higher"
    elif holder is None:
        first, why = 0, "wins a tie in the first turn, as the Good side"
    else:
        first, why = 1 - holder, "wins the tie, since the other side had priority"
    table.step(PRIORITY, f"{names[first]} {why}.")
    table.verdict = f"{names[first]} has priority."
    return first
