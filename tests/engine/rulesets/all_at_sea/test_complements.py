import pytest
from trierarch.engine.problems import Problem

from tests.engine.playing import BOOKS, Match, outcome, refused

CORSAIRS = {"corsair_captain": 1, "corsair": 14}
SAILORS = {"captain": 1, "human_sailor": 14}
LURTZ = {"Lurtz": 1, "corsair": 14}
MARINE = {"name": "Marine", "points": 8}


def check(complement, size="large", **more):
    return outcome("all-at-sea", "complement", size=size, complement=complement, **more)


def fault(complement, **more):
    (only,) = check(complement, **more)["faults"]
    return only


def hero(name, points=50):
    return {"name": name, "role": "named-hero", "points": points, "might": 3}


def test_a_corsairs_bow_costs_two_points_and_his_armour_one():
    result = check(CORSAIRS | {"corsair_archer": 1, "armoured_corsair": 1, "armoured_corsair_archer": 1})
    legal = {"legal": True, "faults": [], "warnings": []}
    assert result == legal | {"points": 40 + 14 * 7 + 9 + 8 + 10, "models": 18, "heroes": ["corsair_captain"]}


def test_a_ship_needs_a_captain_or_a_named_hero():
    assert "captain or a named hero" in fault({"corsair": 12})
    assert check({"corsair": 12, "Lurtz": 1}, profiles=[hero("Lurtz")])["legal"]


def test_heroes_may_take_exactly_half_the_points():
    assert check({"captain": 1, "human_sailor": 8})["legal"]
    assert "Heroes cost 40 of 75" in fault({"captain": 1, "human_sailor": 7})


def test_engines_may_take_exactly_a_third_of_the_points():
    assert check({"captain": 1, "human_sailor": 12}, engines=["bolt-thrower"])["legal"]
    assert "Engines cost 50 of 145" in fault({"captain": 1, "human_sailor": 11}, engines=["bolt-thrower"])


def test_exactly_a_third_of_the_models_may_have_missile_weapons():
    assert check({"corsair_captain": 1, "corsair": 9, "corsair_archer": 5})["legal"]
    assert "5 of 14 models have missile" in fault({"corsair_captain": 1, "corsair": 8, "corsair_archer": 5})


def test_at_least_a_third_must_be_sailors_and_too_few_to_crew_her_is_only_a_warning():
    result = check({"captain": 1, "human_sailor": 4, "Marine": 7}, profiles=[MARINE])
    assert (result["legal"], result["warnings"]) == (True, ["Full speed takes 10 sailors, and she has 4."])
    assert "4 of 13 models are sailors" in fault({"captain": 1, "human_sailor": 4, "Marine": 8}, profiles=[MARINE])


def test_a_troll_fills_three_places_and_counts_once_otherwise():
    assert check({"corsair_captain": 1, "corsair": 11, "troll": 1}, "small")["models"] == 13
    assert check({"corsair_captain": 1, "corsair": 11, "troll": 1}, "small")["legal"]
    assert "16 places" in fault({"corsair_captain": 1, "corsair": 12, "troll": 1}, size="small")


def test_evil_has_one_troll_a_ship_and_good_has_none():
    assert "one Troll" in fault(CORSAIRS | {"troll": 2})
    assert "does not serve Good" in fault(SAILORS | {"troll": 1}, alignment="good")


@pytest.mark.parametrize(
    ("company", "name"), [(CORSAIRS, "Gollum"), (CORSAIRS, "Gríma Wormtongue"), (SAILORS, "GWAIHIR"), (SAILORS, "Ent")]
)
def test_some_never_go_to_sea(company, name):
    assert not check(company | {name: 1}, profiles=[hero(name, 20)])["legal"]


def test_grima_sails_with_saruman_and_a_sentry_is_no_ent():
    names = ["Grima", "Saruman", "Sentry"]
    assert check(CORSAIRS | dict.fromkeys(names, 1), profiles=[hero(name, 10) for name in names])["legal"]
    assert check(SAILORS | {"Sentry": 1}, profiles=[hero("Sentry", 10)])["legal"]


def test_a_named_hero_is_taken_once():
    assert "only once" in fault({"corsair": 20, "Lurtz": 2}, profiles=[hero("Lurtz")])


def test_every_fault_is_listed_at_once():
    assert len(check({"corsair_archer": 20, "troll": 2}, "small", engines=["catapult"] * 2)["faults"]) == 5


def test_an_unknown_or_doubled_profile_is_named():
    with refused("invalid", pointer="/complement/orc"):
        check({"orc": 3})
    with refused("invalid", pointer="/profiles/1/name"):
        check(SAILORS, profiles=[MARINE, MARINE])


def launch(*rows):
    return Match.between("all-at-sea", list(rows), [{"size": "small"}])


def test_set_up_refuses_an_illegal_complement_unless_both_players_accept_it():
    row = {"size": "small", "complement": {"corsair": 16}}
    with refused("against-rules", rule="all-at-sea.complement") as raised:
        launch(row)
    assert all(words in raised.value.detail for words in ("Red 1", "needs a captain", "16 places"))
    assert launch(row | {"agreed": True})["red-1"]["might"] == 0


def test_a_named_hero_is_unique_across_a_side_and_its_reinforcements():
    row = {"size": "medium", "complement": {"Lurtz": 1, "corsair": 12}, "profiles": [hero("Lurtz")]}
    with refused("against-rules"):
        launch(row | {"count": 2})
    match = launch(row)
    assert (match["red-1"]["captain"], match["red-1"]["might"]) == ("Lurtz", 3)
    with refused("against-rules"):
        match.do("add-ships", side="red", ships=[row])


@pytest.mark.parametrize(("fleet", "strangers"), [(SAILORS, CORSAIRS), (CORSAIRS, SAILORS)])
def test_reinforcements_serve_whom_their_side_does_though_nobody_named_its_alignment(fleet, strangers):
    match = launch({"size": "large", "complement": fleet})
    with refused("against-rules", rule="all-at-sea.complement") as raised:
        match.do("add-ships", side="red", ships=[{"size": "large", "complement": strangers}])
    assert "does not serve" in raised.value.detail
    match.do("add-ships", side="red", ships=[{"size": "large", "complement": fleet}])
    assert match["red-2"]["complement"] == fleet


@pytest.mark.parametrize("size", ["small", "medium", "large"])
@pytest.mark.parametrize("kind", [{}, {"umbar": True}, {"elven": True}])
def test_a_ship_with_no_complement_given_gets_a_legal_one(size, kind):
    result = check(launch({"size": size} | kind)["red-1"]["complement"], size)
    assert (result["legal"], result["warnings"]) == (True, [])


@pytest.mark.parametrize("template", BOOKS["all-at-sea"].page["templates"], ids=lambda template: template["title"])
def test_every_template_is_legal(template):
    assert not launch(*template["ships"])["red-1"]["agreed"]


def test_one_hero_is_nominated_captain():
    row = {"size": "large", "complement": CORSAIRS | {"Lurtz": 1}, "profiles": [hero("Lurtz")]}
    assert launch(row)["red-1"]["might"] == 3
    assert launch(row | {"captained_by": "corsair_captain"})["red-1"]["might"] == 2
    with refused("invalid", pointer="/sides/0/squadrons/0/ships/0/captained_by"):
        launch(row | {"captained_by": "corsair"})


@pytest.mark.parametrize(
    ("row", "side", "others", "words"),
    [
        ({"complement": CORSAIRS}, {"alignment": "good"}, [], "does not serve Good"),
        ({"complement": CORSAIRS}, {}, [{"complement": SAILORS}], "does not serve"),
        ({"complement": SAILORS}, {}, [{"umbar": True}], "does not serve Evil"),
        ({"complement": LURTZ, "count": 2}, {}, [], "only once"),
        ({"complement": LURTZ}, {}, [{"complement": LURTZ}], "only once"),
        ({"complement": SAILORS, "captained_by": "human_sailor"}, {}, [], "one of her heroes"),
    ],
)
def test_the_check_finds_what_the_start_of_a_battle_would_refuse(row, side, others, words):
    hull = {"size": "large", "profiles": [hero("Lurtz")]}
    found = outcome("all-at-sea", "complement", **hull, **row, **side, consorts=others)
    assert words in " ".join(found["faults"])
    squadrons = [{"ships": [hull | each for each in [row, *others]]}]
    sides = [side | {"squadrons": squadrons}, {"squadrons": [{"ships": [{"size": "small"}]}]}]
    with pytest.raises(Problem) as raised:
        Match({"ruleset": "all-at-sea", "sides": sides})
    assert words in str(raised.value.body())
