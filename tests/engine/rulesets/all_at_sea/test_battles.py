from collections import Counter

import pytest
from trierarch.engine.battle.permissions import REFEREE
from trierarch.engine.battle.seat_view import cards_for

from tests.engine.playing import BOOKS, Match, player, refused
from tests.engine.random_play import RandomPlayer

GONDOR = {"size": "medium", "complement": {"captain": 1, "human_sailor": 15}, "engines": ["bolt-thrower"]}
UMBAR = {"size": "small", "rig": "both", "complement": {"corsair_captain": 1, "corsair": 5, "corsair_archer": 3}}
SAILORS = {"profile": "human_sailor"}
CORSAIRS = {"profile": "corsair"}
MELEE = {"profile": "human_sailor", "target": "blue-1", "target_profile": "corsair"}


class Sea(Match):
    def order(self, name, ship=None, actor=None, **keys):
        return self.do("all-at-sea." + name, actor, **({"ship": ship} if ship else {}), **keys)

    def where(self, ship):
        places = Counter()
        for party in self[ship]["models"]:
            places[party["at"]] += party["count"]
        return places

    def owes(self, name):
        return [(each.get("ship"), each["turn"]) for each in self.owed_commands("all-at-sea." + name)]

    def card(self, ship):
        return self.battle.cards([ship])[ship]

    def slay(self, ship, **counts):
        for profile, count in counts.items():
            self.order("casualties", ship, profile=profile, count=count)


def sea(red=GONDOR, blue=UMBAR, **more):
    return Sea.between("all-at-sea", [red | {"count": 2}], [blue | {"count": 2}], **more)


def grappled(**more):
    match = sea(**more)
    match.order("grapple", "red-1", target="blue-1")
    return match


def taken():
    match = grappled()
    match.order("board", "red-1", deck="blue-1", count=5, **SAILORS)
    match.order("overboard", "blue-1", count=2, **CORSAIRS)
    match.slay("blue-1", corsair=3, corsair_archer=3, corsair_captain=1)
    return match


def test_the_wind_is_set_once_and_then_owed_every_turn():
    match = sea()
    assert match.owes("wind") == [(None, 1)]
    match.order("wind", dice={"wind": 2})
    with refused("already-acted"):
        match.order("wind")
    match.end_turn()
    match.end_turn()
    assert match.owes("wind") == [(None, 2), (None, 3)]
    match.order("wind", dice={"shift": 6})
    assert (match.battle.fields["wind_was"], match.battle.fields["wind"]) == ("e", "se")
    lies = match.card("red-1")["figures"]["points_of_sail"]
    assert (lies["se"], lies["s"], lies["nw"]) == ("bow-on", "abeam", "astern")


def test_a_ship_moves_once_a_turn_by_sails_or_by_oars_if_she_has_them():
    match = sea()
    with refused("against-rules", rule="all-at-sea.moving"):
        match.order("row", "red-1")
    match.order("row", "blue-1")
    with refused("already-acted"):
        match.order("sail", "blue-1", wind="abeam")
    match.end_turn()
    assert match.order("sail", "blue-1", wind="abeam", dice={"speed": 2})["outcome"] == {"inches": 10}


def test_a_turn_with_the_wind_changes_the_move_that_was_rolled_and_none_follows_a_turn_into_it():
    match = sea()
    match.order("sail", "red-1", wind="abeam", dice={"speed": 4})
    match.order("come-round", "red-1", to="bow-on", after=3, dice={"loss": 5})
    assert match.card("red-1")["speed"] == '7"'
    with refused("against-rules", rule="all-at-sea.coming-round"):
        match.order("come-round", "red-1", to="astern", after=3)


def test_the_nominated_crew_carries_forward_and_sets_the_speed():
    match = sea()
    assert match.order("crew", "red-1", sailors=4)["outcome"] == {"speed": "half"}
    match.end_turn()
    assert match.order("sail", "red-1", wind="bow-on")["outcome"] == {"inches": 4}
    with refused("against-rules", rule="all-at-sea.who-crews"):
        match.order("crew", "red-1", sailors=16)


def test_crew_who_worked_the_ship_cannot_shoot_and_those_who_shot_cannot_work_her():
    match = sea(blue=UMBAR | {"complement": {"corsair_captain": 1, "corsair": 4, "corsair_archer": 2}})
    volley = {"target": "red-1", "profile": "corsair_archer", "target_profile": "human_sailor", "count": 2}
    match.order("row", "blue-1")
    with refused("against-rules", rule="all-at-sea.who-crews"):
        match.order("shoot", "blue-1", **volley)
    match.order("shoot", "blue-2", **volley)
    assert match.order("row", "blue-2")["outcome"] == {"inches": 2.5}
    match.end_turn()
    assert match.order("row", "blue-2")["outcome"] == {"inches": 5}


def test_a_ship_with_her_sails_shot_away_or_too_few_crew_drifts_downwind():
    match = sea()
    match.order("wind", dice={"wind": 2})
    match.order("lose-rig", "red-1", drive="sails")
    match.order("lose-rig", "blue-1", drive="sails")
    match.slay("red-2", human_sailor=12)
    match.end_turn()
    assert match.owes("drift") == [("red-1", 2), ("red-2", 2)]
    with refused("against-rules", rule="all-at-sea.drift"):
        match.order("sail", "red-2", wind="abeam")
    assert match.order("drift", "red-1", dice={"drift": 3})["summary"] == 'Drifts 2" west.'


def test_on_a_river_ships_drift_with_the_current():
    assert sea(settings={"current": "s"}).order("drift", "red-1", dice={"drift": 1})["summary"] == 'Drifts 1" south.'


def test_grappled_ships_drift_together_on_one_die():
    match = grappled()
    match.order("grapple", "red-2", target="blue-1")
    assert match.owes("drift") == []
    match.end_turn()
    assert len(match.owes("drift")) == 1
    first = match.order("drift", "red-2")
    assert match.owes("drift") == []
    with refused("already-acted", entry_id=first["id"]):
        match.order("drift", "red-1")


def test_ships_alongside_realign_and_both_prepare_to_board_in_that_turn():
    match = grappled()
    match.order("grapple", "red-2", target="blue-2", contact="headlong")
    assert match.reminders("all-at-sea.contact") == ["red-1"]
    texts = {item["ship"]: item["text"] for item in match.battle.owed() if item["rule"] == "all-at-sea.preparing"}
    assert "before Red 1" in texts["blue-1"]
    match.end_turn()
    assert match.reminders("all-at-sea.preparing") == []


def test_a_ram_that_wounds_costs_batter_points_and_grapples_and_one_that_fails_does_not():
    match = sea()
    match.order("ram", "red-1", target="blue-1", inches=4, dice={"wound": 4, "damage": 3, "self-hit": 1})
    match.order("ram", "red-2", target="blue-2", inches=4, dice={"wound": 3, "self-hit": 1})
    assert (match["blue-1"]["batter"], len(match["blue-1"]["links"])) == (3, 1)
    assert (match["blue-2"]["batter"], match["blue-2"]["links"]) == (6, [])
    with refused("already-acted"):
        match.order("ram", "red-2", target="blue-2", inches=4)


def test_a_ram_runs_no_further_than_the_move_and_a_grappled_ship_cannot_ram():
    match = grappled()
    match.order("row", "blue-2")
    with refused("against-rules", rule="all-at-sea.ramming"):
        match.order("ram", "blue-2", target="red-2", inches=5.5)
    with refused("against-rules", rule="all-at-sea.drift"):
        match.order("ram", "blue-1", target="red-2", inches=1)


def test_a_ships_own_chart_cells_count_and_are_marked_as_the_tables():
    match = sea(GONDOR | {"chart": {"defence": 12, "batter_points": 20, "ram_damage": "2"}})
    entry = match.order("ram", "red-1", target="blue-1", inches=1, dice={"wound": 4, "self-hit": 1})
    assert (entry["outcome"]["strength"], entry["outcome"]["damage"], match["red-1"]["batter"]) == (7, 2, 20)
    assert entry["steps"][0]["origin"] == "house"


def test_at_no_batter_points_a_ship_sinks_all_aboard_swim_and_her_grapples_end():
    match = grappled()
    match.order("board", "red-1", deck="blue-1", count=3, **SAILORS)
    match.order("batter", "blue-1", points=4)
    entry = match.order("ram", "red-2", target="blue-1", inches=4, dice={"wound": 4, "damage": 1, "self-hit": 1})
    assert (match["blue-1"]["status"], entry["outcome"]["grappled"], match["red-1"]["links"]) == ("sunk", False, [])
    assert (match.where("blue-1"), match.where("red-1")) == ({"water": 9}, {"red-1": 13, "water": 3})
    assert match.battle.score() == {"sides": {"red": 1, "blue": 0}, "squadrons": {"red-s1": 1, "blue-s1": 0}}


def test_might_comes_off_the_captains_store_for_the_pips_that_it_moves():
    match = sea()
    match.order("sail", "red-1", wind="abeam", dice={"speed": 5}, might={"speed": 2, "tailwind": 1})
    assert (match.card("red-1")["speed"], match["red-1"]["might"]) == ('14"', 1)
    with refused("against-rules", rule="all-at-sea.might"):
        match.order("ram", "red-1", target="blue-1", inches=4, seed=1, dice={"wound": 2}, might={"wound": 2})


def test_might_can_be_added_once_the_dice_are_seen_and_they_stay_as_rolled():
    match, ram = sea(), {"type": "all-at-sea.ram", "ship": "red-1", "target": "blue-1", "inches": 4}
    missed = match.enter(ram | {"dice": {"wound": 3, "self-hit": 2}})
    match.do("amend", entry_id=missed["id"], command=ram | {"might": {"wound": 1}}, dice={"damage": 6})
    assert (match["blue-1"]["batter"], match["red-1"]["might"]) == (2, 1)


def test_a_heroic_move_costs_a_point_and_a_dead_captain_has_none():
    match = sea()
    match.order("heroic-move", "red-1")
    assert match["red-1"]["might"] == 1
    match.slay("red-2", captain=1)
    with refused("against-rules", rule="all-at-sea.might"):
        match.order("heroic-move", "red-2")


def test_each_engine_fires_once_a_turn_at_a_ship_or_her_crew():
    match, dice = sea(), {"hit-1": 4, "scatter-1": 6, "wound-1": 3, "batter-1": 6}
    shot = {"target": "blue-1", "engine": "bolt-thrower", "dice": dice}
    match.order("siege-shot", "red-1", **shot)
    match.order("siege-shot", "red-2", profile="corsair", **shot)
    assert (match["blue-1"]["batter"], match["blue-1"]["slain"]) == (4, {"corsair": 1})
    with refused("already-acted"):
        match.order("siege-shot", "red-1", **shot)
    with refused("against-rules", rule="all-at-sea.siege"):
        match.order("siege-shot", "blue-1", target="red-1", engine="catapult")


def test_a_stray_shot_lands_once_where_the_foe_puts_it():
    match, bolt = sea(), {"engine": "bolt-thrower"}
    with refused("against-rules", rule="all-at-sea.siege"):
        match.order("stray-shot", "red-1", target="red-2", **bolt)
    match.order("siege-shot", "red-1", target="blue-1", dice={"hit-1": 4, "scatter-1": 1}, **bolt)
    match.order("stray-shot", "red-1", target="red-2", dice={"wound-1": 4, "batter-1": 2}, **bolt)
    assert (match["blue-1"]["batter"], match["red-2"]["batter"]) == (6, 8)
    with refused("already-acted"):
        match.order("stray-shot", "red-1", target="red-2", **bolt)


def test_shooting_takes_off_its_casualties_and_each_archer_shoots_once():
    match, volley = sea(), {"target": "red-1", "profile": "corsair_archer", "target_profile": "human_sailor"}
    match.order("shoot", "blue-1", count=2, dice={"hit-1": 4, "hit-2": 6, "wound-1": 5, "wound-2": 4}, **volley)
    assert match["red-1"]["slain"] == {"human_sailor": 1}
    with refused("already-acted"):
        match.order("shoot", "blue-1", count=2, **volley)
    with refused("against-rules", rule="all-at-sea.shooting"):
        match.order("shoot", "blue-1", **volley | CORSAIRS)


def test_models_step_across_only_between_grappled_ships_and_only_as_many_as_there_are():
    match = grappled()
    for keys in ({"deck": "blue-2"}, {"deck": "blue-1", "count": 16}):
        with refused("against-rules"):
            match.order("board", "red-1", **SAILORS, **keys)
    with refused("invalid", pointer="/profile"):
        match.order("board", "red-1", deck="blue-1", profile="troll")


def test_three_a_turn_may_swing_and_a_one_ends_in_the_water():
    match, swing = sea(), {"deck": "blue-1", "how": "swing", **SAILORS}
    match.order("board", "red-1", count=2, dice={"swing-1": 1, "swing-2": 2}, **swing)
    assert match.where("red-1") == {"red-1": 14, "blue-1": 1, "water": 1}
    with refused("already-acted"):
        match.order("board", "red-1", count=2, **swing)
    with refused("against-rules", rule="all-at-sea.swinging"):
        match.order("board", "red-2", count=4, **swing)


def test_a_fight_needs_contact_and_takes_off_the_slain():
    dice = {"attacker-1": 6, "defender-1": 1, "attacker.wound-1": 4}
    with refused("against-rules", rule="all-at-sea.fights"):
        sea().order("fight", "red-1", dice=dice, **MELEE)
    match = grappled()
    match.order("fight", "red-1", dice=dice, **MELEE)
    assert match["blue-1"]["slain"] == {"corsair": 1}


def test_a_captain_carries_a_wound_into_the_next_fight():
    match, dice = grappled(), {"attacker-1": 6, "defender-1": 1, "defender-2": 1, "attacker.wound-1": 5}
    results = [match.order("fight", "red-1", dice=dice, **MELEE | {"target_profile": "corsair_captain"}) for _ in "12"]
    assert [entry["outcome"]["slain"] for entry in results] == [False, True]


def test_each_captain_pays_for_the_might_on_their_own_dice():
    match = grappled()
    dice = {"attacker-1": 3, "defender-1": 2, "defender.wound-1": 1}
    match.order("fight", "red-1", dice=dice, might={"attacker-1": 1, "defender-1": 2}, **MELEE)
    assert (match["red-1"]["might"], match["blue-1"]["might"]) == (1, 0)


def test_a_defender_on_another_phone_moves_their_own_dice_and_nothing_else():
    match, red, blue = grappled(), player("red"), player("blue")
    dice = {"attacker-1": 3, "defender-1": 2, "attacker.wound-1": 6}
    entry = match.order("fight", "red-1", red, dice=dice, **MELEE)
    fight = {"type": "all-at-sea.fight", "ship": "red-1"} | MELEE
    mighty = fight | {"might": {"defender-1": 2}}
    for amendment in (
        {"command": fight},
        {"command": fight | {"might": {"attacker-1": -2}}},
        {"command": mighty | {"target_count": 2}},
        {"command": mighty | {"dice": {"attacker-1": 1}}},
        {"command": mighty, "dice": {"defender-1": 6}},
        {"command": {"type": "all-at-sea.heroic-move", "ship": "blue-1"}},
    ):
        with refused("forbidden"):
            match.do("amend", blue, entry_id=entry["id"], **amendment)
    match.do("amend", blue, entry_id=entry["id"], command=mighty, dice={"defender.wound-1": 4})
    assert (match["blue-1"]["might"], match["blue-1"]["slain"], match["red-1"]["slain"]) == (0, {}, {"human_sailor": 1})
    match.do("void", red, entry_id=entry["id"])
    with refused("forbidden"):
        match.do("amend", blue, entry_id=entry["id"], command=fight | {"might": {"defender-1": 1}})


def test_a_mixed_side_uses_its_best_die_and_best_fight_and_each_strikes_at_its_own_strength():
    """The captain's Fight 4 earns the roll-off. Against Defence 4 the sailor needs 5+, and the captain 4+."""
    match = grappled()
    dice = {"attacker-1": 5, "attacker-2": 1, "attacker-3": 2, "defender-1": 5, "defender-2": 1}
    dice |= {"tie": 1, "attacker.wound-1": 4, "attacker.wound-2": 4, "attacker.wound-3": 3}
    foes = MELEE | {"target_profile": "corsair_captain"}
    entry = match.order("fight", "red-1", allies=[{"profile": "captain"}], dice=dice, **foes)
    assert {roll["name"] for roll in entry["rolls"]} == set(dice)
    assert entry["outcome"] == {"winner": "attacker", "wounds": 1, "slain": False}
    assert [roll["label"].split(",")[0] for roll in entry["rolls"][:3]] == ["Red 1: Human sailor"] + [
        "Red 1: Ship's captain"
    ] * 2


def test_strikes_pass_to_the_next_kind_of_foe_once_the_first_has_fallen():
    match = grappled()
    duel = {"attacker-1": 6, "attacker-2": 1, "attacker-3": 1, "attacker-4": 1}
    duel |= {"defender-1": 1, "defender-2": 1, "defender-3": 1}
    blows = {"attacker.wound-1": 3, "attacker.wound-2": 4, "attacker.wound-3": 4, "attacker.wound-4": 5}
    captain = [{"profile": "corsair_captain"}]
    entry = match.order("fight", "red-1", count=4, target_allies=captain, dice=duel | blows, **MELEE)
    assert entry["summary"] == "Red wins. 1 × Corsair slain."
    assert [party["wounds"] for party in match["blue-1"]["models"] if party["profile"] == "corsair_captain"] == [1]


def test_an_ally_has_its_own_weapon_and_must_be_there():
    match, heavy = grappled(), [{"profile": "human_sailor", "two_handed": True}]
    dice = {"attacker-1": 1, "attacker-2": 6, "defender-1": 5, "defender.wound-1": 4}
    match.order("fight", "red-1", allies=heavy, dice=dice, **MELEE)
    assert match["red-1"]["slain"] == {"human_sailor": 1}
    with refused("against-rules", rule="all-at-sea.fights"):
        match.order("fight", "red-1", target_count=3, target_allies=[CORSAIRS | {"count": 3}], **MELEE)
    with refused("invalid", pointer="/allies/0/profile"):
        match.order("fight", "red-1", allies=[CORSAIRS], **MELEE)


def test_allies_count_towards_the_four_that_push_and_go_overboard_together():
    match, dice = grappled(), {"attacker-1": 6, "defender-1": 1, "defender-2": 1}
    keys = {"allies": [{"profile": "captain"}], "target_allies": [{"profile": "corsair_archer"}]}
    match.order("fight", "red-1", count=3, trapped="defender", rail="push", seed=1, dice=dice, **keys, **MELEE)
    assert match.where("blue-1")["water"] == 2


def test_a_trapped_loser_may_jump_and_swims_at_once_but_it_takes_four_to_push():
    match, cornered = grappled(), MELEE | {"trapped": "defender"}
    with refused("against-rules", rule="all-at-sea.rail"):
        match.order("fight", "red-1", count=3, rail="push", **cornered)
    match.order("fight", "red-1", rail="jump", dice={"attacker-1": 6, "defender-1": 1}, **cornered)
    assert (match.where("blue-1")["water"], match["blue-1"]["slain"], match.owes("swim")) == (1, {}, [("blue-1", 1)])


def test_swimmers_roll_every_turn_until_they_drown_climb_aboard_or_land():
    match = sea()
    match.order("overboard", "red-1", count=4, **SAILORS)
    match.end_turn()
    assert match.owes("swim") == [("red-1", 2)]
    entry = match.order("swim", "red-1", dice={"swim-1": 1, "swim-2": 2, "swim-3": 5, "swim-4": 6})
    assert entry["outcome"] == {"drowned": 1, "half_move": 2, "full_move": 1}
    with refused("already-acted"):
        match.order("swim", "red-1")
    match.order("board", "red-1", deck="red-2", at="water", count=2, dice={"climb-1": 1, "climb-2": 2}, **SAILORS)
    match.order("land", "red-1", at="water", **SAILORS)
    assert match.where("red-1") == {"red-1": 12, "red-2": 1, "water": 1, "ashore": 1}


def test_a_fall_from_a_height_can_kill():
    match = sea()
    match.order("overboard", "red-1", count=2, drop=2.5, dice={"model-1.wound-1": 4, "model-2.wound-1": 3}, **SAILORS)
    assert (match["red-1"]["slain"], match.where("red-1")["water"]) == ({"human_sailor": 1}, 1)


def test_cutting_loose_is_filled_in_from_the_decks_and_tried_once_a_turn():
    match = grappled()
    assert match.order("cut-loose", "red-1", target="blue-1", dice={"cut": 1})["outcome"]["route"] == "larger"
    with refused("already-acted"):
        match.order("cut-loose", "red-1", target="blue-1")
    match.order("board", "red-1", deck="blue-1", count=8, **SAILORS)
    assert match.order("cut-loose", "blue-1", target="red-1")["outcome"] == {"route": None, "free": False}
    match.end_turn()
    match.order("casualties", "red-1", at="blue-1", **SAILORS)
    entry = match.order("cut-loose", "blue-1", target="red-1", dice={"cut": 4})
    assert (entry["summary"], match["red-1"]["links"]) == ('Free. Shove off up to 4".', [])
    assert match.where("red-1")["blue-1"] == 7


def test_an_empty_deck_is_taken_only_when_a_captor_stands_on_it():
    match = grappled()
    match.slay("blue-1", corsair=5, corsair_archer=3, corsair_captain=1)
    assert match["blue-1"]["status"] == "afloat"
    match.order("board", "red-1", deck="blue-1", **SAILORS)
    assert (match["blue-1"]["status"], match["blue-1"]["controller"]) == ("captured", "red-s1")
    assert match.battle.score()["sides"] == {"red": 1, "blue": 0}


def test_a_deck_fought_over_on_the_table_is_swept_in_one_entry():
    match = grappled()
    with refused("against-rules", rule="all-at-sea.capture"):
        match.order("capture", "red-1", target="blue-1")
    match.order("board", "red-1", deck="blue-1", **SAILORS)
    match.order("capture", "red-1", target="blue-1")
    assert (match["blue-1"]["status"], match["blue-1"]["models"]) == ("captured", [])


def test_anyone_but_a_troll_crews_a_prize_and_she_fights_on():
    match = taken()
    match.order("board", "red-1", deck="blue-1", profile="captain")
    assert match.card("blue-1")["figures"]["hands"] == 6
    assert match.order("cut-loose", "blue-1", target="red-1")["outcome"] == {"route": "cleared", "free": True}
    assert match.order("row", "blue-1", actor=player("red"))["outcome"] == {"inches": 5}
    assert match.order("ram", "blue-1", player("red"), target="blue-2", inches=5)["status"] == "applied"

    match = grappled(blue=UMBAR | {"complement": UMBAR["complement"] | {"troll": 1}})
    match.order("board", "blue-1", deck="red-1", profile="troll")
    match.order("capture", "blue-1", target="red-1")
    assert match.card("red-1")["figures"]["hands"] == 0


def test_a_taken_ships_swimmers_stay_their_owners_and_can_win_her_back():
    match, blue = taken(), player("blue")
    match.end_turn()
    assert [item["side"] for item in match.battle.owed() if item["rule"] == "all-at-sea.swimming"] == ["blue"]
    assert match.order("swim", "blue-1", blue, dice={"swim-1": 3, "swim-2": 3})["rolls"][0]["side"] == "blue"
    with refused("forbidden"):
        match.order("drift", "blue-1", blue)
    match.order("board", "blue-1", blue, deck="blue-1", at="water", dice={"climb-1": 4}, **CORSAIRS)
    match.order("casualties", "red-1", at="blue-1", count=5, **SAILORS)
    assert (match["blue-1"]["status"], match.battle.score()["sides"]["red"]) == ("afloat", 0)


def test_courage_tests_start_when_the_whole_side_is_at_a_quarter_swimmers_counted():
    match = sea()
    match.slay("red-1", human_sailor=15, captain=1)
    match.order("overboard", "red-2", count=5, **SAILORS)
    match.slay("red-2", human_sailor=7)
    assert match.reminders("all-at-sea.no-quarter") == []
    with refused("against-rules", rule="all-at-sea.no-quarter"):
        match.order("courage", "red-2", **SAILORS)
    match.slay("red-2", human_sailor=1)
    assert match.reminders("all-at-sea.no-quarter") == [None]
    match.order("courage", "red-2", dice={"courage-1": 3, "courage-2": 3}, **SAILORS)
    assert sum(match.where("red-2").values()) == 7
    match.do("add-ships", side="red", ships=[GONDOR])
    with refused("against-rules", rule="all-at-sea.no-quarter"):
        match.order("courage", "red-2", **SAILORS)


def test_a_table_may_count_courage_ship_by_ship():
    match = sea(settings={"courage_by_ship": True})
    match.slay("red-1", human_sailor=12)
    assert match.reminders("all-at-sea.no-quarter") == ["red-1"]
    assert match.order("courage", "red-1", **SAILORS)["status"] == "applied"
    with refused("against-rules", rule="all-at-sea.no-quarter"):
        match.order("courage", "red-2", **SAILORS)


def test_a_grappled_ship_cannot_leave_the_table():
    with refused("against-rules", rule="all-at-sea.cutting"):
        grappled().do("withdraw", ship="red-1")


@pytest.mark.parametrize("seed", range(8))
def test_random_play_loses_no_model_and_leaves_nothing_tied_to_a_wreck(seed):
    playing = RandomPlayer(BOOKS["all-at-sea"], seed, by_hand=False, corrections=seed % 2)
    playing.types.remove("withdraw")
    ships = playing.match.battle.ships
    for _ in playing.play(400):
        for id, ship in ships.items():
            alive = Counter()
            for party in ship["models"]:
                alive[party["profile"]] += party["count"]
                assert party["at"] in ("water", "ashore") or ships[party["at"]]["status"] != "sunk"
            assert alive + Counter(ship["slain"]) == ship["complement"]
            assert min(ship["batter"], ship["might"]) >= 0
            boarders = [other for other in ships if other != id and any(p["at"] == id for p in ships[other]["models"])]
            assert ship["visitors"] == sorted(boarders)
            for link in ship["links"]:
                assert "sunk" not in (ship["status"], ships[link["ship"]]["status"])
                assert [end["ship"] for end in ships[link["ship"]]["links"]].count(id) == 1


def buttons(match, ship, name):
    return [each for each in match.card(ship)["actions"] if each["command"]["type"] == "all-at-sea." + name]


def band(match, ship, at, profile):
    company = match.card(ship)["figures"]["company"]
    return next(each for each in company if (each["at"], each["profile"]) == (at, profile))


def test_each_swimmer_has_one_climb_a_turn():
    match = sea()
    match.order("overboard", "red-1", count=2, **SAILORS)
    climb = {"deck": "red-1", "at": "water", **SAILORS}
    match.order("board", "red-1", dice={"climb-1": 1}, **climb)
    assert band(match, "red-1", "water", "human_sailor")["ways"] == {"climb": 1}
    with refused("already-acted"):
        match.order("board", "red-1", count=2, **climb)
    match.order("board", "red-1", dice={"climb-1": 4}, **climb)
    assert "all-at-sea.board" not in band(match, "red-1", "water", "human_sailor")["orders"]
    with refused("already-acted"):
        match.order("board", "red-1", **climb)
    match.end_turn()
    assert match.order("board", "red-1", dice={"climb-1": 4}, **climb)["outcome"] == {"arrived": 1, "fell": 0}


def test_a_ship_does_not_row_backwards_and_ram_in_one_turn_in_either_order():
    match = sea()
    match.order("row", "blue-1", backwards=True)
    assert buttons(match, "blue-1", "ram") == []
    with refused("against-rules", rule="all-at-sea.ram-limits"):
        match.order("ram", "blue-1", target="red-1", inches=1)
    match.end_turn()
    match.order("ram", "blue-1", target="red-1", inches=1, dice={"wound": 1, "self-hit": 1})
    with refused("against-rules", rule="all-at-sea.ram-limits"):
        match.order("row", "blue-1", backwards=True)


def test_a_prize_offers_her_captors_archers_and_not_her_first_owners():
    match = grappled(red={"size": "medium", "complement": {"captain": 1, "human_sailor": 10, "elven_archer": 2}})
    match.order("board", "blue-1", deck="red-1", profile="corsair_archer", count=3)
    match.order("board", "red-1", deck="blue-1", profile="elven_archer", count=2)
    match.order("capture", "red-1", target="blue-1")
    [volley] = buttons(match, "blue-1", "shoot")
    assert (volley["hint"], volley["command"]["ship"]) == ("2 × Elven archer", "red-1")
    match.enter(volley["command"] | {"target": "blue-2", "target_profile": "corsair"})


def test_captors_cut_loose_and_crew_a_prize_whatever_her_old_crew_did_that_turn():
    match = grappled()
    match.order("cut-loose", "blue-1", target="red-1", dice={"cut": 1})
    match.order("shoot", "blue-1", profile="corsair_archer", count=3, target="red-2", target_profile="human_sailor")
    match.order("board", "red-1", deck="blue-1", count=5, **SAILORS)
    match.order("capture", "red-1", target="blue-1")
    [cut] = buttons(match, "blue-1", "cut-loose")
    assert match.enter(cut["command"])["outcome"]["free"]
    assert match.card("blue-1")["figures"]["crew"] == 5


def test_a_card_offers_only_what_the_rules_would_take():
    match = grappled()
    assert [each["targets"] for each in buttons(match, "red-1", "grapple")] == [["blue-2"]] * 2
    match.order("grapple", "red-1", target="blue-2")
    assert buttons(match, "red-1", "grapple") == []
    match.order("board", "red-1", deck="blue-1", how="swing", count=2, **SAILORS)
    assert band(match, "red-1", "red-1", "human_sailor")["ways"] == {"step": 13, "jump": 13, "swing": 1}
    assert band(match, "red-2", "red-2", "human_sailor")["ways"] == {"jump": 15, "swing": 3}


def test_a_move_limits_the_run_and_the_archers_that_a_card_offers():
    match = sea(blue=UMBAR | {"complement": {"corsair_captain": 1, "corsair": 4, "corsair_archer": 2}})
    match.order("row", "blue-1")
    assert match.card("blue-1")["figures"]["longest_run"] == 5
    assert [each["hint"] for each in buttons(match, "blue-1", "shoot")] == ["1 × Corsair archer"]


def test_boarding_outdates_the_card_of_a_third_ship_in_the_raft():
    match = grappled()
    match.order("grapple", "red-2", target="blue-1")
    match.order("board", "red-1", deck="blue-1", **SAILORS)
    before = cards_for(match.battle, REFEREE)["blue-1"]
    entry = match.order("board", "red-1", deck="blue-1", how="jump", dice={"jump-1": 4}, **SAILORS)
    assert [ship["id"] for ship in entry["changes"]["ships"]] == ["red-1"]
    assert cards_for(match.battle, REFEREE)["blue-1"]["badges"] != before["badges"]
    assert before["reads"] is None or "red-1" in before["reads"]


@pytest.mark.parametrize(("settings", "towards"), [({}, "w"), ({"current": "n"}, "n")])
def test_a_drift_says_which_way_she_goes(settings, towards):
    match = sea(settings=settings)
    match.order("wind", dice={"wind": 2})
    assert match.order("drift", "red-1", dice={"drift": 3})["outcome"] == {"inches": 2, "direction": towards}
    match.end_turn()
    match.order("wind", dice={"shift": 6})
    assert match.order("drift", "red-2", turn=1)["outcome"]["direction"] == towards


def test_dice_and_verdicts_name_their_ships():
    match = sea()
    dice = {"wound": 1, "self-hit": 6, "self-wound": 6, "self-damage": 3}
    assert match.order("ram", "red-1", target="blue-1", inches=6, dice=dice)["summary"].endswith("Red 1 takes 2.")
    match.order("grapple", "red-1", target="blue-1")
    fight = match.order("fight", "red-1", dice={"attacker-1": 2, "defender-1": 5, "defender.wound-1": 1}, **MELEE)
    assert [roll["label"] for roll in fight["rolls"]] == [
        "Red 1: Attacker 1",
        "Blue 1: Defender 1",
        "Blue 1: To wound 1",
    ]
    assert fight["steps"][0]["text"] == "The best die for Red 1 is 2, and the best for Blue 1 is higher."


MISS = {"target": "blue-2", "inches": 1, "dice": {"wound": 1, "self-hit": 1}}
SAIL = ("sail", "red-1", {"wind": "abeam"})
GRAPPLE = ("grapple", "red-1", {"target": "blue-1"})
STEP = ("board", "red-1", {"deck": "blue-1", **SAILORS})
CUT = ("cut-loose", "red-1", {"target": "blue-1", "dice": {"cut": 6}})
LATE_COMMANDS = {
    "a ram before a ram": ([], [("ram", "red-1", MISS)], ("ram", "red-1", MISS)),
    "a crew since changed": ([], [("crew", "red-1", {"sailors": 9})], ("crew", "red-1", {"sailors": 5})),
    "no crew for a ship that sailed": ([], [SAIL], ("crew", "red-1", {"sailors": 0})),
    "a grapple on a ship that sailed": ([], [SAIL], ("grapple", "blue-1", {"target": "red-1"})),
    "a grapple since cut": ([], [GRAPPLE, CUT], GRAPPLE),
    "a cut before the grapple": ([], [GRAPPLE], CUT),
    "a step before the grapple": ([], [GRAPPLE], STEP),
    "a cut of lines since crossed": ([GRAPPLE], [STEP], CUT),
    "sails since used": ([], [SAIL], ("lose-rig", "red-1", {"drive": "sails"})),
    "sails since lost": (
        [],
        [("lose-rig", "red-1", {"drive": "sails"})],
        ("lose-rig", "red-1", {"drive": "sails", "lost": False}),
    ),
    "a turn in an old move": ([SAIL], [SAIL], ("come-round", "red-1", {"to": "bow-on", "after": 1})),
    "sinking a ship that sailed": ([], [SAIL], ("batter", "red-1", {"points": 9})),
    "a climb before the fall": (
        [],
        [("overboard", "red-1", SAILORS)],
        ("board", "red-1", {"deck": "red-1", "at": "water", **SAILORS}),
    ),
}


@pytest.mark.parametrize(("first", "second", "late"), LATE_COMMANDS.values(), ids=LATE_COMMANDS)
def test_a_late_command_never_undoes_or_rules_out_a_later_turn(first, second, late):
    match = sea()
    for orders in (first, second):
        for name, ship, keys in orders:
            match.order(name, ship, **keys)
        match.end_turn()
    with refused("against-rules") as raised:
        match.order(late[0], late[1], turn=1, **late[2])
    assert "turn 1" in raised.value.body()["detail"]


def test_a_late_move_stands_though_she_has_been_grappled_since():
    match = sea()
    match.end_turn()
    match.order("grapple", "blue-1", target="red-1")
    assert match.order("sail", "red-1", wind="bow-on", turn=1)["outcome"] == {"inches": 8}


def test_a_late_wind_roll_is_accepted_and_leaves_a_newer_wind_alone():
    match = sea()
    match.order("wind", dice={"wind": 2})
    match.end_turn()
    match.end_turn()
    match.order("wind", dice={"shift": 6})
    assert match.owes("wind") == []
    match.order("wind", turn=2, dice={"shift": 6})
    assert (match.battle.fields["wind_was"], match.battle.fields["wind"]) == ("e", "se")
