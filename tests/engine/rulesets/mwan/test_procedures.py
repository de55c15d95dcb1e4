from fractions import Fraction

import icepool
import pytest

from tests.engine.playing import BOOKS, odds_of, outcome, refused

MWAN = BOOKS["mwan"]


@pytest.mark.parametrize(
    ("crew", "banks", "backing", "inches"),
    [
        ("experienced", 0, False, 8),
        ("regular", 0, False, 6),
        ("green", 0, False, 4),
        ("experienced", 1, False, 4),
        ("regular", 1, False, 3),
        ("green", 0, True, 1),
        ("experienced", 1, True, 1),
        ("experienced", 2, False, 0),
        ("experienced", 2, True, 0),
    ],
)
def test_speed_goes_by_crew_and_oars(crew, banks, backing, inches):
    assert outcome("mwan", "movement", crew=crew, banks_raked=banks, backing=backing) == {"inches": inches}


def test_half_of_an_odd_speed_keeps_its_half_inch():
    assert outcome("mwan", "movement", crew="green", banks_raked=1, settings={"speed.green": 5}) == {"inches": 2.5}


def test_the_current_never_runs_straight_at_a_player():
    directions = [outcome("mwan", "current", {"current": face})["direction"] for face in range(1, 7)]
    assert directions == ["ne", "e", "se", "sw", "w", "nw"]


def test_a_ship_with_no_boxes_left_still_floats_until_it_is_hit_again():
    assert not outcome("mwan", "ram", {"damage": 6}, hull=6)["sunk"]
    assert outcome("mwan", "ram", {"damage": 1, "swamp": 6}, hull=0)["sunk"]


@pytest.mark.parametrize(
    ("procedure", "inputs", "event", "faces"),
    [
        ("rake", {"bank": "port"}, {"hit": True}, 2),
        ("grapple", {}, {"attached": True}, 2),
        ("grapple", {"corvus": True}, {"attached": True}, 4),
        ("cut-grapple", {}, {"cut": True}, 2),
        ("artillery", {"aim": "marines", "hull": 4, "marines": 2}, {"marines": 1, "hull": 4}, 2),
        ("artillery", {"aim": "hull", "hull": 4, "marines": 2}, {"marines": 2, "hull": 3}, 2),
        ("artillery", {"aim": "fire", "hull": 4, "marines": 2}, {"ignited": True, "hull": 3}, 1),
        ("fire", {"hull": 3}, {"out": True, "hull": 3}, 1),
        ("first-move", {}, {"first": 0}, 3),
    ],
)
def test_low_faces_succeed(procedure, inputs, event, faces):
    (die,) = MWAN.procedures[procedure].dice
    results = [event.items() <= outcome("mwan", procedure, {die.name: face}, **inputs).items() for face in range(1, 7)]
    assert results == [True] * faces + [False] * (6 - faces)


def test_a_second_hit_on_one_bank_does_nothing():
    result = outcome("mwan", "rake", {"rake": 1}, bank="port", raked=["port"])
    assert result == {"hit": True, "raked": ["port"], "dead_in_water": False}


@pytest.mark.parametrize(
    ("dice", "left", "captor"), [((5, 3), (4, 1), None), ((2, 2), (4, 3), None), ((1, 6), (0, 3), "defender")]
)
def test_the_lower_die_loses_the_difference_in_marines(dice, left, captor):
    result = outcome(
        "mwan",
        "melee",
        dict(zip(("attacker", "defender"), dice, strict=True)),
        attacker={"marines": 4},
        defender={"marines": 3},
    )
    assert result == {"attacker_marines": left[0], "defender_marines": left[1], "captor": captor}


def test_an_empty_deck_falls_without_a_roll():
    assert outcome("mwan", "melee", attacker={"marines": 0}, defender={"marines": 1})["captor"] == "defender"


def test_two_empty_decks_that_tie_have_no_result_even_with_a_corvus():
    result = outcome(
        "mwan",
        "melee",
        {"attacker": 3, "defender": 3},
        attacker={"marines": 0, "corvus": True},
        defender={"marines": 0},
    )
    assert result == {"attacker_marines": 0, "defender_marines": 0, "captor": None}


def test_nobody_cuts_a_corvus():
    assert (
        odds_of(
            "mwan",
            "boarding",
            {"cut": True},
            attacker={"marines": 4, "corvus": True},
            defender={"marines": 4},
            cutter="defender",
        )
        == 0
    )


def test_there_is_no_cut_before_the_first_round():
    with refused("invalid", pointer="/dice/round-1.cut"):
        outcome(
            "mwan", "boarding", {"round-1.cut": 1}, attacker={"marines": 4}, defender={"marines": 4}, cutter="defender"
        )


@pytest.mark.parametrize(
    ("inputs", "captured"),
    [
        ({}, True),
        ({"linked": True}, False),
        ({"settings": {"artillery_captures": False}}, False),
        ({"marines": 0}, False),
    ],
)
def test_shooting_the_last_marine_box_captures_only_a_free_ship(inputs, captured):
    result = outcome("mwan", "artillery", {"shot": 1}, **{"aim": "marines", "hull": 4, "marines": 1} | inputs)
    assert (result["marines"], result["captured"]) == (0, captured)


def test_a_fire_shot_that_sinks_a_ship_lights_nothing():
    result = outcome("mwan", "artillery", {"shot": 1}, aim="fire", hull=0, marines=2)
    assert (result["sunk"], result["ignited"]) == (True, False)


def test_by_house_rule_a_fire_burns_before_it_is_doused():
    house = {"burn_before_dousing": True}
    assert outcome("mwan", "fire", {"douse": 1}, hull=3, settings=house) == {"out": True, "hull": 2, "sunk": False}
    assert outcome("mwan", "fire", hull=0, settings=house) == {"out": False, "hull": 0, "sunk": True}


@pytest.mark.parametrize("hull", [0, 3, 30])
def test_a_ship_burns_out_only_by_failing_one_roll_more_than_it_has_boxes(hull):
    assert odds_of("mwan", "burn-out", {"sunk": True}, hull=hull) == Fraction(5, 6) ** (hull + 1)


def test_losses_mirror_gains():
    assert outcome("mwan", "score", sunk=3, captured=2, lost_sunk=1, lost_captured=4) == {"points": 3 + 4 - 1 - 8}


def test_steps_say_when_they_rest_on_a_stand_in_or_a_house_rule():
    def origins(procedure, **body):
        return [step["origin"] for step in MWAN.resolve(procedure, body, 1)["steps"]]

    assert origins("current") == ["stand-in"]
    assert origins("ram", hull=3, dice={"damage": 3}) == ["printed", "printed"]
    assert origins("ram", hull=3, dice={"damage": 3, "swamp": 2}, settings={"sinks_at_zero": True}) == [
        "printed",
        "house",
        "ruling",
    ]
    assert MWAN.odds("current", {})["origins"] == ["stand-in"]


def icepool_boarding(ours, theirs, bonus, cutting):
    def melee(ours, theirs, attack, defence):
        margin = attack + bonus - defence
        return max(0, ours + min(0, margin)), max(0, theirs - max(0, margin)), False

    def later_round(ours, theirs, cut):
        if cut or not ours or not theirs:
            return ours, theirs, cut
        fought = icepool.map(melee, ours, theirs, icepool.d6, icepool.d6)
        return icepool.d6.map(lambda face: (ours, theirs, True) if cutting and face <= 2 else fought)

    def to_a_finish(state):
        # One state at a time: from a mixture that includes a state which repeats, icepool gives other weights.
        return icepool.Die([state]).map(later_round, star=True, repeat="inf")

    return icepool.map(melee, ours, theirs, icepool.d6, icepool.d6).map(to_a_finish, star=False)


@pytest.mark.parametrize(
    ("ours", "theirs", "corvus", "cutter"),
    [(1, 1, False, None), (8, 8, False, None), (6, 4, True, None), (2, 7, True, None), (5, 6, False, "attacker")],
)
def test_the_boarding_odds_equal_icepools(ours, theirs, corvus, cutter):
    body = {"attacker": {"marines": ours, "corvus": corvus}, "defender": {"marines": theirs}, "cutter": cutter}
    found = {
        (each["outcome"]["attacker_marines"], each["outcome"]["defender_marines"], each["outcome"]["cut"]): Fraction(
            each["fraction"]
        )
        for each in MWAN.odds("boarding", body)["outcomes"]
    }
    expected = icepool_boarding(ours, theirs, int(corvus), bool(cutter))
    assert found == {state: Fraction(weight, expected.denominator()) for state, weight in expected.items() if weight}
