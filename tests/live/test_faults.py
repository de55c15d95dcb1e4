"""Crashes, races, a full disk, a lost database and too little memory."""

import itertools
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psutil
import pytest
from trierarch.client import Battle, Problem, Unreachable

from tests.fleets import bidding_setup, command_points, hulls, mark, note, ram, setup
from tests.live.playing import do, join, present, problem_code, revoke
from tests.postgres import postgres_admin
from tests.serving import wait_until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a process that is running.")


@pytest.fixture
def servers(start_server, database):
    """One process on SQLite, or three on PostgreSQL."""
    count = 3 if database.startswith("postgres") else 1
    with ThreadPoolExecutor() as pool:  # They start together, and so race to make the tables.
        return list(pool.map(lambda _: start_server("--heartbeat", 60, database=database), range(count)))


def at_once(servers, connect, referee, commands):
    """Sends each from its own client, and gives its entry's seq or its problem's code."""

    def send(server, command):
        try:
            return do(connect(server).battle(referee.id, referee.token), command)["seq"]
        except Problem as problem:
            return problem.code

    with ThreadPoolExecutor(10) as pool:
        return list(pool.map(send, itertools.cycle(servers), commands))


def test_of_simultaneous_moves_all_count_and_of_duplicates_one(servers, connect, battle_on, listen):
    referee = battle_on(servers[0], setup(10, hull=30))
    streams = [listen(server, referee) for server in servers]
    rams = [ram(f"rome-{number}", "carthage-1", 2) for number in range(1, 11)]
    marks = [mark(f"rome-{number}") for number in range(1, 11)] * 7
    assert sorted(at_once(servers, connect, referee, rams + marks)) == list(range(1, 81))
    assert at_once(servers, connect, referee, [mark("carthage-2", id="double-tap")] * 10) == [81] * 10
    endings = at_once(servers, connect, referee, [{"type": "end-turn", "turn": 1}] * 10)
    assert sorted(endings, key=str) == [82] + ["turn-over"] * 9
    for server, stream in zip(servers, streams, strict=True):
        snapshot = connect(server).battle(referee.id, referee.token).snapshot()
        assert (snapshot["turn"], list(hulls(snapshot).values())[:12]) == (2, [23] * 10 + [10, 29])
        assert [stream.wait_for("entry")["seq"] for _ in range(82)] == list(range(1, 83))


def test_presence_and_revoking_reach_the_streams_of_other_processes(start_server, postgres, battle_on, listen):
    here, there = (start_server("--heartbeat", 60, database=postgres) for _ in range(2))
    referee = battle_on(here)
    watching, marcus = listen(here, referee), join(referee, "side-rome")
    elsewhere = listen(there, marcus)
    watching.wait_for("presence", lambda data: "Marcus" in present(data))
    revoke(referee, marcus)
    assert [event[0] for event in iter(elsewhere.read, None) if event[0] not in ("score", "presence")] == [
        "hello",
        "closed",
    ]
    assert there.request("GET", f"/battles/{marcus.id}", marcus.token).status_code == 401


def test_every_acknowledged_command_survives_a_kill(start_server, database, connect, battle_on):
    server = start_server(database=database)
    referee, acknowledged = battle_on(server, setup(hull=30)), []

    def play(ship):
        seat = connect(server).battle(referee.id, referee.token)
        with pytest.raises(Unreachable):
            for boxes in itertools.cycle((1, -1)):
                acknowledged.append(do(seat, mark(ship, boxes)))

    with ThreadPoolExecutor() as pool:
        playing = [pool.submit(play, f"rome-{number}") for number in (1, 2, 3, 4)]
        wait_until(lambda: len(acknowledged) > 60)
        server.kill()
    assert [each.result() for each in playing] == [None] * 4
    server.start()
    log, expected = list(referee.log()), dict.fromkeys(hulls(referee.snapshot()), 30)
    assert all(log[entry["seq"] - 1] == entry | {"revision": None} for entry in acknowledged)
    for entry in log:
        expected[entry["command"]["ship"]] -= entry["command"]["boxes"]
    assert hulls(referee.snapshot()) == expected


@linux_only
@pytest.mark.own_server
def test_a_full_disk_gives_503_loses_nothing_and_mends_by_itself(server, battle_on, listen):
    referee = battle_on(server)
    do(referee, mark())
    process, no_limit = psutil.Process(server.process.pid), psutil.RLIM_INFINITY
    process.rlimit(psutil.RLIMIT_FSIZE, ((server.folder / "battles.sqlite3-wal").stat().st_size + 5000, no_limit))
    stream = listen(server, referee)
    assert [result.code for result in referee.batch([mark(id="second"), mark()])] == ["unavailable"] * 2
    assert problem_code(battle_on, server) == "unavailable"
    assert hulls(referee.snapshot())["rome-1"] == 5
    process.rlimit(psutil.RLIMIT_FSIZE, (no_limit, no_limit))
    assert do(referee, mark(id="second")) == stream.wait_for("entry")
    server.restart()
    assert (referee.snapshot()["seq"], hulls(referee.snapshot())["rome-1"]) == (2, 4)


def test_a_lost_database_gives_503_and_streams_carry_on_when_it_returns(start_server, postgres, battle_on, listen):
    here, there = (start_server("--heartbeat", 60, database=postgres) for _ in range(2))
    referee, name = battle_on(here), urlsplit(postgres).path[1:]
    do(referee, mark())
    stream = listen(there, referee)
    stream.wait_for("presence")
    with postgres_admin() as admin:
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute("SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = %s", [name])
        assert [problem_code(do, referee, mark(id="second")) for _ in range(15)] == ["unavailable"] * 15
        assert referee.client.session.get(f"{here.url}/healthz").status_code == 503
        assert referee.client.resolve("mwan", "ram", hull=8, dice={"damage": 2})["outcome"]["hull"] == 6
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert do(referee, mark(id="second")) == stream.wait_for("entry")
    assert hulls(referee.snapshot())["rome-1"] == 4


@linux_only
def test_the_largest_requests_are_refused_within_a_gigabyte_for_each_64_mb_of_import(start_server, battle_on):
    server = start_server("--max-import-body", "64MB")
    referee = battle_on(server)
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_DATA, (2**30, 2**30))
    commands, megabyte = f"/battles/{referee.id}/commands", 2**20
    many_rows = setup() | {"sides": [{"squadrons": [{"ships": [{"count": 5000, "type": "bireme"}] * 200}] * 100}] * 2}
    for path, body, status in [
        ("/battles", b" " * (2 * megabyte + 1), 413),
        ("/battles", itertools.repeat(b" " * megabyte, 200), 413),
        ("/battles", json.dumps(many_rows).encode(), 413),
        ("/battles", b"[" * 2 * megabyte, 400),
        ("/battles/import", b" " * (64 * megabyte + 1), 413),
        ("/battles/import", b"[" + b"[]," * 21 * megabyte + b"[]]", 413),
        ("/battles/import", b'{"entries":[' + b'{"a":0},' * 1_980_000 + b'"abc",' * 2_900_000 + b"0]}", 422),
        ("/battles/import", b"[" * megabyte + b" " * 4 * megabyte, 400),
        ("/battles/import", b'{"name": "\\ud800"}' + b" " * 5 * megabyte, 400),
        ("/battles/import", b'{"name":"' + b"x" * 63 * megabyte + '🐘"}'.encode(), 422),
        (f"{commands}/batch", b'{"commands":[' + b"0," * 1_000_000 + b"0]}", 413),
        ("/join", json.dumps({str(key): 0 for key in range(150_000)}).encode(), 422),
        (commands, json.dumps(note() | {str(key): 0 for key in range(150_000)}).encode(), 422),
        (commands, json.dumps({"type": "group", "commands": [0] * 600_000}).encode(), 422),
        ("/rulesets/mwan/ram", json.dumps({"hull": 1, "x" * megabyte: 1}).encode(), 422),
    ]:
        response = server.request("POST", path, referee.token, {"Content-Type": "application/json"}, data=body)
        assert (response.status_code, len(response.content) < 20_000) == (status, True), (path, response.text[:300])
    assert do(referee, mark())["seq"] == 1


def test_two_bids_at_the_same_moment_open_once(servers, connect, battle_on, listen):
    referee, sides = battle_on(servers[0], bidding_setup()), ("athens", "sparta")
    stream = listen(servers[-1], referee)
    seats = [
        join(referee, f"side-{side}", client=connect(server)) for side, server in zip(sides, servers * 2, strict=False)
    ]
    for turn in range(1, 6):
        referee.batch([command_points(side, 6) for side in sides])
        with ThreadPoolExecutor() as pool:
            answers = list(pool.map(Battle.bid, seats, [turn] * 2, sides, (2, 3)))
        (opened,) = [answer["entry_id"] for answer in answers if answer["entry_id"]]
        assert stream.wait_for("bids", lambda data: data["entry_id"])["entry_id"] == opened
        assert referee.command("end-turn", turn=turn)["seq"] == 4 * turn
