"""The columns of a rule set's roster, and the headings that people give them."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from trierarch.engine.records import FieldShape, Shape
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.engine.values import by_name

SIDE, SQUADRON = "side", "squadron"


@dataclass(frozen=True, eq=False)
class Column:
    heading: str
    """As we write it."""
    shape: Shape
    path: tuple[str, ...]
    """Where its value goes in a set-up row: a key, or a key and one of its members."""
    of_side: bool = False
    """Whether it describes the whole side, and not the row's ships."""


def plain(text: str) -> str:
    """Letters and digits only, in lower case and without accents."""
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum() or letter == "#"
    )


def side_key(name: str | None) -> str:
    """Equal for two spellings of one side, such as "Rome." and "ROME"."""
    return plain(name or "") or name or ""


def side_fields(rulebook: Rulebook) -> list[FieldShape]:
    """The keys that a rule set adds to a side."""
    sides = next(field for field in rulebook.page["battle_order"]["fields"] if field["name"] == "sides")
    return [field for field in sides["item"]["fields"] if field["name"] not in ("id", "name", "squadrons")]


def state_fields(rulebook: Rulebook) -> list[FieldShape]:
    """What an exported roster says of a ship's present state. Each is headed "… now", and is not read back."""
    fixed = {field["name"] for field in rulebook.page["ship_order"]["fields"] if field["kind"] != "whole"}
    fields = [
        field for field in rulebook.page["ship"]["fields"] if field.get("adjustable") and field["name"] not in fixed
    ]
    return [field for field in fields if not field["name"].endswith("_max")]


def known_words(shape: Shape) -> list[str]:
    return [str(choice["value"]) for choice in shape.get("choices", ())] or list(shape.get("suggestions", ()))


class Columns:
    def __init__(self, rulebook: Rulebook) -> None:
        name: Shape = {"kind": "text", "low": 1, "high": rulebook.page["limits"]["name"]}
        self.all = [
            Column(SIDE, name | {"aliases": ["fleet", "navy"]}, (SIDE,)),
            *(Column(field["name"], field, (field["name"],), of_side=True) for field in side_fields(rulebook)),
            Column(SQUADRON, name | {"aliases": ["sqn", "sqdn", "division", "div"]}, (SQUADRON,)),
        ]
        order = {"number": 0, "count": 1, "name": 2, "type": 3}
        for field in sorted(rulebook.page["ship_order"]["fields"], key=lambda field: order.get(field["name"], 4)):
            self.all += _columns_of(field)
        self._by_heading: dict[str, Column] = {}
        surest_first: tuple[Callable[[Column], list[str]], ...] = (
            lambda column: [column.heading, *column.shape.get("aliases", ())],
            lambda column: [by_name(column.shape).get("label", column.heading)],
            lambda column: [column.heading + "s", column.heading.removesuffix("s"), column.heading + " name"],
        )
        for spellings in surest_first:
            for column in self.all:
                for heading in spellings(column):
                    self._by_heading.setdefault(plain(heading), column)

    def headed(self, heading: str) -> Column | None:
        """The column with this heading, less any remark in brackets."""
        return self._by_heading.get(plain(heading)) or self._by_heading.get(plain(re.sub(r"[(\[].*", "", heading)))

    def count_in(self, row: list[str]) -> int:
        return len({self.headed(cell) for cell in row if len(cell) < 60} - {None})


def _columns_of(field: FieldShape) -> list[Column]:
    """A map of counts with known keys has a column for each of them."""
    name = field["name"]
    if field["kind"] == "map" and field["item"]["kind"] == "whole" and known_words(field["key"]):
        counts = [Column(key, field["item"] | {"low": 0}, (name, key)) for key in known_words(field["key"])]
        return [*counts, Column(f"other {name}", field | {"aliases": [name]}, (name,))]
    return [Column(name, field, (name,))]
