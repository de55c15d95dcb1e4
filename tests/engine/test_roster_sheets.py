"""What is printed for paper players. The expected figures are the charts'."""

import pytest
from trierarch.engine.log.rosters import as_it_stands, as_launched

from tests.engine.playing import BOOKS, Match
from tests.engine.random_play import RandomPlayer

SIXES = [{"type": "quinquereme", "count": 3}]


def blank(match):
    sheets = as_launched(match.battle, match)
    return {ship["id"]: ship for ship in sheets["ships"]}, sheets["lines"]


def boxes(holder):
    return [(each["label"], each["boxes"], each["crossed"]) for each in holder["tallies"]]


def test_a_blank_roster_has_what_was_set_before_play_and_none_of_the_play():
    match = Match.between("mwan", SIXES, SIXES)
    match.do("mwan.current", dice={"current": 2})
    green = [{"type": "adjust", "ship": f"red-{number}", "set": {"crew": "green"}} for number in (1, 2)]
    match.do("group", commands=green)
    match.do("adjust", ship="red-3", set={"hull": 4, "raked": ["port"]})
    match.do("mwan.ram", ship="blue-1", target="red-3", dice={"damage": 3})
    match.do("adjust", ship="red-1", set={"hull": 1, "burning": True})
    ships, lines = blank(match)
    assert [(ships[f"red-{n}"]["crew"], ships[f"red-{n}"]["hull"]) for n in (1, 2, 3)] == [
        ("green", 6),
        ("green", 6),
        ("regular", 4),
    ]
    assert lines["red-1"]["moves"][0] == match.battle.cards()["red-2"]["speed"] != lines["blue-2"]["moves"][0]
    assert boxes(lines["red-3"]) == [("Port", 1, 1), ("Starboard", 1, 0), ("Fire", 1, 0)]
    assert boxes(lines["red-1"])[2] == ("Fire", 1, 0)
    assert boxes(as_it_stands(match.battle)["lines"]["red-1"])[2] == ("Fire", 1, 1)


def test_a_blank_roster_follows_later_fittings_and_speeds_but_not_what_was_undone():
    match = Match.between("mwan", SIXES, SIXES)
    match.do("void", entry_id=match.do("adjust", ship="red-2", set={"crew": "green"})["id"])
    match.end_turn()
    match.do("add-ships", side="red", ships=[{"type": "bireme"}])
    match.do("mwan.mark", ship="red-4", track="hull", boxes=2)
    match.do("adjust", ship="red-1", set={"hull_max": 8, "hull": 2, "corvus": True, "name": "Victoria"})
    speed = next(each["id"] for each in BOOKS["mwan"].page["settings"] if "regular" in each["id"])
    match.do("change-settings", settings={speed: 9})
    ships, lines = blank(match)
    assert [ships["red-1"][key] for key in ("hull", "hull_max", "corvus", "name")] == [8, 8, True, "Victoria"]
    assert (ships["red-4"]["hull"], lines["red-2"]["moves"][0]) == (3, '9"')


def test_a_halted_black_ship_has_her_moves():
    match = Match.between("black-ships", *[[{"type": "hexereme", "seamanship": 3}]] * 2)
    line = as_it_stands(match.battle)["lines"]["red-1"]
    match.do("adjust", ship="red-1", set={"moving": True})
    assert line["moves"][0] == match.battle.cards()["red-1"]["speed"] + " alone"
    assert line["facts"] == ["size 3"]
    assert boxes(line)[0] == ("Under way", 1, 0)


def test_an_all_at_sea_ship_has_her_chart_company_engines_and_might():
    match = Match(BOOKS["all-at-sea"].page["ready_made"])
    match.do("all-at-sea.casualties", ship="umbar-1", profile="corsair", count=3)
    match.do("adjust", ship="umbar-1", set={"might": 1})
    lines = as_it_stands(match.battle)["lines"]
    assert {'Sail 8"', 'Row 5"', "+D3 at double time", '1 turn in 10", each after 3"'} < set(lines["umbar-1"]["moves"])
    assert lines["gondor-2"]["moves"][0] == 'Sail 10"'
    assert lines["umbar-1"]["facts"] == ["Defence 10", "crew 10 for full speed and 5 for half", "ram damage D6+1"]
    parts = {part["title"]: part for part in lines["umbar-1"]["parts"]}
    assert boxes(parts["1 × Corsair captain"])[:3] == [("", 1, 0), ("Wounds", 2, 0), ("Might", 2, 1)]
    assert boxes(parts["14 × Corsair"]) == [("", 14, 3)]
    assert parts["4 × Corsair archer"]["figures"] == "F4/4+ S3 D3 A1 W1 C3, crew, missile S2"
    assert parts["1 × Troll"]["figures"] == "F6/5+ S6 D6 A3 W3 C3"
    assert parts["1 × Bolt thrower"]["figures"] == "Strength 9, 45° over the bow"
    fresh = blank(match)[1]["umbar-1"]["parts"]
    assert not [each for part in fresh for each in part["tallies"] if each["crossed"]]


def test_an_avenger_is_printed_with_its_shots_and_its_swivel():
    row = {"size": "large", "complement": {"captain": 1, "human_sailor": 24}, "engines": ["avenger"]}
    parts = as_it_stands(Match.between("all-at-sea", [row], [row]).battle)["lines"]["red-1"]["parts"]
    assert (parts[-1]["title"], parts[-1]["figures"]) == ("1 × Avenger", "Strength 7, D6 shots, swivels")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_no_play_or_correction_leaves_a_mark_on_a_blank_roster(book, seed):
    player = RandomPlayer(book, seed, by_hand=False, corrections=True)
    player.types = [type for type in player.types if type not in ("add-ships", "withdraw", "change-settings")]
    printed_first = as_it_stands(player.match.battle)
    assert sum(entry is not None for _, entry in player.play(150)) > 30
    assert as_it_stands(player.match.battle)["lines"] != printed_first["lines"]
    printed_last = as_launched(player.match.battle, player.match)
    assert [printed_last[key] for key in ("ships", "lines")] == [printed_first[key] for key in ("ships", "lines")]


@pytest.mark.parametrize(
    ("given", "named"),
    [
        (["Rome", "Carthage"], ["Rome", "Carthage"]),
        (["Rome", "rome"], ["Rome", "rome II"]),
        (["Blue", None], ["Blue", "Red"]),
        ([None, "Red"], ["Blue", "Red"]),
        (["x" * 77 + " II"] * 2, ["x" * 77 + " II", "x" * 77 + " B"]),
    ],
)
def test_two_sides_never_go_by_one_name(given, named):
    match = Match({"ruleset": "mwan", "sides": [{"name": name, "squadrons": [{"ships": SIXES}]} for name in given]})
    assert [(side["id"], side["name"]) for side in match.battle.fields["sides"]] == list(
        zip(("red", "blue"), named, strict=True)
    )
