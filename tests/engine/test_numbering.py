import json

import pytest
from trierarch.engine import door

from tests.engine.playing import Match, refused


def launched(rows):
    match = Match.between(
        "mwan", [row | {"type": "trireme", "name": str(at)} for at, row in enumerate(rows)], [{"type": "trireme"}]
    )
    red = [ship for ship in match.battle.fleet() if ship["side"] == "red"]
    return [[ship["number"] for ship in red if ship["name"] == str(at)] for at in range(len(rows))]


def foreseen(rows):
    asked = [[{"number": None, "count": 1} | row for row in rows]]
    return json.loads(door.call(json.dumps({"op": "number", "squadrons": asked})))["ok"][0]


@pytest.mark.parametrize(
    ("rows", "numbers"),
    [
        ([{"count": 2}, {}], [[1, 2], [3]]),
        ([{"number": 11, "count": 2}, {}], [[11, 12], [13]]),
        ([{"number": 3, "count": 2}, {"number": 1}, {"count": 3}], [[3, 4], [1], [2, 5, 6]]),
    ],
)
def test_the_set_up_screen_is_told_the_numbers_that_the_ships_then_get(rows, numbers):
    assert launched(rows) == numbers
    assert [row["numbers"] for row in foreseen(rows)] == numbers


def test_a_number_that_is_taken_is_foreseen_and_refused():
    rows = [{"count": 3}, {"number": 2}]
    assert [row["refused"] for row in foreseen(rows)] == [None, 2]
    with refused("invalid", pointer="/sides/0/squadrons/0/ships/1/number"):
        launched(rows)
