"""The examples in docs/adding-a-rule-set.md, run as one module."""

import importlib
import re
import sys
from pathlib import Path

import pytest
from trierarch.catalogue import rulebooks

from tests.engine.playing import Match, player, refused

PAGE = Path(__file__).parents[1] / "docs/adding-a-rule-set.md"
ANNA, BORIS = player("red", name="Anna"), player("red", name="Boris")


@pytest.fixture
def race(tmp_path, monkeypatch):
    examples = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "documented.py").write_text("\n".join(examples), encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    book = rulebooks([importlib.import_module("documented").REGATTA])["regatta"]
    yield Match({"ruleset": "regatta", "sides": [{"squadrons": [{"ships": [{"count": 2}]}]}] * 2}, book)
    del sys.modules["documented"]


def bump(race, ship, actor=None, **keys):
    return race.do("regatta.bump", actor, ship=ship, target="blue-1", dice={"bump": 4}, **keys)


def test_a_bump_breaks_two_oars_once_a_turn(race):
    entry = bump(race, "red-1")
    assert (race["blue-1"]["oars"], race.battle.fields["bumps"]) == (6, 1)
    assert [step["origin"] for step in entry["steps"]] == ["printed", "stand-in"]
    with refused("already-acted"):
        bump(race, "red-1")


@pytest.mark.parametrize(("broken", "expected"), [(2, "applied"), (5, "held")])
def test_the_oars_broken_are_a_verdict_and_those_left_are_not(race, broken, expected):
    race.do("change-settings", settings={"oars_broken": broken})
    bump(race, "red-1", ANNA, id="annas")
    bump(race, "red-2", BORIS)
    assert race.do("void", ANNA, entry_id="annas")["status"] == expected


def test_a_ship_stored_with_blades_opens_with_oars(race):
    stored = dict(race["red-1"])
    stored["blades"] = stored.pop("oars")
    assert race.battle.rulebook.upgrade.ship(stored) == race["red-1"]
