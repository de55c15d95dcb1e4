import hashlib

import pytest

from tests.engine.playing import BOOKS, refused


def ram(fresh_seed=77, **body):
    return BOOKS["mwan"].resolve("ram", {"hull": 0} | body, fresh_seed)


@pytest.mark.parametrize("seed", [0, 1991, 2**53 - 1])
def test_an_app_die_comes_from_the_seed_and_its_name(seed):
    faces = [
        1 + int(hashlib.sha256(f"{seed}:{name}".encode()).hexdigest()[:16], 16) % 6 for name in ("damage", "swamp")
    ]
    result = ram(seed=seed)
    assert [(roll["face"], roll["source"]) for roll in result["rolls"]] == [(face, "app") for face in faces]
    assert result["seed"] == seed


@pytest.mark.parametrize("dice", [{}, {"dice": None}, {"dice": {}}])
def test_with_no_dice_the_app_rolls_and_says_its_seed(dice):
    assert ram(**dice) == ram(seed=77)


def test_real_dice_are_asked_for_one_at_a_time():
    with refused("needs-die", die={"name": "swamp", "label": "Dragged under?"}) as raised:
        ram(dice={"damage": 4})
    assert [roll["name"] for roll in raised.value.body()["rolls"]] == ["damage"]
    assert len(raised.value.body()["steps"]) == 2
    assert ram(dice={"damage": 4, "swamp": 2})["seed"] is None


@pytest.mark.parametrize("rest", [{"seed": 5}, {"missing_dice": "roll"}])
def test_the_app_can_roll_the_rest(rest):
    assert [roll["source"] for roll in ram(dice={"damage": 4}, **rest)["rolls"]] == ["table", "app"]


def test_a_die_that_is_not_reached_is_ignored():
    assert len(ram(hull=6, dice={"damage": 1, "swamp": 1})["rolls"]) == 1


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"hull": "3"}, "/hull"),
        ({"hull": 3.9}, "/hull"),
        ({"hull": True}, "/hull"),
        ({"hull": None}, "/hull"),
        ({"hull": 31}, "/hull"),
        ({"hul": 3}, "/hul"),
        ({"a/b~": 3}, "/a~1b~0"),
        ({"dice": {"damage": 7}}, "/dice/damage"),
        ({"dice": {"wound": 1}}, "/dice/wound"),
        ({"dice": [4]}, "/dice"),
        ({"seed": 2**53}, "/seed"),
        ({"missing_dice": "guess"}, "/missing_dice"),
        ({"settings": {"sinks_at_zero": 1}}, "/settings/sinks_at_zero"),
        ({"settings": {"floats": True}}, "/settings/floats"),
    ],
)
def test_bad_input_names_its_field(body, pointer):
    with refused("invalid", pointer=pointer):
        ram(**body)
