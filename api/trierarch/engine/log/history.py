"""The log, as the engine needs to see it."""

from __future__ import annotations

from typing import Iterator, Protocol, TypeAlias, TypeVar

from ..battle.launch import NEW
from ..problems import NeedsHistory
from ..records import Entry, Revision, is_live

T = TypeVar("T")

Logged: TypeAlias = tuple[Entry, Revision]
"""An entry as it was stored, with its latest revision."""


class Lookup(Protocol):
    """What the check for a repeated action asks of the log."""

    def about(self, ship_id: str, after: int) -> list[Logged]:
        """The entries past a `seq` that name a ship, in any order. There may be others among them."""

    def who_did(self, act: str) -> Revision | None:
        """The live entry that did an act, or None if the act was set by hand."""


class History:
    """Entries as they were stored, brought up to date. The server reads them from its database, a phone from memory."""

    def find(self, entry_id: str) -> Entry | None:
        raise NotImplementedError

    def newest_first(self) -> Iterator[Entry]:
        """Most callers stop after a few, so fetch lazily."""
        raise NotImplementedError

    def about(self, ship_id: str, after: int) -> list[Logged]:
        """A log that has an index need not give every entry, as this does."""
        found = []
        for logged in with_latest(self):
            if logged[0]["seq"] > after:
                found.append(logged)
            if logged[0]["seq"] <= after + 1:
                return found
        raise NeedsHistory("This phone does not have enough of the log to work that out.")

    def who_did(self, act: str, before: int | None = None) -> Revision | None:
        """With `before`, only among entries that took effect before that place in the log."""
        for _, latest in with_latest(self):
            if act in latest["acts"] and is_live(latest) and (before is None or place_of(latest) < before):
                return latest
        return None


def stored(entry: Entry) -> Entry:
    """An entry as it was first stored. The log route shows it with its latest revision."""
    if "revision" not in entry:
        return entry
    entry = entry.copy()
    del entry["revision"]
    entry["status"] = "held" if entry["problem"] else "applied"
    return entry


def revision_before(history: History, entry_id: str, seq: int) -> Revision | None:
    """An entry as it stood just before a `seq`, if it had been entered."""
    for entry in history.newest_first():
        if entry["seq"] < seq:
            for revision in [entry] + entry.get("revisions", []):
                if revision["id"] == entry_id:
                    return revision
    return None


def with_latest(history: History) -> Iterator[Logged]:
    """Each entry, newest first, with its latest revision."""
    revised: dict[str, Revision] = {}
    for entry in history.newest_first():
        for revision in entry.get("revisions", ()):
            revised.setdefault(revision["id"], revision)
        yield entry, revised.get(entry["id"], entry)


def place_of(revision: Revision) -> int:
    """Where in the log an entry takes effect: at its own seq, or at that of the release that it waited for."""
    return revision.get("place", revision["seq"])


def in_order(by_place: dict[int, T]) -> list[T]:
    """The values, by their places in the log. They come nearly in order, on which MicroPython's sort is n²."""
    places = range(min(by_place), max(by_place) + 1) if by_place else ()
    return [by_place[place] for place in places if place in by_place]


class SpentIds:
    """Which entry brought each ship or squadron into being. The log is read only if reinforcements ask."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.makers: dict[str, str] | None = None

    def by_another(self, id: str, entry_id: str) -> bool:
        if self.makers is None:
            self.makers = {
                act[len(NEW) :]: record["id"]
                for entry in self.history.newest_first()
                for record in entry.get("revisions", []) + [entry]
                for act in record["acts"]
                if act.startswith(NEW)
            }
        return self.makers.get(id, entry_id) != entry_id
