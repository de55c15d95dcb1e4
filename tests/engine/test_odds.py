"""Every procedure's odds, against trying each face of each die in turn."""

import json
from collections import Counter, deque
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


SAILOR = {"fight": 3, "attacks": 1, "strength": 3, "defence": 3}
MEDIUM = {"size": "medium"}
FEW_DICE = {
    "mwan boarding": [
        {"attacker": {"marines": 1}, "defender": {"marines": 1}},
        {"attacker": {"marines": 1, "corvus": True}, "defender": {"marines": 1}},
    ],
    "mwan burn-out": [{"hull": 2}, {"hull": 3, "settings": {"burn_before_dousing": True, "sinks_at_zero": True}}],
    "black-ships stranding": [{"seamanship": 5}, {"seamanship": 5, "settings": {"holing_first": True}}],
    "all-at-sea fight": [
        {"attacker": SAILOR | {"elven_blade": True}, "defender": SAILOR | {"defence": 8}},
        {"attacker": SAILOR | {"attacks": 2, "strength": 1}, "defender": SAILOR | {"fight": 4, "defence": 9}},
        {"attacker": SAILOR | {"fight": 4, "two_handed": True}, "defender": SAILOR | {"trapped": True, "wounds": 2}},
        {"attacker": SAILOR, "defender": SAILOR, "might": {"attacker-1": 1, "defender.wound-1": -2}},
    ],
    "all-at-sea ram": [
        {"attacker": MEDIUM | {"fitted_ram": True}, "defender": MEDIUM, "inches": 6},
        {"attacker": MEDIUM, "defender": {"size": "large"}, "inches": 0, "might": {"wound": 1}},
    ],
    "all-at-sea shoot": [{"shoot": 4, "defence": 7, "obstacles": 2}, {"shoot": 3, "defence": 3, "shots": 2}],
    "all-at-sea siege-shot": [
        {"engine": "catapult", "defence": 8},
        {"engine": "bolt-thrower", "defence": 14, "others_near": True},
    ],
    "all-at-sea wound": [{"strength": 3, "defence": 4, "hits": 3}, {"strength": 3, "defence": 8, "hits": 2}],
    "all-at-sea fall": [{"inches": 4, "defence": 3}, {"inches": 2, "defence": 9, "into_water": False}],
}
"""Inputs for the procedures whose random ones roll too many dice to follow. Each rule set has larger cases."""

OPEN_ENDED = {"mwan boarding": Fraction(1, 200), "black-ships stranding": Fraction(1, 1000)}
"""The share of the chances that may go unfollowed, in a procedure that can go round for ever."""


def key(outcome):
    return json.dumps(outcome, sort_keys=True)


def face_by_face(book, procedure, body, may_leave):
    """The chance of each outcome, shortest paths first, until no more than that share is left unfollowed."""
    found, open_paths, left = Counter(), deque([{}]), Fraction(1)
    for _ in range(10_000):
        if left <= may_leave:
            return found
        dice = open_paths.popleft()
        try:
            result = book.resolve(procedure, body | {"dice": dice, "missing_dice": "ask"}, 0)
        except NeedsDie as problem:
            open_paths += [dice | {problem.extras["die"]["name"]: face} for face in range(1, 7)]
        else:
            share = Fraction(1, 6 ** len(dice))
            found[key(result["outcome"])] += share
            left -= share
    pytest.fail(f"Too many dice to follow. Give {procedure} smaller inputs in FEW_DICE than {body}.")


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
    name = f"{book.id} {procedure}"
    error, most_outcomes = OPEN_ENDED.get(name, 0), 0
    for body in FEW_DICE.get(name) or procedure_bodies(book, procedure, 2, 6, most=4):
        odds, found = book.odds(procedure, body), face_by_face(book, procedure, body, error)
        exact = {key(each["outcome"]): Fraction(each["fraction"]) for each in odds["outcomes"]}
        assert set(found) == set(exact), body
        assert all(0 <= exact[outcome] - found[outcome] <= error for outcome in exact), body
        for headline, (label, happens) in zip(odds["headlines"], book.procedures[procedure].headlines, strict=True):
            counted = sum(share for outcome, share in found.items() if happens(json.loads(outcome)))
            assert 0 <= Fraction(headline["fraction"]) - counted <= error, (label, body)
        most_outcomes = max(most_outcomes, len(found))
    assert most_outcomes > 1 or not book.procedures[procedure].dice, "these inputs leave nothing to chance"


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
