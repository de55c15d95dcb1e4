"""A battle's ships and fields, and changes to them that are not yet accepted."""

from __future__ import annotations

from ..values import Json, copied

ALWAYS_READ = ("turn", "ended", "settings")
"""Every command depends on these, so an entry's `reads` leaves them out."""


def no_changes() -> dict[str, Json]:
    return {"ships": [], "battle": {"before": {}, "after": {}}}


def _difference(before: dict[str, Json], after: dict[str, Json]) -> dict[str, Json]:
    keys = [key for key in after if before.get(key) != after[key]]
    return {"before": {key: before.get(key) for key in keys}, "after": {key: after[key] for key in keys}}


class State:
    """Ships by id and the battle's fields. A change replaces a value and never alters it, so values can be shared."""

    def __init__(self, fields: dict[str, Json], ships: dict[str, Json]) -> None:
        self.fields = fields
        self.ships = ships

    def ship(self, ship_id: str) -> Json:
        return self.ships.get(ship_id)

    def put(self, ship_id: str, ship: Json) -> None:
        if ship is None:
            del self.ships[ship_id]
        else:
            self.ships[ship_id] = ship

    def count(self) -> int:
        return len(self.ships)

    def apply(self, changes: dict[str, Json], to: str = "after") -> None:
        """Makes the changes, or with `before`, takes them back."""
        for change in changes["ships"]:
            values = change[to]
            self.put(change["id"], None if values is None else (self.ship(change["id"]) or {}) | values)
        self.fields.update(changes["battle"][to])


class Layer(State):
    """Another state as it would be. It holds only the ships that differ."""

    def __init__(self, base: State) -> None:
        super().__init__(dict(base.fields), {})
        self.base = base

    def ship(self, ship_id: str) -> Json:
        return self.ships[ship_id] if ship_id in self.ships else self.base.ship(ship_id)

    def put(self, ship_id: str, ship: Json) -> None:
        self.ships[ship_id] = ship

    def count(self) -> int:
        gained = [(ship is not None) - (self.base.ship(id) is not None) for id, ship in self.ships.items()]
        return self.base.count() + sum(gained)

    def changes(self) -> dict[str, Json]:
        ships = []
        for ship_id in sorted(self.ships):
            before, after = self.base.ship(ship_id), self.ships[ship_id]
            if before != after:
                both = _difference(before, after) if before and after else {"before": before, "after": after}
                ships.append({"id": ship_id} | both)
        return {"ships": ships, "battle": _difference(self.base.fields, self.written_fields())}

    def written_fields(self) -> dict[str, Json]:
        return {key: value for key, value in self.fields.items() if value is not self.base.fields.get(key)}


class Draft(Layer):
    """What one command works on. Whatever it reads is copied first, so a rule simply assigns to it."""

    def __init__(self, base: State) -> None:
        super().__init__(base)
        self.read_fields: set[str] = set()

    def ship(self, ship_id: str) -> Json:
        if ship_id not in self.ships:
            self.ships[ship_id] = copied(self.base.ship(ship_id))
        return self.ships[ship_id]

    def __getitem__(self, key: str) -> Json:
        if key not in self.read_fields:
            self[key] = copied(self.fields[key])
        return self.fields[key]

    def __setitem__(self, key: str, value: Json) -> None:
        self.read_fields.add(key)
        self.fields[key] = value

    def reads(self) -> dict[str, list[str]]:
        return {
            "ships": sorted(self.ships),
            "battle": sorted([key for key in self.read_fields if key not in ALWAYS_READ]),
        }
