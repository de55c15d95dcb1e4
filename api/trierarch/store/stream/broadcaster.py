"""Tell this process's open streams what has happened.

Nothing is queued for a subscriber. Each keeps its own place and asks for what it lacks, so one that stops reading
costs no memory and holds up nobody.
"""

import threading
from collections import deque
from dataclasses import dataclass, field

from trierarch.store.battles.store import Store
from trierarch.store.stream.presence import SharedSeats
from trierarch.store.stream.scores import SharedScores

_RECENT_ENTRIES = 16
_LARGEST_KEPT = 16_384


@dataclass(eq=False)
class Subscriber:
    seat: str
    woken: threading.Event = field(default_factory=threading.Event)
    has_gone: bool = False

    def hang_up(self) -> None:
        self.has_gone = True
        self.woken.set()


@dataclass(eq=False)
class Channel:
    """What one battle's subscribers have to catch up on."""

    edition: str
    scores: SharedScores
    seq: int = 0
    subscribers: set[Subscriber] = field(default_factory=set)
    recent: deque[tuple[int, bytes]] = field(default_factory=lambda: deque(maxlen=_RECENT_ENTRIES))
    """The last few entries, so that subscribers who keep up never ask the database."""
    invalidations: int = 0
    """Goes up when anything but the log may have changed: seats, bids, or the battle's existence."""
    comings_and_goings: int = 0
    seats: SharedSeats = field(default_factory=SharedSeats)

    def entries_after(self, seq: int) -> list[tuple[int, bytes]]:
        """The recent entries that follow `seq` with no gap."""
        found: list[tuple[int, bytes]] = []
        for entry in tuple(self.recent):
            if entry[0] == seq + len(found) + 1:
                found.append(entry)
        return found

    def wake(self) -> None:
        for subscriber in tuple(self.subscribers):
            subscriber.woken.set()


class Broadcaster:
    """Hears of this process's changes from the store, and of other processes' from the database."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._channels: dict[str, Channel] = {}
        self._lock = threading.Lock()
        self.is_stopping = False
        self.presence_renewed = 0.0
        store.observers.append(self)
        store.database.listen(self._receive)

    def subscribe(self, battle: str, edition: str, subscriber: Subscriber) -> Channel:
        with self._lock:
            scores = SharedScores(self.store, battle, edition)
            channel = self._channels.setdefault(battle, Channel(edition, scores))
            if channel.edition != edition:
                # A backup was restored. Those who heard the old log must go, and what they heard with them.
                channel.edition, channel.scores, channel.seq = edition, scores, 0
                channel.recent.clear()
                self.invalidate(battle)
            channel.subscribers.add(subscriber)
            return channel

    def unsubscribe(self, battle: str, subscriber: Subscriber) -> None:
        with self._lock:
            channel = self._channels[battle]
            channel.subscribers.remove(subscriber)
            if not channel.subscribers:
                del self._channels[battle]

    def subscribed_seats(self) -> set[tuple[str, str]]:
        with self._lock:
            return {(battle, each.seat) for battle, channel in self._channels.items() for each in channel.subscribers}

    def entry_added(self, battle: str, edition: str, seq: int, body: bytes | None = None) -> None:
        channel = self._channels.get(battle)
        if channel is None:
            return
        if channel.edition != edition:
            self.invalidate(battle)
            return
        if body is not None and len(body) <= _LARGEST_KEPT:
            channel.recent.append((seq, body))
        channel.seq = max(channel.seq, seq)
        channel.wake()

    def invalidate(self, battle: str) -> None:
        if channel := self._channels.get(battle):
            channel.invalidations += 1
            channel.wake()

    def presence_changed(self, battle: str) -> None:
        if channel := self._channels.get(battle):
            channel.comings_and_goings += 1
            channel.wake()

    def _receive(self, message: str | None) -> None:
        """Take in another process's announcement: a battle's id, then `presence`, or a new entry's edition and seq."""
        match (message or "").split():
            case [battle, edition, seq] if seq.isdecimal():
                self.entry_added(battle, edition, int(seq))
            case [battle, "presence"]:
                self.presence_changed(battle)
            case [battle]:
                self.invalidate(battle)
            case _:
                for battle in list(self._channels):
                    self.invalidate(battle)

    def stop(self) -> None:
        self.is_stopping = True
        self._receive(None)
