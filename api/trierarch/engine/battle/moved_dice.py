"""What a command spends once its dice are seen: which it moves, what else it chooses, and which ship pays."""

from __future__ import annotations

from ..records import CommandBody
from ..resolution.rulebook import Rulebook
from ..values import by_name


def payer(rulebook: Rulebook, command: CommandBody, die_name: str) -> str | None:
    """The ship that rolls a die of this command, and so pays to move it. None for nobody's die."""
    keys = [die.by for die in rulebook.commands[command["type"]].dice if die.by and die.answers_to(die_name)]
    ship: str | None = by_name(command).get(keys[0]) if keys else None
    return ship


def moved_dice(rulebook: Rulebook, command: CommandBody) -> list[tuple[str, str, int]]:
    """The paying ship, the die and the pips of each move that a checked command asks for, in a fixed order.

    A `chosen_by` key is listed as a die is, under its own name.
    """
    if command["type"] == "amend":
        return moved_dice(rulebook, command["command"])
    moves: list[tuple[str, str, int]] = []
    if command["type"] == "group":
        for index, part in enumerate(command["commands"]):
            moves += [(ship, f"{index + 1}.{name}", pips) for ship, name, pips in moved_dice(rulebook, part)]
    for field in rulebook.command_pages[command["type"]]["inputs"]["fields"]:
        if field.get("chosen_by") and by_name(command).get(field["name"]):
            moves.append((by_name(command)[field["chosen_by"]], field["name"], by_name(command)[field["name"]]))
        asked = (by_name(command).get(field["name"]) if field.get("after_roll") else None) or {}
        for name in sorted(asked):
            ship = payer(rulebook, command, name)
            if ship and asked[name]:
                moves.append((ship, name, asked[name]))
    return moves
