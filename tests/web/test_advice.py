"""Legal actions and a battle's odds, over HTTP."""

import pytest

from tests.web.calling import refusal

RAM = {"type": "mwan.ram", "ship": "rome-1"}


def ram_of(seat, ship="rome-1"):
    return next(
        (each for each in seat.ok("GET", "/actions", query={"ship": ship})["actions"] if each["label"] == "Ram"), None
    )


def test_a_listed_action_can_be_weighed_and_sent_and_is_then_no_longer_listed(referee):
    marcus, watcher = referee.join("squadron-rome-s1"), referee.join("spectator")
    ram = ram_of(marcus)
    assert ram["targets"] == [ship["id"] for ship in referee.snapshot()["ships"] if ship["side"] == "carthage"]
    odds = watcher.ok("POST", "/commands/odds", ram["example"])
    by_target = watcher.ok("POST", "/commands/odds/by-target", {"command": ram["command"], "targets": None})
    assert by_target["cases"][0]["targets"][0] == ram["example"]["target"]
    assert by_target["cases"][0]["outcomes"] == odds["outcomes"]
    assert (odds["seq"], by_target["seq"], referee.log()) == (0, 0, [])

    outcome = marcus.do(ram["example"])["outcome"]
    assert outcome in [each["outcome"] for each in odds["outcomes"]]
    assert ram_of(marcus) is None
    assert refusal(watcher.call("POST", "/commands/odds", ram["example"])) == (409, "already-acted")
    after = watcher.ok("POST", "/commands/odds/by-target", {"command": ram["command"]})
    assert (after["seq"], after["cases"]) == (1, [])
    assert {each["problem"]["code"] for each in after["refused"]} == {"already-acted"}


def test_a_battles_odds_are_the_procedures_for_the_same_figures(api):
    referee = api.battle()
    referee.do({"type": "change-settings", "settings": {"sinks_at_zero": True}})
    target = next(ship for ship in referee.snapshot()["ships"] if ship["id"] == "carthage-1")
    alone = api.ok("POST", "/rulesets/mwan/ram/odds", {"hull": target["hull"], "settings": {"sinks_at_zero": True}})
    in_battle = referee.ok("POST", "/commands/odds", RAM | {"target": "carthage-1"})
    assert (in_battle["outcomes"], in_battle["headlines"]) == (alone["outcomes"], alone["headlines"])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, (422, "invalid", "/ship")),
        ({"ship": "rome-1", "squadron": "rome-s1"}, (422, "invalid", "/ship")),
        ({"ship": "rome-\0"}, (422, "invalid", "/ship")),
        ({"ship": "rome-99"}, (404, "not-found")),
        ({"squadron": "rome-1"}, (404, "not-found")),
    ],
)
def test_actions_are_of_one_ship_or_one_squadron_that_exists(api, query, expected):
    assert refusal(api.battle().call("GET", "/actions", query=query)) == expected


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        ("", [], ""),
        ("", RAM, "/target"),
        ("", RAM | {"target": "carthage-1", "seed": 4}, "/seed"),
        ("/by-target", {}, "/command"),
        ("/by-target", {"command": {"type": ["mwan.ram"]}}, "/command/type"),
        ("/by-target", {"command": RAM, "targets": "carthage-1"}, "/targets"),
        ("/by-target", {"command": RAM, "targets": ["carthage-1", "carthage-99"]}, "/targets/1"),
    ],
)
def test_a_faulty_question_is_refused_with_the_place_named(api, path, body, pointer):
    assert refusal(api.battle().call("POST", "/commands/odds" + path, body)) == (422, "invalid", pointer)
