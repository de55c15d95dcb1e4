"""Rules and settings, each of which says where it came from."""

from __future__ import annotations

from typing import Generic, Literal, Sequence, TypeVar

from .values import Json
from .words import low_faces, signed

Origin = Literal["printed", "base-game", "ruling", "stand-in", "house"]

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Rule:
    """One rule in our own words.

    A printed one gives its `source`, the section or heading of the text. A ruling or a stand-in gives its `reason`.

    Words that a setting can make untrue are marked. `{7|target}` reads 7 until a table changes `target`, and then
    gives its number: with a sign, or as faces ("a 1 or 2"), if the usual one is written so. `{both|payer|the winner}`
    gives the last part instead, where `#` is the new value. An id that ends in a full stop stands for a whole chart.
    """

    def __init__(
        self, id: str, title: str, text: str, origin: Origin, reason: str = "", source: str | None = None
    ) -> None:
        self.id = id
        self.title = title
        self.marked = text
        self.text = self.worded({})
        self.origin = origin
        self.reason = reason
        self.source = source

    def worded(self, changed: dict[str, Json]) -> str:
        """The text at a table that has changed these settings from their usual values."""
        pieces = self.marked.split("{")
        for index, piece in enumerate(pieces[1:], 1):
            end = piece.find("}")
            mark = piece[: max(0, end)].split("|")
            pieces[index] = _filled(mark, changed) + piece[end + 1 :] if len(mark) > 1 else "{" + piece
        return "".join(pieces)


def _filled(mark: list[str], changed: dict[str, Json]) -> str:
    usual, id = mark[:2]
    values = [value for key, value in changed.items() if key == id or (id.endswith(".") and key.startswith(id))]
    if not values:
        return usual
    if len(mark) > 2:
        return mark[2].replace("#", str(values[0]))
    if usual.startswith("a 1") or usual.startswith("1 to "):
        return low_faces(values[0])
    return signed(values[0]) if usual[0] in "+−" else str(values[0])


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
