"""Exact odds over HTTP, against icepool in this process. The server keeps no odds, so each call works them out."""

import time
from fractions import Fraction

import icepool

from tests.bench.load import Connection, in_turns, request
from tests.bench.rows import Row
from tests.serving import Server

BODY = {"attacker": {"marines": 8}, "defender": {"marines": 8}}


def with_icepool():
    margins = icepool.d6 - icepool.d6

    def one_round(ours, theirs):
        if not ours or not theirs:
            return ours, theirs
        return margins.map(lambda margin: (max(0, ours + min(0, margin)), max(0, theirs - max(0, margin))))

    return icepool.Die([(8, 8)]).map(one_round, star=True, repeat="inf")


def _timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def against_many(server):
    """One ram against 120 ships of three kinds, and against one of each kind."""
    rows = [{"size": size, "count": 40} for size in ("small", "medium", "large")]
    body = {"ruleset": "all-at-sea", "sides": [{"squadrons": [{"ships": rows}]}] * 2}
    made, connection = server.request("POST", "/battles", json=body).json(), Connection(server)
    path, ram = (
        f"/battles/{made['id']}/commands/odds/by-target",
        {"type": "all-at-sea.ram", "ship": "red-41", "inches": 6},
    )
    cases = server.request("POST", path, made["token"], json={"command": ram}).json()["cases"]
    assert sum(len(case["targets"]) for case in cases) == 120
    every = request("POST", "/api/v1" + path, {"command": ram}, made["token"])
    three = request(
        "POST", "/api/v1" + path, {"command": ram, "targets": ["blue-1", "blue-41", "blue-81"]}, made["token"]
    )
    times = in_turns(21, every=lambda: connection.time(every, 200), three=lambda: connection.time(three, 200))
    return Row(
        "A ram's odds against 120 targets of three kinds, against one of each",
        times["every"] / times["three"],
        "times",
        at_most=1.5,
        detail=f"{times['every'] * 1000:.1f} ms against {times['three'] * 1000:.1f} ms",
    )


def measure(folder):
    with Server(folder) as server:
        yield against_many(server)
        outcomes, expected = (
            server.request("POST", "/rulesets/mwan/boarding/odds", json=BODY).json()["outcomes"],
            with_icepool(),
        )
        for each in outcomes:
            state = each["outcome"]["attacker_marines"], each["outcome"]["defender_marines"]
            assert Fraction(each["fraction"]) == expected.probability(state)
        connection, message = Connection(server), request("POST", "/api/v1/rulesets/mwan/boarding/odds", BODY)
        times = in_turns(21, ours=lambda: connection.time(message, 200), icepool=lambda: _timed(with_icepool))
    detail = f"{times['ours'] * 1000:.1f} ms against {times['icepool'] * 1000:.0f} ms"
    yield Row(
        "Exact odds for 8 v 8 boarding, against icepool",
        times["icepool"] / times["ours"],
        "times as fast",
        20,
        detail=detail,
    )
