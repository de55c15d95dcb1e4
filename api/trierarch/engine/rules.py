"""Rules and settings, each of which says where it came from."""

from __future__ import annotations

from typing import Generic, Literal, Sequence, TypeVar

from .values import Json

Origin = Literal["printed", "base-game", "ruling", "stand-in", "house"]

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Rule:
    """One rule in our own words.

    A printed one gives its `source`, the section or heading of the text. A ruling or a stand-in gives its `reason`.
    """

    def __init__(
        self, id: str, title: str, text: str, origin: Origin, reason: str = "", source: str | None = None
    ) -> None:
        self.id = id
        self.title = title
        self.text = text
        self.origin = origin
        self.reason = reason
        self.source = source


class Setting(Generic[T_co]):
    """A switch or a chart cell that a table may change.

    `facts` bound it (`low` and `high`, or `choices` and their `labels`) and may place it in a chart
    (`chart`, `row`, `column`).
    """

    def __init__(self, id: str, label: str, value: T_co, origin: Origin, reason: str, facts: dict[str, Json]) -> None:
        self.id = id
        self.label = label
        self.value = value
        self.origin = origin
        self.reason = reason
        self.facts = facts


def own_figure(value: T) -> Setting[T]:
    """A number that the players gave one ship in place of a chart's. A step that rests on it is a house rule's."""
    return Setting("", "", value, "house", "", {})


Figures = Sequence["Setting[object]"]
"""The settings and own figures that a step rests on."""
