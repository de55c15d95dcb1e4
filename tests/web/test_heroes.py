"""A player's Fate, on a wound that another seat entered. A captain has 2 Wounds and 1 Fate, which saves on 4+."""

import pytest

from tests.engine.playing import BOOKS

BOLT = {
    "type": "all-at-sea.siege-shot",
    "ship": "umbar-1",
    "engine": "bolt-thrower",
    "target": "gondor-1",
    "profile": "captain",
}
WOUNDS = {"hit-1": 6, "scatter-1": 6, "wound-1": 3}


@pytest.fixture
def seats(open_api, database):
    """Gondor 1's wounded captain is alone on his deck, with the Troll aboard."""
    referee = open_api(database).battle(BOOKS["all-at-sea"].page["ready_made"])
    referee.do({"type": "all-at-sea.grapple", "ship": "umbar-1", "target": "gondor-1"})
    referee.do({"type": "all-at-sea.board", "ship": "umbar-1", "deck": "gondor-1", "profile": "troll"})
    casualties = {"type": "all-at-sea.casualties", "ship": "gondor-1"}
    referee.do(casualties | {"profile": "human_sailor", "count": 24})
    referee.do(casualties | {"profile": "captain", "wounds_only": True})
    return referee.join("side-gondor", "Beregond"), referee.join("side-umbar", "Castamir")


def status(seat):
    return seat.ok("GET", "")["ships"][0]["status"]


@pytest.mark.parametrize("prefix", ["", "1."], ids=["alone", "in a group"])
def test_the_last_defenders_real_fate_die_saves_the_ship_from_a_shot_that_had_a_seed(seats, prefix):
    def sent(command):
        return {"type": "group", "commands": [command]} if prefix else command

    gondor, umbar = seats
    umbar.do(sent(BOLT) | {"id": "the-shot", "seed": 1, "dice": {prefix + name: WOUNDS[name] for name in WOUNDS}})
    assert status(gondor) == "captured"
    die = prefix + "defender.fate-1"
    fate = {"type": "amend", "entry_id": "the-shot", "command": sent(BOLT | {"target_fate": 1}), "dice": {die: 4}}
    assert umbar.send(fate).status_code == 403
    gondor.do(fate)
    roll = gondor.ok("GET", "/log")["entries"][-1]["rolls"][-1]
    assert (status(gondor), roll["name"], roll["face"], roll["source"]) == ("afloat", die, 4, "table")
