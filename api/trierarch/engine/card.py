"""What a screen shows of a ship beyond its fields, worked out here so that no rule is needed there."""

from __future__ import annotations

from typing import Mapping, cast

from .records import CommandBody, ShownCard
from .rules import Rule
from .ships import Ship


class Card:
    def __init__(self, ship: Ship, speed: str = "") -> None:
        self.ship = ship
        self.shown: ShownCard = {"speed": speed, "badges": [], "actions": [], "notes": [], "acted": [], "figures": {}}
        """`figures` is for whatever else the rule set's own screens show."""

    def badge(self, id: str, label: str) -> None:
        self.shown["badges"].append({"id": id, "label": label})

    def action(
        self, label: str, hint: str, command: Mapping[str, object], targets: str | list[str] | None = None
    ) -> None:
        """A button, commonest first. `hint` states what the player vouches for by pressing it.

        The screen asks for any key that the command still lacks. `targets` is `enemy`, `friend` or a list of ids.
        """
        body = cast("CommandBody", {"ship": self.ship["id"]} | dict(command))
        self.shown["actions"].append({"label": label, "hint": hint, "command": body, "targets": targets})

    def note(self, rule: Rule, text: str) -> None:
        """A rule that only limits how the model moves."""
        self.shown["notes"].append({"text": text, "rule": rule.id})

    def acted(self, phase: str, has: object = True) -> None:
        """Whether she has done what she may in a phase of this turn. Her tile is then dimmed."""
        if has:
            self.shown["acted"].append(phase)
