"""Short ways to resolve a rule and to play a battle in a test."""

from contextlib import contextmanager
from fractions import Fraction

import pytest
from trierarch.catalogue import rulebooks
from trierarch.engine.battle.setup import create_battle
from trierarch.engine.log.memory import BattleInMemory
from trierarch.engine.problems import Problem

BOOKS = rulebooks()


def outcome(ruleset, procedure, dice=None, **inputs):
    """The outcome with exactly these dice: one that is missing fails the test, and so does one that goes unused."""
    result = BOOKS[ruleset].resolve(procedure, inputs | {"dice": dice, "missing_dice": "ask"}, 0)
    assert {roll["name"] for roll in result["rolls"]} == set(dice or {})
    return result["outcome"]


def odds_of(ruleset, procedure, event, **inputs):
    outcomes = BOOKS[ruleset].odds(procedure, inputs)["outcomes"]
    return sum(Fraction(each["fraction"]) for each in outcomes if event.items() <= each["outcome"].items())


@contextmanager
def refused(code, **extras):
    """Expects a problem with this code. `pointer` is that of its first error."""
    with pytest.raises(Problem) as raised:
        yield raised
    body = raised.value.body()
    assert body["code"] == code, body
    body["pointer"] = body.get("errors", [{}])[0].get("pointer")
    assert extras.items() <= body.items(), body


def player(side, *squadrons, name=None):
    name = name or "+".join(squadrons) or side
    return {"seat": name, "name": name, "role": "player", "side": side, "squadrons": list(squadrons) or None}


class Match(BattleInMemory):
    """A battle in memory. `match.do("mwan.ram", ship=…)` enters a command, and `match["red-1"]` is a ship."""

    def __init__(self, body, book=None, seed=0):
        super().__init__(create_battle(book or BOOKS[body["ruleset"]], body, seed))

    @classmethod
    def between(cls, ruleset, red, blue, **more):
        """One squadron a side, from their rows."""
        return cls({"ruleset": ruleset, "sides": [{"squadrons": [{"ships": ships}]} for ships in (red, blue)], **more})

    def __getitem__(self, ship_id):
        return self.battle.ships[ship_id]

    def do(self, type, actor=None, **keys):
        return self.enter({"type": type, **keys}, actor, "2027-03-06T14:02:11Z", self.battle.seq)

    def end_turn(self):
        return self.do("end-turn", turn=self.battle.fields["turn"])

    def owed_commands(self, type):
        return [item["command"] for item in self.battle.owed() if item["command"] and item["command"]["type"] == type]

    def reminders(self, rule):
        return [item["ship"] for item in self.battle.owed() if not item["command"] and item["rule"] == rule]
