"""Brings what an earlier release stored up to date. Whatever loads a battle or an entry passes it through here."""

from __future__ import annotations

from typing import Callable, TypeVar, cast

from ..records import BattleChange, BattleFields, Changes, Entry, Page, Revision, Shape, ShipChange
from ..ships import Ship
from ..values import Json, Values, by_name, copied
from .stored import battle_shape, ship_shape

Logged = TypeVar("Logged", bound=Revision)


class Upgrader:
    """The hooks are the rule set's `upgrade_ship` and `upgrade_state`. Nothing that it is given is altered."""

    def __init__(
        self, page: Page, ship_hook: Callable[[Values], Values], state_hook: Callable[[Values], Values]
    ) -> None:
        self._ship_hook, self._state_hook = ship_hook, state_hook
        self._ship_shape, self._battle_shape = _with_defaults(ship_shape(page)), _with_defaults(battle_shape(page))

    def ship(self, ship: Ship) -> Ship:
        return cast("Ship", self._ship_values(by_name(ship), True))

    def fields(self, fields: BattleFields) -> BattleFields:
        return cast("BattleFields", self._battle_values(by_name(fields), True))

    def entry(self, entry: Entry) -> Entry:
        entry = self.revision(entry)
        latest = entry.get("revision")
        if latest:
            entry = entry | {"revision": self.revision(latest)}
        if entry.get("revisions"):
            return entry | {"revisions": [self.revision(revision) for revision in entry["revisions"]]}
        return entry

    def revision(self, revision: Logged) -> Logged:
        stored = revision["changes"]
        battle = stored["battle"]
        if battle["after"]:
            battle = BattleChange(
                before=self._battle_values(battle["before"], False), after=self._battle_values(battle["after"], False)
            )
        changes: Changes = {"ships": [self._ship_change(change) for change in stored["ships"]], "battle": battle}
        return revision if changes == stored else cast("Logged", revision | {"changes": changes})

    def _ship_change(self, change: ShipChange) -> ShipChange:
        before, after = change["before"], change["after"]
        return {
            "id": change["id"],
            "before": before and self._ship_values(before, after is None),
            "after": after and self._ship_values(after, before is None),
        }

    def _ship_values(self, values: Values, whole: bool) -> Values:
        return cast("Values", _filled(self._ship_shape, self._ship_hook(values), whole))

    def _battle_values(self, values: Values, whole: bool) -> Values:
        return cast("Values", _filled(self._battle_shape, self._state_hook(values), whole))


def _filled(shape: Shape | None, value: Json, whole: bool = True) -> Json:
    """The value with the default of each key that it lacks. Unless it is `whole`, its own keys stay as they are.

    A value of the wrong form is left for the check on an imported file to name.
    """
    if shape is None:
        return value
    if shape["kind"] == "list" and type(value) is list:
        return [_filled(shape["item"], item) for item in value]
    if shape["kind"] == "map" and type(value) is dict:
        return {key: _filled(shape["item"], item) for key, item in value.items()}
    if shape["kind"] != "record" or type(value) is not dict:
        return value
    added = {}
    for field in shape["fields"]:
        name = field["name"]
        if name not in value:
            if whole and "default" in field:
                added[name] = copied(field["default"])
        elif field["kind"] != "any":
            added[name] = _filled(field, value[name])
    return value | added if added else value


def _with_defaults(shape: Shape) -> Shape | None:
    """Only the parts of a shape that lead to a default, so that most stored values need no visit."""
    if shape["kind"] in ("list", "map"):
        item = _with_defaults(shape["item"])
        return item and {"kind": shape["kind"], "item": item}
    fields = []
    for field in shape.get("fields", ()):
        inner = _with_defaults(field)
        if inner or "default" in field:
            kept = field | {"kind": "any"}
            by_name(kept).update(inner or {})
            fields.append(kept)
    return {"kind": "record", "fields": fields} if fields else None
