from fractions import Fraction
from functools import partial

import icepool
import pytest
from icepool import d6
from trierarch.engine.resolution.odds import EnumeratedDice

from tests.engine.playing import BOOKS, odds_of, outcome, refused

BOOK = BOOKS["all-at-sea"]
rule = partial(outcome, "all-at-sea")
odds = partial(odds_of, "all-at-sea")

FACES = range(1, 7)
SMALL, MEDIUM, LARGE = ({"size": size} for size in ("small", "medium", "large"))
SAILOR = {"fight": 3, "attacks": 1, "strength": 3, "defence": 3}
TROLL = {"fight": 6, "attacks": 3, "strength": 6, "defence": 6, "wounds": 3}


def by_face(procedure, die, key, **inputs):
    return [rule(procedure, {die: face}, **inputs)[key] for face in FACES]


@pytest.mark.parametrize(("length", "size"), [(4, "small"), (10.9, "small"), (11, "medium"), (18, "large")])
def test_length_sets_a_ships_size(length, size):
    assert rule("size", length=length)["size"] == size


def test_a_boat_is_not_a_ship():
    with refused("against-rules", rule="all-at-sea.sizes"):
        rule("size", length=3)


def test_only_three_cells_of_the_ship_chart_are_the_authors():
    cells = {setting["id"]: setting["origin"] for setting in BOOK.page["settings"] if setting.get("chart") == "Ships"}
    printed = {"small.minimum_crew", "medium.run_before_turn", "medium.turns_per_ten_inches"}
    assert cells == {id: "printed" if id in printed else "stand-in" for id in cells}
    assert len(cells) == 33


def test_a_step_says_whether_it_rests_on_a_stand_in_a_printed_cell_or_the_tables_own():
    def origin(**body):
        return BOOK.resolve("crew", {"sailors": 5} | body, 0)["steps"][0]["origin"]

    assert [origin(**SMALL), origin(**LARGE)] == ["printed", "stand-in"]
    assert origin(**LARGE, settings={"large.minimum_crew": 12}) == "house"


def test_the_first_wind_is_never_dead_astern_of_either_side():
    assert by_face("wind", "wind", "direction") == ["ne", "e", "se", "sw", "w", "nw"]


def test_a_one_backs_the_wind_and_a_six_veers_it():
    assert by_face("wind-change", "shift", "direction", direction="nw") == ["w", "nw", "nw", "nw", "nw", "n"]
    assert odds("wind-change", {"changed": True}, direction="s") == Fraction(1, 3)


@pytest.mark.parametrize(
    ("angle", "wind"), [(44, "bow-on"), (45, "abeam"), (135, "abeam"), (136, "astern"), (225, "abeam"), (316, "bow-on")]
)
def test_under_45_degrees_is_bow_on_and_over_135_astern(angle, wind):
    assert rule("point-of-sail", angle=angle) == {"wind": wind}


def test_short_of_the_minimum_is_half_speed_and_short_of_half_of_it_is_adrift():
    speeds = [rule("crew", **SMALL, sailors=sailors)["speed"] for sailors in range(6)]
    assert speeds == ["adrift", "adrift", "half", "half", "half", "full"]


def sail(dice=None, wind="abeam", **inputs):
    return rule("sail", dice, **MEDIUM, wind=wind, **inputs)["inches"]


def test_a_ship_sails_eight_inches_and_a_die_two_dice_with_the_wind_astern_and_none_bow_on():
    assert (sail({"speed": 3}), sail({"speed": 3, "tailwind": 5}, "astern"), sail(None, "bow-on")) == (11, 16, 8)


def test_elven_ships_add_two_even_bow_on_before_any_halving():
    assert sail(None, "bow-on", elven=True) == 10
    assert sail({"speed": 3}, elven=True, half_speed=True) == 6.5


def test_turning_downwind_by_half_way_adds_a_d3_that_is_never_halved():
    assert sail({"speed": 4, "gain": 3}, turn_to="astern", turn_after=6) == 14
    assert sail({"speed": 4}, turn_to="astern", turn_after=6.01) == 12
    assert sail({"speed": 4, "gain": 6}, turn_to="astern", turn_after=3, half_speed=True) == 9


def test_turning_into_the_wind_takes_a_die_from_what_is_left():
    assert sail({"speed": 4, "loss": 3}, turn_to="bow-on", turn_after=2) == 9
    assert sail({"speed": 4, "loss": 6}, turn_to="bow-on", turn_after=9.5) == 9.5


def test_a_turn_that_is_not_reached_or_changes_nothing_rolls_no_die():
    assert sail({"speed": 1}, turn_to="bow-on", turn_after=10) == 9
    assert sail(None, "bow-on", turn_to="bow-on") == 8
    assert sail({"speed": 1, "tailwind": 1}, "astern", turn_to="astern") == 10


@pytest.mark.parametrize(
    ("size", "legs", "legal"),
    [
        ("medium", [2, 2, 6, 2, 2], True),
        ("medium", [14], True),
        ("medium", [1.9, 5], False),
        ("medium", [2, 2, 0.5], True),
        ("medium", [2, 2, 2, 2], False),
        ("medium", [2, 2, 6, 0], False),
        ("medium", [10, 2, 2, 2], False),
        ("small", [1, 1, 1, 1], True),
        ("large", [3, 3, 3], False),
        ("large", [3, 7, 3], True),
    ],
)
def test_each_turn_needs_its_run_and_each_ten_inches_allow_so_many(size, legs, legal):
    assert rule("course", size=size, legs=legs) == {"legal": legal}


def test_a_course_lists_every_fault():
    assert len(BOOK.resolve("course", LARGE | {"legs": [1, 1, 1]}, 0)["steps"]) == 3


def test_oars_give_five_inches_either_way_less_two_for_each_turn_past_the_free_ones():
    assert [rule("row", **MEDIUM, turns=turns)["inches"] for turns in range(6)] == [5, 5, 5, 3, 1, 0]
    assert rule("row", **LARGE, backwards=True) == {"inches": 5}
    assert rule("row", **LARGE, turns=2, half_speed=True) == {"inches": 0.5}


def test_double_time_adds_the_sizes_roll_before_halving():
    assert by_face("row", "double-time", "inches", **SMALL, double_time=True) == [8, 8, 9, 9, 10, 10]
    assert rule("row", {"double-time": 6}, **LARGE, double_time=True, half_speed=True, turns=1) == {"inches": 4}


@pytest.mark.parametrize("wrong", [{"backwards": True}, {"turns": 2}])
def test_double_time_is_forwards_with_one_turn(wrong):
    with refused("against-rules", rule="all-at-sea.double-time"):
        rule("row", **SMALL, double_time=True, **wrong)


def test_a_ship_drifts_a_d3():
    assert by_face("drift", "drift", "inches") == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("inputs", "strength"),
    [
        (SMALL | {"inches": 0}, 3),
        (SMALL | {"inches": 0, "umbar": True}, 4),
        (MEDIUM | {"inches": 4.9}, 8),
        (LARGE | {"inches": 20, "modifier": 3}, 10),
        (SMALL | {"inches": 0, "modifier": -9}, 1),
        (LARGE | {"inches": 20, "settings": {"large.ram_modifier": -2}}, 8),
    ],
)
def test_ram_strength_is_half_defence_and_whole_inches_to_ten_and_then_modifiers(inputs, strength):
    assert rule("ram-strength", **inputs) == {"strength": strength}


def test_a_ram_that_wounds_does_its_sizes_damage_and_grapples():
    result = rule("ram", {"wound": 4, "damage": 6, "self-hit": 4}, attacker=LARGE, defender=MEDIUM, inches=4)
    assert result == {"strength": 8, "wounded": True, "damage": 7, "grappled": True, "self_damage": 0}


def test_a_ram_that_fails_still_risks_the_rammer_at_its_own_strength():
    dice = {"wound": 3, "self-hit": 5, "self-wound": 4, "self-damage": 5}
    result = rule("ram", dice, attacker=MEDIUM, defender=MEDIUM, inches=4)
    assert result == {"strength": 8, "wounded": False, "damage": 0, "grappled": False, "self_damage": 3}


@pytest.mark.parametrize(
    ("attacker", "defender", "hit"),
    [(MEDIUM, SMALL, 2), (MEDIUM, MEDIUM, 2), (MEDIUM, LARGE, 4), (MEDIUM | {"fitted_ram": True}, LARGE, 1)],
)
def test_the_rammer_is_hit_on_five_or_on_three_by_a_larger_ship_or_on_six_with_a_ram(attacker, defender, hit):
    unharmed = odds("ram", {"self_damage": 0}, attacker=attacker, defender=defender, inches=4)
    assert 1 - unharmed == Fraction(hit, 6) / 2


def test_a_fitted_ram_rerolls_each_failed_die_once():
    ships = {"attacker": SMALL | {"fitted_ram": True}, "defender": LARGE, "inches": 0}
    dice = {"wound": 5, "wound.reroll": 6, "wound.split": 4, "wound.split.reroll": 5, "damage": 1, "self-hit": 1}
    assert rule("ram", dice, **ships)["wounded"]
    assert odds("ram", {"wounded": True}, **ships) == Fraction(11, 36) * Fraction(20, 36)


def test_might_moves_a_die_before_it_is_read_and_the_roll_keeps_its_face():
    body = {"attacker": MEDIUM, "defender": MEDIUM, "inches": 4, "might": {"wound": 1, "self-hit": -1}}
    result = BOOK.resolve("ram", body | {"dice": {"wound": 3, "damage": 1, "self-hit": 5}}, 0)
    assert (result["outcome"]["wounded"], [roll["face"] for roll in result["rolls"]]) == (True, [3, 1, 5])
    assert odds("ram", {"wounded": True}, **body) == Fraction(2, 3)
    assert sail({"speed": 6}, might={"speed": 2}) == 14


def test_might_must_name_one_of_the_ships_own_dice():
    with refused("invalid", pointer="/might/tie"):
        rule("fight", attacker=SAILOR, defender=SAILOR, might={"tie": 1})


@pytest.mark.parametrize(
    ("inputs", "contact"),
    [
        ({"strikes": "bow"}, "headlong"),
        ({"strikes": "stern"}, "headlong"),
        ({"strikes": "side", "right_angle": True}, "headlong"),
        ({"strikes": "side"}, "alongside"),
        ({"strikes": "bow", "with_bow": False}, "alongside"),
    ],
)
def test_a_bow_on_a_bow_a_stern_or_squarely_on_a_side_is_headlong(inputs, contact):
    assert rule("contact", **inputs) == {"contact": contact}


@pytest.mark.parametrize(
    ("inputs", "route", "sixths"),
    [
        ({"enemy_alive": 0, "enemy_aboard": 0, "larger": True, "spare_models": 2}, "cleared", 6),
        ({"enemy_alive": 9, "enemy_aboard": 9, "larger": True, "spare_models": 2}, "larger", 5),
        ({"enemy_alive": 9, "enemy_aboard": 4, "larger": True, "spare_models": 1}, "few-boarders", 3),
        ({"enemy_alive": 9, "enemy_aboard": 5, "spare_models": 9}, None, 0),
    ],
)
def test_cutting_loose_takes_the_best_route(inputs, route, sixths):
    assert odds("cut-loose", {"route": route}, **inputs) == 1
    assert odds("cut-loose", {"free": True}, **inputs) == Fraction(sixths, 6)


def test_no_more_can_be_aboard_than_are_alive():
    with refused("invalid", pointer="/enemy_aboard"):
        rule("cut-loose", enemy_alive=2, enemy_aboard=3)


TO_WOUND = dict(zip(range(-3, 10), [24, 24, 18, 18, 12, 12, 6, 6, 3, 2, 1, 0, 0], strict=True))
"""In 36ths, by Defence less Strength."""


@pytest.mark.parametrize("gap", TO_WOUND)
def test_the_wound_chart(gap):
    assert odds("wound", {"wounds": 1}, strength=4, defence=4 + gap) == Fraction(TO_WOUND[gap], 36)


def test_a_two_handed_weapon_adds_one_to_both_dice_of_a_split_roll():
    assert rule("wound", {"wound-1": 5, "split-1": 3}, strength=3, defence=8, two_handed=True) == {"wounds": 1}


def test_the_best_die_wins_a_fight_and_the_winner_strikes_once_an_attack():
    dice = {"attacker-1": 2, "attacker-2": 5, "defender-1": 4, "attacker.wound-1": 4, "attacker.wound-2": 6}
    result = rule("fight", dice, attacker=SAILOR | {"attacks": 2}, defender=SAILOR)
    assert result == {"winner": "attacker", "wounds": 1, "slain": True}


def test_equal_dice_go_to_the_higher_fight():
    dice = {"attacker-1": 4, "defender-1": 4, "defender.wound-1": 3}
    result = rule("fight", dice, attacker=SAILOR, defender=SAILOR | {"fight": 4})
    assert result == {"winner": "defender", "wounds": 0, "slain": False}


@pytest.mark.parametrize(
    ("ours", "theirs", "sixths"), [(False, False, 3), (True, False, 4), (False, True, 2), (True, True, 3)]
)
def test_a_sole_elven_blade_wins_the_roll_off_on_four_faces(ours, theirs, sixths):
    sides = {"attacker": SAILOR | {"elven_blade": ours}, "defender": SAILOR | {"elven_blade": theirs}}
    assert odds("fight", {"winner": "attacker"}, **sides) == Fraction(15 + sixths, 36)


def test_a_two_handed_troll_against_a_trapped_captain_has_icepools_odds():
    captain = {"fight": 4, "attacks": 2, "strength": 4, "defence": 4, "wounds": 2, "trapped": True}
    wins = d6.map(lambda face: max(1, face - 1)).highest(3, 1) >= d6.highest(2, 1)
    wounds = icepool.lowest(6 @ (d6 + 1 >= 3), 2)
    for count in range(3):
        event = {"winner": "attacker", "wounds": count}
        expected = wins.probability(True) * wounds.probability(count)
        assert odds("fight", event, attacker=TROLL | {"two_handed": True}, defender=captain) == expected


def test_four_foes_may_push_a_trapped_fighter_over_and_seven_a_troll():
    assert [rule("rail", foes=foes)["may_be_pushed"] for foes in (3, 4)] == [False, True]
    assert [rule("rail", foes=foes, troll=True)["may_be_pushed"] for foes in (6, 7)] == [False, True]
    assert rule("rail", foes=1)["may_jump"]


def test_two_dice_and_courage_pass_on_ten():
    assert rule("courage", {"courage-1": 3, "courage-2": 4}, courage=3) == {"passed": True}
    assert odds("courage", {"passed": True}, courage=4) == (2 @ d6).probability(">=", 6)


def test_a_shot_must_hit_pass_each_obstacle_and_wound():
    wounds = 5 @ icepool.Die({1: 1, 0: 17})  # 4/6 to hit, 1/2 twice, then 2/6 to wound.
    for count in range(6):
        body = {"shoot": 3, "defence": 3, "shots": 5, "obstacles": 2}
        assert odds("shoot", {"wounds": count}, **body) == wounds.probability(count)


def test_a_siege_shot_hits_scatters_wounds_and_then_batters():
    dice = {"hit-1": 4, "scatter-1": 2, "wound-1": 3, "batter-1": 6}
    assert rule("siege-shot", dice, engine="catapult", defence=8) == {"hits": 1, "strays": 0, "wounds": 1, "damage": 2}


def test_a_siege_shot_strays_on_a_one_or_on_all_but_a_six_when_the_foe_has_another_target_near():
    assert odds("siege-shot", {"strays": 1}, engine="catapult", defence=8) == Fraction(1, 12)
    assert odds("siege-shot", {"strays": 1}, engine="catapult", defence=8, others_near=True) == Fraction(5, 12)


def test_a_siege_shot_at_crew_wounds_a_model_and_batters_nothing():
    dice = {"hit-1": 4, "scatter-1": 6, "wound-1": 3}
    result = rule("siege-shot", dice, engine="bolt-thrower", defence=3, aim="crew")
    assert (result["wounds"], result["damage"]) == (1, 0)


def test_an_avenger_fires_a_die_of_bolts_with_icepools_odds():
    bolt = icepool.map(
        lambda hit, scatter, wound, batter: (hit >= 4 and scatter > 1 and wound >= 5) * [0, 1, 1, 1, 1, 2][batter - 1],
        *[d6] * 4,
    )
    for damage in range(5):
        assert odds("siege-shot", {"damage": damage}, engine="avenger", defence=8) == (d6 @ bolt).probability(damage)


@pytest.mark.parametrize("test", ["jump", "climb"])
def test_jumping_and_climbing_fall_on_a_one_and_move_on_with_a_six(test):
    assert by_face(test, test, "result") == ["falls", "stops", "stops", "stops", "stops", "moves-on"]


def test_swinging_adds_one_but_a_natural_one_still_falls():
    assert by_face("swing", "swing", "result") == ["falls", "stops", "stops", "stops", "moves-on", "moves-on"]


def test_a_swimmer_drowns_on_a_one_and_each_burden_takes_one_from_the_die():
    assert by_face("swim", "swim", "result") == ["drowns", *["half-move"] * 4, "full-move"]
    assert by_face("swim", "swim", "result", heavy_armour=True, shield=True) == ["drowns"] * 3 + ["half-move"] * 3


@pytest.mark.parametrize(("inches", "into_water", "hits"), [(2, True, 0), (2.5, True, 1), (4, True, 3), (2, False, 2)])
def test_a_fall_past_the_safe_height_is_a_hit_and_another_for_each_full_inch(inches, into_water, hits):
    assert odds("fall", {"hits": hits, "wounds": hits}, inches=inches, into_water=into_water, defence=3) == Fraction(
        1, 2**hits
    )


def test_a_dispute_is_an_even_chance():
    assert odds("dispute", {"winner": "first"}) == Fraction(1, 2)


@pytest.mark.parametrize(
    ("procedure", "body", "most"),
    [
        ("ram", {"attacker": LARGE | {"fitted_ram": True}, "defender": LARGE, "inches": 0}, 300),
        ("fight", {"attacker": TROLL | {"trapped": True}, "defender": TROLL | {"trapped": True}}, 300),
        (
            "fight",
            dict.fromkeys(("attacker", "defender"), SAILOR | {"attacks": 8, "defence": 8, "trapped": True}),
            4000,
        ),
        ("shoot", {"shoot": 4, "defence": 7, "shots": 8, "obstacles": 3}, 4000),
        ("siege-shot", {"engine": "avenger", "defence": 12}, 4000),
    ],
)
def test_the_hardest_odds_stay_within_a_few_thousand_paths(procedure, body, most):
    dice = EnumeratedDice()
    BOOK.odds(procedure, body, dice)
    assert dice.paths <= most
