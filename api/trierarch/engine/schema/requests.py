"""The keys that any resolution or command may carry, and how they choose its dice."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ..dice import RolledDice
from ..fields import Face, Field, Id, Name, Note, Seed, Turn
from ..records import DiceChoice
from ..values import Json


class HouseRules(TypedDict):
    settings: Annotated[Json, Field(kind="settings", nullable=True, default=None, help="House rules, by setting id.")]


class DiceKeys(TypedDict):
    dice: Annotated[dict[Name, Face] | None, Field(low=0, high=5000, default=None, help="Real faces, by die name.")]
    missing_dice: Annotated[
        Literal["roll", "ask"] | None,
        Field(default=None, help="Left out, real dice without a seed mean `ask`; anything else, `roll`."),
    ]
    seed: Annotated[Seed | None, Field(default=None, help="Makes the app's dice repeatable.")]


class TurnKey(TypedDict):
    turn: Annotated[Turn | None, Field(default=None, help="The turn it was made in; by default the current one.")]


class CommandKeys(TypedDict):
    id: Annotated[Id | None, Field(default=None, help="The client's own, which makes a resend harmless.")]
    note: Annotated[Note | None, Field(default=None, help="A remark for the log.")]
    seen: Annotated[
        int | None,
        Field(low=0, high=2**31 - 1, default=None, help="The last `seq` that the sender had, which shows up a repeat."),
    ]
    force: Annotated[bool, Field(default=False, help="The referee goes past a refusal by the rules.")]
    hold: Annotated[bool, Field(default=False, help="Log a refused command for the referee instead of failing.")]


def rolls_missing(request: DiceChoice) -> bool:
    if request.get("missing_dice"):
        return request["missing_dice"] == "roll"
    return request.get("seed") is not None or not request.get("dice")


def dice_for(request: DiceChoice, fresh_seed: int) -> RolledDice:
    seed = fresh_seed if request.get("seed") is None else request["seed"]
    return RolledDice(request.get("dice") or {}, seed if rolls_missing(request) else None)


def seed_of(request: DiceChoice, dice: RolledDice) -> int | None:
    """The seed to report: the one given, or ours if it was needed."""
    return dice.seed if dice.seeded else request.get("seed")
