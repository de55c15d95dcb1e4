"""`next` leads a table through the phases that each game's rules give, and never stands in its way."""

from fractions import Fraction

import pytest
from trierarch.engine.battle.permissions import REFEREE, may_send
from trierarch.engine.battle.seat_view import overview_for

from tests.engine.playing import BOOKS, Match, odds_of, outcome, player, refused
from tests.engine.random_play import RandomPlayer

RED, BLUE = player("red"), player("blue")
GALLEYS = [{"count": 2, "type": "quinquereme", "corvus": True}]
TRIREMES = [{"count": 2, "type": "trireme", "seamanship": 3}]
GOOD = [{"size": "small", "complement": {"elf_captain": 1, "elven_sailor": 7, "elven_archer": 4}}]
EVIL = [{"size": "small", "complement": {"corsair_captain": 1, "corsair": 8}}]


def next_of(match):
    return match.battle.snapshot()["next"]


def where(match):
    return next_of(match)["phase"], next_of(match)["side"]


def press(match, actor=None, **keys):
    return match.do(actor=actor, **next_of(match)["command"], **keys)


def walk(match, **dice_by_phase):
    """Presses on to the end of the turn, and gives the phases that it met."""
    turn, met = match.battle.fields["turn"], []
    while match.battle.fields["turn"] == turn:
        met.append(where(match))
        assert len(met) < 200
        if next_of(match)["command"]:
            press(match, dice=dice_by_phase.get(met[-1][0].replace("-", "_")))
        else:
            match.do("black-ships.bids", bids={match.battle.fields["sides"][1]["id"]: 1})
    return met


def mwan():
    return Match.between("mwan", GALLEYS, GALLEYS)


def test_an_mwan_turn_with_nothing_to_roll_passes_over_melee_fire_and_drift():
    match = mwan()
    quiet = [("first-move", None), ("moves", "blue"), ("moves", "red"), ("artillery", None), ("end", None)]
    assert walk(match, first_move={"first": 4}) == [("current", None), *quiet]
    assert walk(match, first_move={"first": 4}) == quiet


def test_an_mwan_turn_with_everything_in_it():
    match = mwan()
    match.do("mwan.grapple", ship="red-1", target="blue-1", dice={"grapple": 1})
    match.do("mwan.artillery", ship="red-2", target="blue-2", aim="fire", dice={"shot": 1})
    drawn = {"first_move": {"first": 1}, "melee": {"attacker": 3, "defender": 3}}
    assert [phase for phase, _ in walk(match, **drawn)][-3:] == ["artillery", "melee", "end"]
    assert walk(match, **drawn) == [
        ("first-move", None),
        ("moves", "red"),
        ("moves", "blue"),
        ("artillery", None),
        ("melee", "red"),
        ("fire", "blue"),
        ("drift", None),
        ("end", None),
    ]


def test_a_black_ships_turn_waits_for_the_bids_and_follows_their_winner():
    match = Match.between("black-ships", TRIREMES, TRIREMES)
    match.do("black-ships.inshore", ship="red-1")
    press(match), press(match)
    assert where(match) == ("bids", None)
    assert next_of(match)["command"] is None
    assert walk(match, shore={"seamanship": 6})[1:] == [
        ("moves", "blue"),
        ("moves", "red"),
        ("combat", None),
        ("shore", "red"),
        ("end", None),
    ]


def test_a_table_that_spends_points_without_bidding_is_not_kept_waiting_for_bids():
    match = Match.between("black-ships", TRIREMES, TRIREMES)
    press(match), press(match)
    match.do("black-ships.start", ship="red-1")
    assert where(match) == ("moves", "red")


def test_an_all_at_sea_turn_gives_each_side_its_ships_and_then_its_models():
    match = Match.between("all-at-sea", GOOD, EVIL)
    opening = [("wind", None), ("priority", None)]
    evil_first = {"priority": {"good": 2, "evil": 5}}
    # Only the Elves have bows, and nobody can board.
    assert walk(match, **evil_first) == [
        *opening,
        ("ships", "blue"),
        ("ships", "red"),
        ("shooting", "red"),
        ("end", None),
    ]
    for _ in range(2):
        press(match, dice=evil_first.get(where(match)[0]))
    match.do("all-at-sea.sail", ship="blue-1", wind="abeam")
    match.do("all-at-sea.sail", ship="red-1", wind="abeam")
    match.do("all-at-sea.grapple", ship="blue-1", target="red-1")
    assert walk(match) == [
        ("models", "blue"),
        ("models", "red"),
        ("shooting", "red"),
        ("fights", None),
        ("cutting-loose", None),
        ("end", None),
    ]


@pytest.mark.parametrize(("count", "still_moving"), [(2, [("ships", "blue")]), (1, [])])
def test_a_grapple_does_not_hand_the_turn_back_while_its_side_has_ships_to_move(count, still_moving):
    match = Match.between("all-at-sea", GOOD, [EVIL[0] | {"count": count}])
    press(match)
    press(match, dice={"good": 5, "evil": 2})
    press(match)
    match.do("all-at-sea.sail", ship="blue-1", wind="abeam")
    match.do("all-at-sea.grapple", ship="blue-1", target="red-1")
    expected = [*still_moving, ("models", "red"), ("models", "blue")]
    assert walk(match)[: len(expected)] == expected


def test_priority_goes_to_the_higher_die_and_a_tie_to_whoever_did_not_have_it():
    match, firsts = Match.between("all-at-sea", EVIL, GOOD), []
    for good, evil in [(3, 3), (3, 3), (1, 6), (2, 2), (6, 5)]:
        firsts.append(match.do("all-at-sea.priority", dice={"good": good, "evil": evil})["outcome"]["first"])
        with refused("already-acted"):
            match.do("all-at-sea.priority")
        match.end_turn()
    assert firsts == ["blue", "red", "red", "blue", "blue"]


def test_priority_as_a_quick_roll():
    assert outcome("all-at-sea", "priority", {"good": 4, "evil": 4}, held_by="good") == {"first": "evil"}
    assert odds_of("all-at-sea", "priority", {"first": "good"}) == Fraction(15 + 6, 36)


def at_reds_moves():
    match = mwan()
    press(match), press(match, dice={"first": 1})
    return match


def test_two_presses_finish_one_phase():
    match = at_reds_moves()
    command = next_of(match)["command"]
    match.do(actor=RED, **command), match.do(**command)
    assert where(match) == ("moves", "blue")


def test_a_player_finishes_their_own_go_and_not_the_enemys():
    match = at_reds_moves()
    with refused("forbidden"):
        press(match, BLUE)
    with refused("invalid", pointer="/side"):
        match.do("finish-phase", BLUE, phase="moves")
    with refused("invalid", pointer="/phase"):
        match.do("finish-phase", phase="lunch")
    press(match, RED), press(match, BLUE)
    match.do("finish-phase", BLUE, phase="artillery", side="blue")
    assert where(match) == ("artillery", "red")


def test_undoing_a_press_goes_back_a_step():
    match = at_reds_moves()
    match.do("void", entry_id=press(match)["id"])
    assert where(match) == ("moves", "red")


def test_a_press_that_arrives_a_turn_late_finishes_nothing_of_the_new_turn():
    match = at_reds_moves()
    late = next_of(match)["command"]
    match.end_turn(), press(match, dice={"first": 1})
    match.do(**late)
    assert where(match) == ("moves", "red")


def test_no_command_is_refused_for_its_phase_and_a_roll_can_be_skipped():
    match = mwan()
    match.do("mwan.artillery", ship="blue-1", target="red-1", aim="hull")
    match.do("mwan.ram", ship="red-2", target="blue-2", dice={"damage": 1})
    assert where(match) == ("current", None)
    match.do("finish-phase", phase="current")
    assert where(match) == ("first-move", None)
    acted = {id: card["acted"] for id, card in match.battle.cards().items()}
    assert acted == {"red-1": [], "red-2": ["moves"], "blue-1": ["artillery"], "blue-2": []}
    match.end_turn()
    assert not any(card["acted"] for card in match.battle.cards().values())


def test_shooting_is_passed_over_once_every_ship_has_shot():
    match = at_reds_moves()
    press(match), press(match)
    for ship, target in [("red-1", "blue-1"), ("red-2", "blue-1"), ("blue-1", "red-1"), ("blue-2", "red-1")]:
        assert where(match)[0] == "artillery"
        match.do("mwan.artillery", ship=ship, target=target, aim="hull", dice={"shot": 6})
    assert where(match) == ("end", None)


def test_a_beaten_side_is_announced_and_an_ended_battle_has_no_next():
    match = at_reds_moves()
    match.do("mwan.mark", ship="blue-1", track="hull", boxes=7)
    assert overview_for(match.battle, REFEREE)["ending"] is None
    match.do("mwan.mark", ship="blue-2", track="marines", boxes=6)
    assert overview_for(match.battle, REFEREE)["ending"] == "Blue has no ship left that can fight."
    assert ("moves", "blue") not in walk(match)
    match.do("end-battle")
    assert next_of(match) is None


@pytest.mark.parametrize("ruleset", ["black-ships", "mwan", "all-at-sea"])
def test_every_roll_that_can_be_owed_has_a_phase_and_every_phase_is_explained(ruleset):
    page = BOOKS[ruleset].page
    assert all(phase["about"] for phase in page["phases"])
    match = Match(page["ready_made"])
    met = [phase for _ in range(3) for phase, _ in walk(match)]
    assert met.count("end") == 3
    assert set(met) <= {phase["id"] for phase in page["phases"]}


def test_a_side_that_skips_its_roll_is_not_waited_for():
    match = Match.between("black-ships", TRIREMES, TRIREMES)
    match.do("finish-phase", RED, phase="command-points", side="red")
    assert where(match) == ("command-points", "blue")
    press(match, BLUE)
    assert where(match) == ("moves", "red")
    assert [command["side"] for command in match.owed_commands("black-ships.command-points")] == ["red"]


def test_ships_are_counted_when_their_names_would_fill_the_sentence():
    def sentence(name):
        sides = [{"name": name, "squadrons": [{"ships": GOOD * 3}]}, {"squadrons": [{"ships": EVIL}]}]
        match = Match({"ruleset": "all-at-sea", "sides": sides})
        press(match), press(match, dice={"good": 6, "evil": 1})
        return next_of(match)["text"]

    assert sentence("Lindon") == "Sail or row Lindon 1, Lindon 2 and Lindon 3."
    assert sentence("The Grey Havens of Lindon") == "Sail or row 3 ships."


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", ["black-ships", "mwan", "all-at-sea"])
def test_from_anywhere_in_a_random_battle_next_is_accepted_until_the_turn_ends(ruleset, seed):
    table = RandomPlayer(BOOKS[ruleset], seed, corrections=True)
    for _ in range(12):
        list(table.play(10))
        match = Match(table.body)
        match.battle = table.match.battle.copy()
        match.battle.seq, match.battle.held = 0, []
        turn = match.battle.fields["turn"]
        while match.battle.fields["turn"] == turn:
            assert match.battle.seq < 200
            step = next_of(match)
            command = step["command"] or {"type": "black-ships.bids", "bids": {}}
            assert not step["side"] or may_send(match.battle, player(step["side"]), command)
            assert match.do(**command)["status"] == "applied"
