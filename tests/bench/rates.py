"""Requests a second, against a bare Flask route on the same server."""

import os
import statistics
import time
from functools import partial
from itertools import repeat

from trierarch.client import Client

from tests.bench.load import command, crossings, in_turns, rate, request
from tests.bench.rows import NO_POSTGRES, Row
from tests.fleets import setup
from tests.postgres import POSTGRES, empty_database
from tests.serving import Server


def measure(folder):
    with Server(folder, program=("-m", "tests.bench.with_bare_route")) as server, Client(server.url) as client:
        played, still = (client.create_battle(**setup(120)) for _ in range(2))
        path = f"/api/v1/battles/{still.id}"
        etag = client.request("GET", f"/battles/{still.id}", token=still.token).headers["ETag"]
        snapshot = partial(request, "GET", path, token=still.token)
        loads = {
            "bare": (repeat(request("GET", "/bare")), 200),
            "resolution": (repeat(request("POST", "/api/v1/rulesets/mwan/ram", {"hull": 3})), 200),
            "command": ((command(played, body) for body in crossings(120)), 201),
            "gzipped": (repeat(snapshot(Accept_Encoding="gzip, deflate")), 200),
            "plain": (repeat(snapshot()), 200),
            "not_modified": (repeat(snapshot(If_None_Match=etag)), 304),
        }
        trials = {name: partial(rate, server, *load) for name, load in loads.items()}
        rates = in_turns(15, **trials, alone=partial(rate, server, *loads["command"], connections=1))
    yield Row("A bare Flask JSON route", rates["bare"], "a second")
    for name, words, target in [
        ("resolution", "A stateless resolution", 0.65),
        ("command", "A durable command at 240 ships", 0.24),
        ("alone", "The same from one connection, so that no two share a commit", None),
        ("gzipped", "The unchanged 240-ship snapshot, gzipped", 0.6),
        ("not_modified", "The same, answered 304 by its ETag", 0.6),
        ("plain", "The same, uncompressed", None),
    ]:
        yield Row(words, rates[name] / rates["bare"], "of that", target, detail=f"{rates[name]:,.0f} a second")
    yield Row(
        "This disk's fsync", _fsync_seconds(folder) * 1000, "ms", detail="a 4 kB write; each command waits for one"
    )
    yield from _against_postgres(folder)


def _against_postgres(folder):
    if not POSTGRES:
        yield NO_POSTGRES
        return
    with empty_database() as url, Server(folder / "one") as sqlite, Server(folder / "two", database=url) as postgres:
        trials = {}
        for name, server in (("sqlite", sqlite), ("postgres", postgres)):
            commands = map(partial(command, Client(server.url).create_battle(**setup(120))), crossings(120))
            trials[name] = partial(rate, server, commands, 201)
            trials[f"{name}_alone"] = partial(rate, server, commands, 201, connections=1)
        rates = in_turns(15, **trials)
    for words, kind, target in [
        ("A durable command on PostgreSQL, against SQLite", "", 0.6),
        ("The same from one connection", "_alone", None),
    ]:
        over, under = rates[f"postgres{kind}"], rates[f"sqlite{kind}"]
        yield Row(words, over / under, "of that rate", target, detail=f"{over:,.0f} a second against {under:,.0f}")


def _fsync_seconds(folder):
    times = []
    with (folder / "fsync").open("wb", buffering=0) as file:
        for _ in range(200):
            start = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return statistics.median(times)
