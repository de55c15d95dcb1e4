"""A battle as it stands. The score and what is owed are worked out from the ships each time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dice import RolledDice
from ..play import Play
from ..ships import side_of
from ..values import Json, without
from .state import State

if TYPE_CHECKING:
    from ..resolution.rulebook import Rulebook

FORMAT = 1
"""The version of everything stored: snapshots, entries and exported battles."""

_NOT_FIELDS = ("id", "seq", "ships", "owed", "held", "score", "engine", "format")


def held_item(entry: Json, standing: Json = None) -> dict[str, Json]:
    """An entry as the `held` list shows it. `standing` is its latest revision, if it has one."""
    standing = standing or entry
    return {"entry_id": entry["id"]} | {key: standing[key] for key in ("seq", "command", "action", "problem", "by")}


class Battle(State):
    def __init__(
        self,
        rulebook: Rulebook,
        fields: dict[str, Json],
        ships: list[Json],
        seq: int = 0,
        held: list[Json] | None = None,
    ) -> None:
        super().__init__(fields, {ship["id"]: ship for ship in ships})
        self.rulebook = rulebook
        self.seq = seq
        self.held = held or []
        self._order: list[str] = []

    @classmethod
    def restore(cls, rulebook: Rulebook, snapshot: dict[str, Json]) -> Battle:
        return cls(rulebook, without(snapshot, _NOT_FIELDS), snapshot["ships"], snapshot["seq"], snapshot["held"])

    def put(self, ship_id: str, ship: Json) -> None:
        if ship is None or ship_id not in self.ships:
            self._order = []
        super().put(ship_id, ship)

    def accept(self, entry: Json) -> None:
        """Moves on by one entry. No rule runs."""
        self.apply(entry["changes"])
        self.seq = entry["seq"]
        if entry["status"] == "held" or entry.get("revisions"):
            standings = entry.get("revisions", []) + [entry]
            moved = {standing["id"] for standing in standings}
            held = [item for item in self.held if item["entry_id"] not in moved]
            held += [held_item(standing) for standing in standings if standing["status"] == "held"]
            # MicroPython calls a sort's key for every comparison, and makes n² of those on a list already in order.
            by_seq = {item["seq"]: item for item in held}
            self.held = [by_seq[seq] for seq in sorted(by_seq)]

    def fleet(self) -> list[Json]:
        """Every ship, by side and then by number."""
        if not self._order:
            first = self.fields["sides"][0]["id"]
            self._order = sorted(self.ships, key=lambda id: (side_of(id) != first, self.ships[id]["number"]))
        return [self.ships[ship_id] for ship_id in self._order]

    def view(self) -> Play:
        """The battle to look at, not to change."""
        play = Play(self.rulebook, self, RolledDice({}, None), self.fields["turn"])
        play.fleet = self.fleet()
        return play

    def owed(self) -> list[Json]:
        return [] if self.fields["ended"] else self.rulebook.battles.owed(self.view())

    def points(self) -> list[dict[str, Json]]:
        """Every point of the score, with the ship whose fate earned or cost it."""
        view, sides = self.view(), [side["id"] for side in self.fields["sides"]]
        return [
            {
                "side": side_of(to),
                "squadron": None if to in sides else to,
                "points": points,
                "ship": ship["id"],
                "text": why,
            }
            for ship in view.fleet
            for to, points, why in self.rulebook.battles.points(view, ship)
        ]

    def score(self) -> dict[str, Json]:
        sides = {side["id"]: 0 for side in self.fields["sides"]}
        squadrons = {squadron["id"]: 0 for squadron in self.fields["squadrons"]}
        for item in self.points():
            sides[item["side"]] += item["points"]
            if item["squadron"] in squadrons:
                squadrons[item["squadron"]] += item["points"]
        return {"sides": sides, "squadrons": squadrons}

    def cards(self, ship_ids: list[str] | None = None) -> dict[str, Json]:
        view = self.view()
        ships = view.fleet if ship_ids is None else [self.ships[id] for id in ship_ids if id in self.ships]
        return {ship["id"]: self.rulebook.battles.card(view, ship).shown for ship in ships}

    def standing(self) -> dict[str, Json]:
        return {"seq": self.seq, "owed": self.owed(), "held": self.held, "score": self.score()}

    def snapshot(self) -> dict[str, Json]:
        versions = {"engine": self.rulebook.page["engine"], "format": FORMAT}
        return self.fields | {"ships": self.fleet()} | self.standing() | versions
