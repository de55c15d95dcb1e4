"""A command's odds, against the rule texts' own sums and against rolling every face."""

import json
from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import pytest
from trierarch.engine.advice import trial
from trierarch.engine.advice.actions import legal_actions
from trierarch.engine.advice.odds import command_odds, odds_by_target
from trierarch.engine.battle.permissions import REFEREE
from trierarch.engine.problems import NeedsDie, Problem

from tests.engine.playing import BOOKS, Match, refused
from tests.engine.random_play import RandomPlayer

every_rule_set = pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)


def odds(match, type, **keys):
    return command_odds(match.battle, {"type": type, **keys})


def headlines(found):
    return {each["label"]: Fraction(each["fraction"]) for each in found["headlines"]}


def fates(found, target=None):
    return {(each["ship"] or target, each["status"]): Fraction(each["fraction"]) for each in found["fates"]}


def outcomes(found):
    return {json.dumps(each["outcome"], sort_keys=True): Fraction(each["fraction"]) for each in found["outcomes"]}


def by_every_face(match, command, most_dice):
    """The same odds from the real command, with each face of each die that it asks for. None if it asks for many."""
    counted, befell, waiting = Counter(), Counter(), [{}]
    while waiting:
        dice = waiting.pop()
        try:
            entry = match.preview(command | {"dice": dice, "missing_dice": "ask"})
        except NeedsDie as problem:
            if len(dice) == most_dice:
                return None
            waiting += [dice | {problem.extras["die"]["name"]: face} for face in range(1, 7)]
            continue
        counted[json.dumps(entry["outcome"], sort_keys=True)] += Fraction(1, 6 ** len(dice))
        for change in entry["changes"]["ships"]:
            if "status" in change["after"]:
                befell[change["id"], change["after"]["status"]] += Fraction(1, 6 ** len(dice))
    return dict(counted), dict(befell)


def moments(book, seed, commands=150, every=50):
    playing = RandomPlayer(book, seed, by_hand=False)
    # Twice the ships, so that some are alike.
    sides = [side | {"squadrons": side["squadrons"] * 2} for side in playing.body["sides"]]
    playing.match = Match(playing.body | {"sides": sides}, book)
    return (playing.match for count, _ in enumerate(playing.play(commands)) if count % every == every - 1)


def some_actions(match, random, ships):
    chosen = random.sample(sorted(match.battle.ships), ships)
    return [action for id in chosen for action in legal_actions(match.battle, REFEREE, id)["actions"]]


@every_rule_set
def test_the_odds_are_those_of_rolling_every_face(book):
    random, compared = Random(1), set()
    for match in moments(book, 1):
        before = json.dumps(match.battle.snapshot())
        owed = [item["command"] for item in match.battle.owed() if item["command"]]
        for command in owed + [action["example"] for action in some_actions(match, random, 3)]:
            if expected := by_every_face(match, command, 3):
                found = command_odds(match.battle, command)
                assert (outcomes(found), fates(found)) == expected, command
                compared.add(command["type"])
        assert json.dumps(match.battle.snapshot()) == before
    assert len(compared) >= 7


@every_rule_set
@pytest.mark.parametrize("seed", [2, 4])
def test_targets_that_share_a_case_each_have_its_odds_when_asked_alone(book, seed):
    random, shared = Random(seed), 0
    for match in moments(book, seed):
        everyone = [ship["id"] for ship in match.battle.fleet()]
        aimed = [action["example"] for action in some_actions(match, random, 4) if "target" in action["example"]]
        for example in random.sample(aimed, min(6, len(aimed))):
            command = {key: min(value, 2) if key == "count" else value for key, value in example.items()}
            del command["target"]
            found = odds_by_target(match.battle, command, everyone)
            cases = {target: case for case in found["cases"] for target in case["targets"]}
            problems = {each["target"]: each["problem"] for each in found["refused"]}
            assert sorted([*cases, *problems]) == sorted(everyone)
            for target in everyone:
                try:
                    alone = command_odds(match.battle, command | {"target": target})
                except Problem as problem:
                    assert problems[target] == problem.body()
                    continue
                case = cases[target]
                assert (outcomes(case), fates(case, target)) == (outcomes(alone), fates(alone)), (command, target)
                assert (case["headlines"], case["origins"]) == (alone["headlines"], alone["origins"])
            shared += len(cases) - len(found["cases"])
    assert shared > 3


def galleys(**more):
    return Match.between("mwan", *[[{"type": "trireme", "hull": 4, "count": 3}]] * 2, **more)


def test_a_ram_sinks_on_more_than_the_boxes_that_are_left_and_then_swamps_on_a_one():
    match = galleys()
    found = odds(match, "mwan.ram", ship="red-1", target="blue-1")
    assert headlines(found) == {"Target sunk": Fraction(2, 6), "Rammer dragged under": Fraction(2, 36)}
    assert fates(found) == {("blue-1", "sunk"): Fraction(2, 6), ("red-1", "sunk"): Fraction(2, 36)}
    match.do("mwan.mark", ship="blue-1", track="hull", boxes=3)
    assert headlines(odds(match, "mwan.ram", ship="red-1", target="blue-1"))["Target sunk"] == Fraction(5, 6)


def test_a_house_rule_changes_the_odds_from_when_it_is_made():
    match = galleys()
    match.do("change-settings", settings={"sinks_at_zero": True})
    found = odds(match, "mwan.ram", ship="red-1", target="blue-1")
    assert (headlines(found)["Target sunk"], "house" in found["origins"]) == (Fraction(3, 6), True)


def test_a_ships_own_chart_cell_changes_the_odds_against_her_alone():
    match = Match.between(
        "all-at-sea", [{"size": "small"}], [{"size": "small"}, {"size": "small", "chart": {"defence": 12}}]
    )
    command = {"type": "all-at-sea.ram", "ship": "red-1", "inches": 6}
    usual, stout = odds_by_target(match.battle, command)["cases"]
    assert (usual["targets"], stout["targets"]) == (["blue-1"], ["blue-2"])
    assert headlines(stout)["Target damaged"] < headlines(usual)["Target damaged"]
    assert outcomes(stout) == by_every_face(match, command | {"target": "blue-2"}, 6)[0]


def test_thirty_who_jump_fall_as_the_binomial_says():
    rows = [{"size": "large", "complement": {"human_sailor": 30}, "agreed": True}]
    match = Match.between("all-at-sea", rows, [{"size": "small"}])
    found = odds(match, "all-at-sea.board", ship="red-1", deck="blue-1", profile="human_sailor", count=30, how="jump")
    # Only a 1 falls.
    expected = {fell: Fraction(comb(30, fell) * 5 ** (30 - fell), 6**30) for fell in range(31)}
    assert {each["outcome"]["fell"]: Fraction(each["fraction"]) for each in found["outcomes"]} == expected


def test_swimmers_with_different_burdens_have_the_odds_of_every_face():
    complement = {"human_sailor": 2, "captain": 1}
    match = Match.between(
        "all-at-sea", [{"size": "small", "complement": complement, "agreed": True}], [{"size": "small"}]
    )
    match.do("all-at-sea.batter", ship="red-1", points=30)
    match.end_turn()
    command = {"type": "all-at-sea.swim", "ship": "red-1"}
    assert outcomes(command_odds(match.battle, command)) == by_every_face(match, command, 3)[0]


def grappled(ours, theirs):
    match = Match.between(
        "all-at-sea", *[[{"size": "large", "complement": models, "agreed": True}] for models in (ours, theirs)]
    )
    match.do("all-at-sea.grapple", ship="red-1", target="blue-1")
    return match


def fight(profile, target_profile, **keys):
    sides = {"ship": "red-1", "target": "blue-1", "profile": profile, "target_profile": target_profile}
    return {"type": "all-at-sea.fight", **sides, **keys}


def test_a_fight_with_an_ally_has_the_odds_of_every_face():
    match = grappled({"human_sailor": 1, "elven_sailor": 1}, {"corsair": 1})
    command = fight("human_sailor", "corsair", allies=[{"profile": "elven_sailor", "two_handed": True}])
    found = command_odds(match.battle, command)
    assert (outcomes(found), fates(found)) == by_every_face(match, command, 6)


def test_a_brawl_of_twenty_is_run_once_for_each_way_that_it_can_end(runs):
    match = grappled({"captain": 1, "human_sailor": 6, "elven_archer": 4}, {"captain": 1, "corsair": 7, "troll": 1})
    ours = [{"profile": "human_sailor", "count": 6}, {"profile": "elven_archer", "count": 4}]
    theirs = [{"profile": "corsair", "count": 7}, {"profile": "troll"}]
    found = command_odds(match.battle, fight("captain", "captain", allies=ours, target_allies=theirs))
    # Twelve dice a side, and the troll's Fight takes every draw.
    best = {face: Fraction(face**12 - (face - 1) ** 12, 6**12) for face in range(1, 7)}
    assert headlines(found)["Attacker wins"] == sum(best[high] * best[low] for high in best for low in range(1, high))
    assert sum(outcomes(found).values()) == 1
    assert len(runs) < 250


def test_a_volley_past_two_obstacles_is_run_once_for_each_count_of_hits_and_wounds(runs):
    match = grappled({"elven_archer": 24}, {"corsair": 30})
    keys = {"ship": "red-1", "target": "blue-1", "profile": "elven_archer", "target_profile": "corsair"}
    hits = Counter()
    for each in odds(match, "all-at-sea.shoot", count=24, obstacles=2, **keys)["outcomes"]:
        hits[each["outcome"]["hits"]] += Fraction(each["fraction"])
    # An Elf hits on 3+, and each obstacle is passed on 4+.
    assert hits == {n: Fraction(comb(24, n) * 5 ** (24 - n), 6**24) for n in range(25)}
    assert len(runs) == comb(26, 2)


def test_might_on_the_duel_and_on_the_blows_is_paid_from_one_store():
    match = grappled({"human_sailor": 1}, {"captain": 1})
    store = match["blue-1"]["might"]
    command = fight("human_sailor", "captain", might={"defender-1": store})
    assert sum(outcomes(command_odds(match.battle, command)).values()) == 1
    with refused("against-rules", rule="all-at-sea.might"):
        command_odds(match.battle, command | {"might": {"defender-1": store, "defender.wound-1": 1}})


def test_a_whole_crew_may_jump_from_the_masthead():
    match = grappled({"human_sailor": 24}, {"corsair": 1})
    found = odds(match, "all-at-sea.overboard", ship="red-1", profile="human_sailor", count=24, drop=6)
    assert outcomes(found) == {"{}": 1}


@pytest.mark.parametrize("ship", ["red-1", "red-2"])
def test_a_forced_attack_within_her_own_formation_has_odds_against_all_but_herself(ship):
    match = Match.between("black-ships", *[[{"type": "trireme", "seamanship": 3, "count": 3}]] * 2)
    match.do("black-ships.form", ship="red-1", ships=["red-2", "red-3"], force=True)
    command, line = {"type": "black-ships.combat", "ship": ship, "force": True}, ["red-1", "red-2", "red-3"]
    found = odds_by_target(match.battle, command, line)
    assert [(each["target"], each["problem"]["code"]) for each in found["refused"]] == [(ship, "invalid")]
    assert {target: outcomes(case) for case in found["cases"] for target in case["targets"]} == {
        target: outcomes(command_odds(match.battle, command | {"target": target})) for target in line if target != ship
    }


def test_might_moves_the_odds_and_must_be_there_to_spend():
    match = Match.between("all-at-sea", *[[{"size": "small"}]] * 2)
    command = {"type": "all-at-sea.drift", "ship": "red-1"}
    (die,) = [roll["name"] for roll in match.preview(command)["rolls"]]
    moved = command | {"might": {die: 1}}
    assert outcomes(command_odds(match.battle, moved)) == by_every_face(match, moved, 1)[0]
    assert outcomes(command_odds(match.battle, moved)) != outcomes(command_odds(match.battle, command))
    with refused("against-rules", rule="all-at-sea.might"):
        command_odds(match.battle, command | {"might": {die: 5}})


def test_a_group_has_the_odds_of_its_parts_in_order():
    match = galleys()
    shots = [{"type": "mwan.artillery", "ship": id, "target": "blue-1", "aim": "marines"} for id in ("red-1", "red-2")]
    found = odds(match, "group", commands=shots)
    assert (outcomes(found), fates(found)) == by_every_face(match, {"type": "group", "commands": shots}, 2)


def test_what_has_no_odds_says_why():
    match = galleys()
    ram = {"ship": "red-1", "target": "blue-1"}
    with refused("invalid", pointer="/dice"):
        odds(match, "mwan.ram", dice={"damage": 3}, **ram)
    with refused("against-rules"):
        odds(match, "mwan.ram", ship="red-1", target="red-2")
    entry = match.do("mwan.ram", dice={"damage": 1}, **ram)
    with refused("already-acted"):
        odds(match, "mwan.ram", **ram)
    with refused("invalid", pointer="/type"):
        odds(match, "void", entry_id=entry["id"])
    for command, pointer in (
        ({"type": "mwan.ram", **ram}, "/command/target"),
        ({"type": "mwan.fire", "ship": "red-1"}, "/command/type"),
        ({"type": "mwan.rake", "ship": "red-1"}, "/command/bank"),
        ({"type": "mwan.ram", "ship": "red-9"}, "/command/ship"),
    ):
        with refused("invalid", pointer=pointer):
            odds_by_target(match.battle, command)
    with refused("invalid", pointer="/targets/1"):
        odds_by_target(match.battle, {"type": "mwan.ram", "ship": "red-2"}, ["blue-1", "blue-9"])


def test_dice_that_fall_in_too_many_ways_are_refused(runs):
    match = Match.between("mwan", *[[{"type": "trireme", "count": 40}]] * 2)
    rams = [{"type": "mwan.ram", "ship": f"red-{n}", "target": f"blue-{n}"} for n in range(1, 41)]
    with refused("too-large"):
        odds(match, "group", commands=rams)
    assert len(runs) < 300


@pytest.fixture
def runs(monkeypatch):
    """A list that grows each time that a command is run."""
    seen, run = [], trial.run_command
    monkeypatch.setattr(trial, "run_command", lambda *args: (seen.append(1), run(*args))[1])
    return seen


@pytest.mark.parametrize(
    ("ruleset", "rows", "command"),
    [
        ("mwan", [{"type": "trireme"}, {"type": "quinquereme"}], {"type": "mwan.ram"}),
        ("black-ships", [{"type": "trireme", "seamanship": n} for n in (2, 3)], {"type": "black-ships.combat"}),
        ("all-at-sea", [{"size": "small"}, {"size": "large"}], {"type": "all-at-sea.ram", "inches": 6}),
    ],
)
def test_120_targets_of_two_kinds_take_the_runs_of_two(ruleset, rows, command, runs):
    match = Match.between(ruleset, rows, [row | {"count": 60} for row in rows])
    command |= {"ship": "red-2"}
    for target in ("blue-1", "blue-61"):
        command_odds(match.battle, command | {"target": target})
    for_two = len(runs)
    cases = odds_by_target(match.battle, command)["cases"]
    assert [len(case["targets"]) for case in cases] == [60, 60]
    assert len(runs) == 2 * for_two


def test_a_formation_is_one_case_and_what_a_ship_did_earlier_makes_no_new_one(runs):
    match = Match.between("black-ships", *[[{"type": "trireme", "seamanship": 3, "count": 6}]] * 2)
    match.do("black-ships.form", ship="blue-1", ships=["blue-2", "blue-3", "blue-4"], force=True)
    command = {"type": "black-ships.combat", "ship": "red-1"}
    for target in ("blue-1", "blue-5"):
        command_odds(match.battle, command | {"target": target})
    for_two = len(runs)
    odds_by_target(match.battle, command)
    assert len(runs) == 2 * for_two

    match = galleys()
    match.do("mwan.anastrophe", ship="blue-2")
    del runs[:]
    odds(match, "mwan.ram", ship="red-1", target="blue-1")
    for_one = len(runs)
    odds_by_target(match.battle, {"type": "mwan.ram", "ship": "red-1"})
    assert len(runs) == 2 * for_one
