"""A command costs what it touches, however large the fleet and however long the log."""

from itertools import count, islice

from trierarch.client import Client

from tests.bench.load import Connection, command, crossings, in_turns
from tests.bench.rows import Row
from tests.fleets import setup
from tests.serving import Server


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


def measure(folder):
    with Server(folder) as server, Client(server.url, timeout=120) as client:
        long = Played(client, None, 240, 20_000)
        long.connection = connection = Connection(server)
        # Several young battles, so that each stays near entry 100 while it is timed.
        small, large = ([Played(client, connection, ships, 75) for _ in range(6)] for ships in (240, 2400))
        turns = count()
        times = in_turns(
            300,
            small=lambda: small[next(turns) // 2 % 6].command(),
            large=lambda: large[next(turns) // 2 % 6].command(),
            long=long.command,
            undo=long.undo,
        )
        first = next(long.battle.log())["id"]
        deep = connection.time(command(long.battle, {"type": "void", "entry_id": first}), 201)

    def ratio(words, over, under, at_most):
        detail = f"{times[over] * 1000:.2f} ms against {times[under] * 1000:.2f} ms"
        return Row(words, times[over] / times[under], "times", at_most=at_most, detail=detail)

    yield ratio("A command at 2,400 ships, against 240", "large", "small", 1.25)
    yield ratio("A command at entry 20,000, against entry 100", "long", "small", 1.25)
    yield ratio("Undoing the last action at entry 20,000, against a command", "undo", "long", 5)
    yield Row("Undoing the first of 20,000 entries", deep, "s")
