"""A table with a column of counts for each side."""

import pytest

from tests.rosters.lists import asked, launched, read, refusal, strengths, warned, workbook

TABLE = "Type,Crew,Rome,Carthage,Total\nFives,veteran,2,-,2\nThrees,raw,1,2x,3\nSevens,,0,1,1\n"


@pytest.mark.parametrize("data", [TABLE, workbook(Sheet1=TABLE)], ids=["text", "workbook"])
def test_each_column_is_a_side(data):
    found = read(data)
    assert [(side, number, *rest) for side, _, number, *rest in launched(found)] == [
        ("Rome", 1, "quinquereme", "experienced"),
        ("Rome", 2, "quinquereme", "experienced"),
        ("Rome", 3, "trireme", "green"),
        ("Carthage", 1, "trireme", "green"),
        ("Carthage", 2, "trireme", "green"),
        ("Carthage", 3, "hepteres", "regular"),
    ]
    assert asked(found)["layout:columns"] == "sides"
    assert warned(found, "“Total”", "left out")


@pytest.mark.parametrize(
    ("game", "table"),
    [
        ("black-ships", "Class\tRed fleet\tBlue\ntrireme\t4\t\nmerchant\t1\t3"),
        ("all-at-sea", "Size;Red fleet;Blue\nlarge;4;0\nsmall;1;3"),
        ("mwan", "Type;Red fleet;Blue\ntrireme;4.0;0.0\nbireme;1.0;3,0"),
        ("mwan", "Ship type,Red fleet,Blue\ntrireme,4,0\nbireme,1,3"),
        ("mwan", "Ships,Red fleet,Blue\ntrireme,4,0\nbireme,1,3"),
        ("mwan", ",Red fleet,Blue\ntrireme,4,0\nbireme,1,3"),
    ],
)
def test_in_every_game_and_whatever_heads_the_types(game, table):
    assert strengths(read(table, game)) == {"Red fleet": 5, "Blue": 3}


@pytest.mark.parametrize("label", ["Total", ""])
def test_each_sides_total_is_held_against_its_own_ships(label):
    found = read(f"Type,Rome,Carthage\ntrireme,4,6\nbireme,2,1\n{label},6,8")
    assert strengths(found) == {"Rome": 6, "Carthage": 7}
    assert [each for each in found["warnings"] if "but the list has" in each] == [
        f"Row 4 (“{f'{label} 6 8'.strip()}”) gives a total of 8 ships, but the list has 7. Check that none is missing."
    ]


def test_a_slip_is_named_by_its_own_column():
    (error,) = refusal("Type,Rome,Carthage\ntrireme,4,6\nbireme,2,lots")["errors"]
    assert (error["row"], error["column"]) == (3, "Carthage")


def test_a_third_column_is_asked_about_like_any_third_fleet():
    table = "Type,Corinth,Corcyra,Athens\ntrireme,14,9,6"
    assert asked(refusal(table))["side:athens"] is None
    assert strengths(read(table, answers={"side:athens": "corcyra"})) == {"Corinth": 14, "Corcyra": 15}


def test_a_type_that_neither_side_has_is_named():
    assert warned(read("Type,Rome,Carthage\ntrireme,4,6\nbireme,0,0"), "Row 3", "bireme", "left out")


@pytest.mark.parametrize(
    ("table", "answers"),
    [
        ("Type,Points,Speed\ntrireme,10,6\nbireme,5,7", {}),
        ("Type,Box,Shelf\ntrireme,10,6\ntrireme,5,7", {}),
        ("Type,Box,Shelf\ntrireme,10,6\nbireme,5,7", {"layout:columns": "leave-out"}),
    ],
)
def test_other_figures_beside_single_ships_are_not_sides(table, answers):
    assert strengths(read(table, answers=answers)) == {None: 2}
