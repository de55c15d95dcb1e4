"""What a seat's screens are told, held against what the commands then do."""

import json

import pytest
from trierarch.engine.battle.permissions import REFEREE
from trierarch.engine.battle.seat_view import cards_for, entry_options, overview_for
from trierarch.engine.problems import Problem
from trierarch.engine.rulesets.black_ships.book import PRICES

from tests.engine.playing import BOOKS, Match, player
from tests.engine.random_play import RandomPlayer

RED, BLUE = player("red"), player("blue")
SPECTATOR = {"seat": "s", "name": "Onlooker", "role": "spectator", "side": None, "squadrons": None}
# Whether these are legal depends on the ship or the models that the player goes on to choose.
DEPEND_ON_CHOICES = ("all-at-sea.shoot", "all-at-sea.fight")
every_rule_set = pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)


def moments(book, seed=1, commands=120, every=12):
    playing = RandomPlayer(book, seed, by_hand=False, force=False)
    for count, _ in enumerate(playing.play(commands)):
        if count % every == 0:
            yield playing.match


def refusal(match, command, actor):
    try:
        match.preview(command, actor)
    except Problem as problem:
        return problem.body()
    return {}


def completions(match, card, action):
    """The action's command on each ship that its keypad would offer."""
    targets, view = action["targets"], match.battle.view()
    if isinstance(targets, str):
        afloat = [ship for ship in view.fleet if ship["status"] in ("afloat", "captured")]
        targets = [ship["id"] for ship in afloat if (view.holder(ship) == card["holder"]) == (targets == "friend")]
    return [action["command"]] if targets is None else [action["command"] | {"target": id} for id in targets]


def goes_against_the_rules(problem):
    """An order that the side cannot pay for keeps its button, which says so."""
    return problem.get("code") in ("against-rules", "already-acted") and problem.get("rule") != PRICES.id


@every_rule_set
def test_no_button_is_one_that_the_rules_would_refuse_whatever_its_target(book):
    pressed = 0
    for match in moments(book):
        for card in cards_for(match.battle, REFEREE).values():
            for action in card["actions"]:
                if action["command"]["type"] not in DEPEND_ON_CHOICES:
                    answers = [refusal(match, each, None) for each in completions(match, card, action)]
                    assert not answers or not all(map(goes_against_the_rules, answers)), (action, answers)
                    pressed += bool(answers)
    assert pressed > 100


@every_rule_set
def test_a_player_has_just_the_buttons_that_are_not_forbidden_to_them(book):
    for match in moments(book, every=40):
        everyones = cards_for(match.battle, REFEREE)
        for side in match.battle.fields["sides"]:
            seat = player(side["id"])
            for id, card in cards_for(match.battle, seat).items():
                for action in everyones[id]["actions"]:
                    answers = [refusal(match, each, seat) for each in completions(match, card, action)]
                    judged = [answer for answer in answers if answer.get("code") != "invalid"]
                    if judged:
                        assert (action in card["actions"]) == any(each.get("status") != 403 for each in judged), action


@every_rule_set
def test_a_card_changes_only_with_the_battles_fields_its_own_ship_or_one_that_it_read(book):
    playing, kept = RandomPlayer(book, 2), 0
    seat = player(playing.match.battle.fields["sides"][0]["id"])
    before = cards_for(playing.match.battle, seat)
    for _, entry in playing.play(200):
        if entry:
            after, changed = cards_for(playing.match.battle, seat), {ship["id"] for ship in entry["changes"]["ships"]}
            for id, card in {} if entry["changes"]["battle"]["after"] else before.items():
                if card["reads"] is not None and not changed & {id, *card["reads"]}:
                    assert after[id] == card
                    kept += 1
            before = after
    assert kept > 20


@every_rule_set
def test_looking_at_the_cards_changes_nothing(book):
    for match in moments(book, every=20):
        before = json.dumps(match.battle.snapshot())
        cards_for(match.battle, REFEREE)
        assert json.dumps(match.battle.snapshot()) == before


def galleys():
    return Match.between("mwan", *[[{"type": "trireme", "count": 2}]] * 2)


def test_a_prize_is_held_by_her_captor_and_still_owned_by_her_squadron():
    match = galleys()
    match.do("mwan.mark", ship="blue-1", track="marines", boxes=9, by_ship="red-1")
    seen = [cards_for(match.battle, seat)["blue-1"] for seat in (RED, BLUE, SPECTATOR)]
    assert [(card["holder"], card["mine"], card["owned"]) for card in seen] == [
        ("red", True, False),
        ("red", False, True),
        ("red", False, False),
    ]
    assert [bool(card["actions"]) for card in seen] == [True, False, False]


def test_a_fire_is_owed_by_the_burning_ships_squadron_and_the_current_by_any_player():
    match = galleys()
    match.do("adjust", ship="blue-1", set={"burning": True})

    def owed(seat):
        return [
            (item["command"]["type"], item["debtor"], item["mine"]) for item in overview_for(match.battle, seat)["owed"]
        ]

    assert owed(RED) == [("mwan.current", None, True), ("mwan.fire", "blue-s1", False)]
    assert owed(BLUE) == [("mwan.current", None, True), ("mwan.fire", "blue-s1", True)]
    assert not any(mine for _, _, mine in owed(SPECTATOR))


@pytest.mark.parametrize(("seat", "sides"), [(REFEREE, ["red", "blue"]), (BLUE, ["blue"]), (SPECTATOR, [])])
def test_the_overview_names_the_sides_that_a_seat_plays(seat, sides):
    assert overview_for(galleys().battle, seat)["sides"] == sides


def test_an_entry_is_its_authors_and_the_referees_to_correct():
    match = galleys()
    ram = match.do("mwan.ram", RED, ship="red-1", target="blue-1", dice={"damage": 1})
    assert [entry_options(match.battle, seat, ram)["amend"] for seat in (RED, REFEREE, BLUE)] == [True, True, False]
    assert entry_options(match.battle, REFEREE, match.end_turn()) == {"undo": True, "amend": False, "movable_dice": []}


@pytest.fixture
def sailing():
    return Match.between("all-at-sea", *[[{"size": "medium", "count": 2}]] * 2)


def figures(match, ship):
    return cards_for(match.battle, REFEREE, [ship])[ship]["figures"]


def test_foes_are_in_reach_across_a_grapple_and_swimmers_reach_nobody(sailing):
    assert figures(sailing, "red-1")["in_reach"] == []
    sailing.do("all-at-sea.grapple", ship="red-1", target="blue-2")
    assert {band["at"] for band in figures(sailing, "red-1")["in_reach"]} == {"blue-2"}
    profile = figures(sailing, "red-1")["company"][0]["profile"]
    sailing.do("all-at-sea.overboard", ship="red-1", profile=profile)
    on_deck, swimmer = (figures(sailing, "red-1")["company"][place] for place in (0, -1))
    assert (on_deck["steps_to"], on_deck["climbs"], "all-at-sea.fight" in on_deck["orders"]) == (
        ["blue-2"],
        False,
        True,
    )
    assert (swimmer["at"], swimmer["climbs"], "all-at-sea.fight" in swimmer["orders"]) == ("water", True, False)


def test_might_moves_a_sides_own_dice_while_its_captain_has_any(sailing):
    sailing.do("all-at-sea.grapple", ship="red-1", target="blue-1")
    ours, theirs = (max(sailing[id]["complement"], key=sailing[id]["complement"].get) for id in ("red-1", "blue-1"))
    fight = sailing.do("all-at-sea.fight", RED, ship="red-1", target="blue-1", profile=ours, target_profile=theirs)

    def movable(seat):
        names = entry_options(sailing.battle, seat, fight)["movable_dice"]
        return {roll["side"] for roll in fight["rolls"] if roll["name"] in names}

    assert [movable(seat) for seat in (RED, BLUE, SPECTATOR)] == [{"red"}, {"blue"}, set()]
    sailing.do("adjust", ship="blue-1", set={"might": 0})
    assert [movable(seat) for seat in (RED, BLUE)] == [{"red"}, set()]
