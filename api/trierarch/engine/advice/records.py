"""The answers about what may be done. None of them is stored."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ..fields import Field
from ..records import Chance, CommandBody, Odds, ProblemBody
from ..ships import Status
from ..values import Json

ActionKind = Literal["ready", "targeted", "open"]
Seq = Annotated[int, Field(doc="The last entry that this takes in.", example=18)]


class LegalAction(TypedDict):
    """Something that the rules accept now, with any of its `targets` and `choices`."""

    ship: Annotated[str, Field(doc="The ship whose action it is.", example="rome-7")]
    label: Annotated[str, Field(doc="The words on its button.", example="Ram")]
    hint: Annotated[str, Field(doc="What the player vouches for at the table.", example="Over 45° off her bow")]
    kind: Annotated[ActionKind, Field(doc="Whether `command` lacks nothing, only `target`, or the keys in `needs`.")]
    command: CommandBody
    targets: Annotated[list[str] | None, Field(doc="The legal values of `target`; null if none is to be chosen.")]
    needs: Annotated[list[str], Field(doc="The other keys that the sender must supply.")]
    choices: Annotated[dict[str, list[Json]], Field(doc="For each of `needs`, values that the rules accept.")]
    example: Annotated[CommandBody, Field(doc="The whole command, with its first target and usual choices.")]


class LegalActions(TypedDict):
    seq: Seq
    actions: Annotated[list[LegalAction], Field(doc="Ship by ship, each ship's in the order of her buttons.")]


class FateChance(Chance):
    """The chance that a command leaves a ship with another status."""

    ship: Annotated[str | None, Field(doc="Her id. Among several targets, null stands for the one that is chosen.")]
    status: Annotated[Status, Field(doc="A prize that is retaken is `afloat`.", example="sunk")]


class CommandOdds(Odds):
    fates: Annotated[list[FateChance], Field(doc="Each ship that may sink, change hands or leave.")]


class BattleOdds(CommandOdds):
    seq: Seq


class TargetCase(CommandOdds):
    targets: Annotated[list[str], Field(doc="The ships against which these are the odds.")]


class RefusedTarget(TypedDict):
    target: str
    problem: ProblemBody


class OddsByTarget(TypedDict):
    seq: Seq
    cases: Annotated[list[TargetCase], Field(doc="One for each different set of odds.")]
    refused: Annotated[list[RefusedTarget], Field(doc="The targets that the rules do not allow, and why.")]
