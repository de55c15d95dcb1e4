"""Checks each state that an imported battle passes through against its rule set's shapes."""

from __future__ import annotations

from ..battle.state import State
from ..fields import LAST_NUMBER, LAST_TURN
from ..problems import TooLarge, invalid
from ..resolution.rulebook import Rulebook
from ..schema.shapes import below, read
from ..ships import side_of
from ..values import Json, without
from ..words import INCH

_FIXED = ("id", "side", "number", "ruleset")
_REFERENCES = ("ship", "ship-id", "side", "squadron")


class States(State):
    """Starts at the battle as the file has it, and moves back and forth only by changes that fit."""

    def __init__(self, rulebook: Rulebook, fields: Json, ships: list[Json]) -> None:
        self.rulebook = rulebook
        self.ship_shape, self.battle_shape = _as_stored(rulebook.page["ship"]), _battle_shape(rulebook)
        self._ship_fields, self._battle_fields = _by_name(self.ship_shape), _by_name(self.battle_shape)
        read(self.battle_shape, fields, "/battle")
        super().__init__(dict(fields), {})
        self.sides = [side["id"] for side in fields["sides"]]
        self._known = {"side": set(self.sides), "ship": set(), "squadron": set()}
        self._mentioned: dict[tuple[str, str], str] = {}
        self._check_fields(fields, "/battle")
        if len(ships) > rulebook.page["limits"]["ships"]:
            raise TooLarge(f"A battle may have {rulebook.page['limits']['ships']} ships at most.")
        squadrons = [squadron["id"] for squadron in fields["squadrons"]]
        for index, ship in enumerate(ships):
            pointer = f"/ships/{index}"
            self._add(ship, pointer)
            for key in ("squadron", "controller"):
                if ship[key] is not None and ship[key] not in squadrons:
                    raise invalid(f"{pointer}/{key}", "This battle has no such squadron.")
            for key, why in rulebook.battles.faults(ship):
                raise invalid(f"{pointer}/{key}", why)

    def move(self, changes: Json, to: str, pointer: str) -> None:
        """Makes the changes, or with `before`, takes them back."""
        start = "after" if to == "before" else "before"
        for index, change in enumerate(changes["ships"]):
            place, ship = f"{pointer}/ships/{index}", self.ship(change["id"])
            if ship is None and change[start] is None and change[to].get("id") == change["id"]:
                self._add(change[to], f"{place}/{to}")
            elif ship is None or change[start] is None or (change[to] is None and change[start] != ship):
                raise invalid(place, "This does not agree with the ship as the rest of the log has it.")
            elif change[to] is None:
                self.put(change["id"], None)
            else:
                self._check_change(self._ship_fields, ship, change, start, to, place)
                self.put(change["id"], ship | change[to])
        battle = changes["battle"]
        self._check_change(self._battle_fields, self.fields, battle, start, to, pointer + "/battle")
        self._check_fields(battle[to], f"{pointer}/battle/{to}")
        self.fields.update(battle[to])

    def check_references(self) -> None:
        """Every ship, side and squadron that a field has named is one that the battle has had."""
        for kind, id in sorted(self._mentioned):
            if id not in self._known[kind]:
                raise invalid(self._mentioned[kind, id], f"This battle has no {kind} “{id}”.")

    def _add(self, ship: Json, pointer: str) -> None:
        read(self.ship_shape, ship, pointer)
        if ship["id"] != f"{ship['side']}-{ship['number']}" or ship["id"] in self.ships:
            raise invalid(pointer + "/id", "A ship's id is its side and its number, and no other ship has it.")
        if side_of(ship["squadron"]) != ship["side"]:
            raise invalid(pointer + "/squadron", "That squadron is on the other side.")
        self._note(self.ship_shape, ship, pointer)
        self._known["ship"].add(ship["id"])
        self.put(ship["id"], ship)

    def _check_change(self, shapes: Json, now: Json, change: Json, start: str, to: str, pointer: str) -> None:
        if len(change[start]) != len(change[to]):
            raise invalid(pointer, "Give the same fields before and after.")
        for key in sorted(change[to]):
            place = below(f"{pointer}/{to}", key)
            if key not in shapes or key in _FIXED or key not in change[start]:
                raise invalid(place, "No such field can change.")
            if change[start][key] != now[key]:
                raise invalid(below(f"{pointer}/{start}", key), "This does not agree with the rest of the log.")
            read(shapes[key], change[start][key], below(f"{pointer}/{start}", key))  # 1 and true are equal in Python.
            read(shapes[key], change[to][key], place)
            self._note(shapes[key], change[to][key], place)

    def _check_fields(self, fields: Json, pointer: str) -> None:
        sides = [side["id"] for side in fields.get("sides", self.fields["sides"])]
        if sides != self.sides or sides[0] == sides[1]:
            raise invalid(pointer + "/sides", "A battle has the same two sides from start to finish.")
        ids = set()
        for index, squadron in enumerate(fields.get("squadrons", ())):
            side, _, number = squadron["id"].partition("-s")
            if side != squadron["side"] or not number or number.strip("0123456789") or squadron["id"] in ids:
                raise invalid(f"{pointer}/squadrons/{index}/id", "Give its side, then -s and a number of its own.")
            ids.add(squadron["id"])
        self._known["squadron"].update(ids)
        self._note(self.battle_shape, fields, pointer)

    def _note(self, shape: Json, value: Json, pointer: str) -> None:
        """Remembers the ships, sides and squadrons that a checked value names."""
        kind = shape["kind"]
        if value is None:
            return
        if kind in _REFERENCES:
            self._mentioned.setdefault((kind.split("-")[0], value), pointer)
        elif kind == "list":
            for item in value:
                self._note(shape["item"], item, pointer)
        elif kind == "map":
            for key in value:
                self._note(shape["key"], key, pointer)
                self._note(shape["item"], value[key], pointer)
        elif kind == "record":
            for field in shape["fields"]:
                self._note(field, value.get(field["name"]), pointer + "/" + field["name"])


def _by_name(record: Json) -> dict[str, Json]:
    return {field["name"]: field for field in record["fields"]}


def _record(fields: dict[str, Json]) -> Json:
    return {"kind": "record", "fields": [fields[name] | {"name": name, "required": True} for name in sorted(fields)]}


def _as_stored(shape: Json) -> Json:
    """What is stored has every key, and its distances in thousandths."""
    if shape["kind"] == "distance":
        return shape | {"kind": "whole"} | {key: int(shape[key] * INCH) for key in ("low", "high") if key in shape}
    if shape["kind"] == "record":
        return shape | _record({field["name"]: _as_stored(field) for field in shape["fields"]})
    return shape | {"item": _as_stored(shape["item"])} if "item" in shape else shape


def _battle_shape(rulebook: Rulebook) -> Json:
    order = _by_name(rulebook.page["battle_order"])
    name = order["name"] | {"nullable": False}
    side = without(_by_name(_as_stored(order["sides"]["item"])), ("squadrons",))
    side |= {"id": side["id"] | {"nullable": False}, "name": name}
    side["reinforcements_from"] = {"kind": "whole", "low": 1, "high": LAST_NUMBER + 1}
    turn, squadron = {"kind": "whole", "low": 1, "high": LAST_TURN}, {"kind": "squadron", "low": 1, "high": 32}
    return _record(
        {
            "ruleset": order["ruleset"],
            "name": name,
            "turn": turn,
            "ended": {"kind": "flag"},
            # A battle from an earlier release lacks the settings that have been added since.
            "settings": order["settings"] | {"nullable": False},
            "sides": order["sides"] | {"item": _record(side)},
            "squadrons": {"kind": "list", "item": _record({"id": squadron, "side": {"kind": "side"}, "name": name})},
            "ready": {"kind": "map", "key": squadron, "item": turn},
        }
        | _by_name(_as_stored(rulebook.page["state"]))
    )
