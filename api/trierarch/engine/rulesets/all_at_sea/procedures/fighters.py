"""Who is in a fight. `fighting` has the rules."""

from __future__ import annotations

from typing import Annotated, Literal, Sequence, TypedDict

from ....fields import Field
from ....rules import Setting
from ..profiles import Stat, stat_cells
from .wounding import Defence

Role = Literal["attacker", "defender"]


class Fighter(TypedDict):
    fight: Stat
    attacks: Annotated[int, Field(low=1, high=8, help="Of all this side's models in the fight.")]
    strength: Stat
    defence: Defence
    wounds: Annotated[Stat, Field(default=1)]
    two_handed: Annotated[bool, Field(default=False)]
    elven_blade: Annotated[bool, Field(default=False)]
    trapped: Annotated[bool, Field(default=False)]


class Models:
    """The models of one profile on one side of a fight. Their Attacks and Wounds are those of all of them."""

    def __init__(self, fighter: Fighter, profile: str = "", caption: str = "") -> None:
        self.fighter = fighter
        self.profile = profile
        self.caption = caption
        """Starts the labels of their dice, on a side of several profiles."""
        self.wounds_left = fighter["wounds"]

    def take(self, wounds: int) -> None:
        self.wounds_left = max(0, self.wounds_left - wounds)

    def wounds_taken(self) -> int:
        return self.fighter["wounds"] - self.wounds_left

    def cells(self, stat: str) -> list[Setting[int]]:
        """The chart cells behind one of their figures, for a step to rest on."""
        return stat_cells(self.profile, stat)


class Side:
    """Everyone on one side of a fight, in the order in which they strike and are struck."""

    def __init__(self, role: Role, models: Sequence[Models], called: str = "") -> None:
        self.role = role
        self.called = called or "the " + role
        self.models = models

    def standing(self) -> list[Models]:
        return [each for each in self.models if each.wounds_left]

    def wounds(self) -> int:
        return sum([each.fighter["wounds"] for each in self.models])

    def wounds_taken(self) -> int:
        return sum([each.wounds_taken() for each in self.models])

    def have_taken(self, wounds: int) -> None:
        """Sets the wounds of the whole side. Each profile falls before the next is hurt."""
        for each in self.models:
            each.wounds_left = each.fighter["wounds"]
            each.take(wounds)
            wounds -= each.wounds_taken()

    def is_mixed(self) -> bool:
        return len(self.models) > 1

    def best_fight(self) -> int:
        return max([each.fighter["fight"] for each in self.models])

    def has(self, trait: Literal["two_handed", "elven_blade", "trapped"]) -> bool:
        return True in [each.fighter[trait] for each in self.models]

    def cells(self, stat: str) -> list[Setting[int]]:
        return [cell for each in self.models if each.profile for cell in each.cells(stat)]
