from pathlib import Path

import pytest

from tests.web.calling import refusal

CLUB_SHEET = (Path(__file__).parents[1] / "data/rosters/punic-club-sheet.csv").read_bytes()


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_spreadsheet_starts_a_battle_whose_roster_imports_again(api, format):
    sides = api.ok("POST", "/rosters/mwan", data=CLUB_SHEET)["sides"]
    referee = api.battle({"ruleset": "mwan", "name": 'Νίκη "1"\r\nX: y', "sides": sides})
    ships = referee.ok("GET", "/roster")["ships"]
    assert len(ships) == 24 + 22
    file = referee.call("GET", "/roster", query={"format": format})
    assert file.headers["Content-Disposition"] == f'attachment; filename="1-x-y.{format}"'
    again = api.battle({"ruleset": "mwan", "sides": api.ok("POST", "/rosters/mwan", data=file.data)["sides"]})
    assert again.snapshot()["ships"] == ships


def test_a_roster_is_read_in_the_encoding_that_is_asked_for(api):
    data = "side,type\nŁódź,trireme\n".encode("windows-1250")
    found = api.ok("POST", "/rosters/mwan", data=data, query={"encoding": "windows-1250"})
    assert (found["sides"][0]["name"], found["encoding"]) == ("Łódź", "windows-1250")
    response = api.call("POST", "/rosters/mwan", data=data, query={"encoding": "rot13"})
    assert refusal(response) == (422, "invalid", "/encoding")


def test_a_template_is_a_roster(api):
    template = api.call("GET", "/rosters/mwan/template", query={"format": "xlsx"})
    assert [side["name"] for side in api.ok("POST", "/rosters/mwan", data=template.data)["sides"]] == [
        "Rome",
        "Carthage",
    ]


def test_a_faulty_roster_is_a_problem_that_names_its_cells(api):
    response = api.call("POST", "/rosters/mwan", data=b"No,Class\n24-Jan,trireme\n")
    assert refusal(response) == (422, "invalid", "/rows/2/number")
    assert [(error["row"], error["column"]) for error in response.json["errors"]] == [(2, "No")]
    assert api.call("POST", "/rosters/chess", data=CLUB_SHEET).status_code == 404
    assert api.call("POST", "/rosters/mwan", data=b"x" * (2 * 2**20 + 1)).status_code == 413
