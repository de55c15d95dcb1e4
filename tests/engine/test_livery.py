"""A side's colour and emblem."""

import pytest
from trierarch.catalogue import rulebooks
from trierarch.engine.battle.setup import create_battle
from trierarch.engine.problems import Problem

BOOK = rulebooks()["mwan"]


def sides_of(first, second):
    sides = [keys | {"squadrons": [{"ships": [{"type": "trireme"}]}]} for keys in (first, second)]
    return create_battle(BOOK, {"ruleset": "mwan", "sides": sides}, 0).fields["sides"]


def test_a_side_keeps_what_it_chose_and_null_for_the_rest():
    sides = sides_of({"colour": "green", "emblem": "owl"}, {})
    assert [(side["colour"], side["emblem"]) for side in sides] == [("green", "owl"), (None, None)]


@pytest.mark.parametrize(
    ("first", "second", "pointer"),
    [
        ({"colour": "red"}, {"colour": "red"}, "/sides/1/colour"),
        ({"emblem": "owl"}, {"emblem": "owl"}, "/sides/1/emblem"),
        ({"colour": "tartan"}, {}, "/sides/0/colour"),
    ],
)
def test_sides_cannot_look_alike_or_choose_what_cannot_be_drawn(first, second, pointer):
    with pytest.raises(Problem) as refusal:
        sides_of(first, second)
    assert [error["pointer"] for error in refusal.value.body()["errors"]] == [pointer]
