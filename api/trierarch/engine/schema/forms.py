"""Checks that stored records have their form. A log may have 50,000 entries, so this is far lighter than `shapes`.

It copies nothing, stops at the first fault, looks at no text, and lets through keys that it does not know.
"""

from __future__ import annotations

from ..problems import invalid
from ..records import Shape
from ..values import Json

_TYPES = {"whole": int, "flag": bool, "list": list, "named": dict, "map": dict, "command": dict}
_WORDS = {str: "text", int: "a whole number", bool: "true or false", dict: "an object", list: "a list"}


class FormCheck:
    def __init__(self, records: dict[str, Shape]) -> None:
        self._fields = {
            title: [(field["name"], _enough(field), field) for field in record["fields"]]
            for title, record in records.items()
        }

    def check(self, title: str, value: Json, pointer: str) -> None:
        fault = self._fault({"kind": "named", "title": title}, value)
        if fault:
            raise invalid(pointer + fault[0], fault[1])

    def _fault(self, shape: Shape, value: Json) -> tuple[str, str] | None:
        """Where a value departs from a shape, and how."""
        kind = shape["kind"]
        if value is None and shape.get("nullable"):
            return None
        if kind == "choice":
            values = [choice["value"] for choice in shape["choices"]]
            return None if value in values else ("", "Choose one of: " + ", ".join(values) + ".")
        if kind == "whole" and shape.get("high"):
            fits = type(value) is int and shape["low"] <= value <= shape["high"]
            return None if fits else ("", f"Give a whole number from {shape['low']} to {shape['high']}.")
        found, wanted = type(value), _TYPES.get(kind, str)
        if found is not wanted:
            return "", f"Give {_WORDS[wanted]}."
        if kind == "list":
            for index, item in enumerate(value):
                fault = self._fault(shape["item"], item)
                if fault:
                    return f"/{index}{fault[0]}", fault[1]
        elif kind == "named":
            for name, enough, field in self._fields[shape["title"]]:
                if name not in value:
                    if field["required"]:
                        return "/" + name, "This is required."
                elif type(value[name]) is not enough:
                    fault = self._fault(field, value[name])
                    if fault:
                        return "/" + name + fault[0], fault[1]
        return None


def _enough(shape: Shape) -> type | None:
    """The type of which any value fits the shape, if there is one."""
    return None if shape["kind"] in ("choice", "list", "named") or shape.get("high") else _TYPES.get(shape["kind"], str)
