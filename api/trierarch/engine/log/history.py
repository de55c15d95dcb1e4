"""The log, as the engine needs to see it."""

from __future__ import annotations

from typing import Iterator, TypeVar

from ..battle.launch import NEW
from ..records import Entry, Revision, is_live

T = TypeVar("T")


class History:
    """Entries as they were stored, brought up to date. The server reads them from its database, a phone from memory."""

    def find(self, entry_id: str) -> Entry | None:
        raise NotImplementedError

    def newest_first(self) -> Iterator[Entry]:
        """Most callers stop after a few, so fetch lazily."""
        raise NotImplementedError


def stored(entry: Entry) -> Entry:
    """An entry as it was first stored. The log route shows it with its latest revision."""
    if "revision" not in entry:
        return entry
    entry = entry.copy()
    del entry["revision"]
    entry["status"] = "held" if entry["problem"] else "applied"
    return entry


def with_latest(history: History) -> Iterator[tuple[Entry, Revision]]:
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


def who_did(history: History, act: str) -> Revision | None:
    """The live entry that did an act, or None if the act was set by hand."""
    for _, latest in with_latest(history):
        if act in latest["acts"] and is_live(latest):
            return latest
    return None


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
