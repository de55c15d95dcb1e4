"""Ratings, and the rolls that the shore asks for."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ....dice import Die
from ....fields import Field
from ....ruleset import Headlines
from ....table import Table
from ....words import low_faces
from ..book import (
    AGROUND,
    ATHENIAN_BONUS,
    AVERAGE_DIE,
    BLACK_SHIPS,
    HOLED_ON,
    HOLING_FIRST,
    RATINGS,
    SEAMANSHIP,
    SEAMANSHIP_TARGET,
    SHORE,
)

Rating = Annotated[int, Field(low=1, high=6, start=3)]
Stranded = Literal["afloat", "stuck", "holed"]

SKILL = Die("seamanship", "Seamanship")
HOLING = Die("holing", "Holed?")


class Rated(TypedDict):
    rating: int


@BLACK_SHIPS.procedure("seamanship", "Random seamanship", dice=[SKILL])
def seamanship(table: Table, *, athenian: bool = False) -> Rated:
    """Rate a crew with an average die."""
    cell = table.dice.read(SKILL, AVERAGE_DIE)
    rating = table.value(cell)
    table.step(RATINGS, f"The average die gives {rating}.", rests_on=[cell])
    if athenian:
        rating = min(6, rating + table.value(ATHENIAN_BONUS))
        table.step(RATINGS, f"Athenian practice makes it {rating}.", rests_on=[ATHENIAN_BONUS])
    table.verdict = f"Seamanship {rating}."
    return Rated(rating=rating)


def _passes(table: Table, rating: int, name: str) -> bool:
    target, face = table.value(SEAMANSHIP_TARGET), table.dice.face(SKILL.of(name))
    passed = face + rating >= target
    text = f"A {face} and seamanship {rating} make {face + rating}. It takes {target}, so that"
    table.step(SEAMANSHIP, f"{text} {'passes' if passed else 'fails'}.", rests_on=[SEAMANSHIP_TARGET])
    return passed


class Grounding(TypedDict):
    result: Literal["clear", "broken-up", "aground"]


GROUNDING_ODDS: Headlines[Grounding] = [("Stays clear", lambda roll: roll["result"] == "clear")]


@BLACK_SHIPS.procedure("grounding", "Shore roll", dice=[SKILL], headlines=GROUNDING_ODDS)
def grounding(table: Table, *, seamanship: Rating, in_formation: bool = False) -> Grounding:
    """Keep off the shore, once a turn while within one move of it."""
    return keep_off(table, seamanship, in_formation)


def keep_off(table: Table, rating: int, in_formation: bool, name: str = "") -> Grounding:
    if _passes(table, rating, name):
        table.verdict = "Clear of the shore."
        return Grounding(result="clear")
    if in_formation:
        table.step(SHORE, "A formation that fails breaks up. Its ships roll for themselves next turn.")
        table.verdict = "The formation breaks up."
        return Grounding(result="broken-up")
    table.step(SHORE, "A lone ship that fails runs aground.")
    table.verdict = "Aground."
    return Grounding(result="aground")


def _holed(table: Table, name: str) -> bool:
    needs = table.value(HOLED_ON)
    holed = table.dice.at_most(HOLING.of(name), needs)
    fate = "She is holed" if holed else "Her hull holds"
    table.step(AGROUND, f"The rocks hole a ship on {low_faces(needs)}. {fate}.", rests_on=[HOLED_ON, HOLING_FIRST])
    return holed


def _a_turn_aground(table: Table, rating: int, name: str = "") -> Stranded:
    if table.value(HOLING_FIRST):
        return "holed" if _holed(table, name) else "afloat" if _passes(table, rating, name) else "stuck"
    return "afloat" if _passes(table, rating, name) else "holed" if _holed(table, name) else "stuck"


_VERDICTS = {"afloat": "Afloat again.", "stuck": "Still aground.", "holed": "Holed. Remove her, with no marker."}


class Refloating(TypedDict):
    result: Stranded


REFLOAT_ODDS: Headlines[Refloating] = [
    ("Afloat", lambda roll: roll["result"] == "afloat"),
    ("Holed", lambda roll: roll["result"] == "holed"),
]


@BLACK_SHIPS.procedure("refloat", "Refloat", dice=[SKILL, HOLING], headlines=REFLOAT_ODDS)
def refloat(table: Table, *, seamanship: Rating) -> Refloating:
    """One turn's try at getting off the shore."""
    return try_to_refloat(table, seamanship)


def try_to_refloat(table: Table, rating: int, name: str = "") -> Refloating:
    result = _a_turn_aground(table, rating, name)
    table.verdict = _VERDICTS[result]
    return Refloating(result=result)


class Stranding(TypedDict):
    result: Literal["afloat", "holed"]


@BLACK_SHIPS.procedure(
    "stranding", "Aground, to a finish", dice=[SKILL.each("turn"), HOLING.each("turn")], headlines=REFLOAT_ODDS
)
def stranding(table: Table, *, seamanship: Rating) -> Stranding:
    """Try turn after turn, until the ship floats or is holed."""
    result: str = table.dice.repeat(
        "turn", "stuck", lambda _: _a_turn_aground(table, seamanship), lambda state: state != "stuck"
    )
    table.verdict = _VERDICTS[result]
    return Stranding(result="holed" if result == "holed" else "afloat")
