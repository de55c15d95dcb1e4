import pytest
from trierarch.engine.battle.bids import bid_command, check_bid

from tests.engine.playing import BOOKS, Match, player, refused
from tests.engine.random_play import RandomPlayer

WIN, TIE, LOSE = ({"attacker": ours, "defender": theirs} for ours, theirs in ((6, 1), (3, 3), (1, 6)))
ALONE = [{"count": 4, "type": "trireme", "seamanship": 3}]
LINE = [{"count": 3, "type": "trireme", "seamanship": 3, "formation": "Van"}, {"type": "trireme", "seamanship": 3}]


class Sea(Match):
    def order(self, name, ship=None, actor=None, **keys):
        return self.do("black-ships." + name, actor, **({"ship": ship} if ship else {}), **keys)

    def roll(self, red=6, blue=6):
        for side, face in (("red", red), ("blue", blue)):
            self.order("command-points", side=side, dice={"command": face})
        return self

    def left(self, side):
        return self.battle.fields["command_points"][side][-1]["left"]

    def leaders(self, side):
        return [ship["leader"] for ship in self.battle.fleet() if ship["side"] == side]

    def owes(self, name):
        commands = self.owed_commands("black-ships." + name)
        return [tuple(each[key] for key in ("side", "ship", "target", "turn") if key in each) for each in commands]

    def card(self, ship):
        return self.battle.cards([ship])[ship]


def sea(red=ALONE, blue=ALONE, **more):
    return Sea.between("black-ships", red, blue, **more)


def test_seamanship_is_given_or_rolled_on_the_average_die_and_athenians_are_one_better():
    match = sea([{"count": 80, "type": "trireme"}], [{"count": 80, "type": "trireme", "athenian": True}], seed=1)
    for side, ratings in (("red", {2, 3, 4, 5}), ("blue", {3, 4, 5, 6})):
        assert {ship["seamanship"] for ship in match.battle.fleet() if ship["side"] == side} == ratings


def test_fleets_start_halted_and_in_formation_led_by_the_flagship_or_the_best_seaman():
    rows = [{"type": "trireme", "seamanship": rating, "formation": "Van"} for rating in (2, 5, 3)]
    match = sea(rows, [rows[0] | {"flagship": True}, rows[1]])
    assert match.leaders("red") == ["red-2"] * 3
    assert match.leaders("blue") == ["blue-1"] * 2
    assert not any(ship["moving"] for ship in match.battle.fleet())


def test_each_side_owes_one_command_roll_a_turn_and_then_a_bid():
    match = sea()
    assert match.owes("command-points") == [("red", 1), ("blue", 1)]
    first = match.order("command-points", side="red")
    with refused("already-acted", entry_id=first["id"]):
        match.order("command-points", side="red")
    assert match.owes("command-points") == [("blue", 1)]
    assert len(match.reminders("black-ships.bids")) == 1


def test_a_player_rolls_for_their_own_side_and_cannot_type_the_enemys_bid():
    match = sea()
    with refused("forbidden"):
        match.order("command-points", actor=player("red"), side="blue")
    with refused("forbidden"):
        match.roll().order("bids", actor=player("red"), bids={"red": 1, "blue": 0})


@pytest.mark.parametrize(("payer", "left"), [("both", (3, 2)), ("winner", (5, 2))])
def test_the_higher_bid_moves_first_and_is_paid_for(payer, left):
    match = sea(settings={"bid_payer": payer}).roll(5, 5)
    assert match.order("bids", bids={"red": 2, "blue": 3})["outcome"] == {"first": "blue"}
    assert (match.left("red"), match.left("blue")) == left
    with refused("already-acted"):
        match.order("bids", bids={})


def test_nobody_bids_more_than_they_have_or_before_they_roll():
    match = sea()
    with refused("against-rules", rule="black-ships.bids"):
        check_bid(match.battle, 1, "red", 0)
    match.roll(2, 6)
    check_bid(match.battle, 1, "red", 2)
    with refused("against-rules", rule="black-ships.bids"):
        check_bid(match.battle, 1, "red", 3)
    with refused("against-rules", rule="black-ships.bids"):
        match.enter(bid_command(match.battle, 1, {"red": 3, "blue": 0}))


def test_one_point_starts_a_whole_formation_and_it_keeps_moving_for_nothing():
    match = sea(LINE).roll(2)
    match.order("start", "red-2")
    assert [match[f"red-{number}"]["moving"] for number in (1, 2, 3, 4)] == [True, True, True, False]
    assert match.left("red") == 1
    match.end_turn()
    assert match.card("red-1")["speed"] == "40 mm"
    match.roll(1).order("stop", "red-1")
    assert (match.left("red"), match["red-3"]["moving"]) == (0, False)


def test_an_order_that_cannot_be_afforded_says_why():
    match = sea()
    with refused("against-rules", detail="That takes 1 point, and Red has not rolled command points for turn 1."):
        match.order("start", "red-1")
    match.roll(3)
    with refused("against-rules", rule="black-ships.prices", detail="That takes 4 points, and Red has 3 left."):
        match.order("form", "red-1", ships=["red-2"])
    hints = {action["label"]: action["hint"] for action in match.card("red-1")["actions"]}
    assert (hints["Start"], hints["Form a line"]) == ("1 point", "2 points a ship; only 3 left")


@pytest.mark.parametrize(("banked", "left"), [(False, 2), (True, 7)])
def test_points_are_lost_at_the_turns_end_unless_the_table_saves_them(banked, left):
    match = sea(settings={"bank_points": banked}).roll(5)
    match.end_turn()
    assert match.roll(2).left("red") == left


def test_an_order_that_arrives_late_is_paid_from_its_own_turns_points():
    match = sea().roll(1)
    match.end_turn()
    match.roll(4).order("start", "red-1", turn=1)
    assert [purse["left"] for purse in match.battle.fields["command_points"]["red"]] == [0, 4]


def test_a_change_of_shape_costs_one_point_and_the_card_gives_the_limits():
    match = sea(LINE).roll()
    match.order("change-shape", "red-3", shape="line-abreast")
    assert (match["red-1"]["shape"], match.left("red")) == ("line-abreast", 5)
    notes = {note["rule"]: note["text"] for note in match.card("red-2")["notes"]}
    assert "60 mm" in notes["black-ships.shapes"]
    assert "40 mm" in notes["black-ships.wheeling"]


def test_forming_costs_two_a_ship_and_joining_two():
    match = sea().roll()
    match.order("form", "red-2", ships=["red-1"])
    match.order("join", "red-4", formation="red-1")
    assert (match.leaders("red"), match.left("red")) == (["red-2", "red-2", None, "red-2"], 0)


def test_a_formation_takes_no_enemy_and_no_ship_twice():
    match = sea().roll()
    with refused("against-rules", rule="black-ships.forming"):
        match.order("form", "red-1", ships=["blue-1"])
    with refused("invalid", pointer="/ships"):
        match.order("form", "red-1", ships=["red-1"])


def test_ships_in_combat_neither_form_nor_join_until_they_disengage():
    match = sea(LINE).roll()
    match.order("combat", "red-4", target="blue-1", dice=TIE)
    with refused("against-rules", rule="black-ships.forming"):
        match.order("join", "red-4", formation="red-1")
    with refused("against-rules", rule="black-ships.forming"):
        match.order("form", "blue-2", ships=["blue-1"])
    match.order("disengage", "blue-1", target="red-4")
    match.order("join", "red-4", formation="red-1")
    assert match["red-4"]["leader"] == "red-1"


def test_leaving_is_free_and_the_last_ship_is_no_formation():
    match = sea(LINE)
    match.order("leave", "red-2")
    assert match.leaders("red") == ["red-1", None, "red-1", None]
    match.order("leave", "red-3")
    assert match.leaders("red") == [None] * 4


def test_when_a_leader_is_lost_the_best_seaman_leads_until_another_is_named():
    match = sea([{"type": "trireme", "seamanship": rating, "formation": "Van"} for rating in (6, 2, 4)])
    match.do("withdraw", ship="red-1")
    assert match.leaders("red") == [None, "red-3", "red-3"]
    assert match.reminders("black-ships.leaders") == ["red-3"]
    match.order("name-leader", "red-2")
    assert (match["red-3"]["leader"], match.reminders("black-ships.leaders")) == ("red-2", [])


def test_a_formation_fights_with_its_leaders_type_and_seamanship_whichever_ship_is_named():
    match = sea([{"type": "hexereme", "seamanship": 5, "formation": "Van"}, LINE[0]], LINE)
    result = match.order("combat", "red-3", target="blue-2", dice=TIE, flank=True)["outcome"]
    assert (result["attacker_total"], result["defender_total"]) == (3 + 5 + 1 + 1 + 2, 3 + 3)


def test_a_rammed_ship_is_removed_leaves_a_wreck_and_scores_one():
    match = sea()
    match.order("combat", "red-1", target="blue-2", dice=WIN)
    assert match["blue-2"]["status"] == "sunk"
    assert match.battle.score() == {"sides": {"red": 1, "blue": 0}, "squadrons": {"red-s1": 1, "blue-s1": 0}}
    assert any("wreck marker where Blue 2" in item["text"] for item in match.battle.owed())
    with refused("against-rules"):
        match.order("combat", "red-2", target="blue-2")


def test_a_victor_backs_out_in_its_next_move_and_wrecks_stay_in_the_way():
    match = sea()
    match.order("combat", "red-1", target="blue-2", dice=LOSE)
    match.end_turn()
    assert match.reminders("black-ships.withdrawal") == ["blue-2"]
    match.end_turn()
    assert (match.reminders("black-ships.withdrawal"), match.reminders("black-ships.wrecks")) == ([], [None])


def test_a_formation_attacks_once_a_turn_and_defends_as_often_as_it_must():
    match = sea(LINE)
    first = match.order("combat", "red-1", target="blue-1", dice=WIN)
    match.order("leave", "red-3")
    for ship in ("red-2", "red-3"):
        with refused("already-acted", entry_id=first["id"]):
            match.order("combat", ship, target="blue-2")
    for ship in ("blue-2", "blue-3"):
        match.order("combat", ship, target="red-1", dice=LOSE)
    assert match.battle.score()["sides"] == {"red": 3, "blue": 0}


def test_a_merchant_cannot_attack_and_sinks_nobody():
    match = sea(blue=[{"type": "merchant", "seamanship": 3}])
    with refused("against-rules", rule="black-ships.no-ram"):
        match.order("combat", "blue-1", target="red-1")
    assert match.order("combat", "red-1", target="blue-1", dice=LOSE)["outcome"]["result"] == "driven-off"
    assert match["red-1"]["status"] == "afloat"


def test_a_tied_fight_is_owed_in_each_later_turn_until_someone_wins():
    match = sea()
    match.order("combat", "red-1", target="blue-1", dice=TIE)
    assert match.owes("fight-on") == []
    match.end_turn()
    match.end_turn()
    assert match.owes("fight-on") == [("red-1", "blue-1", 2), ("red-1", "blue-1", 3)]
    first = match.order("fight-on", "blue-1", target="red-1", turn=2, dice=TIE)
    with refused("already-acted", entry_id=first["id"]):
        match.order("fight-on", "red-1", target="blue-1", turn=2)
    match.order("fight-on", "red-1", target="blue-1", dice=WIN)
    assert (match.owes("fight-on"), match["red-1"]["engaged"]) == ([], [])


def test_a_second_attacker_finds_the_defender_facing_two_groups():
    match = sea()
    match.order("combat", "red-1", target="blue-1", dice=TIE)
    result = match.order("combat", "red-2", target="blue-1", dice=TIE)["outcome"]
    assert (result["defender_total"], result["result"]) == (5, "rammed")
    assert match["red-1"]["engaged"] == []


def test_players_can_count_groups_that_the_battle_has_not_seen():
    assert sea().order("combat", "red-1", target="blue-1", groups=2, dice=TIE)["outcome"]["defender_total"] == 5


def disrupted():
    match = sea(LINE, LINE)
    match.order("combat", "red-1", target="blue-1", dice=WIN)
    return match


def test_a_disrupted_formation_dissolves_and_duels_are_suggested_as_a_choice():
    match = disrupted()
    assert match.leaders("blue") == [None] * 4
    assert match.battle.score()["sides"]["red"] == 0
    assert match.owes("close-in") == [(f"red-{number}", f"blue-{number}", 1) for number in (1, 2, 3)]
    assert [item["optional"] for item in match.battle.owed() if item["ship"]] == [True] * 3


def test_a_ship_that_closes_in_leaves_her_formation_and_adds_two_for_one_duel():
    match = disrupted()
    result = match.order("close-in", "red-3", target="blue-1", dice=TIE)["outcome"]
    assert (result["attacker_total"], result["defender_total"], match["red-3"]["leader"]) == (8, 6, None)
    with refused("already-acted"):
        match.order("close-in", "red-3", target="blue-2")


def test_only_the_victors_close_in_only_on_the_losers_and_only_that_turn():
    match = disrupted()
    for ship, target in (("red-4", "blue-1"), ("red-1", "blue-4")):
        with refused("against-rules", rule="black-ships.closing-in"):
            match.order("close-in", ship, target=target)
    match.end_turn()
    assert match.owes("close-in") == []
    with refused("against-rules", rule="black-ships.closing-in"):
        match.order("close-in", "red-1", target="blue-1")


def test_a_formation_may_hold_its_line_and_a_lone_victor_has_no_duel():
    match = disrupted()
    match.order("hold-back", "red-2")
    assert match.owes("close-in") == []
    match = sea(ALONE, LINE)
    match.order("combat", "red-1", target="blue-1", dice=WIN)
    assert (match.leaders("blue"), match.owes("close-in")) == ([None] * 4, [])


def test_an_inshore_formation_owes_one_roll_a_turn_halted_or_not():
    match = sea(LINE)
    match.order("inshore", "red-2")
    match.end_turn()
    assert match.owes("grounding") == [("red-1", 1), ("red-1", 2)]
    match.order("grounding", "red-3", dice={"seamanship": 4})
    with refused("already-acted"):
        match.order("grounding", "red-2")
    match.order("inshore", "red-1", inshore=False)
    assert match.owes("grounding") == []


def test_a_formation_that_fails_breaks_up_and_its_ships_roll_singly_next_turn():
    match = sea(LINE)
    match.order("grounding", "red-1", dice={"seamanship": 3})
    assert (match.leaders("red"), match["red-1"]["aground"], match.owes("grounding")) == ([None] * 4, False, [])
    match.end_turn()
    assert match.owes("grounding") == [("red-1", 2), ("red-2", 2), ("red-3", 2)]


def aground():
    match = sea()
    match.order("grounding", "red-1", dice={"seamanship": 1})
    match.end_turn()
    return match.roll()


def test_a_ship_aground_neither_moves_nor_attacks_nor_leaves_the_table():
    match = aground()
    for command in (
        {"type": "black-ships.start"},
        {"type": "black-ships.combat", "target": "blue-1"},
        {"type": "withdraw"},
    ):
        with refused("against-rules"):
            match.enter(command | {"ship": "red-1"})


def test_refloating_starts_the_turn_after_and_she_is_still_inshore():
    match = aground()
    assert match.owes("refloat") == [("red-1", 2)]
    match.order("refloat", "red-1", dice={"seamanship": 4})
    assert (match["red-1"]["aground"], match.owes("grounding")) == (False, [])
    match.end_turn()
    assert match.owes("grounding") == [("red-1", 3)]


def test_a_holed_ship_scores_for_the_enemy_and_leaves_no_wreck():
    match = aground()
    match.order("refloat", "red-1", dice={"seamanship": 1, "holing": 1})
    assert match.battle.score()["sides"] == {"red": 0, "blue": 1}
    assert match.reminders("black-ships.wrecks") == []


def test_a_fight_reads_only_the_ships_in_it():
    match = sea([{"count": 120, "type": "trireme"}], [{"count": 120, "type": "trireme"}])
    assert match.order("combat", "red-7", target="blue-9")["reads"] == {"ships": ["blue-9", "red-7"], "battle": []}


@pytest.mark.parametrize("template", BOOKS["black-ships"].page["templates"], ids=lambda template: template["title"])
def test_every_template_launches(template):
    assert len(sea(template["ships"]).battle.ships) == 4 + sum(row["count"] for row in template["ships"])


@pytest.mark.parametrize("seed", range(8))
def test_random_play_keeps_points_formations_and_fights_whole(seed):
    playing = RandomPlayer(BOOKS["black-ships"], seed, by_hand=False, corrections=seed % 2)
    battle = playing.match.battle
    for _ in playing.play(400):
        assert all(purse["left"] >= 0 for purses in battle.fields["command_points"].values() for purse in purses)
        for id, ship in battle.ships.items():
            followers = [other["id"] for other in battle.fleet() if other["leader"] == id != other["id"]]
            assert sorted(ship["followers"]) == sorted(followers)
            assert bool(followers) == (ship["leader"] == id)
            assert not (ship["leader"] and ship["aground"])
            for link in ship["engaged"]:
                assert ship["status"] == battle.ships[link["ship"]]["status"] == "afloat"
                assert [end["ship"] for end in battle.ships[link["ship"]]["engaged"]].count(id) == 1


def tied_lines():
    """The ships that are named are neither formation's leader."""
    match = sea(LINE, LINE).roll()
    match.order("combat", "red-2", target="blue-3", dice=TIE)
    match.end_turn()
    return match.roll()


def test_a_tie_between_formations_shows_on_every_ship_of_both():
    match = tied_lines()
    for side, enemy in (("red", "Blue"), ("blue", "Red")):
        for number in (1, 2, 3):
            card = match.card(f"{side}-{number}")
            assert {"id": "engaged", "label": f"In combat with {enemy} 1’s formation"} in card["badges"]
            assert not {"Attack", "Leave the formation", "Line abreast"} & {each["label"] for each in card["actions"]}
    assert match.owes("fight-on") == [("red-1", "blue-1", 2)]


@pytest.mark.parametrize(
    "command",
    [
        {"type": "black-ships.leave", "ship": "red-3"},
        {"type": "black-ships.leave", "ship": "blue-2"},
        {"type": "black-ships.form", "ship": "red-4", "ships": ["red-3"]},
        {"type": "black-ships.join", "ship": "red-4", "formation": "red-3"},
        {"type": "black-ships.change-shape", "ship": "red-3", "shape": "line-abreast"},
        {"type": "black-ships.combat", "ship": "red-3", "target": "blue-4"},
        {"type": "withdraw", "ship": "red-3"},
    ],
    ids=lambda command: command["type"],
)
def test_a_tied_formation_holds_together_until_it_disengages(command):
    match = tied_lines()
    with refused("against-rules"):
        match.enter(command)
    match.order("disengage", "blue-2", target="red-3")
    assert match.enter(command)["status"] == "applied"


def test_tied_formations_fight_one_round_a_turn_whichever_ships_are_named():
    match = tied_lines()
    first = match.order("fight-on", "red-3", target="blue-2", dice=TIE)
    for name in ("fight-on", "combat"):
        with refused("already-acted", entry_id=first["id"]):
            match.order(name, "blue-1", target="red-1")


def test_a_won_round_frees_every_ship_of_both_formations():
    match = tied_lines()
    match.order("fight-on", "blue-2", target="red-1", dice=WIN)
    assert [ship["engaged"] for ship in match.battle.fleet()] == [[]] * 8


def test_a_formation_that_the_shore_broke_up_reforms_only_after_its_single_rolls():
    match = sea(LINE).roll()
    match.order("grounding", "red-1", dice={"seamanship": 1})
    with refused("against-rules", rule="black-ships.staying-inshore"):
        match.order("form", "red-1", ships=["red-2"])
    match.end_turn()
    match.roll().order("grounding", "red-1", dice={"seamanship": 6})
    with refused("against-rules", rule="black-ships.staying-inshore"):
        match.order("form", "red-1", ships=["red-2"])
    match.order("grounding", "red-2", dice={"seamanship": 6})
    match.order("form", "red-1", ships=["red-2"])
    with refused("against-rules", rule="black-ships.staying-inshore"):
        match.order("join", "red-3", formation="red-1")


def test_this_turns_fights_and_shore_rolls_wait_for_the_bids_and_earlier_ones_do_not():
    match = tied_lines()
    match.order("inshore", "red-4", turn=1)

    def waiting():
        rolls = [item for item in match.battle.owed() if item["command"]]
        return [(item["command"]["type"].split(".")[1], item["command"]["turn"], "waits_for" in item) for item in rolls]

    assert waiting() == [("grounding", 1, False), ("fight-on", 2, True), ("grounding", 2, True)]
    match.order("bids", bids={"red": 1})
    assert waiting() == [("grounding", 1, False), ("fight-on", 2, False), ("grounding", 2, False)]


def test_a_die_names_its_ship_and_a_shore_roll_shows_its_sum():
    match = sea(LINE)
    fight = match.order("combat", "red-2", target="blue-1", dice=TIE)
    assert [roll["label"].split(":")[0] for roll in fight["rolls"]] == ["Red 1’s formation", "Blue 1"]
    shore = match.order("grounding", "red-4", dice={"seamanship": 6})
    assert shore["rolls"][0]["label"].startswith("Red 4: ")
    assert shore["steps"][0]["text"] == "A 6 and seamanship 3 make 9. It takes 7, so that passes."


@pytest.mark.parametrize(
    ("since", "late"),
    [
        ([("start", "red-4", {}), ("stop", "red-4", {})], ("start", "red-4", {})),
        ([("change-shape", "red-1", {"shape": "line-abreast"})], ("change-shape", "red-1", {"shape": "line-ahead"})),
        ([("combat", "red-1", {"target": "blue-1", "dice": WIN})], ("leave", "red-2", {})),
        ([("name-leader", "red-2", {})], ("name-leader", "red-3", {})),
        ([("inshore", "red-4", {})], ("inshore", "red-4", {"inshore": False})),
        ([("leave", "red-3", {})], ("join", "red-3", {"formation": "red-1"})),
        ([("start", "red-4", {})], ("grounding", "red-4", {"dice": {"seamanship": 1}})),
        (
            [("combat", "red-4", {"target": "blue-1", "dice": WIN})],
            ("combat", "blue-2", {"target": "red-4", "dice": WIN}),
        ),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_late_order_never_undoes_or_rules_out_a_later_turn(since, late):
    match = sea(LINE).roll()
    match.end_turn()
    match.roll()
    for name, ship, keys in since:
        match.order(name, ship, **keys)
    with refused("against-rules") as raised:
        match.order(late[0], late[1], turn=1, **late[2])
    assert "in turn 2, so it is too late to enter this for turn 1" in raised.value.body()["detail"]


def test_a_carried_over_roll_stands_whatever_the_ship_has_done_since():
    match = sea().roll()
    match.order("inshore", "red-1")
    match.order("combat", "red-2", target="blue-2", dice=TIE)
    match.end_turn()
    match.end_turn()
    match.roll().order("start", "red-1")
    match.order("combat", "red-2", target="blue-3", dice=WIN)
    assert (match.owes("grounding")[0], match.owes("fight-on")[0]) == (("red-1", 1), ("red-2", "blue-2", 2))
    match.order("grounding", "red-1", turn=1, dice={"seamanship": 1})
    match.order("fight-on", "red-2", target="blue-2", turn=2, dice=LOSE)
    assert (match["red-1"]["aground"], match["red-2"]["status"]) == (True, "sunk")
