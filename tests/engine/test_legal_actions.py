"""The list of legal actions, held against what the commands then do."""

import json
from itertools import accumulate
from random import Random

import pytest
from trierarch.engine.advice.actions import legal_actions
from trierarch.engine.battle.permissions import REFEREE
from trierarch.engine.battle.seat_view import cards_for
from trierarch.engine.problems import Problem

from tests.engine.playing import BOOKS, Match, player, refused
from tests.engine.random_play import RandomPlayer

SPECTATOR = {"seat": "s", "name": "Onlooker", "role": "spectator", "side": None, "squadrons": None}
every_rule_set = pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)


def listed(match, ship, actor=REFEREE):
    return legal_actions(match.battle, actor, ship)["actions"]


def labelled(match, ship, actor=REFEREE):
    return {action["label"]: action for action in listed(match, ship, actor)}


def completed(action, random):
    target = {} if action["targets"] is None else {"target": random.choice(action["targets"])}
    return action["command"] | target | {key: random.choice(action["choices"][key]) for key in action["needs"]}


def is_accepted(match, command, actor=None):
    try:
        match.preview(command, actor)
    except Problem:
        return False
    return True


@every_rule_set
@pytest.mark.parametrize("seed", range(3))
def test_no_listed_action_is_refused(book, seed):
    random, sent = Random(seed), []
    match = Match(book.page["ready_made"] | {"seed": seed}, book)
    squadrons = match.battle.fields["squadrons"]
    seats = [REFEREE] + [player(each["side"]) for each in squadrons] + [player(s["side"], s["id"]) for s in squadrons]
    for count in range(1, 301):
        if count % 30 == 0:
            match.end_turn()
        for item in match.battle.owed()[: random.randrange(2)]:
            if item["command"]:
                match.enter(item["command"], None, "", count)
        seat = random.choice(seats)
        # A few ships, so that they meet each other again and again.
        ships = [ship for ship in match.battle.fleet() if ship["number"] <= 3 + count // 60]
        actions = listed(match, random.choice(ships)["id"], seat)
        assert all(is_accepted(match, action["example"], seat) for action in actions)
        if actions:
            kind = random.choice(sorted({action["command"]["type"] for action in actions}))
            action = random.choice([each for each in actions if each["command"]["type"] == kind])
            sent.append(match.enter(completed(action, random), seat, "", count))
    assert {entry["status"] for entry in sent} == {"applied"}
    assert len(sent) > 60
    assert len({entry["command"]["type"] for entry in sent}) >= 7


@every_rule_set
def test_each_button_is_listed_with_just_the_targets_that_its_command_accepts(book):
    # A small battle may be over in a few commands, so as many are played as it takes.
    assert any(total > 60 for total in accumulate(compare_buttons(book, seed) for seed in range(4, 12)))


def compare_buttons(book, seed):
    """Gives how many targets were compared."""
    playing, compared = RandomPlayer(book, seed, by_hand=False), 0
    match = playing.match
    for count, _ in enumerate(playing.play(160)):
        if count % 40 < 39:
            continue
        before, cards = json.dumps(match.battle.snapshot()), cards_for(match.battle, REFEREE)
        afloat = [ship["id"] for ship in match.battle.fleet() if ship["status"] in ("afloat", "captured")]
        for id, card in cards.items():
            actions = listed(match, id)
            for button in card["actions"]:
                found = next((each for each in actions if each["command"] == button["command"]), None)
                if button["targets"] == "enemy":
                    command = found["example"] if found else button["command"]
                    enemies = [other for other in afloat if cards[other]["holder"] != card["holder"]]
                    accepted = [other for other in enemies if is_accepted(match, command | {"target": other})]
                    assert (found["targets"] if found else []) == accepted, button
                    compared += len(accepted)
                elif is_accepted(match, button["command"]) and button["command"]["type"] not in BY_BAND:
                    assert found["kind"] == "ready"
        assert json.dumps(match.battle.snapshot()) == before
    return compared


BY_BAND = ("all-at-sea.board", "all-at-sea.fight")


def galleys():
    return Match.between("mwan", *[[{"type": "trireme", "count": 3}]] * 2)


def test_a_ram_is_listed_against_every_enemy_afloat_until_she_has_rammed():
    match = galleys()
    match.do("mwan.mark", ship="blue-2", track="hull", boxes=99)
    assert labelled(match, "red-1")["Ram"] == {
        "ship": "red-1",
        "label": "Ram",
        "hint": "Over 45° off her bow",
        "kind": "targeted",
        "command": {"type": "mwan.ram", "ship": "red-1"},
        "targets": ["blue-1", "blue-3"],
        "needs": [],
        "choices": {},
        "example": {"type": "mwan.ram", "ship": "red-1", "target": "blue-1"},
    }
    match.do("mwan.ram", ship="red-1", target="blue-1", dice={"damage": 1})
    assert {"Ram", "Rake port", "Anastrophe"} & set(labelled(match, "red-1")) == set()
    assert listed(match, "blue-2") == []


def test_a_ship_already_grappled_is_no_target_for_more_hooks():
    match = galleys()
    match.do("mwan.grapple", ship="red-1", target="blue-2", dice={"grapple": 1})
    match.do("mwan.grapple", ship="red-2", target="blue-2", dice={"grapple": 6})
    match.end_turn()
    (held,) = [id for id in ("red-1", "red-2") if match[id]["links"]]
    assert labelled(match, held)["Grapple"]["targets"] == ["blue-1", "blue-3"]
    assert labelled(match, "red-3")["Grapple"]["targets"] == ["blue-1", "blue-2", "blue-3"]


def test_a_player_may_enter_another_ships_action_only_against_their_own():
    rows = {"ships": [{"type": "trireme", "count": 2}]}
    match = Match({"ruleset": "mwan", "sides": [{"squadrons": [rows, rows]}] * 2})
    actions = labelled(match, "blue-1", player("red", "red-s2"))
    assert actions["Ram"]["targets"] == ["red-3", "red-4"]
    assert "Anastrophe" not in actions
    assert listed(match, "blue-1", SPECTATOR) == listed(match, "blue-1")


def test_a_squadrons_list_has_its_prizes_and_an_ended_battle_has_no_actions():
    match = galleys()
    match.do("mwan.mark", ship="blue-1", track="marines", boxes=9, by_ship="red-1")
    actions = legal_actions(match.battle, player("red"), squadron="red-s1")["actions"]
    assert {action["ship"] for action in actions} == {"red-1", "red-2", "red-3", "blue-1"}
    assert next(action["label"] for action in actions if action["ship"] == "blue-1") == "Retire"
    match.do("end-battle")
    assert legal_actions(match.battle, REFEREE, squadron="red-s1") == {"seq": 2, "actions": []}


def test_an_order_is_listed_only_while_the_side_can_pay_for_it():
    match = Match.between("black-ships", *[[{"type": "trireme", "count": 3}]] * 2)
    assert "Form a line" not in labelled(match, "red-1")
    match.do("black-ships.command-points", side="red", dice={"command": 6})
    forming = labelled(match, "red-1")["Form a line"]
    assert (forming["kind"], forming["needs"]) == ("open", ["ships"])
    assert forming["choices"] == {"ships": [["red-2"], ["red-3"]]}
    assert "Join a formation" not in labelled(match, "red-3")
    match.enter(forming["example"], None, "", 0)
    assert labelled(match, "red-3")["Join a formation"]["choices"] == {"formation": ["red-1", "red-2"]}


def test_a_rams_run_is_limited_by_the_move_that_was_rolled():
    match = Match.between("all-at-sea", *[[{"size": "small"}]] * 2)
    assert labelled(match, "red-1")["Ram"]["example"]["inches"] == 4
    moved = match.do("all-at-sea.sail", ship="red-1", wind="abeam")["outcome"]["inches"]
    assert labelled(match, "red-1")["Ram"]["choices"] == {"inches": list(range(int(moved) + 1))}


def test_swimmers_from_a_wreck_may_still_climb_aboard():
    match = Match.between("all-at-sea", *[[{"size": "small", "count": 2}]] * 2)
    match.do("all-at-sea.batter", ship="red-1", points=30)
    assert labelled(match, "red-1")["Climb aboard"]["choices"] == {"deck": ["red-2", "blue-1", "blue-2"]}


def test_what_is_not_in_the_battle_is_not_found_and_a_huge_squadron_is_refused():
    with refused("not-found"):
        listed(galleys(), "red-9")
    with refused("not-found"):
        legal_actions(galleys().battle, REFEREE, squadron="red")
    match = Match.between("mwan", *[[{"type": "trireme", "count": 200}]] * 2)
    with refused("too-large"):
        legal_actions(match.battle, REFEREE, squadron="red-s1")
    assert len(labelled(match, "red-1")["Ram"]["targets"]) == 200


def test_archers_may_shoot_at_boarders_and_swimmers_as_well_as_at_a_deck():
    archers = {"size": "small", "complement": {"elven_archer": 4}, "agreed": True}
    sailors = {"size": "small", "complement": {"human_sailor": 6}, "agreed": True, "count": 2}
    match = Match.between("all-at-sea", [archers], [sailors])
    match.do("all-at-sea.grapple", ship="blue-1", target="red-1")
    match.do("all-at-sea.board", ship="blue-1", deck="red-1", profile="human_sailor", count=2)
    match.do("all-at-sea.batter", ship="blue-2", points=30)
    volleys = [each for each in listed(match, "red-1") if each["command"]["type"] == "all-at-sea.shoot"]
    assert {each["label"]: each["targets"] for each in volleys} == {
        "Shoot Human sailor": ["blue-1"],
        "Shoot Human sailor aboard Red 1": ["blue-1"],
        "Shoot Human sailor in the water": ["blue-2"],
    }
    assert all(is_accepted(match, each["example"], player("red")) for each in volleys)
