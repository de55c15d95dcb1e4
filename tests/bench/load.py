"""Load over raw sockets. `requests` costs more for each call than the server does, and would measure itself."""

import itertools
import json
import selectors
import socket
import statistics
import time

from tests.fleets import mark

_ids = itertools.count()


def request(method, path, body=None, token=None, **headers):
    data = b"" if body is None else json.dumps(body).encode()
    headers = {name.replace("_", "-"): value for name, value in headers.items()} | {"Host": "127.0.0.1"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    headers |= {"Content-Type": "application/json", "Content-Length": len(data)} if data else {}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + data


def command(battle, body):
    """With an id of the usual length, unless it has one."""
    body = {"id": f"{next(_ids):016}"} | body
    return request("POST", f"/api/v1/battles/{battle.id}/commands", body, battle.token)


def crossings(ships):
    """Cross a box on each of Rome's ships, rub them all out, and begin again."""
    return (mark(f"rome-{number}", boxes) for boxes in itertools.cycle((1, -1)) for number in range(1, ships + 1))


class Connection:
    def __init__(self, server):
        self.socket = socket.create_connection(("127.0.0.1", server.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._received = b""

    def receive(self, status):
        """Read what has come. Gives the body once it is whole."""
        data = self.socket.recv(2**18)
        assert data, "The server closed the connection."
        self._received += data
        head, whole, body = self._received.partition(b"\r\n\r\n")
        if not whole or len(body) < int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0] or 0):
            return None
        assert int(head[9:12]) == status, self._received[:500]
        self._received = b""
        return body

    def time(self, message, status):
        start = time.perf_counter()
        self.socket.sendall(message)
        while self.receive(status) is None:
            pass
        return time.perf_counter() - start


def rate(server, messages, status, seconds=0.4, connections=8):
    """Answers a second, with each connection sending its next request as soon as it has its last answer."""
    with selectors.DefaultSelector() as waiting:
        opened = [Connection(server) for _ in range(connections)]
        start, answered = time.perf_counter(), 0
        for connection in opened:
            waiting.register(connection.socket, selectors.EVENT_READ, connection)
            connection.socket.sendall(next(messages))
        while waiting.get_map():
            for key, _ in waiting.select():
                if key.data.receive(status) is None:
                    continue
                answered += 1
                if time.perf_counter() < start + seconds:
                    key.data.socket.sendall(next(messages))
                else:
                    waiting.unregister(key.fileobj)
                    key.data.socket.close()
        return answered / (time.perf_counter() - start)


def in_turns(rounds, **trials):
    """Run each trial once a round, so that a busy moment on the machine falls on all alike. Gives medians."""
    results = [{name: trial() for name, trial in trials.items()} for _ in range(rounds)]
    return {name: statistics.median(result[name] for result in results) for name in trials}
