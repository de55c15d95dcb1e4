"""Crew, sails, oars and drift."""

from __future__ import annotations

from typing import Annotated, Literal, Sequence, TypedDict

from ....dice import Die
from ....fields import Distance, Field
from ....table import Table
from ....values import Json
from ....words import INCH, counted, inches
from ..book import ALL_AT_SEA, COMING_ROUND, CREW, DOUBLE_TIME, DRIFT, ROWING, SAILING, TURNING
from ..charts import ELVEN_INCHES, OAR_INCHES, OAR_TURN_INCHES, SAIL_INCHES, Size, cell, roll
from ..profiles import Headcount
from .might import Might, use_might
from .wind import PointOfSail

Speed = Literal["full", "half", "adrift"]
NewLie = Literal["astern", "bow-on"]
OarTurns = Annotated[int, Field(low=0, high=12, help="Not counting the opening pivot.")]

SPEED = Die("speed", "Speed")
TAILWIND = Die("tailwind", "Wind astern")
GAIN = Die("gain", "Turning downwind")
LOSS = Die("loss", "Turning into the wind")
BURST = Die("double-time", "Double time")
DRIFTING = Die("drift", "Drift")
SAIL_DICE = [SPEED, TAILWIND, GAIN, LOSS]

SPEEDS = {"full": "Full speed.", "half": "Half speed.", "adrift": "Adrift."}


class Manning(TypedDict):
    speed: Speed


@ALL_AT_SEA.procedure("crew", "Enough crew?")
def crew(table: Table, *, size: Size, sailors: Annotated[Headcount, Field(start=8)]) -> Manning:
    """What speed so many sailors can give a ship."""
    return Manning(speed=speed_with(table, {"size": size}, sailors))


def speed_with(table: Table, hull: Json, sailors: int) -> Speed:
    needed = cell(table, hull, "minimum_crew")
    least = max(1, needed // 2)
    speed: Speed = "full" if sailors >= needed else "half" if sailors >= least else "adrift"
    table.step(CREW, f"A crew of {sailors}. Full speed takes {needed}, and half speed {least}.")
    table.verdict = SPEEDS[speed]
    return speed


class Reach(TypedDict):
    inches: Annotated[Distance, Field("Up to")]


def up_to(table: Table, distance: int) -> Reach:
    table.verdict = f"Up to {inches(distance)}."
    return Reach(inches=distance)


def _halved(table: Table, distance: int) -> int:
    table.step(CREW, f"Too few crew: half of {inches(distance)} is {inches(distance // 2)}.")
    return distance // 2


@ALL_AT_SEA.procedure("sail", "Sail", dice=SAIL_DICE)
def sail(
    table: Table,
    *,
    size: Size,
    wind: PointOfSail,
    elven: bool = False,
    half_speed: bool = False,
    turn_to: Annotated[NewLie | None, Field("Turns to bring the wind")] = None,
    turn_after: Annotated[Distance, Field("Inches before that turn")] = 0,
    might: Might = None,
) -> Reach:
    """The most that a ship may sail in all, from how the wind lies as she starts."""
    use_might(table, might, SAIL_DICE)
    rolled = table.dice.total({"bow-on": [], "abeam": [SPEED], "astern": [SPEED, TAILWIND]}[wind])
    distance = (table.setting(SAIL_INCHES) + rolled) * INCH
    dice = f", with {rolled} from the dice" if rolled else ""
    table.step(SAILING, f"Wind {wind.replace('-', ' ')}: {inches(distance)}{dice}.")
    if elven:
        distance += table.setting(ELVEN_INCHES) * INCH
        table.step(SAILING, f"An Elven ship makes that {inches(distance)}.")
    if half_speed:
        distance = _halved(table, distance)
    return up_to(table, come_round(table, distance, wind, turn_to, turn_after) if turn_to else distance)


def come_round(table: Table, distance: int, began: str, to: NewLie, after: int) -> int:
    """The whole move, for a ship that brings the wind astern or bow on part of the way through it."""
    if began == to:
        table.step(COMING_ROUND, "She began that way, so the turn changes nothing.")
    elif after > distance:
        table.step(COMING_ROUND, f"She never gets as far as the turn at {inches(after)}.")
    elif to == "bow-on":
        loss = table.dice.face(LOSS) * INCH
        left = inches(distance - after)
        table.step(COMING_ROUND, f"Turning into the wind takes {inches(loss)} from the {left} left. No more turns.")
        return max(after, distance - loss)
    elif after * 2 <= distance:
        gain = table.dice.d3(GAIN) * INCH
        table.step(COMING_ROUND, f"The wind comes astern within half the move, and adds {inches(gain)}.")
        return distance + gain
    else:
        table.step(COMING_ROUND, f"{inches(after)} is past half the move, too late to gain.")
    return distance


class Course(TypedDict):
    legal: bool


@ALL_AT_SEA.procedure("course", "Check a course")
def course(
    table: Table,
    *,
    size: Size,
    legs: Annotated[
        Sequence[Annotated[Distance, Field("Leg")]],
        Field(low=1, high=30, start=[2, 2], help="A turn lies between each two."),
    ],
) -> Course:
    """Whether a ship under sail may make these turns."""
    hull, total = {"size": size}, sum(legs)
    faults = sailed = 0
    stretches: list[int] = []
    for index, leg in enumerate(legs[:-1]):
        run = cell(table, hull, "run_before_turn") * INCH
        sailed += leg
        if leg < run:
            faults += 1
            table.step(TURNING, f"Turn {index + 1} comes after {inches(leg)}, and needs a run of {inches(run)}.")
        stretch = max(0, sailed if sailed < total else sailed - 1) // (10 * INCH)
        stretches.append(stretch)
        allowed = cell(table, hull, "turns_per_ten_inches")
        if stretches.count(stretch) > allowed:
            faults += 1
            table.step(
                TURNING, f'Turn {index + 1} is past the {allowed} allowed from {stretch * 10}" to {stretch + 1}0".'
            )
    if not faults:
        table.step(TURNING, f"{counted(len(stretches), 'turn')} in {inches(total)}, each after its run.")
    table.verdict = f"Not allowed: {counted(faults, 'fault')}." if faults else "The course is legal."
    return Course(legal=not faults)


@ALL_AT_SEA.procedure("row", "Row", dice=[BURST])
def row(
    table: Table,
    *,
    size: Size,
    turns: OarTurns = 0,
    double_time: bool = False,
    backwards: bool = False,
    half_speed: bool = False,
    might: Might = None,
) -> Reach:
    """How far the oars take a ship."""
    use_might(table, might, [BURST])
    return pull(table, {"size": size}, turns, double_time, backwards, half_speed)


def pull(table: Table, hull: Json, turns: int, double_time: bool, backwards: bool, half_speed: bool) -> Reach:
    distance = table.setting(OAR_INCHES) * INCH
    table.step(ROWING, f"Oars give {inches(distance)}{' backwards' if backwards else ''}.")
    if double_time:
        table.require(not backwards, DOUBLE_TIME, "Double time is forwards only.")
        table.require(turns <= 1, DOUBLE_TIME, "Double time allows one turn in all.")
        bonus = cell(table, hull, "double_time")
        added = roll(table, BURST, bonus) * INCH
        distance += added
        table.step(DOUBLE_TIME, f"Double time ({bonus}) adds {inches(added)}, with one turn in all.")
    if half_speed:
        distance = _halved(table, distance)
    if turns:
        free = cell(table, hull, "free_oar_turns")
        cost = max(0, turns - free) * table.setting(OAR_TURN_INCHES) * INCH
        distance = max(0, distance - cost)
        table.step(ROWING, f"{counted(turns, 'turn')}, with {free} free, cost {inches(cost)}.")
    return up_to(table, distance)


@ALL_AT_SEA.procedure("drift", "Drift", dice=[DRIFTING])
def drift(table: Table, *, might: Might = None) -> Reach:
    """How far the wind, or a river's current, carries a ship."""
    use_might(table, might, [DRIFTING])
    distance = table.dice.d3(DRIFTING) * INCH
    table.step(DRIFT, f"The D3 gives {inches(distance)}.")
    table.verdict = f"Drifts {inches(distance)}."
    return Reach(inches=distance)
