import http.client
import socket
from contextlib import closing
from itertools import islice

import psutil
import pytest

from tests.fleets import mark, note, setup
from tests.live.playing import do, join, present, revoke, seat_id, trusting
from tests.serving import PATIENCE, wait_until

pytestmark = pytest.mark.usefixtures("each_loop")


@pytest.fixture
def server(start_server, database):
    # With heartbeats this far apart, whatever arrives was pushed.
    return start_server("--heartbeat", 60, database=database)


def test_a_stream_says_hello_and_then_carries_each_entry_whole(server, battle_on, listen):
    referee = battle_on(server)
    do(referee, mark())
    stream = listen(server, referee)
    name, event_id, hello = stream.read()
    assert (name, event_id, hello["seq"], hello["engine"]) == ("hello", None, 1, referee.snapshot()["engine"])
    assert [stream.read()[:2] for _ in range(2)] == [("score", None), ("presence", None)]
    entry = do(referee, note("Two\n\nlines: Νίκη 🐘"))
    assert stream.read() == ("entry", "2", entry)


def test_a_stream_stays_open_when_it_is_asked_for_some_time_after_connecting(start_server, battle_on, each_loop):
    server = start_server("--heartbeat", 60)
    libraries = [loaded.path for loaded in psutil.Process(server.process.pid).memory_maps()]
    assert any("gevent/libuv/" in path for path in libraries) == (each_loop == "libuv")
    referee = battle_on(server)
    for seq in range(1, 11):
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
            connection.connect()
            referee.snapshot()  # By its answer, the server is waiting to read from the connection above.
            connection.request(
                "GET", f"/api/v1/battles/{referee.id}/stream", headers={"Authorization": f"Bearer {referee.token}"}
            )
            lines = connection.getresponse()
            assert b"event: presence\n" in lines
            do(referee, note())
            assert b"id: %d\n" % seq in lines


def test_it_resumes_from_any_entry_with_no_gap_and_no_repeat(server, battle_on, listen):
    referee = battle_on(server)
    entries = referee.batch([note()] * 250)
    late, resumed = listen(server, referee, after=0), listen(server, referee, {"Last-Event-ID": "248"}, after=3)
    entries += referee.batch([note()] * 40)
    assert [late.wait_for("entry") for _ in entries] == entries
    assert resumed.wait_for("entry")["seq"] == 249


def test_another_log_than_the_servers_is_out_of_step(server, battle_on, listen):
    referee = battle_on(server)
    do(referee, mark(id="ours"))
    for query in ({"after": 2}, {"after": 1, "after_id": "theirs"}):
        response = server.request("GET", f"/battles/{referee.id}/stream", referee.token, params=query)
        assert (response.status_code, response.json()["code"]) == (409, "out-of-step")
    assert listen(server, referee, after=1, after_id="ours").read()[0] == "hello"


def test_one_battle_never_hears_another(server, battle_on, listen):
    ours, theirs = battle_on(server), battle_on(server)
    stream = listen(server, ours)
    do(theirs, note("Theirs"))
    do(ours, note("Ours"))
    assert stream.wait_for("entry")["summary"] == "Ours"


def test_a_seat_is_present_until_its_last_stream_closes(server, battle_on, listen):
    referee = battle_on(server)
    watching, marcus = listen(server, referee), join(referee, "squadron-rome-s1")
    first, second = listen(server, marcus), listen(server, marcus)
    watching.wait_for("presence", lambda data: present(data) == {"Referee", "Marcus"})
    first.close()
    gaius = join(referee, "squadron-rome-s2", "Gaius")
    assert "Marcus" in present(watching.wait_for("presence", lambda data: len(data["seats"]) == 3))
    server.request(
        "POST", f"/battles/{referee.id}/squadrons/rome-s2/hand-over", gaius.token, json={"seat": seat_id(marcus)}
    )
    second.wait_for("presence", lambda data: ["rome-s1", "rome-s2"] in [seat["squadrons"] for seat in data["seats"]])
    second.close()
    seats = watching.wait_for("presence", lambda data: present(data) == {"Referee"})["seats"]
    assert {seat["name"] for seat in seats if seat["last_seen"]} == {"Marcus"}


@pytest.mark.own_server
def test_revoking_deleting_and_stopping_each_close_a_stream_with_their_reason(server, battle_on, listen):
    referee, other = battle_on(server), battle_on(server)
    marcus = join(referee, "side-rome")
    streams = [listen(server, seat) for seat in (marcus, referee, other)]
    revoke(referee, marcus)
    do(referee, note("Not for Marcus"))
    assert [event for event in iter(streams[0].read, None) if event[0] in ("entry", "closed")] == [
        ("closed", None, {"reason": "revoked"})
    ]
    referee.delete()
    assert streams[1].wait_for("closed") == {"reason": "deleted"}
    assert server.stop() == 0
    assert streams[2].wait_for("closed") == {"reason": "stopping"}
    assert "Traceback" not in server.output


def test_a_quiet_stream_has_heartbeats_and_stays_present(start_server, battle_on, listen):
    server = start_server("--heartbeat", 0.2)
    referee = battle_on(server)
    stream = listen(server, referee)
    for _ in range(14):  # Longer than presence lasts unless it is renewed.
        assert stream.wait_for("heartbeat") == {"seq": 0}
    wait_until(lambda: referee.seats()[0]["present"])
    server.restart()
    wait_until(lambda: not referee.seats()[0]["present"], "presence to run out after a crash")


@pytest.mark.parametrize("options", [[], ["--https"]], ids=["http", "https"])
def test_a_stream_outlasts_the_time_that_a_silent_request_is_given(start_server, connect, options):
    impatient = (
        "from gevent import monkey; monkey.patch_all(); from trierarch.server import wsgi; wsgi.STALLED_SECONDS = 1; "
        "from trierarch.cli import trierarch; trierarch()"
    )
    server = start_server("--heartbeat", 0.5, *options, program=["-c", impatient])
    client = trusting(connect(server), server) if options else connect(server)
    referee = client.create_battle(**setup())
    with client.request("GET", f"/battles/{referee.id}/stream", token=referee.token, stream=True) as response:
        heartbeats = (line for line in response.iter_lines(chunk_size=None) if line == b"event: heartbeat")
        assert len(list(islice(heartbeats, 6))) == 6


def test_a_client_that_stops_reading_holds_up_nobody_and_misses_nothing(start_server, battle_on, listen):
    server = start_server("--max-note", 100_000)
    referee = battle_on(server, setup())
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stalled.connect(("127.0.0.1", server.port))
        request = f"GET /api/v1/battles/{referee.id}/stream?after=0 HTTP/1.0\r\nAuthorization: Bearer {referee.token}"
        stalled.sendall(request.encode() + b"\r\n\r\n")
        reading = listen(server, referee)
        for seq in range(1, 61):  # 12 MB: more than the kernel will hold for the stalled one.
            do(referee, note("x" * 100_000))
            assert reading.wait_for("entry")["seq"] == seq
        ids = (int(line[4:]) for line in stalled.makefile("rb") if line.startswith(b"id: "))
        assert [next(ids) for _ in range(60)] == list(range(1, 61))
