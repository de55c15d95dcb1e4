"""The part of a verdict that an outcome may not show: what became of each ship."""

from __future__ import annotations

from ..records import Revision
from ..values import Values
from .rulebook import Rulebook


def fates(rulebook: Rulebook, revision: Revision) -> dict[tuple[str, str], object]:
    """By ship and field: the ship's new status, or else how far each of the command's `tallies` moved."""
    command = revision["command"]
    if command["type"] == "adjust":
        return {}  # It sets the same values whatever they were, so its changes say nothing of its result.
    parts = command["commands"] if command["type"] == "group" else [command]
    tallies = {field for part in parts for field in rulebook.command_pages[part["type"]]["tallies"]}
    found: dict[tuple[str, str], object] = {}
    for change in revision["changes"]["ships"]:
        before, after = change["before"] or {}, change["after"] or {}
        if "status" in after:
            found[change["id"], "status"] = after["status"]
            continue
        for field in tallies:
            moved = _count(after, field) - _count(before, field)
            if moved:
                found[change["id"], field] = moved
    return found


def _count(values: Values, field: str) -> int:
    tally: int | dict[str, int] = values.get(field, 0)
    return tally if isinstance(tally, int) else sum(tally.values())
