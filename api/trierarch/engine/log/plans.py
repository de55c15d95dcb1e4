"""What the corrections in a stretch of the log ask of the entries in it."""

from __future__ import annotations

from ..battle.commands import CORRECTIONS
from ..schema.requests import DICE_KEYS, rolls_missing
from ..values import Json, without


def is_correction(entry: Json) -> bool:
    return entry["command"]["type"] in CORRECTIONS


class Plans:
    def __init__(self, newest_first: list[Json]) -> None:
        self.live: set[str] = set()
        """Corrections that are in force."""
        self.voids: dict[str, Json] = {}
        self.amends: dict[str, Json] = {}
        self.releases: dict[str, list[Json]] = {}
        """By the entry released, oldest first."""
        # A correction can only be undone or released by a later one, so one pass backwards settles them all.
        for entry in newest_first:
            waiting = entry.get("status") == "held" and entry["id"] not in self.releases
            if is_correction(entry) and entry["id"] not in self.voids and not waiting:
                self._take(entry)

    def _take(self, correction: Json) -> None:
        self.live.add(correction["id"])
        kind, target = correction["command"]["type"], correction["command"]["entry_id"]
        if kind == "release":
            self.releases[target] = [correction] + self.releases.get(target, [])
        else:
            (self.voids if kind == "void" else self.amends).setdefault(target, correction)

    def corrections_of(self, entry: Json) -> list[Json]:
        """The amendment and the releases that shape an ordinary entry, oldest first."""
        amend = self.amends.get(entry["id"])
        found = self.releases.get(entry["id"], [])
        if amend:
            found = found + [amend] + self.releases.get(amend["id"], [])
        return sorted(found, key=lambda correction: correction["seq"])

    def key(self, entry: Json) -> list[str]:
        """Two runs of an entry under the same key are runs of the same command."""
        return [correction["id"] for correction in self.corrections_of(entry)]

    def place(self, entry: Json) -> int:
        """Where in the log the entry takes effect: an entry held on arrival does so when it is released."""
        corrections = self.corrections_of(entry)
        late = entry["status"] == "held" and corrections and corrections[0]["command"]["type"] == "release"
        return int(corrections[0]["seq"] if late else entry["seq"])

    def command(self, entry: Json) -> dict[str, Json]:
        """The command that stands in the entry's place, with all the dice that it has been given."""
        command: dict[str, Json] = entry["command"]
        dice, seed, force = command.get("dice") or {}, entry["seed"], bool(command.get("force"))
        rolls = rolls_missing(command)
        for correction in self.corrections_of(entry):
            given = [correction["command"]]
            if correction["command"]["type"] == "amend":
                command = correction["command"]["command"]
                given.append(command)
                force = force and correction["by"]["role"] == "referee"
            for keys in given:
                dice = dice | (keys.get("dice") or {})
                force = force or keys["type"] == "release" or bool(keys.get("force"))
                seed = keys.get("seed") if seed is None else seed
                if keys.get("missing_dice") or keys.get("seed") is not None:
                    rolls = rolls_missing(keys)
                elif keys.get("dice") and seed is None:
                    rolls = False
        settled = {
            "dice": dice,
            "missing_dice": "roll" if rolls else "ask",
            "seed": seed,
            "turn": entry["turn"],
            "force": force,
        }
        return without(command, DICE_KEYS + ("id", "hold")) | settled
