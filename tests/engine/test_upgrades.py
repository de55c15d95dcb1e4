"""A rule set in two editions. What the first stored opens in the second."""

from __future__ import annotations

import json
from typing import Annotated, TypedDict

import pytest
from trierarch.catalogue import rulebooks
from trierarch.engine import archive
from trierarch.engine.battle.battle import Battle
from trierarch.engine.fields import Distance, Field, Name
from trierarch.engine.log.memory import BattleInMemory
from trierarch.engine.play import Play
from trierarch.engine.ruleset import Battles, RuleSet
from trierarch.engine.ships import Ship, SideOrder

from tests.engine.playing import Match, refused

Count = Annotated[int, Field(low=0, high=9)]


class OldOar(TypedDict):
    length: Count


class OldBoat(Ship):
    oars: list[OldOar]
    leaking: bool


class OldBattles(Battles):
    ship = OldBoat

    def launch(self, play, order):
        return {"type": "boat", "oars": [{"length": 4}], "leaking": False}


class Oar(OldOar):
    broken: Annotated[bool, Field(default=False)]


class Boat(Ship):
    oars: list[Oar]
    leaks: Count
    reach: Annotated[Distance, Field(default=1.5)]
    cargo: Annotated[list[Count], Field(default=[])]


class Club(SideOrder):
    wins: Annotated[Count, Field(default=2)]


class NewBattles(Battles):
    ship = Boat
    side_order = Club

    def launch(self, play, order):
        return {"type": "boat", "oars": [{"length": 4}], "leaks": 0}

    def upgrade_ship(self, stored):
        if "leaking" not in stored:
            return stored
        return {key: value for key, value in stored.items() if key != "leaking"} | {"leaks": int(stored["leaking"])}


OLD, NEW = (RuleSet("race", "Race", "A rowing race.", "Written for this test.") for _ in range(2))
OLD.battles, NEW.battles = OldBattles(), NewBattles()


@OLD.command("scrape", "Scrape")
def scrape(play: Play, *, ship: OldBoat) -> None:
    """The boat leaks, and ships a spare oar."""
    ship["leaking"] = True
    ship["oars"].append({"length": 2})


@NEW.command("scrape", "Scrape")
def scrape_anew(play: Play, *, ship: Boat) -> None:
    """The boat springs another leak, and ships a spare oar."""
    ship["leaks"] += 1
    ship["oars"].append({"length": 2, "broken": False})
    ship["cargo"].append(1)


BOOKS = rulebooks([NEW])
OAR, SPARE = {"length": 4, "broken": False}, {"length": 2, "broken": False}


@pytest.fixture
def old():
    sides = [{"squadrons": [{"ships": [{"count": 2}]}]}] * 2
    match = Match({"ruleset": "race", "sides": sides}, rulebooks([OLD])["race"])
    match.do("race.scrape", ship="red-1", id="scrape")
    match.do("add-ships", side="blue", squadron="blue-s1", ships=[{"count": 1}], id="late")
    return match


def from_a_file(old):
    return BattleInMemory(*archive.read(BOOKS, json.loads(json.dumps(archive.write(old.battle, old.entries)))))


def from_a_phone(old):
    return BattleInMemory(Battle.restore(BOOKS["race"], old.battle.snapshot()), old.entries)


@pytest.fixture(params=[from_a_file, from_a_phone])
def new(request, old):
    return request.param(old)


def own_fields(ship):
    return {key: value for key, value in ship.items() if key not in Ship.__annotations__}


def test_defaults_reach_ships_their_parts_and_sides_and_the_hook_does_the_rest(new):
    assert own_fields(new.battle.ships["red-1"]) == {"oars": [OAR, SPARE], "leaks": 1, "reach": 1500, "cargo": []}
    assert [side["wins"] for side in new.battle.fields["sides"]] == [2, 2]


def test_undoing_an_old_entry_puts_back_values_of_the_new_form(new):
    new.enter({"type": "void", "entry_id": "scrape"})
    assert own_fields(new.battle.ships["red-1"]) == {"oars": [OAR], "leaks": 0, "reach": 1500, "cargo": []}


def test_a_change_gains_no_field_that_it_did_not_change(new):
    (change,) = new.find("scrape")["changes"]["ships"]
    assert (change["before"], change["after"]) == ({"leaks": 0, "oars": [OAR]}, {"leaks": 1, "oars": [OAR, SPARE]})


def test_ships_share_no_default_and_a_new_ship_gets_them_too(new):
    new.enter({"type": "race.scrape", "ship": "blue-3"})
    new.enter({"type": "add-ships", "side": "blue", "squadron": "blue-s1", "ships": [{"count": 1}]})
    assert [new.battle.ships[f"blue-{number}"]["cargo"] for number in (2, 3, 4)] == [[], [1], []]


def test_an_upgraded_battle_is_exported_and_read_again_unchanged(new):
    new.enter({"type": "void", "entry_id": "late"})
    again = from_a_file(new)
    assert (again.battle.snapshot(), again.entries) == (new.battle.snapshot(), new.entries)


def test_what_was_loaded_is_not_altered(old):
    before = json.dumps([old.battle.snapshot(), old.entries])
    from_a_phone(old).enter({"type": "race.scrape", "ship": "red-1"})
    assert json.dumps([old.battle.snapshot(), old.entries]) == before


class Barge(OldBoat):
    motto: Annotated[Name, Field(default="Pull together")]


class BargeBattles(OldBattles):
    ship = Barge


def test_a_default_beyond_a_hosts_limit_does_not_shut_the_battle(old):
    barges = RuleSet("race", "Race", "", "")
    barges.battles = BargeBattles()
    battle = Battle.restore(rulebooks([barges], {"name": 12})["race"], old.battle.snapshot())
    assert battle.ships["red-1"]["motto"] == "Pull together"


def test_a_field_with_no_default_is_still_required(old):
    del old["red-2"]["oars"]
    with refused("invalid", pointer="/ships/1/oars"):
        from_a_file(old)


def test_a_damaged_value_that_trips_the_hook_is_refused(old):
    old["red-2"]["leaking"] = "badly"
    with refused("invalid", pointer="/ships"):
        from_a_file(old)
