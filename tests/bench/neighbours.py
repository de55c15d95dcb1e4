"""What one long battle costs the table next to it."""

import json
import subprocess
import time
from contextlib import nullcontext
from itertools import islice

from trierarch.client import Client

from tests.bench.load import Connection, command, crossings, request
from tests.bench.rows import NO_POSTGRES, Row
from tests.fleets import HOUSE_RULE, UNDO_HOUSE_RULE, misses, setup
from tests.postgres import POSTGRES, empty_database
from tests.serving import Server

ENTRIES = 50_000


def measure(folder):
    yield from _measure(folder / "sqlite", "SQLite", nullcontext())
    yield from _measure(folder / "postgres", "PostgreSQL", empty_database()) if POSTGRES else [NO_POSTGRES]


def _measure(folder, name, database):
    with database as url, Server(folder, database=url) as server, Client(server.url, timeout=600) as client:
        long, other = client.create_battle(**setup(120)), client.create_battle(**setup(120))
        long.batch([HOUSE_RULE])
        shots, seq = misses(120), 1
        while seq < ENTRIES - 1:  # The correction is the last that the log has room for.
            seq = long.batch(islice(shots, min(500, ENTRIES - 1 - seq)))[-1]["seq"]
        neighbour = Neighbour(server, other)
        path, file, answer = f"{server.api}/battles/{long.id}", folder / "battle.json", folder / "answer.json"
        seated, undo = ["-H", f"Authorization: Bearer {long.token}"], ["-d", json.dumps(UNDO_HOUSE_RULE)]
        waits = {
            "exported": neighbour.during([*seated, f"{path}/export"], file),
            "reported": neighbour.during([*seated, f"{path}/report"], answer),
            "imported": neighbour.during(["--data-binary", f"@{file}", f"{server.api}/battles/import"], answer),
            "previewed": neighbour.during([*seated, *undo, f"{path}/commands?preview=true"], answer),
            "corrected": neighbour.during([*seated, *undo, f"{path}/commands"], answer),
        }
        waits["read whole"] = neighbour.during([*seated, f"{path}/log?after={ENTRIES - 1}"], folder / "page.json")
        revised = len(json.loads(answer.read_bytes())["revisions"])
        sent = [
            len(server.request("GET", f"/battles/{long.id}/{route}", long.token).content)
            for route in (f"log?after={ENTRIES - 1}&limit=1&revisions=paged", f"log/{ENTRIES}/revisions")
        ]
        whole = answer.stat().st_size
        waits["deleted"] = neighbour.during([*seated, "-X", "DELETE", path], answer)
    detail = ", ".join(f"{what} {wait * 1000:.0f} ms in {took:.1f} s" for what, (wait, took) in waits.items())
    detail += f"; the file is {file.stat().st_size / 1e6:.0f} MB"
    words = f"The longest wait at another table while {ENTRIES:,} entries are worked on, {name}"
    yield Row(words, max(wait for wait, _ in waits.values()) * 1000, "ms", at_most=250, detail=detail)
    if not url:
        detail = f"it revises {revised:,} entries, and is {whole / 1e6:.0f} MB whole"
        yield Row("That correction's entry, as a phone is sent it", sent[0] / 1000, "kB", at_most=300, detail=detail)
        yield Row("A page of its revisions, before gzip", sent[1] / 1000, "kB", at_most=600)


class Neighbour:
    def __init__(self, server, battle):
        self.server, self.battle, self.commands = server, battle, crossings(120)

    def during(self, arguments, output):
        """The longest that a command or `/healthz` takes while curl makes a request, and how long that takes."""
        connection, start, longest = Connection(self.server), time.perf_counter(), 0
        curl = ["curl", "-sS", "--fail-with-body", "-H", "Content-Type: application/json", "-o", output, *arguments]
        with subprocess.Popen(curl) as process:
            while process.poll() is None:
                played = connection.time(command(self.battle, next(self.commands)), 201)
                longest = max(longest, played, connection.time(request("GET", "/healthz"), 200))
                time.sleep(0.01)
        assert process.returncode == 0, output.read_text()[:500]
        return longest, time.perf_counter() - start
