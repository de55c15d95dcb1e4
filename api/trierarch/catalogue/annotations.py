"""Reads type annotations into shapes: the JSON descriptions that checking, forms, schemas and docs all work from."""

import inspect
import types
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from trierarch.engine.fields import Field
from trierarch.engine.ships import Ship
from trierarch.engine.words import INCH, spelled

Shape = dict[str, Any]

_PLAIN: dict[Any, str] = {bool: "flag", int: "whole", str: "text", Any: "any"}


def choices(values: Any, labels: Mapping[Any, str]) -> list[Shape]:
    return [{"value": value, "label": labels.get(value) or spelled(str(value))} for value in values]


class ShapeReader:
    """`special` gives the shapes of the kinds that differ by rule set, such as `ship-order`."""

    def __init__(self, limits: Mapping[str, int]) -> None:
        self.limits = limits
        self.special: dict[str, Shape] = {}

    def record(self, typed_dict: Any) -> Shape:
        hints = get_type_hints(typed_dict, include_extras=True) if typed_dict else {}
        title = {"title": typed_dict.__name__} if typed_dict else {}
        return {"kind": "record", **title, "fields": [self._field(name, hint) for name, hint in hints.items()]}

    def inputs(self, function: Callable[..., Any]) -> Shape:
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

    def outcome(self, function: Callable[..., Any]) -> Shape | None:
        hint = get_type_hints(function, include_extras=True)["return"]
        return None if hint is types.NoneType else self.record(hint)

    def _field(self, name: str, hint: Any) -> Shape:
        shape = self.shape(hint)
        return {"name": name, "label": spelled(name), "required": "default" not in shape} | shape

    def shape(self, hint: Any) -> Shape:
        hint, facts = _unwrapped(hint)
        labels = facts.pop("labels", {})
        if isinstance(facts.get("high"), str):
            facts["high"] = self.limits[facts["high"]]
        if facts.get("kind") in self.special:
            return self.special[facts["kind"]] | {key: fact for key, fact in facts.items() if key != "kind"}
        return self._bare(hint, labels) | facts

    def _bare(self, hint: Any, labels: Mapping[Any, str]) -> Shape:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return {"kind": "choice", "choices": choices(arguments, labels)}
        if origin in (list, tuple) or getattr(origin, "__name__", "") == "Sequence":
            return {"kind": "list", "item": self.shape(arguments[0])}
        if origin is dict:
            return {"kind": "map", "key": self.shape(arguments[0]), "item": self.shape(arguments[1])}
        if is_typeddict(hint):
            is_ship = set(Ship.__annotations__) <= set(hint.__annotations__)
            return {"kind": "ship", "low": 1, "high": 32} if is_ship else self.record(hint)
        if hint in _PLAIN:
            return {"kind": _PLAIN[hint]}
        raise TypeError(f"{hint!r} has no shape. Use bool, int, str, Literal, list, dict or a TypedDict.")


def _unwrapped(hint: Any) -> tuple[Any, Shape]:
    """The type inside any `Annotated` and `| None`, and what those say of it."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner, facts = _unwrapped(arguments[0])
        for mark in arguments[1:]:
            if isinstance(mark, Field):
                facts |= mark.facts
        return inner, facts
    if origin in (Union, types.UnionType):
        (only,) = (argument for argument in arguments if argument is not types.NoneType)
        inner, facts = _unwrapped(only)
        return inner, facts | {"nullable": True}
    return hint, {}


def _as_json(shape: Shape, default: Any) -> Any:
    if shape["kind"] == "distance" and default:
        return default / INCH if default % INCH else default // INCH
    return list(default) if isinstance(default, tuple) else default
