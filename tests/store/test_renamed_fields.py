"""A battle's field is renamed. Its old name is on a row of its own, and in what each old entry read."""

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


@OLD.command("lap", "Lap")
def old_lap(play: Play) -> None:
    """Row another length."""
    play.state["lengths"] += 1


@NEW.command("lap", "Lap")
def lap(play: Play) -> None:
    """Row another lap."""
    play.state["laps"] += 1


@contextmanager
def server(database, ruleset):
    with closing(open_database(database)) as opened:
        yield create_app(opened, extra_rulesets=[ruleset]).test_client()


def start_race(api):
    sides = [{"squadrons": [{"ships": [{"count": 1}]}]}] * 2
    made = api.post("/api/v1/battles", json={"ruleset": "race", "sides": sides}).json
    return f"/api/v1/battles/{made['id']}", {"Authorization": f"Bearer {made['token']}"}


def test_play_on_a_renamed_field_outlasts_a_restart(database):
    with server(database, OLD) as api:
        battle, seat = start_race(api)
    for laps in (3, 4, 5):
        with server(database, NEW) as api:
            assert api.get(battle, headers=seat).json["laps"] == laps
            assert api.post(f"{battle}/commands", headers=seat, json={"type": "race.lap"}).status_code == 201


def test_a_correction_runs_again_what_read_the_field_by_its_old_name(database):
    with server(database, OLD) as api:
        battle, seat = start_race(api)
        for id in ("first", "second"):
            api.post(f"{battle}/commands", headers=seat, json={"type": "race.lap", "id": id})
    with server(database, NEW) as api:
        api.post(f"{battle}/commands", headers=seat, json={"type": "void", "entry_id": "first"})
        assert api.get(battle, headers=seat).json["laps"] == 4
        assert (
            api.post("/api/v1/battles/import", json=api.get(f"{battle}/export", headers=seat).json).status_code == 201
        )
