"""Set-up, the keys of any command, and the commands of every battle."""

import pytest
from trierarch.catalogue import rulebooks
from trierarch.engine.log.report import as_it_stood, report

from tests.engine.playing import BOOKS, Match, player, refused

RAM = {"type": "mwan.ram", "ship": "red-1", "target": "blue-1", "dice": {"damage": 2}}
FRIENDLY_RAM = RAM | {"target": "red-2"}


def triremes(count, **more):
    return {"type": "trireme", "count": count} | more


@pytest.fixture
def match():
    return Match({"ruleset": "mwan", "sides": [{"squadrons": [{"ships": [triremes(2)]}] * 2}] * 2})


def test_ships_are_numbered_upwards_through_each_side(match):
    assert [(ship["id"], ship["squadron"]) for ship in match.battle.fleet()][1:5] == [
        ("red-2", "red-s1"),
        ("red-3", "red-s2"),
        ("red-4", "red-s2"),
        ("blue-1", "blue-s1"),
    ]
    numbered = Match.between("mwan", [triremes(2, number=9), triremes(1)], [triremes(1)])
    assert [ship["id"] for ship in numbered.battle.fleet()] == ["red-9", "red-10", "red-11", "blue-1"]


def test_a_set_up_with_a_repeated_number_or_side_is_refused():
    with refused("invalid", pointer="/sides/0/squadrons/0/ships/1/number"):
        Match.between("mwan", [triremes(3), triremes(1, number=2)], [triremes(1)])
    with refused("invalid", pointer="/sides/1/id"):
        Match({"ruleset": "mwan", "sides": [{"id": "rome", "squadrons": [{"ships": [triremes(1)]}]}] * 2})


@pytest.mark.parametrize("name", ["", "x" * 81, "nul\0", "\ud800", 7])
def test_a_name_that_cannot_be_stored_is_refused(name):
    with refused("invalid", pointer="/name"):
        Match.between("mwan", [triremes(1)], [triremes(1)], name=name)


def test_the_limit_on_ships_counts_both_sides_and_reinforcements():
    book = rulebooks(limits={"ships": 4})["mwan"]
    match = Match({"ruleset": "mwan", "sides": [{"squadrons": [{"ships": [triremes(2)]}]}] * 2}, book)
    with refused("too-large"):
        match.do("add-ships", side="red", ships=[triremes(1)])


def test_a_battle_keeps_the_value_of_every_setting():
    settings = Match.between("mwan", [triremes(1)], [triremes(1)], settings={"sinks_at_zero": True}).battle.fields[
        "settings"
    ]
    assert set(settings) == {setting["id"] for setting in BOOKS["mwan"].page["settings"]}
    assert (settings["sinks_at_zero"], settings["trireme.hull"]) == (True, 4)


def test_the_same_command_again_gives_its_first_entry_and_another_is_refused(match):
    first = match.enter({"type": "mwan.ram", "ship": "red-1", "target": "blue-1", "id": "k"}, fresh_seed=1)
    match.end_turn()
    assert match.enter(first["command"] | {"id": "k", "hold": True, "dice": {}}, fresh_seed=2) is first
    assert match.battle.seq == 2
    with refused("id-reused"):
        match.enter(first["command"] | {"id": "k", "target": "blue-2"})


def test_an_entry_has_only_the_fields_that_changed(match):
    assert match.do("adjust", ship="red-1", set={"hull": 0, "marines": 2})["changes"] == {
        "ships": [{"id": "red-1", "before": {"hull": 4}, "after": {"hull": 0}}],
        "battle": {"before": {}, "after": {}},
    }


@pytest.mark.parametrize(
    ("command", "pointer"),
    [
        ({"type": "adjust", "ship": "red-1", "set": {"hull": 5}}, "/set/hull"),
        ({"type": "adjust", "ship": "red-1", "set": {"id": "red-9"}}, "/set/id"),
        ({"type": "adjust", "ship": "red-1", "set": {"controller": "red-s9"}}, "/set/controller"),
        ({"type": "adjust", "ship": "red-1", "set": {}}, "/set"),
        (RAM | {"target": "blue-9"}, "/target"),
        (RAM | {"target": "red-1"}, "/target"),
        (RAM | {"id": "no spaces"}, "/id"),
        ({"type": "all-at-sea.ram"}, "/type"),
        ({"type": ["note"]}, "/type"),
        ({"type": "end-turn"}, "/turn"),
        ({"type": "ready", "side": "green"}, "/side"),
        ({"type": "group", "commands": [{"type": "end-turn", "turn": 1}]}, "/commands/0/type"),
        ({"type": "void", "entry_id": "nothing"}, "/entry_id"),
        ([], ""),
    ],
)
def test_a_bad_command_names_its_field(match, command, pointer):
    with refused("invalid", pointer=pointer):
        match.enter(command)


def test_a_turn_ends_once_and_cannot_be_played_early(match):
    match.do("end-turn", turn=1)
    with refused("turn-over"):
        match.do("end-turn", turn=1, hold=True, force=True)
    with refused("turn-not-started"):
        match.enter(RAM | {"turn": 3, "hold": True})
    assert match.battle.fields["turn"] == 2


def test_force_goes_past_the_rules_and_is_logged(match):
    entry = match.enter(FRIENDLY_RAM | {"force": True})
    assert (entry["forced"], entry["steps"][0]["origin"], match["red-2"]["hull"]) == (True, "house", 2)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (FRIENDLY_RAM, "against-rules"),
        (RAM | {"dice": {"damage": 6}}, "needs-die"),
        (RAM | {"target": "blue-9"}, "invalid"),
    ],
)
def test_hold_logs_a_refused_command_without_effect(match, command, code):
    entry = match.enter(command | {"hold": True, "id": "h"})
    assert (entry["status"], entry["problem"]["code"], entry["changes"]["ships"]) == ("held", code, [])
    assert [(item["entry_id"], item["command"]) for item in match.battle.held] == [("h", command)]


def test_nothing_but_notes_follows_the_end_until_the_battle_is_reopened(match):
    match.do("end-battle")
    assert match.battle.owed() == []
    with refused("against-rules", rule="battle.ended"):
        match.enter(RAM)
    assert match.do("note", text="Well fought")["summary"] == "Well fought"
    match.do("reopen-battle")
    assert match.enter(RAM)["status"] == "applied"


def test_settings_change_from_now_on(match):
    match.enter(RAM | {"dice": {"damage": 4}})
    match.do("change-settings", settings={"sinks_at_zero": True})
    match.do("mwan.mark", ship="blue-2", track="hull", boxes=4)
    assert (match["blue-1"]["status"], match["blue-2"]["status"]) == ("afloat", "sunk")


def test_readiness_is_by_squadron_and_turn(match):
    match.do("ready", side="red")
    match.end_turn()
    match.do("ready", squadron="red-s2")
    match.do("ready", squadron="blue-s1")
    match.do("ready", squadron="blue-s1", ready=False)
    assert match.battle.fields["ready"] == {"red-s1": 1, "red-s2": 2}


def test_ids_are_never_used_twice(match):
    first = match.do("add-ships", side="red", ships=[triremes(2)])
    second = match.do("add-ships", side="red", squadron="red-s1", ships=[triremes(1)])
    match.do("void", entry_id=first["id"])
    third = match.do("add-ships", side="red", ships=[triremes(1)])
    assert [entry["outcome"] for entry in (first, second, third)] == [
        {"squadron": "red-s3", "ships": ["red-5", "red-6"]},
        {"squadron": "red-s1", "ships": ["red-7"]},
        {"squadron": "red-s4", "ships": ["red-8"]},
    ]
    assert [ship["number"] for ship in match.battle.fleet() if ship["side"] == "red"] == [1, 2, 3, 4, 7, 8]


def test_reinforcements_take_real_dice_by_ship_even_in_a_group():
    match = Match.between("black-ships", [triremes(1)], [triremes(1)])
    more = {"type": "add-ships", "side": "red", "ships": [triremes(1)]}
    match.do("group", commands=[more, more], dice={"1.red-2.seamanship": 2, "2.red-3.seamanship": 5})
    assert [match[id]["seamanship"] for id in ("red-2", "red-3")] == [2, 5]


def test_a_die_that_is_never_rolled_is_refused_whatever_carries_it(match):
    match.enter(FRIENDLY_RAM | {"id": "held", "hold": True})
    for command in (
        {"type": "release", "entry_id": "held"},
        {"type": "amend", "entry_id": "held", "command": RAM},
        {"type": "add-ships", "side": "red", "ships": [triremes(1)]},
    ):
        with refused("invalid", pointer="/dice/wound"):
            match.enter(command | {"dice": {"wound": 1}})


def test_a_group_is_all_or_nothing_with_one_undo(match):
    rams = [{"type": "mwan.ram", "ship": ship, "target": "blue-1"} for ship in ("red-1", "red-2")]
    with refused("already-acted"):
        match.do("group", commands=[rams[0], rams[0]], dice={"1.damage": 1})
    entry = match.do("group", commands=rams, dice={"1.damage": 1, "2.damage": 2})
    assert (entry["seq"], match["blue-1"]["hull"], entry["rolls"][1]["label"]) == (1, 1, "Red 2: Ram damage")
    match.do("void", entry_id=entry["id"])
    assert match["blue-1"]["hull"] == 4


@pytest.mark.parametrize(
    ("actor", "command", "allowed"),
    [
        (player("red", "red-s1"), RAM, True),
        (player("red"), RAM, True),
        (player("blue", "blue-s1"), RAM, True),
        (player("red", "red-s2"), RAM, False),
        (player("blue", "blue-s2"), RAM, False),
        (player("red"), RAM | {"force": True}, False),
        (player("red") | {"role": "spectator"}, {"type": "note", "text": "Boo"}, False),
        (player("red"), {"type": "end-turn", "turn": 1}, False),
        (player("red"), {"type": "mwan.current"}, True),
        (player("red"), {"type": "ready", "side": "blue"}, False),
        (player("red", "red-s1"), {"type": "ready", "squadron": "red-s2"}, False),
        (
            player("red"),
            {"type": "mwan.mark", "ship": "blue-1", "track": "hull", "boxes": 1, "by_ship": "red-1"},
            False,
        ),
        (player("red"), {"type": "group", "commands": [{"type": "withdraw", "ship": "blue-1"}]}, False),
        (player("red"), {"type": "group", "commands": [{"type": "end-battle"}]}, False),
    ],
)
def test_players_act_with_their_own_ships_or_enter_what_is_done_to_them(match, actor, command, allowed):
    if allowed:
        assert match.enter(command, actor)["by"]["name"] == actor["name"]
    else:
        with refused("forbidden"):
            match.enter(command | {"hold": True}, actor)


def test_a_prize_is_its_captors_and_its_first_owners_queued_command_is_held(match):
    match.do("mwan.mark", ship="blue-1", track="marines", boxes=2, by_ship="red-1")
    late = {"type": "mwan.ram", "ship": "blue-1", "target": "red-1", "hold": True}
    assert match.enter(late, player("blue"))["status"] == "held"
    assert match.do("withdraw", player("red", "red-s1"), ship="blue-1")["status"] == "applied"


def test_a_lost_ship_carries_nothing_forbidden_into_the_referees_inbox(match):
    capture = match.do("mwan.mark", ship="blue-1", track="marines", boxes=2, by_ship="red-1")
    late = {"type": "withdraw", "ship": "blue-1"}
    for other in ({"type": "end-battle"}, {"type": "withdraw", "ship": "red-2"}):
        with refused("forbidden"):
            match.do("group", player("blue"), commands=[late, other], hold=True)
    with refused("forbidden"):
        match.do("amend", player("blue"), entry_id=capture["id"], command=late, hold=True)
    assert match.do("group", player("blue"), commands=[late, late | {"ship": "blue-2"}], hold=True)["status"] == "held"


def test_the_report_traces_each_point_and_shows_each_turn_as_corrected(match):
    mistake = match.do("mwan.mark", ship="red-4", track="hull", boxes=5)
    match.end_turn()
    sinking = match.enter(RAM | {"dice": {"damage": 5, "swamp": 3}})
    match.do("void", entry_id=mistake["id"])
    found = report(match.battle, match)
    assert [(item["squadron"], item["points"], item["entry"]["id"]) for item in found["points"]] == [
        ("red-s1", 1, sinking["id"]),
        ("blue-s1", -1, sinking["id"]),
    ]
    assert [(turn["sides"]["red"]["afloat"], turn["sides"]["blue"]["afloat"]) for turn in found["turns"]] == [
        (4, 4),
        (4, 4),
        (4, 3),
    ]
    assert found["dice"] == {"red": [0, 0, 1, 0, 1, 0], "blue": [0] * 6}
    assert [as_it_stood(match.battle, match, turn)["ships"][4]["hull"] for turn in (0, 1, 2)] == [4, 4, 0]


def test_a_taken_ships_swimmers_stay_their_first_owners():
    match = Match.between("all-at-sea", [{"size": "small"}], [{"size": "small"}])
    match.do("all-at-sea.overboard", ship="blue-1", profile="captain")
    match.do("adjust", ship="blue-1", set={"status": "captured", "controller": "red-s1"})
    drown = {"type": "all-at-sea.casualties", "ship": "blue-1", "profile": "captain", "at": "water"}
    with refused("forbidden"):
        match.enter(drown, player("red"))
    assert match.enter(drown, player("blue"))["status"] == "applied"
