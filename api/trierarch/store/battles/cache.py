"""The battles that this process has in memory."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from trierarch.engine.battle.battle import Battle
from trierarch.store.battles.log import Head
from trierarch.store.battles.transaction import Submission

_MOST_SHIPS = 20_000
_SHIPS_FOR_A_BATTLE = 50
"""What a battle's own fields weigh, in ships."""


@dataclass(eq=False)
class PackedAnswer:
    """JSON about a battle as it stood at one entry."""

    edition: str
    seq: int
    gzipped: bytes

    def is_as_new_as(self, seen: Head) -> bool:
        return self.edition == seen.edition and self.seq >= seen.seq


@dataclass(eq=False)
class Cached:
    """Hold `lock` to use `battle`, which may be behind the database. `snapshot` is only ever replaced whole."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    long_turn: threading.Lock = field(default_factory=threading.Lock)
    """Held during its long work. Whoever needs `lock` as well takes that first."""
    question_turn: threading.Lock = field(default_factory=threading.Lock)
    """Held while its odds or actions are worked out, so that one battle's bots leave threads for other battles."""
    edition: str = ""
    battle: Battle | None = None
    snapshot: PackedAnswer | None = None
    looks_back: dict[str, PackedAnswer] = field(default_factory=dict)
    """The last few reports and past turns, oldest first. Hold `long_turn` to change it."""
    is_swept: bool = False
    """Whether it is known that no correction was cut short, and left rows behind."""
    waiting: list[Submission] = field(default_factory=list)


class Cache:
    """Keeps the most recently used battles, and any that a request is still using."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._recent: OrderedDict[str, Cached] = OrderedDict()
        self._in_use: WeakValueDictionary[str, Cached] = WeakValueDictionary()

    def get(self, battle: str) -> Cached:
        with self._lock:
            if cached := self._recent.get(battle):
                self._recent.move_to_end(battle)
                return cached
            weight = sum(_weight(each) for each in self._recent.values())
            while weight > _MOST_SHIPS:
                weight -= _weight(self._recent.popitem(last=False)[1])
            cached = self._recent[battle] = self._in_use.setdefault(battle, Cached())
            return cached

    def forget(self, battle: str) -> None:
        with self._lock:
            self._recent.pop(battle, None)


def _weight(cached: Cached) -> int:
    return _SHIPS_FOR_A_BATTLE + (len(cached.battle.ships) if cached.battle else 0)
