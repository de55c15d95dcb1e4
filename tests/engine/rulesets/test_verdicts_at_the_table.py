"""Anna undoes her entry, and Boris has played since. It is held when what he did at the table comes out otherwise."""

import pytest
from trierarch.catalogue import rulebooks
from trierarch.engine.ruleset import RuleSet

from tests.engine.playing import Match, player

ANNA, BORIS = player("red", name="Anna"), player("red", name="Boris")
ON_BLUE = {"ship": "red-1", "target": "blue-1"}


def undo(match):
    return match.do("void", ANNA, entry_id="annas")["status"]


def grappled_galleys():
    match = Match.between("mwan", *[[{"type": "quadrireme", "corvus": True, "count": 2}]] * 2)
    match.do("mwan.grapple", dice={"grapple": 1}, **ON_BLUE)
    match.end_turn()
    return match


def test_a_melee_that_costs_other_marines_without_the_corvus_is_another_verdict():
    match = grappled_galleys()
    match.do("mwan.grapple", ANNA, id="annas", corvus=True, dice={"grapple": 1}, **ON_BLUE)
    match.do("mwan.melee", BORIS, dice={"attacker": 3, "defender": 2}, **ON_BLUE)
    assert undo(match) == "held"


@pytest.mark.parametrize(("face", "expected"), [(3, "applied"), (4, "held"), (5, "applied")])
def test_after_a_shot_at_four_marines_only_a_melee_won_by_three_depends_on_it(face, expected):
    match = grappled_galleys()
    match.do("mwan.artillery", ANNA, id="annas", aim="marines", dice={"shot": 1}, **ON_BLUE)
    match.do("mwan.melee", BORIS, dice={"attacker": face, "defender": 1}, **ON_BLUE)
    assert undo(match) == expected


@pytest.mark.parametrize(("boxes", "expected"), [(1, "applied"), (4, "held")])
def test_a_mark_that_now_crosses_off_more_boxes_is_another_verdict(boxes, expected):
    match = Match.between("mwan", *[[{"type": "trireme", "marines": 5}]] * 2)
    marines = {"ship": "red-1", "track": "marines"}
    match.do("mwan.mark", ANNA, id="annas", boxes=1, **marines)
    match.do("mwan.mark", BORIS, boxes=1, **marines)
    match.do("mwan.mark", BORIS, boxes=-boxes, **marines)
    assert undo(match) == expected


def test_setting_a_ship_sunk_by_hand_is_the_same_verdict_whether_or_not_she_had_sunk():
    match = Match.between("mwan", *[[{"type": "trireme"}]] * 2)
    match.do("mwan.ram", ANNA, id="annas", dice={"damage": 6, "swamp": 6}, **ON_BLUE)
    match.do("adjust", ship="blue-1", set={"status": "sunk"})
    assert undo(match) == "applied"


def at_sea():
    crew = {"corsair_captain": 1, "corsair": 5, "corsair_archer": 3}
    gondor = {"size": "small", "complement": {"captain": 1, "human_sailor": 9}}
    return Match.between("all-at-sea", [{"size": "medium", "complement": crew}], [gondor])


@pytest.mark.parametrize(("points", "expected"), [(2, "applied"), (4, "held")])
def test_a_ram_that_does_the_same_damage_is_another_verdict_if_she_no_longer_sinks(points, expected):
    match = at_sea()
    match.do("all-at-sea.batter", ANNA | {"side": "blue"}, id="annas", ship="blue-1", points=points)
    ram = match.do("all-at-sea.ram", BORIS, inches=4, dice={"wound": 6, "damage": 1, "self-hit": 1}, **ON_BLUE)
    assert ram["outcome"]["damage"] == 2
    assert match.do("void", ANNA | {"side": "blue"}, entry_id="annas")["status"] == expected


def test_an_arrow_that_now_only_wounds_the_captain_is_another_verdict():
    match = at_sea()
    volley = ON_BLUE | {"profile": "corsair_archer", "target_profile": "captain", "dice": {"hit-1": 6, "wound-1": 6}}
    match.do("all-at-sea.shoot", ANNA, id="annas", **volley)
    match.do("all-at-sea.shoot", BORIS, **volley)
    assert match["blue-1"]["slain"] == {"captain": 1}
    assert undo(match) == "held"


def test_cutting_loose_by_another_route_is_the_same_verdict():
    match = at_sea()
    match.do("all-at-sea.grapple", **ON_BLUE)
    match.do("change-settings", settings={"medium.minimum_crew": 7})
    match.do("all-at-sea.casualties", ANNA, id="annas", ship="red-1", profile="corsair")
    cut = match.do("all-at-sea.cut-loose", BORIS, dice={"cut": 6}, **ON_BLUE)
    (revised,) = match.do("void", ANNA, entry_id="annas")["revised"]
    assert (cut["outcome"]["route"], revised["outcome"]["route"]) == ("few-boarders", "larger")


def test_a_tally_has_to_be_one_of_a_ships_counts():
    ruleset = RuleSet("punts", "Punts", "", "")

    @ruleset.command("pole", "Pole", tallies=["name"])
    def pole(play) -> None:
        """Push off."""

    with pytest.raises(TypeError, match=r"punts\.pole name \['name'\]"):
        rulebooks([ruleset])
