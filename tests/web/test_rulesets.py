from fractions import Fraction
from hashlib import sha256

from tests.web.calling import refusal


def test_the_catalogue_lists_each_rule_set_and_all_that_it_declares(api):
    listed = [each["id"] for each in api.ok("GET", "/rulesets")["rulesets"]]
    assert sorted(listed) == ["all-at-sea", "black-ships", "mwan"]
    for ruleset in listed:
        page = api.ok("GET", f"/rulesets/{ruleset}")
        assert all(page[part] for part in ("procedures", "commands", "settings", "rules"))


def test_table_dice_decide_a_ram(api):
    result = api.ok("POST", "/rulesets/mwan/ram", {"hull": 3, "dice": {"damage": 4, "swamp": 2}})
    assert result["outcome"] == {"damage": 4, "hull": 0, "sunk": True, "swamped": False}
    assert [(roll["name"], roll["source"]) for roll in result["rolls"]] == [("damage", "table"), ("swamp", "table")]
    assert result["seed"] is None


def test_the_server_picks_a_seed_from_which_anyone_can_check_the_die(api):
    first, second = (api.ok("POST", "/rulesets/mwan/ram", {"hull": 8}) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert first["outcome"]["damage"] == 1 + int(sha256(b"%d:damage" % first["seed"]).hexdigest()[:16], 16) % 6


def test_a_missing_die_is_asked_for_by_name(api):
    response = api.call("POST", "/rulesets/mwan/ram", {"hull": 3, "dice": {"damage": 4}})
    assert refusal(response) == (422, "needs-die")
    assert response.json["die"]["name"] == "swamp"


def test_odds_are_exact(api):
    outcomes = api.ok("POST", "/rulesets/mwan/ram/odds", {"hull": 3})["outcomes"]
    assert sum(Fraction(each["fraction"]) for each in outcomes if each["outcome"]["swamped"]) == Fraction(1, 12)


def test_what_does_not_exist_is_not_found(api):
    assert refusal(api.call("GET", "/rulesets/chess")) == (404, "not-found")
    assert refusal(api.call("POST", "/rulesets/mwan/broadside", {})) == (404, "not-found")
    assert refusal(api.call("POST", "/rulesets/chess/ram/odds", {})) == (404, "not-found")


def test_the_wrong_method_is_told_the_right_one(api):
    response = api.call("GET", "/rulesets/mwan/ram")
    assert refusal(response) == (405, "method-not-allowed")
    assert set(response.allow) == {"OPTIONS", "POST"}
    assert set(api.call("GET", "/battles/import").allow) == {"OPTIONS", "POST"}


def test_any_page_may_call_the_api_and_read_its_errors(api):
    assert api.call("GET", "/nowhere").headers["Access-Control-Allow-Origin"] == "*"
    preflight = api.call("OPTIONS", "/nowhere", headers={"Access-Control-Request-Method": "POST"})
    assert preflight.status_code == 204
    assert {"Authorization", "Idempotency-Key"} <= set(preflight.access_control_allow_headers.as_set(True))
