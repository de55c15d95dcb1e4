"""The log, as the engine needs to see it."""

from __future__ import annotations

from typing import Iterator

from ..battle.launch import NEW
from ..values import Json, without

LIVE = ("applied", "amended")


class History:
    """Entries exactly as they were stored. The server reads them from its database, and a phone from memory."""

    def find(self, entry_id: str) -> Json:
        """The entry, or None."""
        raise NotImplementedError

    def newest_first(self) -> Iterator[Json]:
        """Most callers stop after a few, so fetch lazily."""
        raise NotImplementedError


def stored(entry: Json) -> Json:
    """An entry as it was first stored. The log route shows it with its standing now."""
    if "revision" not in entry:
        return entry
    return without(entry, ("revision",)) | {"status": "held" if entry["problem"] else "applied"}


def standings(history: History) -> Iterator[tuple[Json, Json]]:
    """Each entry, newest first, with how it stands now: its latest revision, or else itself."""
    revised: dict[str, Json] = {}
    for entry in history.newest_first():
        for revision in entry.get("revisions", ()):
            revised.setdefault(revision["id"], revision)
        yield entry, revised.get(entry["id"], entry)


def place_of(standing: Json) -> int:
    """Where in the log an entry takes effect: at its own seq, or at that of the release that it waited for."""
    return int(standing.get("place", standing["seq"]))


def in_order(by_place: dict[int, Json]) -> list[Json]:
    """The values, by their places in the log. They come nearly in order, on which MicroPython's sort is n²."""
    places = range(min(by_place), max(by_place) + 1) if by_place else ()
    return [by_place[place] for place in places if place in by_place]


def who_did(history: History, act: str) -> Json:
    """The live entry that did an act, as it stands, or None if the act was set by hand."""
    for _, standing in standings(history):
        if act in standing["acts"] and standing["status"] in LIVE:
            return standing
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
                for record in [entry] + entry.get("revisions", [])
                for act in record["acts"]
                if act.startswith(NEW)
            }
        return self.makers.get(id, entry_id) != entry_id
