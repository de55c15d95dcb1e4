"""How ships' points make the score, and the score a result."""

from __future__ import annotations

from typing import Annotated, TypedDict

from ..fields import Field
from ..records import BattleFields, BattleResult, Score
from ..ships import Ship, side_of
from .dispatch import CorePlay


class Points(TypedDict):
    """Part of the score, with the ship whose fate earned or cost it."""

    side: Annotated[str, Field(doc="Who gains or loses it.", example="rome")]
    squadron: Annotated[str | None, Field(doc="Null if it is the whole side's.", example="rome-s1")]
    points: Annotated[int, Field(doc="Negative for a loss.", example=1)]
    ship: Annotated[str, Field(doc="The ship's id.", example="carthage-52")]
    text: Annotated[str, Field(doc="Why.", example="Carthage 52 sunk")]


def points_of(view: CorePlay, ship: Ship) -> list[Points]:
    return [
        {
            "side": side_of(to),
            "squadron": None if to in view.sides else to,
            "points": points,
            "ship": ship["id"],
            "text": why,
        }
        for to, points, why in view.rulebook.battles.points(view, ship)
    ]


def count_in(totals: dict[str, int], items: list[Points], sign: int = 1) -> dict[str, int]:
    """Adds points to the totals, by side and by squadron. A `sign` of -1 takes them out again."""
    for item in items:
        for to in (item["side"], item["squadron"]):
            if to:
                totals[to] = totals.get(to, 0) + sign * item["points"]
    return totals


def score_of(fields: BattleFields, totals: dict[str, int]) -> Score:
    return {
        "sides": {side["id"]: totals.get(side["id"], 0) for side in fields["sides"]},
        "squadrons": {squadron["id"]: totals.get(squadron["id"], 0) for squadron in fields["squadrons"]},
    }


def result_of(fields: BattleFields, score: Score) -> BattleResult | None:
    if not fields["ended"]:
        return None
    first, second = fields["sides"]
    lead = score["sides"][first["id"]] - score["sides"][second["id"]]
    if not lead:
        return {"winner": None, "reason": "The scores are level."}
    winner = first if lead > 0 else second
    return {"winner": winner["id"], "reason": f"{winner['name']} has the higher score."}
