"""A club's server on a busy day."""

import re
import selectors
import statistics
import time

import psutil
from trierarch.client import Client

from tests.bench.load import Connection, command, crossings, request
from tests.bench.rows import Row
from tests.fleets import setup
from tests.serving import Server

BATTLES, STREAMS, COMMANDS_A_SECOND, SECONDS = 40, 12, 40, 30


def measure(folder):
    with Server(folder) as server, Client(server.url) as client:
        battles = [client.create_battle(**setup(120)) for _ in range(BATTLES)]
        delays, peak = _play(server, battles)
        sizes = [_event_size(server, client.create_battle(**setup(ships // 2))) for ships in (240, 5000)]
    yield Row(
        "One crossed box on the stream", max(sizes), "bytes", at_most=1000, detail=f"{sizes} at 240 and 5,000 ships"
    )
    due = STREAMS * COMMANDS_A_SECOND * SECONDS
    load = f"{BATTLES} battles of 240 ships, {STREAMS} streams each, {COMMANDS_A_SECOND} commands a second"
    yield Row(f"Events missed: {load}", due - len(delays), at_most=0, detail=f"of {due:,} in {SECONDS} s")
    detail = f"median {statistics.median(delays) * 1000:.1f} ms, worst {max(delays) * 1000:.0f} ms"
    yield Row(
        "From sending a command to its event, p99",
        statistics.quantiles(delays, n=100)[-1] * 1000,
        "ms",
        at_most=25,
        detail=detail,
    )
    yield Row("The server's peak memory under that load", peak / 1e6, "MB", at_most=150)


def _follow(server, seat):
    stream = Connection(server).socket
    stream.sendall(request("GET", f"/api/v1/battles/{seat.id}/stream", token=seat.token))
    received = b""
    while b"event: presence" not in received or not received.endswith(b"\n\n\r\n"):
        received += stream.recv(2**16)
    return stream


def _event_size(server, battle):
    with _follow(server, battle) as stream:
        Connection(server).time(command(battle, next(crossings(1))), 201)
        return len(stream.recv(2**16))


def _play(server, battles):
    """Commands go out on a timetable, and delays count from it, so that a stall cannot hide by slowing the sender."""
    waiting, process = selectors.DefaultSelector(), psutil.Process(server.process.pid)
    for battle in battles:
        battle.snapshot()
        code = battle.invites()[2]["code"]
        for number in range(STREAMS):
            stream = _follow(server, battle.client.join(code, f"Player {number}"))
            waiting.register(stream, selectors.EVENT_READ, {"battle": battle.id, "unread": b""})
    senders = [(battle, Connection(server), crossings(120)) for battle in battles]
    for _, connection, _ in senders:
        waiting.register(connection.socket, selectors.EVENT_READ, connection)
    total, start = COMMANDS_A_SECOND * SECONDS, time.perf_counter() + 1
    sent, delays, peak = {}, {}, 0
    while len(delays) < total * STREAMS and time.perf_counter() < start + SECONDS + 5:
        next_due = start + len(sent) / COMMANDS_A_SECOND
        if len(sent) < total and time.perf_counter() >= next_due:
            battle, connection, commands = senders[len(sent) % BATTLES]
            connection.socket.sendall(command(battle, next(commands)))
            sent[battle.id, len(sent) // BATTLES + 1] = next_due
            peak = max(peak, process.memory_info().rss)
            continue
        for key, _ in waiting.select(max(0, next_due - time.perf_counter()) if len(sent) < total else 0.1):
            if isinstance(key.data, Connection):
                key.data.receive(201)
                continue
            whole, _, key.data["unread"] = (key.data["unread"] + key.fileobj.recv(2**16)).rpartition(b"\n\n")
            for seq in map(int, re.findall(rb"event: entry\nid: (\d+)", whole)):
                assert (key.fd, seq) not in delays, "An event came twice."
                delays[key.fd, seq] = time.perf_counter() - sent[key.data["battle"], seq]
    for key in list(waiting.get_map().values()):
        key.fileobj.close()
    return list(delays.values()), peak
