"""What only a side may choose, against its enemy and against a referee who plays."""

import pytest
from trierarch.engine.battle.permissions import REFEREE
from trierarch.engine.battle.seat_view import cards_for, entry_options, overview_for

from tests.engine.playing import Match, player, refused

RED, BLUE = player("red"), player("blue")
HOST = REFEREE | {"seat": "host", "side": "red"}
FIGHT = {
    "type": "all-at-sea.fight",
    "ship": "red-1",
    "target": "blue-1",
    "profile": "human_sailor",
    "target_profile": "human_sailor",
}
DICE = {"dice": {"attacker-1": 4, "defender-1": 3}, "seed": 1}
either = pytest.mark.parametrize("red", [RED, HOST], ids=["player", "host"])


@pytest.fixture
def match():
    match = Match.between("all-at-sea", [{"size": "small"}], [{"size": "small", "count": 2}])
    for target in ("blue-1", "blue-2"):
        match.do("all-at-sea.grapple", ship="red-1", target=target, force=True)
    return match


def might(match):
    return match["red-1"]["might"], match["blue-1"]["might"]


@either
def test_no_command_moves_the_enemys_die(match, red):
    theirs = FIGHT | {"might": {"defender-1": -1}}
    entry = match.enter(FIGHT | DICE, red)
    for command in (
        theirs | {"hold": True},
        theirs | {"ship": "blue-1", "target": "red-1", "might": {"attacker-1": -1}},
        {"type": "group", "commands": [theirs]},
        {"type": "amend", "entry_id": entry["id"], "command": theirs},
        {"type": "all-at-sea.spend-might", "ship": "blue-1"},
        {"type": "all-at-sea.heroic-move", "ship": "blue-1"},
    ):
        with refused("forbidden"):
            match.enter(command, red)
    match.do("amend", red, entry_id=entry["id"], command=FIGHT | {"might": {"attacker-1": 1, "defender-1": 0}})
    assert might(match) == (1, 2)


@either
def test_the_enemys_might_stays_where_they_spent_it(match, red):
    entry = match.enter(FIGHT | DICE, red)
    spent = FIGHT | {"might": {"defender-1": 2}}
    theirs = match.do("amend", BLUE, entry_id=entry["id"], command=spent)
    for command in (FIGHT, FIGHT | {"might": {"defender-1": 1}}, spent | {"target": "blue-2"}):
        with refused("forbidden"):
            match.do("amend", red, entry_id=entry["id"], command=command, hold=True)
    with refused("forbidden"):
        match.do("void", red, entry_id=theirs["id"])
    answer = match.do("amend", red, entry_id=entry["id"], command=FIGHT | {"might": {"defender-1": 2, "attacker-1": 2}})
    assert (answer["outcome"]["winner"], might(match)) == ("attacker", (0, 0))
    match.do("void", red, entry_id=entry["id"])
    assert might(match) == (2, 2)


def test_each_seat_is_offered_its_own_dice_and_told_who_pays(match):
    entry = match.enter(FIGHT | DICE, RED)
    payers = [entry_options(match.battle, seat, entry)["payers"] for seat in (RED, HOST, BLUE, REFEREE)]
    assert [set(each.values()) for each in payers] == [{"red-1"}, {"red-1"}, {"blue-1"}, {"red-1", "blue-1"}]
    assert payers[2] == {"defender-1": "blue-1"}


def test_a_host_is_not_offered_the_enemys_heroic_move():
    match = Match.between("all-at-sea", [{"size": "small"}], [{"size": "small"}])
    cards = cards_for(match.battle, HOST)
    heroic = [id for id in cards if any("heroic" in action["command"]["type"] for action in cards[id]["actions"])]
    assert heroic == ["red-1"]


def test_a_host_owes_only_their_own_sides_rolls():
    match = Match.between("black-ships", [{"type": "trireme"}], [{"type": "trireme"}])
    for seat, sides in ((HOST, ["red"]), (REFEREE, ["red", "blue"])):
        overview = overview_for(match.battle, seat)
        assert [item["side"] for item in overview["owed"] if item["mine"]] == overview["sides"] == sides
    assert match.do("black-ships.command-points", HOST, side="blue")["status"] == "applied"


def test_a_host_cannot_spend_the_enemys_command_points():
    match = Match.between("black-ships", *[[{"type": "trireme", "count": 3}]] * 2)
    for side in ("red", "blue"):
        match.do("black-ships.command-points", side=side, dice={"command": 6})
    keys = {"ship": "blue-1", "ships": ["blue-2"], "shape": "line-ahead"}
    with refused("forbidden"):
        match.do("black-ships.form", HOST, **keys)
    match.do("black-ships.form", BLUE, **keys)
    match.do("black-ships.form", HOST, ship="red-1", ships=["red-2"], shape="line-ahead")

    def orders(seat):
        cards = cards_for(match.battle, seat, ["blue-1", "blue-3"])
        offered = {action["command"]["type"].split(".")[-1] for card in cards.values() for action in card["actions"]}
        return offered & {"start", "stop", "change-shape", "form", "join"}

    assert orders(HOST) == set()
    assert orders(REFEREE) == orders(BLUE) != set()
