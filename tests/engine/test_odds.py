"""Every procedure's odds, against trying each face of each die in turn."""

import json
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from trierarch.engine.problems import NeedsDie
from trierarch.engine.resolution.odds import chance

from tests.engine.playing import BOOKS
from tests.engine.random_play import procedure_bodies

PROCEDURES = [(book, procedure) for book in BOOKS.values() for procedure in book.procedures]
every_procedure = pytest.mark.parametrize(
    ("book", "procedure"), PROCEDURES, ids=[f"{book.id} {procedure}" for book, procedure in PROCEDURES]
)


def key(outcome):
    return json.dumps(outcome, sort_keys=True)


def face_by_face(book, procedure, body, budget):
    """The chance of each outcome met within the budget, shortest paths first, and the chance left unexplored."""
    found, open_paths = Counter(), [{}]
    while open_paths and budget:
        dice, budget = open_paths.pop(0), budget - 1
        try:
            result = book.resolve(procedure, body | {"dice": dice, "missing_dice": "ask"}, 0)
        except NeedsDie as problem:
            open_paths += [dice | {problem.extras["die"]["name"]: face} for face in range(1, 7)]
        else:
            found[key(result["outcome"])] += Fraction(1, 6 ** len(dice))
    return found, sum(Fraction(1, 6 ** len(dice)) for dice in open_paths)


@every_procedure
def test_the_odds_are_merged_possible_and_sum_to_one(book, procedure):
    for body in procedure_bodies(book, procedure, 1, 12):
        odds = book.odds(procedure, body)
        fractions = [Fraction(each["fraction"]) for each in odds["outcomes"]]
        assert sum(fractions) == 1
        assert min(fractions) > 0
        assert len({key(each["outcome"]) for each in odds["outcomes"]}) == len(fractions)
        assert all(
            float(Fraction(each["fraction"])) == each["probability"] for each in odds["outcomes"] + odds["headlines"]
        )


@every_procedure
def test_the_odds_agree_with_plain_enumeration(book, procedure):
    """Exactly, for up to four dice. Beyond that, to within the paths that were not followed to their end."""
    for body in procedure_bodies(book, procedure, 2, 3, most=3):
        exact = {key(each["outcome"]): Fraction(each["fraction"]) for each in book.odds(procedure, body)["outcomes"]}
        found, unexplored = face_by_face(book, procedure, body, 1600)
        assert set(found) <= set(exact)
        assert all(0 <= exact[outcome] - found[outcome] <= unexplored for outcome in exact), body


@every_procedure
def test_each_roll_is_declared_and_each_step_cites_a_rule(book, procedure):
    rules = {rule["id"] for rule in book.page["rules"]}
    for seed, body in enumerate(procedure_bodies(book, procedure, 3, 30)):
        result = book.resolve(procedure, body | {"seed": seed}, 0)
        dice = {roll["name"]: roll["face"] for roll in result["rolls"]}
        assert len(dice) == len(result["rolls"]), "two dice share a name"
        assert book.resolve(procedure, body | {"dice": dice, "missing_dice": "ask"}, 0)["outcome"] == result["outcome"]
        assert result["summary"]
        assert result["steps"]
        assert {step["rule"] for step in result["steps"]} <= rules


def test_a_probability_is_the_float_nearest_its_fraction():
    random = Random(5)
    for _ in range(2000):
        total = random.randrange(1, 6 ** random.randrange(1, 300))
        weight = random.randrange(total + 1)
        assert chance(weight, total)["probability"] == float(Fraction(weight, total))
