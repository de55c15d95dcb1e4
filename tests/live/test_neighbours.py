"""One table never holds up another. `make bench` times it; here the long work is simply not let finish."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import islice

import pytest
import requests

from tests.fleets import HOUSE_RULE, UNDO_HOUSE_RULE, mark, misses, setup
from tests.serving import PATIENCE, wait_until


def long_battle(server, battle_on):
    referee = battle_on(server, setup(20))
    referee.batch([HOUSE_RULE, *islice(misses(20), 410)])
    return referee


@pytest.mark.parametrize("work", ["corrected", "previewed", "imported", "reported", "wound back"])
def test_another_battle_plays_on_while_a_long_one_is(work, start_server, database, battle_on, tmp_path):
    server = start_server(database=database, program=("-m", "tests.serve_with_a_gate"))
    long, other = long_battle(server, battle_on), battle_on(server)
    path, body = {
        "corrected": (f"/battles/{long.id}/commands", UNDO_HOUSE_RULE),
        "previewed": (f"/battles/{long.id}/commands?preview=true", UNDO_HOUSE_RULE),
        "imported": ("/battles/import", long.export()),
        "reported": (f"/battles/{long.id}/report", None),
        "wound back": (f"/battles/{long.id}/turns/1", None),
    }[work]
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(server.request, "POST" if body else "GET", path, long.token, json=body)
        wait_until((tmp_path / "at-the-gate").exists, "the long work to begin")
        try:
            assert other.batch([mark()])[0]["seq"] == 1
            assert requests.get(f"{server.url}/healthz", timeout=PATIENCE).status_code == 200
            assert not answer.done()
        finally:
            (tmp_path / "open").touch()
        assert answer.result().ok


def test_a_first_stream_has_its_score_and_heartbeats_during_a_long_correction(
    start_server, database, battle_on, listen, tmp_path
):
    server = start_server("--heartbeat", 1, database=database, program=("-m", "tests.serve_with_a_gate"))
    long = long_battle(server, battle_on)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(long.batch, [UNDO_HOUSE_RULE, mark(boxes=7)])
        wait_until((tmp_path / "at-the-gate").exists, "the correction to begin")
        try:
            stream = listen(server, long)
            assert stream.wait_for("score")["seq"] == stream.wait_for("heartbeat")["seq"] == 411
            assert not answer.done()
        finally:
            (tmp_path / "open").touch()
    after = stream.wait_for("score")
    assert (after["seq"], after["score"]["sides"]) == (413, {"rome": -1, "carthage": 0})


def test_one_battle_cannot_take_every_turn_at_long_work(start_server, database, battle_on, tmp_path):
    server = start_server(database=database, program=("-m", "tests.serve_with_a_gate"))
    long, other = long_battle(server, battle_on), battle_on(server)
    headers = {"Authorization": f"Bearer {long.token}", "Content-Type": "application/json"}
    with ExitStack() as stack:
        previews = [stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, PATIENCE))) for _ in range(12)]
        for each in previews:
            each.request(
                "POST", f"/api/v1/battles/{long.id}/commands?preview=true", json.dumps(UNDO_HOUSE_RULE), headers
            )
        wait_until((tmp_path / "at-the-gate").exists, "the long work to begin")
        try:
            long.snapshot()  # It waits behind the previews' first look at the battle.
            assert other.command("group", commands=[mark(boxes=boxes) for boxes in (1, -1) * 30])["seq"] == 1
            assert len(other.export()["entries"]) == 1
        finally:
            (tmp_path / "open").touch()
        assert {each.getresponse().status for each in previews} == {200}


def test_an_import_that_goes_quiet_keeps_no_other_out(server, battle_on, connect):
    file = battle_on(server).export()
    with socket.create_connection(("127.0.0.1", server.port)) as quiet:
        head = "POST /api/v1/battles/import HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
        quiet.sendall(f"{head}Content-Length: 50000000\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b" 100 " in quiet.recv(100)  # The server has begun to read the body.
        quiet.sendall(b" " * 100)
        assert connect(server).import_battle(file).snapshot()["seq"] == 0


def test_a_large_correction_is_streamed_whole_unless_pages_are_asked_for(server, battle_on, listen):
    referee = long_battle(server, battle_on)
    paged, plain = listen(server, referee, revisions="paged"), listen(server, referee)
    whole = referee.command("void", entry_id="house-rule", id="undo")
    later = referee.command("note", text='It says "revisions_left_out": 1')
    assert [plain.wait_for("entry") for _ in range(2)] == [whole, later]
    sent = paged.wait_for("entry")
    assert (sent["revisions_left_out"], len(json.dumps(sent)) < 3000) == (401, True)
    assert next(event.data for event in referee.follow(after=411) if event.name == "entry") == whole
    assert list(referee.log(after=411)) == [whole | {"revision": None}, later | {"revision": None}]
    assert referee.batch([UNDO_HOUSE_RULE | {"id": "undo"}]) == [whole]


def test_a_stream_can_be_sent_only_the_seats_that_have_changed(server, battle_on, connect, listen):
    referee = battle_on(server)
    code = referee.invites()[2]["code"]
    seats = [connect(server).join(code, f"Player {number}") for number in range(20)]
    changes, lists = listen(server, referee, presence="changes"), listen(server, referee)
    assert [len(each.wait_for("presence")["seats"]) for each in (changes, lists)] == [21, 21]
    listen(server, seats[7])
    came = changes.wait_for("presence-changes")
    assert ([(seat["name"], seat["present"]) for seat in came["seats"]], came["gone"]) == ([("Player 7", True)], [])
    assert came["seats"][0] in lists.wait_for("presence")["seats"]
    server.request("DELETE", f"/battles/{referee.id}/seats/{came['seats'][0]['id']}", referee.token)
    assert changes.wait_for("presence-changes") == {"seats": [], "gone": [came["seats"][0]["id"]]}
    assert len(lists.wait_for("presence")["seats"]) == 20
