"""One seat following one battle: which events it is due, and whether it counts as present."""

import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress

from trierarch.catalogue import engine_version
from trierarch.engine.problems import NotFound
from trierarch.store import bids, log, seats
from trierarch.store.battles import Store
from trierarch.store.database import Connection, Json, sql
from trierarch.store.news import Channel, Listener
from trierarch.store.problems import OutOfStep, Unauthorized, Unavailable
from trierarch.store.seats import Visit

Event = tuple[str, bytes | Json, int | None]
"""Its name, its data, and the `seq` of an entry."""

_ENTRIES_AT_ONCE = 100
_HEARTBEATS_OF_PRESENCE = 4


class _Closed(Exception):
    """The stream is over, for the reason given."""


def check_in_step(store: Store, visit: Visit, after: int, after_id: str | None) -> None:
    is_in_step = after <= visit.seq
    if is_in_step and after and after_id:
        with store.database.read() as connection:
            query = "SELECT id FROM entry WHERE battle = ? AND seq = ?"
            is_in_step = sql(connection, query, visit.battle, after).fetchone() == (after_id,)
    if not is_in_step:
        detail = "The server's log is not the one that you were following; a backup may have been restored."
        raise OutOfStep(f"{detail} Load the battle again.", seq=visit.seq)


def follow(
    store: Store, visit: Visit, listener: Listener, after: int, heartbeat: float
) -> Generator[list[Event], None, None]:
    """Events as they happen, several at once if several are due. No connection is held while it waits."""
    channel = store.news.tune_in(visit.battle, visit.edition, listener)
    follower = _Follower(store, visit, channel, after, heartbeat)
    me = (visit.battle, listener.seat)
    try:
        follower.mark([me], is_present=True, tell=True)
        yield [follower.hello()]
        while not listener.has_gone:
            listener.woken.clear()
            yield from follower.due()
            listener.woken.wait(max(0, follower.next_heartbeat - time.monotonic()))
    except _Closed as closed:
        yield [("closed", {"reason": closed.args[0]}, None)]
    finally:
        store.news.tune_out(visit.battle, listener)
        if not store.news.is_stopping and all(other.seat != listener.seat for other in tuple(channel.listeners)):
            follower.mark([me], is_present=False, tell=True)


class _Follower:
    def __init__(self, store: Store, visit: Visit, channel: Channel, after: int, heartbeat: float) -> None:
        self.store, self.visit, self.channel, self.heartbeat = store, visit, channel, heartbeat
        self.seq, self.head = after, visit.seq
        self.next_heartbeat = time.monotonic() + heartbeat
        self._upsets_seen = -1
        self._last_sent: dict[str, Json | None] = {}

    def hello(self) -> Event:
        actor = self.visit.actor
        seat = {"id": actor["seat"], **{key: actor[key] for key in actor if key != "seat"}}
        hello = {"seq": self.head, "engine": engine_version(), "heartbeat_seconds": self.heartbeat}
        return "hello", hello | {"seat": seat | {"present": True, "last_seen": None}}, None

    def due(self) -> Iterator[list[Event]]:
        if self.store.news.is_stopping:
            raise _Closed("stopping")
        is_beat = time.monotonic() >= self.next_heartbeat
        # While the database is away the stream stays open. Each heartbeat looks again, so nothing missed stays missed.
        with suppress(Unavailable):
            others = self._look_around() if is_beat or self._upsets_seen != self.channel.upsets else []
            while entries := self._next_entries():
                self.seq = entries[-1][0]
                yield [("entry", body, seq) for seq, body in entries]
            if changed := [(name, data) for name, data in others if data and data != self._last_sent.get(name)]:
                self._last_sent.update(changed)
                yield [(name, data, None) for name, data in changed]
        if is_beat:
            self.next_heartbeat = time.monotonic() + self.heartbeat
            self._renew_presence()
            yield [("heartbeat", {"seq": self.seq}, None)]

    def _look_around(self) -> list[tuple[str, Json | None]]:
        self._upsets_seen = self.channel.upsets
        with self.store.database.read() as connection:
            self._check_seat(connection)
            present = {"seats": seats.list_seats(connection, self.visit.battle)}
            return [("presence", present), ("bids", bids.latest(connection, self.visit.battle))]

    def _check_seat(self, connection: Connection) -> None:
        try:
            now = seats.find_visit(connection, self.visit.battle, self.visit.digest)
        except NotFound:
            raise _Closed("deleted") from None
        except Unauthorized:
            raise _Closed("revoked") from None
        if now.edition != self.visit.edition:
            raise _Closed("restored")
        self.head = now.seq

    def _next_entries(self) -> list[tuple[int, bytes]]:
        if self.channel.edition != self.visit.edition:
            raise _Closed("restored")
        if self.seq >= max(self.head, self.channel.seq):
            return []
        if self._upsets_seen == self.channel.upsets and (recent := self.channel.entries_after(self.seq)):
            return recent
        with self.store.database.read() as connection:
            rows = log.between(connection, self.visit.battle, self.seq, self.seq + _ENTRIES_AT_ONCE)
            self._check_seat(connection)  # Afterwards, so that a revoked seat is sent nothing from after its time.
        return [(seq, body.encode()) for seq, body in rows]

    def _renew_presence(self) -> None:
        """One write for all of this process's streams. If the process dies, their presence runs out by itself."""
        news = self.store.news
        if time.monotonic() >= news.presence_renewed + self.heartbeat:
            news.presence_renewed = time.monotonic()
            self.mark(news.seats_listening(), is_present=True)

    def mark(self, who: Iterable[tuple[str, str]], *, is_present: bool, tell: bool = False) -> None:
        until = int(time.time() + (1 + _HEARTBEATS_OF_PRESENCE * self.heartbeat if is_present else 0))

        def job(connection: Connection) -> None:
            seats.mark_present(connection, who, until)
            if tell:
                self.store.database.announce(connection, self.visit.battle)

        with suppress(Unavailable):  # A full disk must not stop anyone from watching.
            self.store.database.write(job)
        if tell:
            self.store.news.upset(self.visit.battle)
