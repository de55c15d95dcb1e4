"""A battle's ships and fields, and how an entry's changes move them."""

from __future__ import annotations

from typing import cast

from ..records import BattleFields, Changes, When
from ..ships import Ship
from ..values import by_name


def no_changes() -> Changes:
    return {"ships": [], "battle": {"before": {}, "after": {}}}


class State:
    """Ships by id and the battle's fields. A change replaces a value and never alters it, so values can be shared."""

    def __init__(self, fields: BattleFields, ships: dict[str, Ship]) -> None:
        self.fields = fields
        self.ships = ships

    def ship(self, ship_id: str) -> Ship | None:
        return self.ships.get(ship_id)

    def put(self, ship_id: str, ship: Ship | None) -> None:
        if ship is None:
            del self.ships[ship_id]
        else:
            self.ships[ship_id] = ship

    def count(self) -> int:
        return len(self.ships)

    def for_rules(self) -> object:
        return self.fields

    def apply(self, changes: Changes, to: When = "after") -> None:
        """Makes the changes, or with `before`, takes them back."""
        for change in changes["ships"]:
            values = change[to]
            ship = None if values is None else by_name(self.ship(change["id"]) or {}) | values
            self.put(change["id"], cast("Ship | None", ship))
        by_name(self.fields).update(changes["battle"][to])
