"""Might, Fate and wounds, hero by hero. A captain has 2 Wounds, 2 Might and 1 Fate, which saves on 4+."""

from fractions import Fraction

import pytest
from trierarch.engine.advice.odds import command_odds
from trierarch.engine.battle.battle import Battle
from trierarch.engine.battle.permissions import REFEREE
from trierarch.engine.battle.seat_view import entry_options
from trierarch.engine.log.memory import BattleInMemory

from tests.engine.playing import player, refused
from tests.engine.rulesets.all_at_sea.test_battles import Sea, grappled

RANGER = {"name": "Ranger", "role": "hero", "wounds": 2, "might": 3, "fate": 2, "attacks": 1, "missile": 2}
HEROES = {
    "size": "large",
    "agreed": True,
    "complement": {"captain": 2, "Ranger": 1, "human_sailor": 12},
    "profiles": [RANGER],
    "captained_by": "captain",
}
RAIDERS = {
    "size": "large",
    "agreed": True,
    "engines": ["bolt-thrower"],
    "complement": {"corsair_captain": 1, "corsair": 12, "corsair_archer": 4, "troll": 1},
}
# The Troll's three Attacks beat a captain's two, and wound Defence 4 on 3+.
TROLL_WINS = {"attacker-1": 6, "attacker-2": 1, "attacker-3": 1, "defender-1": 2, "defender-2": 2}
GONDOR, UMBAR = player("red"), player("blue")


@pytest.fixture
def match():
    return grappled(red=HEROES, blue=RAIDERS)


def left(match, ship="red-1"):
    """Wounds, Might and Fate, for each hero who lives."""
    bands = match.card(ship)["figures"]["company"]
    return {
        band["profile"]: tuple(band["hero"][key] for key in ("wounds", "might", "fate"))
        for band in bands
        if band["hero"]
    }


def troll_fights(match, hero, *blows, actor=None, **keys):
    dice = TROLL_WINS | {f"attacker.wound-{at}": face for at, face in enumerate(blows, 1)} | keys.pop("dice", {})
    if hero == "Ranger":
        del dice["defender-2"]
    command = {"profile": "troll", "target": "red-1", "target_profile": hero, "missing_dice": "ask"}
    return match.order("fight", "blue-1", actor, dice=dice, **command, **keys)


def amend(match, entry, actor=None, dice=None, **keys):
    command = {key: value for key, value in entry["command"].items() if key != "dice"} | keys | {"dice": dice}
    return match.do("amend", actor, entry_id=entry["id"], command=command)


def offers(match, entry, actor=REFEREE):
    latest = entry["revisions"][0] if entry.get("revisions") else entry
    return [(each["key"], each["value"]) for each in entry_options(match.battle, actor, latest).get("choices", [])]


def test_every_hero_starts_with_their_own_profile(match):
    assert left(match) == {"Ranger": (2, 3, 2), "captain#1": (2, 2, 1), "captain#2": (2, 2, 1)}
    assert left(match, "blue-1") == {"corsair_captain": (2, 2, 1)}


def test_wounds_stay_with_the_hero_who_took_them_wherever_they_go(match):
    troll_fights(match, "captain#1", 3, 1, 1)
    match.order("board", "red-1", deck="blue-1", profile="captain#2")
    assert left(match)["captain#1"][0] == 1
    assert left(match)["captain#2"][0] == 2


def test_a_hero_pays_for_their_own_dice_and_the_captain_for_the_crews(match):
    duel = {"target": "blue-1", "target_profile": "corsair", "might": {"attacker-1": 1}, "dice": {"attacker-1": 2}}
    duel["dice"] |= {"attacker-2": 1, "defender-1": 6, "defender.wound-1": 1}
    match.order("fight", "red-1", profile="Ranger", **duel)
    match.order("fight", "red-1", profile="captain#2", **duel)
    assert [left(match)[hero][1] for hero in ("Ranger", "captain#1", "captain#2")] == [2, 2, 1]
    match.order("fight", "red-1", profile="human_sailor", **duel)
    assert match["red-1"]["might"] == left(match)["captain#1"][1] == 1


def test_in_one_fight_each_die_is_paid_for_by_whoever_rolled_it(match):
    # The Ranger has the first die, and the second captain the next two.
    dice = {"attacker-1": 1, "attacker-2": 1, "attacker-3": 1, "defender-1": 6, "defender.wound-1": 1}
    allies, might = [{"profile": "captain#2"}], {"attacker-1": 1, "attacker-3": 2}
    keys = {"target": "blue-1", "target_profile": "corsair", "allies": allies, "might": might, "dice": dice}
    match.order("fight", "red-1", profile="Ranger", **keys)
    assert [left(match)[hero][1] for hero in ("Ranger", "captain#1", "captain#2")] == [2, 2, 0]


def test_a_hero_with_no_might_left_cannot_borrow_the_captains(match):
    match.order("spend-might", "red-1", profile="Ranger", points=3)
    shot = {"profile": "Ranger", "target": "blue-1", "target_profile": "corsair", "dice": {"hit-1": 3, "wound-1": 1}}
    with refused("against-rules", rule="all-at-sea.heroes"):
        match.order("shoot", "red-1", might={"hit-1": 1}, **shot)
    assert match["red-1"]["might"] == 2


def test_a_slain_hero_who_is_allowed_to_spend_takes_nothing_from_the_captain(match):
    match.order("casualties", "red-1", profile="Ranger")
    match.order("spend-might", "red-1", profile="Ranger", force=True)
    assert match["red-1"]["might"] == 2


def test_the_ships_might_dies_with_her_captain_and_the_others_keep_theirs(match):
    match.order("casualties", "red-1", profile="captain#1")
    assert match.card("red-1")["figures"]["might"] == 0
    assert left(match) == {"Ranger": (2, 3, 2), "captain#2": (2, 2, 1)}


def test_fate_is_never_spent_unasked_and_is_offered_to_the_wounded_side(match):
    fight = troll_fights(match, "captain#1", 3, 1, 1, actor=UMBAR)
    assert left(match)["captain#1"] == (1, 2, 1)
    assert offers(match, fight, GONDOR) == [("target_fate", 1)]
    assert offers(match, fight, UMBAR) == []
    assert offers(match, troll_fights(match, "captain#2", 1, 1, 1)) == []


@pytest.mark.parametrize(("face", "wounds_left"), [(3, 1), (4, 2)])
def test_fate_ignores_a_wound_on_four_or_more(match, face, wounds_left):
    fight = troll_fights(match, "captain#1", 3, 1, 1, actor=UMBAR)
    saved = amend(match, fight, GONDOR, {"defender.fate-1": face}, target_fate=1)
    assert saved["status"] == "applied"
    assert left(match)["captain#1"] == (wounds_left, 2, 0)
    assert offers(match, saved) == []


def test_fate_brings_back_a_hero_who_was_slain_by_exactly_enough(match):
    fight = troll_fights(match, "captain#1", 3, 3, 1)
    assert "captain#1" not in left(match)
    saved = amend(match, fight, dice={"defender.fate-1": 6}, target_fate=1)
    assert left(match)["captain#1"] == (1, 2, 0)
    assert saved["revisions"][0]["outcome"] == {"winner": "attacker", "wounds": 1, "slain": False}


def test_one_point_of_fate_does_not_save_a_hero_from_three_wounds(match):
    fight = troll_fights(match, "captain#1", 3, 3, 3, target_fate=1, dice={"defender.fate-1": 6})
    assert fight["outcome"] == {"winner": "attacker", "wounds": 2, "slain": True}


def test_a_second_point_may_follow_a_first_that_failed(match):
    fight = troll_fights(match, "Ranger", 6, 1, 1)
    failed = amend(match, fight, dice={"defender.fate-1": 1}, target_fate=1)
    assert offers(match, failed) == [("target_fate", 2)]
    amend(match, fight, dice={"defender.fate-2": 5}, target_fate=2)
    assert left(match)["Ranger"] == (2, 3, 0)


def test_a_heros_might_can_move_their_fate_die(match):
    troll_fights(match, "Ranger", 6, 1, 1, target_fate=1, dice={"defender.fate-1": 3}, might={"defender.fate-1": 1})
    assert left(match)["Ranger"] == (2, 2, 1)


def test_fate_costs_nothing_without_a_wound_and_is_refused_to_those_with_none(match):
    troll_fights(match, "captain#1", 1, 1, 1, target_fate=1)
    assert left(match)["captain#1"] == (2, 2, 1)
    with refused("against-rules", rule="all-at-sea.fate"):
        troll_fights(match, "human_sailor", target_fate=1)


def test_only_a_heros_own_side_spends_their_fate_or_takes_it_back(match):
    with refused("forbidden"):
        troll_fights(match, "captain#1", 3, 1, 1, actor=UMBAR, target_fate=1)
    fight = troll_fights(match, "captain#1", 3, 1, 1, actor=UMBAR)
    with refused("forbidden"):
        amend(match, fight, GONDOR, {"attacker.wound-1": 1}, target_fate=1)
    amend(match, fight, GONDOR, {"defender.fate-1": 6}, target_fate=1)
    with refused("forbidden"):
        amend(match, fight, UMBAR, target_fate=0)


# Strength 2 needs a 5 against Defence 4, Strength 9 a 3, and a fall's Strength 3 a 5.
WOUNDINGS = {
    "shoot": (
        "blue-1",
        {"profile": "corsair_archer", "target": "red-1", "target_profile": "captain#2"},
        {"hit-1": 6, "wound-1": 5},
    ),
    "siege-shot": (
        "blue-1",
        {"engine": "bolt-thrower", "target": "red-1", "profile": "captain#2"},
        {"hit-1": 6, "scatter-1": 6, "wound-1": 3},
    ),
    "overboard": ("red-1", {"profile": "captain#2", "drop": 2.5}, {"model-1.wound-1": 5}),
    "casualties": ("red-1", {"profile": "captain#2", "wounds_only": True}, {}),
}


@pytest.mark.parametrize("how", WOUNDINGS)
def test_fate_is_offered_after_every_kind_of_wound(match, how):
    ship, keys, dice = WOUNDINGS[how]
    entry = match.order(how, ship, dice=dice, missing_dice="ask", **keys)
    assert left(match)["captain#2"] == (1, 2, 1)
    [(key, points)] = offers(match, entry, GONDOR)
    amend(match, entry, GONDOR, {"fate-1" if key == "fate" else "defender.fate-1": 4}, **{key: points})
    assert left(match)["captain#2"] == (2, 2, 0)


def test_the_odds_allow_for_fate(match):
    shot = {"type": "all-at-sea.shoot", "ship": "blue-1"} | WOUNDINGS["shoot"][1]
    chances = [
        Fraction(command_odds(match.battle, shot | {"target_fate": n})["headlines"][0]["fraction"]) for n in (0, 1)
    ]
    assert chances == [Fraction(1, 2) * Fraction(1, 3), Fraction(1, 2) * Fraction(1, 3) * Fraction(1, 2)]


def test_heroes_that_the_first_release_stored_together_are_told_apart(match):
    snapshot = match.battle.snapshot()
    stored = {key: value for key, value in snapshot["ships"][0].items() if not key.endswith("_spent")}
    parties = {"captain": 2, "Ranger": 1, "human_sailor": 12}
    stored["models"] = [
        {"profile": id, "at": "red-1", "count": n, "wounds": 0, "swims_in": 0} for id, n in parties.items()
    ]
    stored["might"] = 1
    battle = Battle.restore(match.battle.rulebook, snapshot | {"ships": [stored, *snapshot["ships"][1:]], "seq": 0})
    BattleInMemory.__init__(match, battle)
    assert left(match) == {"Ranger": (2, 3, 2), "captain#1": (2, 1, 1), "captain#2": (2, 2, 1)}
    match.order("casualties", "red-1", profile="captain")
    assert left(match) == {"Ranger": (2, 3, 2), "captain#1": (2, 1, 1)}


def test_the_fate_of_a_hero_on_a_prizes_deck_is_the_captors(match):
    match.order("board", "red-1", deck="blue-1", profile="Ranger")
    match.order("capture", "red-1", target="blue-1")
    shot = {"engine": "bolt-thrower", "target": "blue-1", "profile": "Ranger", "dice": WOUNDINGS["siege-shot"][2]}
    for theirs in ({"target_fate": 1}, {"might": {"defender.fate-1": -1}}):
        with refused("forbidden"):
            match.order("siege-shot", "blue-2", UMBAR, **shot, **theirs)
    entry = match.order("siege-shot", "blue-2", UMBAR, **shot)
    assert (offers(match, entry, GONDOR), offers(match, entry, UMBAR)) == ([("target_fate", 1)], [])
    amend(match, entry, GONDOR, {"defender.fate-1": 4}, target_fate=1)
    assert left(match)["Ranger"] == (2, 3, 1)
    with refused("forbidden"):
        amend(match, entry, UMBAR, target_fate=0)


def test_a_captor_does_not_get_the_fate_of_those_who_held_the_deck_when_it_was_shot_at(match):
    ship, keys, dice = WOUNDINGS["siege-shot"]
    entry = match.order("siege-shot", ship, UMBAR, dice=dice, **keys)
    match.order("board", "blue-1", deck="red-1", profile="troll")
    match.order("capture", "blue-1", target="red-1")
    assert offers(match, entry, UMBAR) == []
    with refused("forbidden"):
        amend(match, entry, UMBAR, target_fate=1)


def test_spending_might_names_a_hero_as_other_commands_do(match):
    match.order("spend-might", "red-1", profile="captain")
    match.order("spend-might", "red-1", profile="Ranger#1")
    assert [left(match)[hero][1] for hero in ("Ranger", "captain#1", "captain#2")] == [2, 2, 1]


def test_each_of_two_like_heroes_has_one_shot():
    match = grappled(red=HEROES | {"complement": {"captain": 1, "Ranger": 2, "human_sailor": 12}}, blue=RAIDERS)
    shot = {"target": "blue-1", "target_profile": "corsair"}
    match.order("shoot", "red-1", profile="Ranger#1", **shot)
    shots = {band["profile"]: band["shots"] for band in match.card("red-1")["figures"]["company"]}
    assert (shots["Ranger#1"], shots["Ranger#2"]) == (0, 1)
    with refused("already-acted"):
        match.order("shoot", "red-1", profile="Ranger#1", **shot)
    match.order("shoot", "red-1", profile="Ranger#2", **shot)


def host(*seated):
    """A referee who plays Umbar."""
    return REFEREE | {"seat": "host", "side": "blue", "seated_sides": ["blue", *seated]}


def choices(match, entry, actor):
    latest = entry["revisions"][0] if entry.get("revisions") else entry
    return entry_options(match.battle, actor, latest).get("choices", [])


def test_a_host_who_plays_spends_the_might_and_fate_of_a_side_on_paper(match):
    fight = troll_fights(match, "captain#1", 3, 1, 1, actor=host())
    assert left(match)["captain#1"] == (1, 2, 1)
    assert offers(match, fight, host()) == [("target_fate", 1)]
    failed = amend(match, fight, host(), {"defender.fate-1": 3}, target_fate=1)
    assert "defender.fate-1" in entry_options(match.battle, host(), failed["revisions"][0])["movable_dice"]
    amend(match, fight, host(), target_fate=1, might={"defender.fate-1": 1})
    match.order("spend-might", "red-1", host(), profile="Ranger")
    assert (left(match)["captain#1"], left(match)["Ranger"]) == ((2, 1, 0), (2, 2, 2))


@pytest.mark.parametrize("seat", [host("red"), UMBAR | {"seated_sides": ["blue"]}], ids=["host", "player"])
def test_neither_a_host_whose_opponent_has_joined_nor_any_player_spends_for_the_enemy(match, seat):
    fight = troll_fights(match, "captain#1", 3, 1, 1, actor=seat)
    assert offers(match, fight, seat) == []
    for theirs in ({"target_fate": 1}, {"might": {"defender-1": 1}}):
        with refused("forbidden"):
            amend(match, fight, seat, **theirs)
    assert left(match)["captain#1"] == (1, 2, 1)


@pytest.mark.parametrize("how", WOUNDINGS)
def test_an_offer_names_its_die_so_that_it_can_be_real_where_the_app_rolled_the_rest(match, how):
    ship, keys, dice = WOUNDINGS[how]
    entry = match.order(how, ship, dice=dice, seed=7, **keys)
    [choice] = choices(match, entry, GONDOR)
    saved = amend(match, entry, GONDOR, {choice["die"]["name"]: 4}, **{choice["key"]: 1})
    assert (saved["rolls"][-1]["face"], saved["rolls"][-1]["source"]) == (4, "table")
    assert left(match)["captain#2"] == (2, 2, 0)


def test_the_die_of_an_attackers_second_point_of_fate_is_named_too(match):
    dice = {"attacker-1": 1, "defender-1": 6, "defender.wound-1": 6, "attacker.fate-1": 3}
    fight = match.order(
        "fight", "red-1", profile="Ranger", target="blue-1", target_profile="corsair", fate=1, dice=dice
    )
    assert [choice["die"]["name"] for choice in choices(match, fight, GONDOR)] == ["attacker.fate-2"]


def volley(hero):
    return {"type": "all-at-sea.shoot", "ship": "blue-1"} | WOUNDINGS["shoot"][1] | {"target_profile": hero}


@pytest.fixture
def volleys(match):
    """The first misses the second captain, the next wounds him, and the third wounds the first captain."""
    dice = {"1.hit-1": 1, "2.hit-1": 6, "2.wound-1": 5, "3.hit-1": 6, "3.wound-1": 5}
    commands = [volley("captain#2"), volley("captain#2"), volley("captain#1")]
    return match.do("group", UMBAR, commands=commands, dice=dice)


def with_part(group, index, **keys):
    return [part | keys if at == index else part for at, part in enumerate(group["command"]["commands"])]


def test_in_a_group_fate_is_offered_for_each_part_that_wounded_a_hero(match, volleys):
    offered = choices(match, volleys, GONDOR)
    assert [(each["part"], each["die"]["name"]) for each in offered] == [
        (1, "2.defender.fate-1"),
        (2, "3.defender.fate-1"),
    ]
    assert ["no. 2" in each["text"] for each in offered] == [True, False]
    assert choices(match, volleys, UMBAR) == []
    saved = amend(match, volleys, GONDOR, {"2.defender.fate-1": 4}, commands=with_part(volleys, 1, target_fate=1))
    assert (left(match)["captain#1"], left(match)["captain#2"]) == ((1, 2, 1), (2, 2, 0))
    assert [each["part"] for each in choices(match, saved, GONDOR)] == [2]
    labels = {roll["name"]: roll["label"] for roll in saved["rolls"]}
    assert (labels["2.hit-1"], labels["2.defender.fate-1"]) == ("Blue 1: To hit 1", "Red 1: Fate 1")


def test_fate_is_all_that_a_player_may_change_in_anothers_group(match, volleys):
    fate = with_part(volleys, 1, target_fate=1)
    for commands in (fate[:2], [*fate[:2], volley("Ranger")], [*fate[:2], fate[2] | {"turn": 1}]):
        with refused("forbidden"):
            amend(match, volleys, GONDOR, commands=commands)
    for seat, keys in ((GONDOR, {"dice": {"3.hit-1": 1}}), (GONDOR, {"force": True}), (UMBAR, {})):
        with refused("forbidden"):
            amend(match, volleys, seat, commands=fate, **keys)


def test_fate_is_offered_in_a_group_whose_other_parts_are_no_concern_of_the_player(match):
    commands = [{"type": "all-at-sea.batter", "ship": "blue-1"}, volley("Ranger")]
    group = match.do("group", UMBAR, commands=commands, dice={"2.hit-1": 6, "2.wound-1": 6})
    assert offers(match, group, GONDOR) == [("target_fate", 1)]
    amend(match, group, GONDOR, {"2.defender.fate-1": 4}, commands=with_part(group, 1, target_fate=1))
    assert left(match)["Ranger"] == (2, 3, 1)


def test_a_group_that_strikes_two_squadrons_leaves_each_its_own_fate():
    sides = [{"squadrons": [{"ships": [HEROES]}] * 2}, {"squadrons": [{"ships": [RAIDERS]}]}]
    match = Sea({"ruleset": "all-at-sea", "sides": sides})
    commands = [volley("Ranger"), volley("Ranger") | {"target": "red-2"}]
    dice = {f"{part}.{die}-1": 6 for part in (1, 2) for die in ("hit", "wound")}
    group = match.do("group", UMBAR, commands=commands, dice=dice)
    first, second = player("red", "red-s1"), player("red", "red-s2")
    assert [[each["part"] for each in choices(match, group, seat)] for seat in (first, second)] == [[0], [1]]
    with refused("forbidden"):
        amend(match, group, first, commands=with_part(group, 1, target_fate=1))
    amend(match, group, second, {"2.defender.fate-1": 4}, commands=with_part(group, 1, target_fate=1))
    assert [left(match, ship)["Ranger"] for ship in ("red-1", "red-2")] == [(1, 3, 2), (2, 3, 1)]


@pytest.fixture
def last_stand(match):
    """A wounded captain alone on his deck, with the Troll aboard."""
    match.order("board", "blue-1", deck="red-1", profile="troll")
    for profile, count in (("human_sailor", 12), ("Ranger", 1), ("captain#2", 1)):
        match.order("casualties", "red-1", profile=profile, count=count)
    match.order("casualties", "red-1", profile="captain", wounds_only=True)
    return {"engine": "bolt-thrower", "target": "red-1", "profile": "captain", "dice": WOUNDINGS["siege-shot"][2]}


@pytest.mark.parametrize("entered_by", [UMBAR, GONDOR], ids=["firer", "defender"])
@pytest.mark.parametrize(("face", "status"), [(3, "captured"), (4, "afloat")])
def test_the_last_defenders_fate_can_save_the_ship_from_a_siege_shot(match, last_stand, entered_by, face, status):
    shot = match.order("siege-shot", "blue-1", entered_by, **last_stand)
    assert match["red-1"]["status"] == "captured"
    assert (offers(match, shot, GONDOR), offers(match, shot, UMBAR)) == ([("target_fate", 1)], [])
    assert amend(match, shot, GONDOR, {"defender.fate-1": face}, target_fate=1)["status"] == "applied"
    assert match["red-1"]["status"] == status


def test_the_last_defenders_might_can_mend_his_fate_and_nothing_else_of_the_shot(match, last_stand):
    shot = match.order("siege-shot", "blue-1", UMBAR, **last_stand)
    with refused("forbidden"):
        amend(match, shot, GONDOR, target_fate=1, shoot=6)
    failed = amend(match, shot, GONDOR, {"defender.fate-1": 3}, target_fate=1)
    assert entry_options(match.battle, GONDOR, failed["revisions"][0])["movable_dice"] == ["defender.fate-1"]
    amend(match, shot, GONDOR, target_fate=1, might={"defender.fate-1": 1})
    assert (match["red-1"]["status"], left(match)["captain#1"]) == ("afloat", (1, 1, 0))


def test_a_host_who_took_the_ship_cannot_undo_the_last_defenders_fate(match, last_stand):
    shot = match.order("siege-shot", "blue-1", host("red"), **last_stand)
    failed = amend(match, shot, GONDOR, {"defender.fate-1": 3}, target_fate=1)
    with refused("forbidden"):
        match.do("void", host("red"), entry_id=failed["id"])


def test_fate_is_offered_after_a_stray_shot(match):
    ship, keys, _ = WOUNDINGS["siege-shot"]
    match.order("siege-shot", ship, UMBAR, dice={"hit-1": 6, "scatter-1": 2}, others_near=True, **keys)
    stray = match.order("stray-shot", ship, UMBAR, dice={"wound-1": 3}, **keys)
    assert (left(match)["captain#2"], offers(match, stray, GONDOR)) == ((1, 2, 1), [("target_fate", 1)])
    amend(match, stray, GONDOR, {"defender.fate-1": 4}, target_fate=1)
    assert left(match)["captain#2"] == (2, 2, 0)
