"""Getting from deck to deck, and what comes of missing."""

from __future__ import annotations

from typing import Annotated, TypedDict

from .... import words
from ....dice import Die
from ....fields import Distance, Field
from ....rules import Figures
from ....ruleset import Headlines
from ....table import Table
from ....words import INCH, counted
from ..book import ALL_AT_SEA, FALLING, JUMPING, SWIMMING, SWINGING
from ..charts import JUMP_CHART, SWIM_CHART, Landing, Stroke, modified
from .might import Might, use_might
from .wounding import WOUND_DICE, Defence, strike, wounds_in_words

Drop = Annotated[Distance, Field("Inches fallen", high=24)]

JUMP, CLIMB, SWING, SWIM = Die("jump", "Jump"), Die("climb", "Climb"), Die("swing", "Swing"), Die("swim", "Swim")

_SAID = {
    "falls": "Falls.",
    "stops": "Arrives, and stops.",
    "moves-on": "Arrives, and may move on.",
    "drowns": "Drowns.",
    "half-move": "Swims half a move.",
    "full-move": "Swims a full move.",
}
_SWING_CHART = JUMP_CHART[:1] + modified(JUMP_CHART, 1)[1:]


class Leap(TypedDict):
    result: Landing


_ARRIVES: Headlines[Leap] = [("Arrives", lambda leap: leap["result"] != "falls")]


def leap(table: Table, die: Die, swinging: bool = False) -> Landing:
    cell = table.dice.read(die, _SWING_CHART if swinging else JUMP_CHART)
    result = table.value(cell)
    rule, bonus = (SWINGING, ", at +1 unless a 1") if swinging else (JUMPING, "")
    table.step(rule, f"{die.label}{bonus}. {_SAID[result]}", rests_on=[cell])
    table.verdict = _SAID[result]
    return result


@ALL_AT_SEA.procedure("swing", "Swing across", dice=[SWING], headlines=_ARRIVES)
def swing(table: Table, *, might: Might = None) -> Leap:
    """Swing up to a full move, over the fight at the rail. A fall ends in the water."""
    use_might(table, might, [SWING])
    return Leap(result=leap(table, SWING, True))


@ALL_AT_SEA.procedure("jump", "Jump", dice=[JUMP], headlines=_ARRIVES)
def jump(table: Table, *, might: Might = None) -> Leap:
    """Jump a gap, or into the water."""
    use_might(table, might, [JUMP])
    return Leap(result=leap(table, JUMP))


@ALL_AT_SEA.procedure("climb", "Climb aboard", dice=[CLIMB], headlines=_ARRIVES)
def climb(table: Table, *, might: Might = None) -> Leap:
    """Climb a ship's side from the water."""
    use_might(table, might, [CLIMB])
    return Leap(result=leap(table, CLIMB))


class Swim(TypedDict):
    result: Stroke


def stroke(table: Table, die: Die, burdens: int, who: str) -> Stroke:
    cell = table.dice.read(die, modified(SWIM_CHART, -burdens))
    result = table.value(cell)
    table.verdict = _SAID[result]
    table.step(SWIMMING, f"{who}{f', at −{burdens}' if burdens else ''}. {_SAID[result]}", rests_on=[cell])
    return result


_SWIM_ODDS: Headlines[Swim] = [("Drowns", lambda swim: swim["result"] == "drowns")]


@ALL_AT_SEA.procedure("swim", "Swim", dice=[SWIM], headlines=_SWIM_ODDS)
def swim(
    table: Table, *, heavy_armour: bool = False, shield: bool = False, banner: bool = False, might: Might = None
) -> Swim:
    """One model's turn in the water."""
    use_might(table, might, [SWIM])
    return Swim(result=stroke(table, SWIM, int(heavy_armour) + int(shield) + int(banner), "The swimmer"))


class Fall(TypedDict):
    hits: int
    wounds: int


_FALL_ODDS: Headlines[Fall] = [("Hurt", lambda fall: fall["wounds"])]


@ALL_AT_SEA.procedure("fall", "Fall", dice=WOUND_DICE, headlines=_FALL_ODDS)
def fall(
    table: Table,
    *,
    inches: Annotated[Drop, Field(start=3)],
    defence: Defence,
    height: Annotated[Distance, Field("Model's height", high=12)] = INCH,
    into_water: bool = True,
    might: Might = None,
) -> Fall:
    """What a drop does to a model."""
    use_might(table, might, WOUND_DICE)
    return drop(table, inches, defence, height, into_water)


def drop(
    table: Table, inches: int, defence: int, height: int = INCH, into_water: bool = True, defence_cells: Figures = ()
) -> Fall:
    safe = height * (2 if into_water else 1)
    hits = 1 + (inches - safe) // INCH if inches > safe else 0
    table.step(
        FALLING, f"A fall of {words.inches(inches)}, where {words.inches(safe)} is safe: {counted(hits, 'hit')}."
    )
    wounds = strike(table, hits, 3, defence, rests_on=defence_cells)
    table.verdict = wounds_in_words(wounds)
    return Fall(hits=hits, wounds=wounds)
