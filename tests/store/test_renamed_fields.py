"""Each of a battle's fields has a row of its own, so a renamed one must not leave its old row behind."""

from __future__ import annotations

from contextlib import closing, contextmanager
from typing import TypedDict

from trierarch.engine.play import Play
from trierarch.engine.ruleset import Battles, RuleSet
from trierarch.store.opening import open_database
from trierarch.web.app import create_app


class OldRace(TypedDict):
    lengths: int


class Race(TypedDict):
    laps: int


class OldBattles(Battles):
    state = OldRace

    def opening(self, order, sides):
        return {"lengths": 3}


class NewBattles(Battles):
    state = Race

    def upgrade_state(self, stored):
        return {"laps" if field == "lengths" else field: value for field, value in stored.items()}


OLD, NEW = (RuleSet("race", "Race", "A rowing race.", "Written for this test.") for _ in range(2))
OLD.battles, NEW.battles = OldBattles(), NewBattles()


@NEW.command("lap", "Lap")
def lap(play: Play) -> None:
    """Row another lap."""
    play.state["laps"] += 1


@contextmanager
def server(database, ruleset):
    with closing(open_database(database)) as opened:
        yield create_app(opened, extra_rulesets=[ruleset]).test_client()


def test_play_on_a_renamed_field_outlasts_a_restart(database):
    with server(database, OLD) as api:
        sides = [{"squadrons": [{"ships": [{"count": 1}]}]}] * 2
        made = api.post("/api/v1/battles", json={"ruleset": "race", "sides": sides}).json
    battle, seat = f"/api/v1/battles/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    for laps in (3, 4, 5):
        with server(database, NEW) as api:
            assert api.get(battle, headers=seat).json["laps"] == laps
            assert api.post(f"{battle}/commands", headers=seat, json={"type": "race.lap"}).status_code == 201
