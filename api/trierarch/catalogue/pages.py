"""One rule set's page of the catalogue."""

import inspect
from collections.abc import Mapping
from typing import Any

from trierarch.engine.battle.commands import EVERY_BATTLE
from trierarch.engine.battle.setup import BattleOrder
from trierarch.engine.rules import Setting
from trierarch.engine.ruleset import Command, Procedure, RuleSet
from trierarch.engine.schema import requests

from .annotations import Shape, ShapeReader, choices


def page(ruleset: RuleSet, engine: str, limits: Mapping[str, int]) -> dict[str, Any]:
    battles, reader = ruleset.battles, ShapeReader(limits)
    settings = [_setting(setting) for setting in ruleset.settings]
    ship, ship_order = reader.record(battles.ship), reader.record(battles.ship_order)
    reader.special["settings"] = _optional("Settings", [_setting_field(setting) for setting in settings])
    reader.special["ship-fields"] = _optional(
        "ShipFields", [field for field in ship["fields"] if field.get("adjustable")]
    )
    reader.special["ship-order"] = ship_order
    reader.special["side-order"] = reader.record(battles.side_order)
    battle_order = reader.record(BattleOrder)
    battle_order["fields"] += reader.record(battles.options)["fields"]
    rank = {id: place for place, id in enumerate(ruleset.commonest)}
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "about": ruleset.about,
        "credit": ruleset.credit,
        "engine": engine,
        "procedures": [
            _action(reader, procedure) | {"headlines": [label for label, _ in procedure.headlines]}
            for procedure in sorted(ruleset.procedures, key=lambda procedure: rank.get(procedure.id, len(rank)))
        ],
        "commands": [
            _action(reader, command) | {"referee_only": command.referee_only}
            for command in ruleset.commands + EVERY_BATTLE.commands
        ],
        "settings": settings,
        "rules": [vars(rule) for rule in ruleset.rules + EVERY_BATTLE.rules],
        "battle_order": battle_order,
        "ship_order": ship_order,
        "ship": ship,
        "state": reader.record(battles.state),
        "keys": {
            "dice": reader.record(requests.DiceKeys),
            "settings": reader.record(requests.HouseRules),
            "turn": reader.record(requests.TurnKey),
            "command": reader.record(requests.CommandKeys),
        },
        "sealed_bids": battles.sealed_bids,
        "templates": ruleset.templates,
        "ready_made": ruleset.ready_made and {"ruleset": ruleset.id} | ruleset.ready_made,
        "limits": dict(limits),
    }


def _action(reader: ShapeReader, action: Procedure | Command) -> dict[str, Any]:
    return {
        "id": action.id,
        "title": action.title,
        "help": " ".join((inspect.getdoc(action.run) or "").split("\n\n")[0].split()),
        "inputs": reader.inputs(action.run),
        "outcome": reader.outcome(action.run),
        "dice": [{"name": die.name, "label": die.label} | ({} if die.by else {"nobodys": True}) for die in action.dice],
    }


def _setting(setting: Setting[Any]) -> dict[str, Any]:
    facts = dict(setting.facts)
    labels = facts.pop("labels", {})
    if "choices" in facts:
        facts |= {"kind": "choice", "choices": choices(facts["choices"], labels)}
    else:
        facts["kind"] = "flag" if isinstance(setting.value, bool) else "whole"
    return {
        "id": setting.id,
        "label": setting.label,
        "value": setting.value,
        "origin": setting.origin,
        "reason": setting.reason,
    } | facts


def _setting_field(setting: dict[str, Any]) -> Shape:
    return {"name": setting["id"]} | {
        key: setting[key] for key in ("label", "kind", "low", "high", "choices") if key in setting
    }


def _optional(title: str, fields: list[Shape]) -> Shape:
    """A record of which any keys may be given, and whose missing keys stay missing."""
    bare = [{key: fact for key, fact in field.items() if key != "default"} for field in fields]
    return {"kind": "record", "title": title, "fields": [field | {"required": False} for field in bare]}
