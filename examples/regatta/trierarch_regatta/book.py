"""The rule set, and a procedure that needs no battle."""

from __future__ import annotations

from typing import Annotated, TypedDict

from trierarch.engine.dice import Die
from trierarch.engine.fields import Field
from trierarch.engine.ruleset import RuleSet
from trierarch.engine.table import Table

REGATTA = RuleSet("regatta", "Regatta", "A rowing race.", "Written as an example for Trierarch.")
SPRINTING = REGATTA.rule("sprinting", "Sprinting", "A boat wins if a die and its rowers reach the mark.")
MARK = REGATTA.setting("mark", "The mark", 8, "ruling", "A fair race for four rowers.", low=2, high=14)
STROKE = Die("stroke", "Stroke")


class Sprint(TypedDict):
    won: bool


@REGATTA.procedure("sprint", "Sprint", dice=[STROKE], headlines=[("Wins", lambda sprint: sprint["won"])])
def sprint(table: Table, *, rowers: Annotated[int, Field(low=1, high=8, start=4)]) -> Sprint:
    """Pull for the line."""
    needs = table.setting(MARK) - rowers
    won = table.dice.at_least(STROKE, needs)
    table.step(SPRINTING, f"{rowers} rowers need a {needs} or more.")
    table.verdict = "First home." if won else "Beaten."
    return Sprint(won=won)
