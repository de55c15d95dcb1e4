from pathlib import Path

import pytest

from tests.rosters.lists import asked, club, strengths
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


def test_an_ambiguous_roster_is_read_once_its_questions_are_answered(api):
    data = club("ask-ally-and-type.csv").encode()
    response = api.call("POST", "/rosters/mwan", data=data)
    assert asked(response.json) == {"word:type:lembos": None, "side:athens": None}
    answers = ["word:type:lembos=bireme", "side:athens=corcyra"]
    found = api.ok("POST", "/rosters/mwan", data=data, query={"answer": answers})
    assert strengths(found) == {"Corinth": 14, "Corcyra": 15}
    assert asked(found) == {"word:type:lembos": "bireme", "side:athens": "corcyra"}
    for wrong, pointer in (("side:athens=sparta", "/answer"), ("corcyra", "/answer/0")):
        response = api.call("POST", "/rosters/mwan", data=data, query={"answer": wrong})
        assert refusal(response) == (422, "invalid", pointer)
