"""What a procedure works with: the dice, this table's settings, and the steps that explain the result."""

from __future__ import annotations

from typing import TypeVar, cast

from .dice import Dice
from .problems import AgainstRules
from .rules import Origin, Rule, Setting
from .values import Json

T = TypeVar("T")


class Table:
    def __init__(self, dice: Dice, settings: dict[str, Json]) -> None:
        self.dice = dice
        self.settings = settings
        self.steps: list[dict[str, str]] = []
        self.verdict = ""
        """The result in a few words. It leaves out running totals, so that it changes only when the result does."""
        self.force = False
        self.forced = False
        self._leaning_on: Origin | None = None

    def setting(self, setting: Setting[T]) -> T:
        """This table's value. A house rule or a stand-in marks the next step as resting on one."""
        value = self.settings.get(setting.id, setting.value)
        if value != setting.value:
            self._leaning_on = "house"
        elif setting.origin == "stand-in" and self._leaning_on is None:
            self._leaning_on = "stand-in"
        return cast("T", value)

    def lean_on(self, origin: Origin) -> None:
        """Marks the next step as resting on a figure that is not a setting, such as one ship's own."""
        self._leaning_on = origin

    def step(self, rule: Rule, text: str) -> None:
        """Adds a line to the sum."""
        self.steps.append(
            {"text": self.dice.caption + text, "rule": rule.id, "origin": self._leaning_on or rule.origin}
        )
        self._leaning_on = None

    def require(self, allowed: object, rule: Rule, refusal: str) -> None:
        """Refuses what the rule forbids. The referee can force it, so the code that follows must cope."""
        if allowed:
            return
        if not self.force:
            raise AgainstRules(refusal, rule=rule.id)
        self.overrule(rule, refusal)

    def overrule(self, rule: Rule, refusal: str) -> None:
        self.forced = True
        self.steps.append({"text": "Allowed by the referee: " + refusal, "rule": rule.id, "origin": "house"})
