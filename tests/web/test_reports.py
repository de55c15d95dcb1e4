"""The report, past turns and the result, as routes give them."""

import pytest
from trierarch.store.battles import long_work

from tests.fleets import hulls, mark, note, ram, setup
from tests.web.calling import refusal

SINKING = mark("carthage-2", 7, id="sinking")


def end_turn(referee):
    referee.do({"type": "end-turn", "turn": referee.snapshot()["turn"]})


def hull_by_turn(seat, ship, turns):
    return [hulls(seat.ok("GET", f"/turns/{turn}"))[ship] for turn in turns]


def test_a_past_turn_is_as_corrected_with_a_late_entry_in_its_own_turn(referee):
    referee.do(mark("carthage-1", 1, id="first"))
    end_turn(referee)
    referee.do(mark("carthage-1", 2))
    end_turn(referee)
    referee.do(mark("carthage-1", 1))
    watcher = referee.join("spectator")
    assert hull_by_turn(watcher, "carthage-1", range(4)) == [6, 5, 3, 2]
    referee.do(ram(damage=1, turn=1))
    assert hull_by_turn(watcher, "carthage-1", range(4)) == [6, 4, 2, 1]
    referee.do({"type": "void", "entry_id": "first"})
    assert hull_by_turn(watcher, "carthage-1", range(4)) == [6, 5, 3, 2]


def test_a_past_turn_has_the_ships_and_the_score_of_its_time(referee):
    referee.do(SINKING)
    first = referee.snapshot()
    end_turn(referee)
    referee.do({"type": "add-ships", "side": "rome", "ships": [{"type": "bireme"}]})
    referee.do({"type": "change-settings", "settings": {"points.sunk": 5}})
    now = referee.snapshot()
    assert (len(now["ships"]), now["score"]["sides"]["carthage"]) == (9, -5)
    for turn, then in ((1, first), (2, now)):
        assert referee.ok("GET", f"/turns/{turn}") == {"ships": then["ships"], "score": then["score"]}


def test_a_turn_that_has_not_begun_or_is_no_turn(referee):
    for turn in (2, 2**31 - 1):
        response = referee.call("GET", f"/turns/{turn}")
        assert refusal(response) == (409, "turn-not-started")
        assert "on turn 1" in response.json["detail"]
    for turn in (-1, "one", 1.5, 2**31, "9" * 5000):
        assert refusal(referee.call("GET", f"/turns/{turn}")) == (404, "not-found")


def test_the_report_traces_each_point_to_its_entry(referee):
    referee.do(mark("carthage-1", 3))
    end_turn(referee)
    sinking = referee.do(ram(damage=4))
    report = referee.join("spectator").ok("GET", "/report")
    assert [(each["side"], each["points"], each["entry"]["id"]) for each in report["points"]] == [
        ("rome", 1, sinking["id"]),
        ("carthage", -1, sinking["id"]),
    ]
    assert [turn["sides"]["carthage"]["afloat"] for turn in report["turns"]] == [4, 4, 3]
    assert report["dice"] == {"rome": [0, 0, 0, 1, 0, 1], "carthage": [0] * 6}
    referee.do({"type": "void", "entry_id": sinking["id"]})
    report = referee.ok("GET", "/report")
    assert (report["points"], report["fates"], report["score"]["sides"]) == ([], [], {"rome": 0, "carthage": 0})


@pytest.mark.parametrize(("sunk", "winner"), [([], None), (["rome-1"], "carthage"), (["carthage-1"], "rome")])
def test_the_result_is_null_until_the_end_and_again_once_reopened(api, sunk, winner):
    referee = api.battle()
    for ship in sunk:
        referee.do(mark(ship, 7))
    assert referee.snapshot()["result"] is None
    referee.do({"type": "end-battle"})
    result = referee.snapshot()["result"]
    assert (result["winner"], referee.ok("GET", "/report")["result"]) == (winner, result)
    assert api.battle(referee.ok("GET", "/export"), "/battles/import").snapshot()["result"] == result
    referee.do({"type": "reopen-battle"})
    assert referee.snapshot()["result"] is None


@pytest.mark.parametrize("path", ["/report", "/turns/0"])
def test_asking_again_reads_nothing_until_there_is_a_new_entry(api, path, monkeypatch):
    reads, history = [], long_work.StoredHistory
    monkeypatch.setattr(long_work, "StoredHistory", lambda *given: reads.append(1) or history(*given))
    referee = api.battle(setup())
    first = referee.call("GET", path)
    known = {"If-None-Match": first.headers["ETag"]}
    assert referee.call("GET", path, headers=known).status_code == 304
    assert (referee.join("spectator").ok("GET", path), len(reads)) == (first.json, 1)
    referee.do(note())
    assert (referee.call("GET", path, headers=known).status_code, len(reads)) == (200, 2)


def test_another_process_sees_a_new_entry_in_its_report(open_api, database):
    referee = open_api(database).battle()
    elsewhere = type(referee)(open_api(database), referee.battle_id, referee.given)
    assert elsewhere.ok("GET", "/report")["fates"] == []
    referee.do(SINKING)
    assert [fate["ship"] for fate in elsewhere.ok("GET", "/report")["fates"]] == ["carthage-2"]
