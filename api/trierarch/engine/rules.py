"""Rules and settings, each of which says where it came from."""

from __future__ import annotations

from typing import Generic, Literal, TypeVar

from .values import Json

Origin = Literal["printed", "base-game", "ruling", "stand-in", "house"]

T = TypeVar("T")


class Rule:
    """One rule in our own words. A ruling or a stand-in also gives its reason."""

    def __init__(self, id: str, title: str, text: str, origin: Origin, reason: str = "") -> None:
        self.id = id
        self.title = title
        self.text = text
        self.origin = origin
        self.reason = reason


class Setting(Generic[T]):
    """A switch or a chart cell that a table may change.

    `facts` bound it (`low` and `high`, or `choices` and their `labels`) and may place it in a chart
    (`chart`, `row`, `column`).
    """

    def __init__(self, id: str, label: str, value: T, origin: Origin, reason: str, facts: dict[str, Json]) -> None:
        self.id = id
        self.label = label
        self.value = value
        self.origin = origin
        self.reason = reason
        self.facts = facts
