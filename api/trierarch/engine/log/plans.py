"""What the corrections in a stretch of the log ask of the entries in it."""

from __future__ import annotations

from typing import cast

from ..battle.commands import CORRECTIONS
from ..records import CommandBody, Entry, Revision
from ..schema.requests import rolls_missing
from ..values import without


def is_correction(entry: Revision) -> bool:
    return entry["command"]["type"] in CORRECTIONS


class Plans:
    def __init__(self, newest_first: list[Entry]) -> None:
        self.live: set[str] = set()
        """Corrections that are in force."""
        self.voids: dict[str, Entry] = {}
        self.amends: dict[str, Entry] = {}
        self.releases: dict[str, list[Entry]] = {}
        """By the entry released, oldest first."""
        # A correction can only be undone or released by a later one, so one pass backwards settles them all.
        for entry in newest_first:
            waiting = entry["status"] == "held" and entry["id"] not in self.releases
            if is_correction(entry) and entry["id"] not in self.voids and not waiting:
                self._take(entry)

    def _take(self, correction: Entry) -> None:
        self.live.add(correction["id"])
        kind, target = correction["command"]["type"], correction["command"]["entry_id"]
        if kind == "release":
            self.releases[target] = [correction] + self.releases.get(target, [])
        else:
            (self.voids if kind == "void" else self.amends).setdefault(target, correction)

    def corrections_of(self, entry: Entry) -> list[Entry]:
        """The amendment and the releases that shape an ordinary entry, oldest first."""
        amend = self.amends.get(entry["id"])
        found = self.releases.get(entry["id"], [])
        if amend:
            found = found + [amend] + self.releases.get(amend["id"], [])
        return sorted(found, key=lambda correction: correction["seq"])

    def key(self, entry: Entry) -> list[str]:
        """Two runs of an entry under the same key are runs of the same command."""
        return [correction["id"] for correction in self.corrections_of(entry)]

    def place(self, entry: Entry) -> int:
        """Where in the log the entry takes effect: an entry held on arrival does so when it is released."""
        corrections = self.corrections_of(entry)
        late = entry["status"] == "held" and corrections and corrections[0]["command"]["type"] == "release"
        return corrections[0]["seq"] if late else entry["seq"]

    def command(self, entry: Entry) -> CommandBody:
        """The command that stands in the entry's place, with all the dice that it has been given."""
        command = entry["command"]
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
        settled = cast("CommandBody", without(command, ("id", "hold")))
        return settled | {
            "dice": dice,
            "missing_dice": "roll" if rolls else "ask",
            "seed": seed,
            "turn": entry["turn"],
            "force": force,
        }
