"""Reads type annotations into shapes: the JSON descriptions that checking, forms, schemas and docs all work from."""

import inspect
import types
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Literal, NotRequired, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from trierarch.engine.fields import Field
from trierarch.engine.records import Choice, CommandBody, FieldShape, Shape
from trierarch.engine.ships import Ship
from trierarch.engine.values import Json, Values, without
from trierarch.engine.words import INCH, spelled

_PLAIN: dict[object, str] = {bool: "flag", int: "whole", str: "text", Json: "any"}


def choices(values: Iterable[object], labels: Mapping[object, str]) -> list[Choice]:
    return [{"value": value, "label": labels.get(value) or spelled(str(value))} for value in values]


class ShapeReader:
    """`special` gives the shapes of the kinds that differ by rule set, such as `ship-order`."""

    left_out: tuple[str, ...] = ("labels", "doc", "example")

    def __init__(self, limits: Mapping[str, int]) -> None:
        self.limits = limits
        self.special: dict[str, Shape] = {}

    def record(self, typed_dict: type | None) -> Shape:
        if typed_dict is None:
            return {"kind": "record", "fields": []}
        hints = get_type_hints(typed_dict, include_extras=True)
        fields = [self._field(name, hint) for name, hint in hints.items()]
        return {"kind": "record", "title": typed_dict.__name__, "fields": fields}

    def inputs(self, function: Callable[..., object]) -> Shape:
        """A function's keyword-only arguments."""
        hints = get_type_hints(function, include_extras=True)
        fields = []
        for name, parameter in inspect.signature(function).parameters.items():
            if parameter.kind is parameter.KEYWORD_ONLY:
                field = self._field(name, hints[name])
                if parameter.default is not parameter.empty:
                    field |= {"required": False, "default": _as_json(field, parameter.default)}
                fields.append(field)
        return {"kind": "record", "fields": fields}

    def outcome(self, function: Callable[..., object]) -> Shape | None:
        hint = get_type_hints(function, include_extras=True)["return"]
        return None if hint is types.NoneType else self.record(hint)

    def _field(self, name: str, hint: object) -> FieldShape:
        if get_origin(hint) is NotRequired:
            return self._field(name, get_args(hint)[0]) | {"required": False}
        shape = self.shape(hint)
        return {"name": name, "label": spelled(name), "required": "default" not in shape, **shape}

    def shape(self, hint: object) -> Shape:
        hint, facts = _unwrapped(hint)
        if isinstance(facts.get("high"), str):
            facts["high"] = self.limits[facts["high"]]
        if facts.get("kind") in self.special:
            bare = self.special[facts.pop("kind")]
        else:
            bare = self._bare(hint, facts.get("labels", {}))
        return cast(Shape, {**bare, **without(facts, self.left_out)})

    def _bare(self, hint: object, labels: Mapping[object, str]) -> Shape:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return {"kind": "choice", "choices": choices(arguments, labels)}
        if origin in (list, tuple) or getattr(origin, "__name__", "") == "Sequence":
            return {"kind": "list", "item": self.shape(arguments[0])}
        if origin is dict:
            return {"kind": "map", "key": self.shape(arguments[0]), "item": self.shape(arguments[1])}
        if hint is CommandBody:
            return {"kind": "command"}
        if is_typeddict(hint):
            return self._nested(cast(type, hint))
        if hint in _PLAIN:
            return {"kind": _PLAIN[hint]}
        raise TypeError(
            f"{hint!r} has no shape. Use bool, int, str, Literal, list, dict or a TypedDict, "
            "and Field(default=…) for a key that may be left out."
        )

    def _nested(self, typed_dict: type) -> Shape:
        is_ship = set(Ship.__annotations__) <= set(typed_dict.__annotations__)
        return {"kind": "ship", "low": 1, "high": 32} if is_ship else self.record(typed_dict)


class RecordReader(ShapeReader):
    """Reads `engine.records`, which refer to each other by name and have types that no request has."""

    def __init__(self, limits: Mapping[str, int], *, documented: bool = False) -> None:
        super().__init__(limits)
        if documented:
            self.left_out = ("labels",)
        self._found: dict[str, Shape] = {}
        self._titled: dict[str, type] = {}

    def records(self, *typed_dicts: type) -> dict[str, Shape]:
        """These and all that they refer to, by title."""
        for typed_dict in typed_dicts:
            self._nested(typed_dict)
        return self._found

    def _bare(self, hint: object, labels: Mapping[object, str]) -> Shape:
        if get_origin(hint) is Union:
            return {"kind": "either", "options": [self.shape(option) for option in get_args(hint)]}
        return {"kind": "number"} if hint is float else super()._bare(hint, labels)

    def _nested(self, typed_dict: type) -> Shape:
        title = typed_dict.__name__
        if self._titled.setdefault(title, typed_dict) is not typed_dict:
            raise TypeError(f"{self._titled[title].__module__} and {typed_dict.__module__} both have a record {title}.")
        if title not in self._found:
            self._found[title] = {"kind": "record"}  # A record may refer to itself.
            self._found[title] = self.record(typed_dict)
            if typed_dict.__doc__ and "doc" not in self.left_out:
                self._found[title]["doc"] = inspect.cleandoc(typed_dict.__doc__)
        return {"kind": "named", "title": title}


def _unwrapped(hint: object) -> tuple[object, Values]:
    """The type inside any `Annotated` and `| None`, and what those say of it."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner, facts = _unwrapped(arguments[0])
        for mark in arguments[1:]:
            if isinstance(mark, Field):
                facts |= mark.facts
        return inner, facts
    if origin in (Union, types.UnionType) and types.NoneType in arguments:
        others = tuple(argument for argument in arguments if argument is not types.NoneType)
        inner, facts = _unwrapped(Union[others])  # noqa: UP007 (of any number of types)
        return inner, facts | {"nullable": True}
    return hint, {}


def _as_json(shape: Shape, default: object) -> object:
    if shape["kind"] == "distance" and isinstance(default, int):
        return default / INCH if default % INCH else default // INCH
    return list(default) if isinstance(default, tuple) else default
