"""What a command spends once its dice are seen: which it moves, what else it chooses, and who pays."""

from __future__ import annotations

from ..records import CommandBody, Revision
from ..resolution.rulebook import Rulebook
from ..ships import side_of
from ..values import by_name
from .battle import Battle


def _roller(rulebook: Rulebook, command: CommandBody, die_name: str) -> str | None:
    """The key that names the ship that rolls a die."""
    keys = [die.by for die in rulebook.commands[command["type"]].dice if die.by and die.answers_to(die_name)]
    return keys[0] if keys else None


def payer(rulebook: Rulebook, command: CommandBody, die_name: str) -> str | None:
    """The ship that rolls a die of this command, and so pays to move it. None for nobody's die."""
    ship: str | None = by_name(command).get(_roller(rulebook, command, die_name) or "")
    return ship


def parts_of(entry: Revision) -> list[Revision]:
    """The entry, or each part of a group as if it had been entered alone, but with the whole group's `changes`."""
    if entry["command"]["type"] != "group":
        return [entry]
    parts = [entry | {"command": command, "rolls": []} for command in entry["command"]["commands"]]
    for part, result in zip(parts, by_name(entry["outcome"] or {}).get("results", [])):
        part["outcome"] = result["outcome"]
    numbered = {str(index + 1): part for index, part in enumerate(parts)}
    for roll in entry["rolls"]:
        number, _, name = roll["name"].partition(".")
        if number in numbered:
            numbered[number]["rolls"].append(roll | {"name": name})
    return parts


def spender(battle: Battle, command: CommandBody, role: str, entry: Revision | None) -> str:
    """The side that spends for the command's `ship` or `target`. `entry` is the one that it amends, if any."""
    fields = battle.rulebook.command_pages[command["type"]]["inputs"]["fields"]
    if any(field.get("chosen_by") == role for field in fields):
        return battle.rulebook.battles.chooser(battle.view(), command, role, entry)
    return side_of(by_name(command)[role])


def moved_dice(battle: Battle, command: CommandBody, entry: Revision | None) -> list[tuple[str, str, str, int]]:
    """The paying side and ship, the die and the pips of each move that a checked command asks for, in a fixed order.

    A `chosen_by` key is listed as a die is, under its own name.
    """
    if command["type"] == "amend":
        if entry and entry["command"]["type"] == "amend":  # It is being undone, and stands for what it amended.
            entry = entry | {"command": entry["command"]["command"]}
        return moved_dice(battle, command["command"], entry)
    if command["type"] == "group":
        parts = dict(enumerate(parts_of(entry) if entry else []))
        return [
            (side, ship, f"{index + 1}.{name}", pips)
            for index, part in enumerate(command["commands"])
            for side, ship, name, pips in moved_dice(battle, part, parts.get(index))
        ]
    keys = by_name(command)
    moves: list[tuple[str, str, int]] = []
    for field in battle.rulebook.command_pages[command["type"]]["inputs"]["fields"]:
        if field.get("chosen_by") and keys.get(field["name"]):
            moves.append((field["chosen_by"], field["name"], keys[field["name"]]))
        asked = (keys.get(field["name"]) if field.get("after_roll") else None) or {}
        for name in sorted(asked):
            role = _roller(battle.rulebook, command, name)
            if role and keys.get(role) and asked[name]:
                moves.append((role, name, asked[name]))
    return [(spender(battle, command, role, entry), keys[role], name, pips) for role, name, pips in moves]
