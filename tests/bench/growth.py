"""A command costs what it touches, however large the fleet and however long the log."""

import time
from itertools import count, cycle, islice

from trierarch.client import Client

from tests.bench.load import Connection, command, crossings, in_turns, request
from tests.bench.rows import Row
from tests.fleets import setup
from tests.serving import Server

STREAMS = 4


class Played:
    def __init__(self, client, connection, ships, entries):
        self.battle, self.connection = client.create_battle(**setup(ships // 2)), connection
        self.commands, self._undone = crossings(ships // 2), count()
        for done in range(0, entries, 500):
            self.battle.batch(islice(self.commands, min(500, entries - done)))

    def command(self):
        return self.connection.time(command(self.battle, next(self.commands)), 201)

    def undo(self):
        body = next(crossings(1)) | {"ship": "carthage-1", "id": f"undone-{next(self._undone)}"}
        self.connection.time(command(self.battle, body), 201)
        return self.connection.time(command(self.battle, {"type": "void", "entry_id": body["id"]}), 201)


class Watched:
    """A battle with streams open, in which every command changes the score."""

    def __init__(self, server, client, ships):
        self.battle, self.connection = client.create_battle(**setup(ships // 2)), Connection(server)
        self.streams = [Connection(server).socket for _ in range(STREAMS)]
        for stream in self.streams:
            stream.sendall(request("GET", f"/api/v1/battles/{self.battle.id}/stream", token=self.battle.token))
        self._hear_the_score()
        self.commands = (
            {"type": "adjust", "ship": f"rome-{number}", "set": {"status": status}}
            for status in cycle(("sunk", "afloat"))
            for number in range(1, ships // 2 + 1)
        )

    def command(self):
        start = time.perf_counter()
        self.connection.time(command(self.battle, next(self.commands)), 201)
        self._hear_the_score()
        return time.perf_counter() - start

    def _hear_the_score(self):
        for stream in self.streams:
            received = b""
            while b"event: score" not in received:
                more = stream.recv(2**16)
                assert more, "The server closed a stream."
                received += more


def measure(folder):
    with Server(folder) as server, Client(server.url, timeout=120) as client:
        long = Played(client, None, 240, 20_000)
        long.connection = connection = Connection(server)
        # Several young battles, so that each stays near entry 100 while it is timed.
        small, large = ([Played(client, connection, ships, 75) for _ in range(6)] for ships in (240, 2400))
        small_watched, large_watched = (Watched(server, client, ships) for ships in (240, 2400))
        turns = count()
        times = in_turns(
            300,
            small=lambda: small[next(turns) // 2 % 6].command(),
            large=lambda: large[next(turns) // 2 % 6].command(),
            small_watched=small_watched.command,
            large_watched=large_watched.command,
            long=long.command,
            undo=long.undo,
        )
        asking = request("GET", f"/api/v1/battles/{long.battle.id}/report", token=long.battle.token)
        report, again = (connection.time(asking, 200) for _ in range(2))
        first = next(long.battle.log())["id"]
        deep = connection.time(command(long.battle, {"type": "void", "entry_id": first}), 201)

    def ratio(words, over, under, at_most):
        detail = f"{times[over] * 1000:.2f} ms against {times[under] * 1000:.2f} ms"
        return Row(words, times[over] / times[under], "times", at_most=at_most, detail=detail)

    yield ratio("A command at 2,400 ships, against 240", "large", "small", 1.25)
    yield ratio(f"The same, until {STREAMS} streams have its score", "large_watched", "small_watched", 1.25)
    yield ratio("A command at entry 20,000, against entry 100", "long", "small", 1.25)
    yield ratio("Undoing the last action at entry 20,000, against a command", "undo", "long", 5)
    yield Row("Undoing the first of 20,000 entries", deep, "s")
    yield Row("The report of 20,000 entries", report, "s", detail=f"{again * 1000:.1f} ms to ask again")
