from fractions import Fraction
from functools import partial

import pytest
from icepool import d6

from tests.engine.playing import BOOKS, odds_of, outcome, refused

rule = partial(outcome, "black-ships")
odds = partial(odds_of, "black-ships")

TRIREME = {"type": "trireme", "seamanship": 3}


def fight(ours=None, theirs=None, dice=(3, 3), **more):
    attacker, defender = TRIREME | (ours or {}), TRIREME | (theirs or {})
    return rule("combat", {"attacker": dice[0], "defender": dice[1]}, attacker=attacker, defender=defender, **more)


def factors(ours=None, theirs=None, **more):
    result = fight(ours, theirs, **more)
    return result["attacker_total"] - 6, result["defender_total"] - 6


def test_a_random_rating_is_an_average_die_and_athenians_add_one():
    assert [rule("seamanship", {"seamanship": face})["rating"] for face in range(1, 7)] == [3, 2, 3, 4, 5, 4]
    assert rule("seamanship", {"seamanship": 5}, athenian=True) == {"rating": 6}


def test_no_rating_passes_six():
    assert rule("seamanship", {"seamanship": 5}, athenian=True, settings={"athenian_bonus": 3}) == {"rating": 6}


def test_a_side_has_one_die_of_command_points():
    assert [rule("command-points", {"command": face})["points"] for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]


def test_the_higher_bid_moves_first_with_no_die():
    assert rule("initiative", bids=[2, 1]) == {"first": 0}
    assert rule("initiative", bids=[0, 1]) == {"first": 1}


def test_a_tied_bid_goes_to_the_first_bidder_on_one_to_three():
    assert [rule("initiative", {"tie": face}, bids=[2, 2])["first"] for face in range(1, 7)] == [0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize(
    ("order", "points"), [("start", 1), ("stop", 1), ("change-shape", 1), ("form", 6), ("join", 6)]
)
def test_only_forming_and_joining_are_paid_by_the_ship(order, points):
    assert rule("order-cost", order=order, ships=3) == {"points": points}


def test_a_lone_ship_goes_three_base_depths_and_a_formation_two():
    assert rule("movement") == {"depths": 3, "millimetres": 60}
    assert rule("movement", in_formation=True) == {"depths": 2, "millimetres": 40}
    assert rule("movement", settings={"base_depth_mm": 30})["millimetres"] == 90


def test_each_side_adds_a_die_to_its_seamanship():
    result = fight({"seamanship": 5}, {"seamanship": 2}, dice=(1, 3))
    assert result == {"attacker_total": 6, "defender_total": 5, "winner": "attacker", "result": "rammed"}


@pytest.mark.parametrize(
    ("ours", "theirs", "added"),
    [
        ("trireme", "penteconter", (1, 0)),
        ("hexereme", "penteconter", (2, 0)),
        ("penteconter", "quinquereme", (0, 2)),
        ("hexereme", "quinquereme", (0, 0)),
        ("trireme", "merchant", (0, 0)),
    ],
)
def test_the_larger_ship_alone_adds_one_a_step_of_size(ours, theirs, added):
    assert factors({"type": ours}, {"type": theirs}) == added


def test_the_larger_of_two_formations_adds_one():
    assert factors({"ships": 5}, {"ships": 2}) == (1, 0)
    assert factors({"ships": 2}, {"ships": 3}) == (0, 1)
    assert factors({"ships": 3}, {"ships": 3}) == (0, 0)


def test_a_lone_ship_against_a_formation_loses_one_and_the_formation_gains_nothing():
    assert factors({"ships": 4}) == (0, -1)
    assert factors(None, {"ships": 4}) == (-1, 0)


def test_one_group_against_several_loses_one_unless_it_has_several_too():
    assert factors({"groups": 2}) == (0, -1)
    assert factors({"groups": 3}, {"groups": 2}) == (0, 0)


def test_the_two_penalties_stack():
    assert factors({"ships": 2, "groups": 2}) == (0, -2)


def test_the_flank_and_closing_in_each_add_two():
    assert factors(flank=True) == (2, 0)
    assert factors({"closing_in": True}, flank=True) == (4, 0)


def test_a_tie_has_no_result():
    assert fight() == {"attacker_total": 6, "defender_total": 6, "winner": None, "result": "no-result"}


def test_a_lone_loser_is_rammed_even_if_it_attacked():
    assert fight(dice=(1, 6)).items() >= {"winner": "defender", "result": "rammed"}.items()


def test_a_losing_formation_is_disrupted():
    assert fight({"ships": 3}, dice=(1, 6)).items() >= {"winner": "defender", "result": "disrupted"}.items()


@pytest.mark.parametrize("harmless", [{"type": "merchant"}, {"aground": True}])
def test_merchants_and_ships_aground_never_attack_and_only_drive_an_enemy_off(harmless):
    with refused("against-rules", rule="black-ships.no-ram"):
        fight(harmless)
    assert fight(None, harmless, dice=(1, 6))["result"] == "driven-off"
    assert fight({"ships": 3}, harmless, dice=(1, 6))["result"] == "driven-off"
    assert fight(None, harmless, dice=(6, 1))["result"] == "rammed"


@pytest.mark.parametrize("rating", range(1, 7))
def test_combat_odds_equal_icepools(rating):
    lead = d6 + rating + 2 - (d6 + 3 + 1)
    body = {"attacker": TRIREME | {"seamanship": rating}, "defender": TRIREME | {"type": "hexereme"}, "flank": True}
    for winner, test in (("attacker", ">"), (None, "=="), ("defender", "<")):
        assert odds("combat", {"winner": winner}, **body) == lead.probability(test, 0)


def test_a_seamanship_roll_passes_when_the_die_and_the_rating_make_seven():
    assert rule("grounding", {"seamanship": 4}, seamanship=3) == {"result": "clear"}
    assert rule("grounding", {"seamanship": 3}, seamanship=3) == {"result": "aground"}
    assert rule("grounding", {"seamanship": 3}, seamanship=3, settings={"seamanship_target": 6}) == {"result": "clear"}
    assert odds("grounding", {"result": "clear"}, seamanship=6) == 1


def test_a_formation_that_fails_inshore_only_breaks_up():
    assert rule("grounding", {"seamanship": 1}, seamanship=3, in_formation=True) == {"result": "broken-up"}


def test_a_ship_that_refloats_does_not_roll_for_holing_and_one_that_stays_is_holed_on_a_one():
    assert rule("refloat", {"seamanship": 4}, seamanship=3) == {"result": "afloat"}
    assert rule("refloat", {"seamanship": 3, "holing": 2}, seamanship=3) == {"result": "stuck"}
    assert rule("refloat", {"seamanship": 3, "holing": 1}, seamanship=3) == {"result": "holed"}


def test_stranding_goes_turn_by_turn_to_a_finish():
    dice = {"turn-1.seamanship": 1, "turn-1.holing": 4, "turn-2.seamanship": 6}
    assert rule("stranding", dice, seamanship=3) == {"result": "afloat"}


def test_an_average_crew_is_lost_one_time_in_seven_or_two_if_holing_comes_first():
    assert odds("stranding", {"result": "holed"}, seamanship=3) == Fraction(1, 7)
    assert odds("stranding", {"result": "holed"}, seamanship=3, settings={"holing_first": True}) == Fraction(2, 7)


def test_a_crew_that_can_never_pass_is_holed_in_the_end():
    assert odds("stranding", {"result": "holed"}, seamanship=1, settings={"seamanship_target": 13}) == 1


def test_a_changed_factor_is_marked_as_a_house_rule():
    body = {"attacker": TRIREME, "defender": TRIREME, "flank": True, "settings": {"factor.flank": 3}}
    steps = BOOKS["black-ships"].resolve("combat", body, 0)["steps"]
    assert [step["text"] for step in steps if step["origin"] == "house"] == ["+3 from the flank."]
