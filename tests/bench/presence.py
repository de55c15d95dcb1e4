"""A hall fills up: every seat opens its stream, one after another."""

import selectors

from trierarch.client import Client

from tests.bench.load import Connection, request
from tests.bench.rows import Row
from tests.fleets import setup
from tests.serving import Server

QUIET_SECONDS = 2


def measure(folder):
    with Server(folder, "--heartbeat", 60) as server, Client(server.url) as client:
        for words, query in (("as the app asks for it", "?presence=changes"), ("as whole lists", "")):
            half, full = (_bytes(server, client, seats, query) for seats in (100, 200))
            detail = f"{full / 1e6:.1f} MB against {half / 1e6:.1f} MB; the square is 4, and the cube 8"
            yield Row(f"Presence for 200 seats against 100, {words}", full / half, "times", at_most=4.2, detail=detail)


def _bytes(server, client, count, query):
    referee = client.create_battle(**setup())
    code = referee.invites()[2]["code"]
    seats = [referee, *(client.join(code, f"Player {number:03}") for number in range(count - 1))]
    total = 0
    with selectors.DefaultSelector() as waiting:
        for seat in seats:
            stream = Connection(server).socket
            stream.sendall(request("GET", f"/api/v1/battles/{seat.id}/stream{query}", token=seat.token))
            total += len(stream.recv(2**20))
            waiting.register(stream, selectors.EVENT_READ)
            while ready := waiting.select(QUIET_SECONDS if seat is seats[-1] else 0.01):
                total += sum(len(key.fileobj.recv(2**20)) for key, _ in ready)
        for key in waiting.get_map().values():
            key.fileobj.close()
    return total
