"""How much a server will take. Each limit is an option of `trierarch serve`."""

from dataclasses import dataclass, field

from trierarch.engine.fields import LIMITS

MEGABYTE = 2**20


def in_words(size: int) -> str:
    return f"{size / MEGABYTE:g} MB" if size >= MEGABYTE else f"{size:,} bytes"


def _limit(default: int, meaning: str) -> int:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True, kw_only=True)
class Limits:
    ships: int = _limit(LIMITS["ships"], "Ships in a battle.")
    boxes: int = _limit(LIMITS["boxes"], "Boxes on a ship's track.")
    name: int = _limit(LIMITS["name"], "Characters in a name.")
    note: int = _limit(LIMITS["note"], "Characters in a note.")
    group: int = _limit(LIMITS["group"], "Commands entered as one.")
    entries: int = _limit(50_000, "Entries in a battle's log.")
    seats: int = _limit(200, "Seats in a battle.")
    batch: int = _limit(500, "Commands in a batch.")
    body: int = _limit(2 * MEGABYTE, "Size of a request.")
    import_body: int = _limit(128 * MEGABYTE, "Size of an imported battle.")
    nesting: int = _limit(32, "Depth of a request's JSON.")
    failed_joins: int = _limit(30, "Wrong codes a minute from one address.")
    new_battles: int = _limit(120, "New battles a minute from one address.")
    streams: int = _limit(600, "Open streams from one address.")
    storage: int = _limit(0, "Size of the database; 0 for no limit. New battles stop at nine tenths of it.")

    def of_engine(self) -> dict[str, int]:
        return {name: getattr(self, name, default) for name, default in LIMITS.items()}
