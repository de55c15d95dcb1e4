"""Makes a battle from its set-up."""

from __future__ import annotations

from typing import Annotated, TypedDict, cast

from ..dice import RolledDice
from ..fields import Field, Name, Seed
from ..problems import invalid
from ..records import BattleFields, Side
from ..resolution.rulebook import Rulebook
from ..schema.shapes import read
from ..ships import SideOrder
from ..values import Json, by_name, without
from ..words import spelled
from .battle import Battle
from .dispatch import CorePlay
from .drafts import Draft
from .launch import Launcher
from .state import State

DEFAULT_SIDES = ("red", "blue")


class BattleOrder(TypedDict):
    ruleset: Name
    name: Annotated[Name | None, Field(default=None)]
    settings: Annotated[Json, Field(kind="settings", nullable=True, default=None, help="House rules, by setting id.")]
    seed: Annotated[Seed | None, Field(default=None, help="Makes any dice rolled at set-up repeatable.")]
    sides: Annotated[list[Annotated[SideOrder, Field(kind="side-order")]], Field(low=2, high=2)]


def rulebook_for(rulebooks: dict[str, Rulebook], body: Json) -> Rulebook:
    """The rulebook that a set-up names."""
    if type(body) is not dict:
        raise invalid("", "Give an object.")
    ruleset = cast("BattleOrder", body).get("ruleset")
    if type(ruleset) is not str or ruleset not in rulebooks:
        raise invalid("/ruleset", "Choose one of: " + ", ".join(sorted(rulebooks)) + ".")
    return rulebooks[ruleset]


def create_battle(rulebook: Rulebook, body: Json, fresh_seed: int) -> Battle:
    order: BattleOrder = read(rulebook.page["battle_order"], body)
    sides = _sides(order["sides"], rulebook.page["limits"]["name"])
    fields: BattleFields = {
        "ruleset": rulebook.id,
        "name": order["name"] or " v ".join([side["name"] for side in sides])[: rulebook.page["limits"]["name"]],
        "turn": 1,
        "ended": False,
        "settings": rulebook.default_settings | (order["settings"] or {}),
        "sides": sides,
        "squadrons": [],
        "ready": {},
        "phases_finished": {},
    }
    by_name(fields).update(rulebook.battles.opening(by_name(order), [side["id"] for side in sides]))
    draft = Draft(State(rulebook.upgrade.fields(fields), {}))
    play = CorePlay(rulebook, draft, RolledDice({}, fresh_seed if order["seed"] is None else order["seed"]), 1)
    for index, side in enumerate(draft.fields["sides"]):
        launcher = Launcher(play, side["id"], 1)
        for place, squadron in enumerate(order["sides"][index]["squadrons"]):
            launcher.launch(
                launcher.squadron(squadron["name"]), squadron["ships"], f"/sides/{index}/squadrons/{place}/ships"
            )
        launcher.finish()
        side["reinforcements_from"] = max([ship["number"] for ship, _ in launcher.launched]) + 1
    return Battle(rulebook, draft.fields, [ship for ship in draft.touched.values() if ship])


def _sides(orders: list[SideOrder], longest_name: int) -> list[Side]:
    given = [order["id"] for order in orders]
    if given[0] and given[0] == given[1]:
        raise invalid("/sides/1/id", "The two sides need different ids.")
    for key in ("colour", "emblem"):
        first, second = [by_name(order).get(key) for order in orders]
        if first and first == second:
            raise invalid("/sides/1/" + key, f"The two sides need different {key}s.")
    sides = []
    for index, order in enumerate(orders):
        default = DEFAULT_SIDES[1 - index if DEFAULT_SIDES[index] in given else index]
        side_id = order["id"] or default
        side: Side = {
            "id": side_id,
            "name": order["name"] or spelled(side_id),
            "colour": None,
            "emblem": None,
            "reinforcements_from": 1,
        }
        by_name(side).update(without(order, ("id", "name", "squadrons")))
        sides.append(side)
    if _plain(sides[0]["name"]) == _plain(sides[1]["name"]):
        _tell_apart(sides, orders, longest_name)
    return sides


def _plain(name: str) -> list[str]:
    return name.lower().split()


def _tell_apart(sides: list[Side], orders: list[SideOrder], longest_name: int) -> None:
    """A ship is known by her side and number, so two sides cannot go by one name."""
    name = _plain(sides[0]["name"])
    for side, order in zip(sides, orders):
        if not order["name"] and not order["id"]:
            side["name"] = next(spelled(usual) for usual in DEFAULT_SIDES if [usual] != name)
            return
    stem = sides[1]["name"][: longest_name - 3].rstrip()
    sides[1]["name"] = next(stem + mark for mark in (" II", " B") if _plain(stem + mark) != name)
