import pytest
from trierarch.engine.problems import Problem

from tests.engine.playing import BOOKS, Match, refused
from tests.engine.random_play import RandomPlayer


@pytest.fixture
def match():
    """Red has two squadrons of two quinqueremes with corvus. Blue has four triremes, the last with no artillery."""
    red = [{"ships": [{"count": 2, "type": "quinquereme", "corvus": True}]}] * 2
    blue = [{"ships": [{"count": 3, "type": "trireme"}, {"type": "trireme", "artillery": False}]}]
    return Match({"ruleset": "mwan", "sides": [{"squadrons": red}, {"squadrons": blue}]})


def ram(match, ship="red-1", target="blue-1", damage=1, swamp=2, **keys):
    return match.do("mwan.ram", ship=ship, target=target, dice={"damage": damage, "swamp": swamp}, **keys)


def rake(match, ship, target, bank):
    return match.do("mwan.rake", ship=ship, target=target, bank=bank, dice={"rake": 1})


def grapple(match, ship="red-1", target="blue-1", corvus=False):
    return match.do("mwan.grapple", ship=ship, target=target, corvus=corvus, dice={"grapple": 1})


def melee(match, attacker, defender, ship="red-1", target="blue-1"):
    return match.do("mwan.melee", ship=ship, target=target, dice={"attacker": attacker, "defender": defender})


def shoot(match, aim, ship="red-1", target="blue-1"):
    return match.do("mwan.artillery", ship=ship, target=target, aim=aim, dice={"shot": 1})


def cut(match, face=1):
    return match.do("mwan.cut-grapple", ship="blue-1", target="red-1", dice={"cut": face})


def take_prize(match):
    grapple(match)
    melee(match, 6, 1)


def score(match):
    return list(match.battle.score()["squadrons"].values())


def test_types_have_their_boxes_unless_a_ship_gives_its_own():
    types = ["bireme", "trireme", "quadrireme", "quinquereme", "hepteres"]
    match = Match.between(
        "mwan",
        [{"type": type} for type in types],
        [{"type": "liburna", "hull": 2, "marines": 0}, {"type": "trireme", "hull": 9}],
    )
    assert [(ship["hull"], ship["marines"]) for ship in match.battle.fleet()] == [
        (3, 1),
        (4, 2),
        (5, 4),
        (6, 6),
        (8, 8),
        (2, 0),
        (9, 2),
    ]
    with refused("invalid", pointer="/sides/1/squadrons/0/ships/0/type"):
        Match.between("mwan", [{"type": "trireme"}], [{"type": "liburna", "hull": 2}])


def test_two_rams_on_one_ship_both_count_and_the_last_blow_takes_the_point(match):
    ram(match, damage=3)
    ram(match, "red-3", damage=2)
    assert (match["blue-1"]["status"], match["blue-1"]["hull"]) == ("sunk", 0)
    assert score(match) == [0, 1, -1]


def test_nobody_gains_a_point_for_a_rammer_that_is_dragged_under(match):
    ram(match, damage=5, swamp=1)
    assert match["red-1"]["status"] == "sunk"
    assert match.battle.score()["sides"] == {"red": 1 - 1, "blue": -1}


def test_a_ship_has_one_ram_or_rake_one_grapple_and_one_shot_a_turn(match):
    first = ram(match)
    with refused("already-acted", entry_id=first["id"]):
        rake(match, "red-1", "blue-2", "port")
    for act in (lambda: shoot(match, "hull"), lambda: grapple(match)):
        entry = act()
        with refused("already-acted", entry_id=entry["id"]):
            act()


def test_a_second_entry_of_a_sinking_ram_is_a_repeat_before_it_is_anything_else(match):
    first = ram(match, damage=6)
    with refused("already-acted", entry_id=first["id"]):
        ram(match, damage=6)


def test_nobody_attacks_a_friend_or_a_wreck_or_uses_what_the_ship_lacks(match):
    ram(match, damage=6)
    with refused("against-rules", rule="mwan.actions"):
        ram(match, "red-2", "red-3")
    with refused("against-rules", rule="mwan.actions"):
        ram(match, "red-2", "blue-1")
    with refused("against-rules", rule="mwan.corvus"):
        grapple(match, "blue-2", "red-1", corvus=True)
    with refused("against-rules", rule="mwan.artillery"):
        shoot(match, "hull", "blue-4", "red-1")


def test_a_rammer_spends_the_next_turn_backing_off(match):
    ram(match)
    match.end_turn()
    assert match.reminders("mwan.backing") == ["red-1"]
    assert match.battle.cards()["red-1"]["speed"] == '1"'
    with refused("against-rules", rule="mwan.backing"):
        ram(match)
    match.end_turn()
    assert match.reminders("mwan.backing") == []
    assert ram(match)["status"] == "applied"


def test_a_rammer_that_stays_in_never_moves_again_and_drifts(match):
    with refused("against-rules", rule="mwan.backing"):
        match.do("mwan.stay-in", ship="red-1")
    ram(match)
    match.end_turn()
    match.do("mwan.stay-in", ship="red-1")
    assert match.reminders("mwan.backing") == match.reminders("mwan.drift") == []
    match.end_turn()
    assert match.reminders("mwan.drift") == ["red-1"]
    with refused("against-rules", rule="mwan.backing"):
        ram(match)


def test_a_late_ram_is_checked_against_its_own_turn(match):
    ram(match)
    match.end_turn()
    match.end_turn()
    with refused("already-acted"):
        ram(match, turn=1)
    with refused("against-rules", rule="mwan.backing"):
        ram(match, turn=2)
    assert ram(match, "red-2", turn=2)["turn"] == 2
    assert match.reminders("mwan.backing") == ["red-2"]


def test_with_both_banks_gone_a_ship_cannot_ram_but_still_shoots(match):
    rake(match, "red-1", "blue-1", "starboard")
    assert match.battle.cards()["blue-1"]["speed"] == '3"'
    rake(match, "red-2", "blue-1", "port")
    assert match["blue-1"]["raked"] == ["port", "starboard"]
    with refused("against-rules", rule="mwan.broken-oars"):
        ram(match, "blue-1", "red-1")
    assert shoot(match, "hull", "blue-1", "red-1")["outcome"]["hit"]


def test_an_anastrophe_takes_the_whole_turn(match):
    match.do("mwan.anastrophe", ship="red-1")
    with refused("against-rules", rule="mwan.anastrophe"):
        ram(match)
    ram(match, "red-2")
    with refused("against-rules", rule="mwan.anastrophe"):
        match.do("mwan.anastrophe", ship="red-2")


def test_ships_drift_with_the_current_from_their_second_turn_of_lying_still(match):
    (roll,) = match.owed_commands("mwan.current")
    match.enter(roll | {"dice": {"current": 2}})
    match.do("mwan.lie-still", ship="red-2")
    grapple(match)
    assert match.reminders("mwan.drift") == match.owed_commands("mwan.current") == []
    match.end_turn()
    assert match.reminders("mwan.drift") == ["red-1", "red-2", "blue-1"]
    assert 'Drift Red 2 1" east.' in [item["text"] for item in match.battle.owed()]
    match.do("mwan.lie-still", ship="red-2", still=False)
    assert "red-2" not in match.reminders("mwan.drift")


def test_first_move_is_rolled_once_a_turn(match):
    assert match.do("mwan.first-move", dice={"first": 4})["summary"] == "Blue moves first."
    with refused("already-acted"):
        match.do("mwan.first-move")


def test_a_grapple_owes_a_round_at_once_and_one_for_each_turn_missed(match):
    grapple(match)
    with refused("against-rules", rule="mwan.links"):
        ram(match, "blue-1", "red-2")
    match.end_turn()
    match.end_turn()
    assert [command["turn"] for command in match.owed_commands("mwan.melee")] == [1, 2, 3]
    first = melee(match, 3, 3)
    assert [command["turn"] for command in match.owed_commands("mwan.melee")] == [1, 2]
    with refused("already-acted", entry_id=first["id"]):
        melee(match, 3, 3, "blue-1", "red-1")


def test_cuts_start_next_turn_and_come_before_the_round(match):
    grapple(match)
    with refused("against-rules", rule="mwan.grappling"):
        cut(match)
    match.end_turn()
    melee(match, 3, 3)
    with refused("against-rules", rule="mwan.links"):
        cut(match)
    match.end_turn()
    cut(match)
    assert match["red-1"]["links"] == match["blue-1"]["links"] == match.owed_commands("mwan.melee") == []


def test_a_corvus_adds_one_cannot_be_cut_and_is_raised_by_its_owner_from_the_next_turn(match):
    grapple(match, corvus=True)
    melee(match, 3, 3, "blue-1", "red-1")
    assert match["blue-1"]["marines"] == 1
    with refused("against-rules", rule="mwan.corvus-down"):
        match.do("mwan.raise-corvus", ship="red-1", target="blue-1")
    match.end_turn()
    with refused("against-rules", rule="mwan.corvus"):
        cut(match)
    with refused("against-rules", rule="mwan.corvus"):
        match.do("mwan.raise-corvus", ship="blue-1", target="red-1")
    match.do("mwan.raise-corvus", ship="red-1", target="blue-1")
    assert match["blue-1"]["links"] == []


def test_a_capture_is_worth_two_costs_no_box_and_ends_every_link(match):
    grapple(match, "red-3")
    take_prize(match)
    assert (match["blue-1"]["status"], match["blue-1"]["controller"], match["red-1"]["marines"]) == (
        "captured",
        "red-s1",
        6,
    )
    assert match["red-3"]["links"] == []
    assert score(match) == [2, 0, -2]
    assert match.reminders("mwan.prizes") == ["blue-1"]
    with refused("against-rules", rule="mwan.prizes"):
        ram(match, "blue-1", "blue-2")


def test_a_retaken_prize_counts_nothing(match):
    take_prize(match)
    grapple(match, "blue-2", "blue-1")
    assert match.do("mwan.melee", ship="blue-2", target="blue-1")["rolls"] == []
    assert (match["blue-1"]["status"], match["blue-1"]["controller"]) == ("afloat", "blue-s1")
    assert score(match) == [0, 0, 0]


def test_a_withdrawn_prize_stays_captured(match):
    take_prize(match)
    match.do("withdraw", ship="blue-1")
    assert score(match) == [2, 0, -2]


def test_a_prize_that_sinks_counts_as_sunk_by_its_captor(match):
    take_prize(match)
    ram(match, "blue-2", "blue-1", damage=6)
    assert score(match) == [1, 0, -1]


def test_a_grappled_ship_shot_empty_falls_in_the_melee_to_the_boarder(match):
    grapple(match)
    shoot(match, "marines", "red-3")
    shoot(match, "marines", "red-4")
    assert match["blue-1"]["status"] == "afloat"
    match.do("mwan.melee", ship="red-1", target="blue-1")
    assert score(match) == [2, 0, -2]


def test_a_fire_burns_from_the_next_turn_and_is_its_first_lighters(match):
    shoot(match, "fire")
    shoot(match, "fire", "red-3")
    with refused("against-rules", rule="mwan.dousing"):
        match.do("mwan.fire", ship="blue-1")
    for _ in range(3):
        match.end_turn()
    owed = match.owed_commands("mwan.fire")
    assert [command["turn"] for command in owed] == [2, 3, 4]
    for command in owed:
        match.enter(command | {"dice": {"douse": 2}})
    assert (match["blue-1"]["status"], match["blue-1"]["burning"]) == ("sunk", False)
    assert score(match) == [1, 0, -1]


def test_each_crossed_box_remembers_its_cause(match):
    match.do("adjust", ship="blue-1", set={"hull": 3})
    shoot(match, "fire")
    shoot(match, "hull", "red-2")
    assert match["blue-1"]["hull_marks"] == [None, "fire", "artillery"]
    match.do("mwan.mark", ship="blue-1", track="hull", boxes=-1)
    assert (match["blue-1"]["hull"], match["blue-1"]["hull_marks"]) == (2, [None, "fire"])


def test_marks_sink_and_capture_as_usual_and_an_unknown_cause_credits_nobody(match):
    match.do("mwan.mark", ship="blue-1", track="hull", boxes=5, by_ship="red-3")
    match.do("mwan.mark", ship="blue-2", track="hull", boxes=5)
    match.do("mwan.mark", ship="blue-3", track="marines", boxes=2)
    assert [match[f"blue-{number}"]["status"] for number in (1, 2, 3)] == ["sunk", "sunk", "captured"]
    assert score(match) == [0, 1, -4]


@pytest.mark.parametrize("seed", range(6))
def test_no_play_leaves_a_link_to_a_ship_that_is_gone_or_too_many_boxes(seed):
    playing = RandomPlayer(BOOKS["mwan"], seed, by_hand=False, corrections=True)
    for _ in playing.play(400):
        for ship in playing.match.battle.fleet():
            assert 0 <= ship["hull"] <= ship["hull_max"] and 0 <= ship["marines"] <= ship["marines_max"]
            assert len(ship["hull_marks"]) == ship["hull_max"] - ship["hull"]
            for link in ship["links"]:
                other = playing.match[link["ship"]]
                assert other["status"] in ("afloat", "captured")
                assert [back["boarder"] for back in other["links"] if back["ship"] == ship["id"]] == [
                    not link["boarder"]
                ]


def cross(match, boxes, ship="blue-1", **keys):
    return match.do("mwan.mark", ship=ship, track="marines", boxes=boxes, **keys)


def test_the_last_marine_box_of_a_grappled_ship_gives_her_to_the_ship_alongside(match):
    grapple(match, "red-3")
    assert cross(match, 2)["summary"] == "Captured by Red 3."
    assert score(match) == [0, 2, -2]


@pytest.mark.parametrize(
    ("second", "keys", "summary", "points"),
    [
        ("red-2", {}, "Captured by Red 1 and Red 2.", [2, 0, -2]),
        ("red-3", {"by_ship": "red-3"}, "Captured by Red 3.", [0, 2, -2]),
        ("red-3", {}, "Captured.", [0, 0, -2]),
    ],
)
def test_a_ship_between_two_boarders_goes_to_their_squadron_or_to_the_one_named(match, second, keys, summary, points):
    grapple(match, "red-1")
    grapple(match, second)
    assert (cross(match, 2, **keys)["summary"], score(match)) == (summary, points)


def test_rubbing_out_the_box_that_cost_a_ship_gives_her_back(match):
    cross(match, 2)
    cross(match, -1)
    assert (match["blue-1"]["status"], match["blue-1"]["controller"], score(match)) == ("afloat", "blue-s1", [0, 0, 0])


def test_a_prize_has_the_button_that_her_reminder_names(match):
    take_prize(match)
    (reminder,) = [item["text"] for item in match.battle.owed() if item["rule"] == "mwan.prizes"]
    (button,) = [each for each in match.battle.cards()["blue-1"]["actions"] if f"tap {each['label']} " in reminder]
    match.enter(button["command"])
    assert (match["blue-1"]["status"], score(match)) == ("withdrawn", [2, 0, -2])


def test_a_melees_dice_name_their_ships(match):
    grapple(match)
    assert [roll["label"] for roll in melee(match, 3, 3)["rolls"]] == ["Marines of Red 1", "Marines of Blue 1"]


def test_a_change_of_points_says_that_it_scores_earlier_losses_again(match):
    ram(match, damage=5)
    assert "scored again" in match.do("change-settings", settings={"points.sunk": 3})["summary"]
    assert score(match) == [3, 0, -3]
    assert "scored again" not in match.do("change-settings", settings={"sinks_at_zero": True})["summary"]


RAM = {"type": "mwan.ram", "ship": "red-1", "target": "blue-2", "dice": {"damage": 1}}
RAKE = {"type": "mwan.rake", "ship": "red-1", "target": "blue-2", "bank": "port", "dice": {"rake": 1}}
TURN_ROUND = {"type": "mwan.anastrophe", "ship": "red-1"}
HOOK = {"type": "mwan.grapple", "ship": "red-1", "target": "blue-1", "dice": {"grapple": 1}}
HOOKED = HOOK | {"ship": "blue-1", "target": "red-1"}
LIE_STILL = {"type": "mwan.lie-still", "ship": "red-1"}


@pytest.mark.parametrize("second", [RAM, RAKE, TURN_ROUND, HOOK, HOOKED])
@pytest.mark.parametrize("first", [RAM, RAKE, TURN_ROUND, HOOK, HOOKED, HOOK | {"dice": {"grapple": 6}}])
def test_two_turns_moves_are_allowed_in_either_order_of_arrival_or_in_neither(match, first, second):
    def is_allowed(*commands):
        match.rewind(0)
        try:
            for command in commands:
                match.enter(command)
        except Problem:
            return False
        return True

    end = {"type": "end-turn", "turn": 1}
    assert is_allowed(end, second, first | {"turn": 1}) == is_allowed(first, end, second)


def test_a_late_ram_is_against_the_rules_if_she_has_rammed_in_the_next_turn(match):
    match.end_turn()
    ram(match)
    with refused("against-rules", rule="mwan.backing"):
        ram(match, target="blue-2", turn=1)


def test_a_late_stop_does_not_outlast_later_rowing_nor_a_late_start_a_later_stop(match):
    match.end_turn()
    match.enter(RAKE)
    with refused("against-rules"):
        match.enter(LIE_STILL | {"turn": 1})
    match.enter(LIE_STILL | {"ship": "red-2"})
    match.enter(LIE_STILL | {"ship": "red-2", "still": False, "turn": 1})
    assert match["red-2"]["still_since"] == 2


def test_a_late_cut_cannot_part_ships_that_have_fought_since(match):
    grapple(match)
    match.end_turn()
    match.end_turn()
    melee(match, 3, 3)
    late = {"type": "mwan.cut-grapple", "ship": "blue-1", "target": "red-1", "turn": 2}
    with refused("against-rules", rule="mwan.links"):
        match.enter(late | {"dice": {"cut": 1}})
    assert match.enter(late | {"dice": {"cut": 6}})["summary"] == "The grapple holds."
