"""marshmallow schemas from the catalogue's shapes, so that a procedure or a command is declared only once."""

import re
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from trierarch.store.db.database import Json
from trierarch.web.schemas.fields import Flag, Number, Open, Whole

_SAMPLE_IDS = {"ship": "rome-1", "ship-id": "rome-1", "side": "rome", "squadron": "rome-s1"}


class Either(fields.Field[Any]):
    """Takes what any of its options takes. A command of every battle has one option for each rule set."""

    def __init__(self, options: list[fields.Field[Any]], **rest: Any) -> None:
        super().__init__(**rest)
        self.options = options

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        for option in self.options:
            try:
                return option.deserialize(value)
            except ValidationError:
                continue
        raise ValidationError("No rule set takes this.")


def camel(words: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[^A-Za-z0-9]+", words))


class Schemas:
    """Makes one rule set's schemas. Requests are closed and bounded. Responses are open, so that they can grow."""

    def __init__(self, ruleset: str) -> None:
        self.prefix = camel(ruleset)
        self._made: dict[str, tuple[str, type[Schema]]] = {}

    def record(self, shape: Json, name: str, *, is_request: bool) -> type[Schema]:
        name = self.prefix + name
        # Two records may share a title, and one record may be both sent and returned.
        gist = repr((is_request, shape["fields"]))
        while name in self._made and self._made[name][0] != gist:
            name += "Input" if is_request else "Output"
        if name not in self._made:
            members = {
                f"field_{each['name']}": self.field(
                    each, is_request=is_request, data_key=each["name"], required=each["required"] or not is_request
                )
                for each in shape["fields"]
            }
            self._made[name] = gist, (Schema if is_request else Open).from_dict(members, name=name)
        return self._made[name][1]

    def field(self, shape: Json, *, is_request: bool, **options: Any) -> fields.Field[Any]:
        kind = shape["kind"]
        words = [shape.get("help"), "In inches." if kind == "distance" else None]
        if kind == "choice" and not is_request:
            words.append("Known values: " + ", ".join(f"`{each['value']}`" for each in shape["choices"]) + ".")
        metadata: Json = {"description": " ".join(filter(None, words))} if any(words) else {}
        if is_request and shape.get("default") is not None and kind not in ("list", "map", "record"):
            metadata["description"] = f"{metadata.get('description', '')} Default: {_json(shape['default'])}.".strip()
        options |= {"allow_none": bool(shape.get("nullable")) or kind == "any", "metadata": metadata}
        if is_request:
            options["validate"] = _bounds(shape, metadata)
        match kind:
            case "record":
                name = shape.get("title") or camel(shape.get("name", "record"))
                return fields.Nested(self.record(shape, name, is_request=is_request), **options)
            case "list":
                return fields.List(self.field(shape["item"], is_request=is_request), **options)
            case "map":
                keys, values = (self.field(shape[part], is_request=is_request) for part in ("key", "item"))
                return fields.Dict(keys=keys, values=values, **options)
            case "either":
                return Either([maker.field(each, is_request=True) for maker, each in shape["options"]], **options)
            case "choice":
                return _PLAIN[_CHOICE_KINDS[type(shape["choices"][0]["value"])]](**options)
        return _PLAIN.get(kind, fields.String)(**options)


_PLAIN: dict[str, type[fields.Field[Any]]] = {
    "whole": Whole,
    "distance": Number,
    "flag": Flag,
    "text": fields.String,
    "any": fields.Raw,
    "command": fields.Dict,
}
_CHOICE_KINDS = {str: "text", int: "whole", bool: "flag"}


def _json(value: object) -> str:
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"


def _bounds(shape: Json, metadata: Json) -> list[Any]:
    kind, low, high = shape["kind"], shape.get("low"), shape.get("high")
    if kind == "choice":
        return [validate.OneOf([each["value"] for each in shape["choices"]])]
    checks: list[Any] = []
    if low is not None or high is not None:
        checks.append((validate.Range if kind in ("whole", "distance") else validate.Length)(low, high))
    if "letters" in shape:
        first = f"(?=[{_ranges(shape['first_letters'])}])" if "first_letters" in shape else ""
        metadata["pattern"] = f"^{first}[{_ranges(shape['letters'])}]*$"
        checks.append(validate.Regexp(metadata["pattern"][:-1] + r"\Z"))
    if shape.get("unique"):
        metadata["uniqueItems"] = True
        checks.append(_no_repeats)
    return checks


def _ranges(letters: str) -> str:
    lower = "abcdefghijklmnopqrstuvwxyz"
    escaped = re.sub(r"([-\\\]^])", r"\\\1", letters)
    return escaped.replace(lower, "a-z").replace(lower.upper(), "A-Z").replace("0123456789", "0-9")


def _no_repeats(items: list[Any]) -> None:
    if len(set(items)) < len(items):
        raise ValidationError("Give each item once.")


def sample(shape: Json) -> Any:
    """A small value that fits a shape, for an example."""
    if shape.get("start") is not None:
        return shape["start"]
    match shape["kind"]:
        case "record":
            return {each["name"]: sample(each) for each in shape["fields"] if each["required"]}
        case "list":
            return [sample(shape["item"]) for _ in range(shape.get("low", 0))]
        case "map" | "command" | "any":
            return {}
        case "choice":
            return shape["choices"][0]["value"]
        case "flag":
            return False
        case "whole" | "distance":
            return max(shape.get("low", 0), min(3, shape.get("high", 3)))
    return shape.get("suggestions", [_SAMPLE_IDS.get(shape["kind"], "a")])[0]
