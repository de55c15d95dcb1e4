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
        self.amends: dict[str, list[Entry]] = {}
        self.releases: dict[str, list[Entry]] = {}
        """Like `amends`: by the entry corrected, oldest first."""
        # A correction can only be undone or released by a later one, so one pass backwards settles them all.
        for entry in newest_first:
            waiting = entry["status"] == "held" and entry["id"] not in self.releases
            if is_correction(entry) and entry["id"] not in self.voids and not waiting:
                self._take(entry)

    def _take(self, correction: Entry) -> None:
        self.live.add(correction["id"])
        kind, target = correction["command"]["type"], correction["command"]["entry_id"]
        if kind == "void":
            self.voids.setdefault(target, correction)
        else:
            found = self.releases if kind == "release" else self.amends
            found[target] = [correction] + found.get(target, [])

    def corrections_of(self, entry: Revision) -> list[Entry]:
        """The amendments and the releases that shape an ordinary entry, oldest first."""
        found = self.releases.get(entry["id"], [])
        for amend in self.amends.get(entry["id"], []):
            found = found + [amend] + self.releases.get(amend["id"], [])
        return sorted(found, key=lambda correction: correction["seq"])

    def released_at(self, entry: Revision) -> int:
        """The `seq` of the last release of an ordinary entry or of its amendments, or 0."""
        return max([0] + [each["seq"] for each in self.corrections_of(entry) if each["command"]["type"] == "release"])

    def key(self, entry: Entry) -> list[str]:
        """Two runs of an entry under the same key are runs of the same command."""
        return [correction["id"] for correction in self.corrections_of(entry)]

    def is_retracted(self, entry: Entry) -> bool:
        """Whether a voided entry was undone while still unsent, by someone who could not know how it would fare."""
        seen = self.voids[entry["id"]]["command"].get("seen")
        return seen is not None and seen < entry["seq"]

    def place(self, entry: Entry) -> int:
        """Where in the log the entry takes effect: an entry held on arrival does so when it is released."""
        corrections = self.corrections_of(entry)
        late = entry["status"] == "held" and corrections and corrections[0]["command"]["type"] == "release"
        return corrections[0]["seq"] if late else entry["seq"]

    def command(self, entry: Entry) -> CommandBody:
        """The command that stands in the entry's place, with all the dice that it has been given."""
        command = entry["command"]
        dice, seed, rolls = command.get("dice") or {}, entry["seed"], rolls_missing(command)
        for correction in self.corrections_of(entry):
            for keys in _given(correction):
                dice = dice | (keys.get("dice") or {})
                seed = keys.get("seed") if seed is None else seed
                if keys.get("missing_dice") or keys.get("seed") is not None:
                    rolls = rolls_missing(keys)
                elif keys.get("dice") and seed is None:
                    rolls = False
        seen = command.get("seen")
        if entry["id"] in self.amends:
            amend = self.amends[entry["id"]][-1]["command"]
            command, seen = amend["command"], amend.get("seen")
        settled = cast("CommandBody", without(command, ("id", "hold", "seen")))
        if seen is not None:
            settled["seen"] = seen
        return settled | {
            "dice": dice,
            "missing_dice": "roll" if rolls else "ask",
            "seed": seed,
            "turn": entry["turn"],
            "force": self._is_forced(entry),
        }

    def _is_forced(self, entry: Entry) -> bool:
        """The referee's leave does not pass to a player's amendment, or from one amendment to the next."""
        last = self.amends.get(entry["id"], [entry])[-1]
        force = bool(entry["command"].get("force"))
        for correction in self.corrections_of(entry):
            if correction["command"]["type"] == "release":
                force = force or correction["command"]["entry_id"] in (entry["id"], last["id"])
            elif correction is last:
                force = force and last["by"]["role"] == "referee"
                force = force or any(keys.get("force") for keys in _given(last))
        return force


def _given(correction: Entry) -> list[CommandBody]:
    """Dice and `force` may be given on an amendment, or on the command inside it."""
    command = correction["command"]
    return [command, command["command"]] if command["type"] == "amend" else [command]
