"""The two bodies whose keys depend on one of their values: a command, and a battle's set-up."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import TypeVar, cast

from marshmallow import Schema

from trierarch.engine.records import FieldShape, Shape
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.engine.values import Values
from trierarch.web.schemas.shapes import EitherShape, Schemas, camel

AnyShape = TypeVar("AnyShape", bound=Shape)


def _tagged(members: list[FieldShape], tag: str, value: str) -> Shape:
    only = FieldShape(name=tag, label=tag, kind="choice", choices=[{"value": value, "label": value}], required=True)
    return {"kind": "record", "fields": [only if field["name"] == tag else field for field in members]}


def setups(rulebooks: Mapping[str, Rulebook], makers: Mapping[str, Schemas]) -> dict[str, type[Schema]]:
    """By `ruleset`."""
    return {
        ruleset: makers[ruleset].record(
            _tagged(book.page["battle_order"]["fields"], "ruleset", ruleset), "Setup", is_request=True
        )
        for ruleset, book in rulebooks.items()
    }


def commands(rulebooks: Mapping[str, Rulebook], makers: Mapping[str, Schemas]) -> dict[str, type[Schema]]:
    """By `type`."""
    shapes: dict[str, list[tuple[Schemas, Shape]]] = {}
    pages = {}
    for ruleset, book in rulebooks.items():
        for page in book.page["commands"]:
            pages[page["id"]] = page
            shapes.setdefault(page["id"], []).append((makers[ruleset], book.shape("command", page["id"])))
    shared, schemas = Schemas(""), {}
    for kind, each in shapes.items():
        maker = each[0][0] if kind.startswith(tuple(f"{ruleset}." for ruleset in rulebooks)) else shared
        members = [
            _merged([(owner, shape["fields"][place]) for owner, shape in each], maker is shared)
            for place in range(len(each[0][1]["fields"]))
        ]
        name = camel(kind).removeprefix(maker.prefix) + "Command"
        schemas[kind] = maker.record(_tagged(members, "type", kind), name, is_request=True)
        schemas[kind].__doc__ = pages[kind]["help"]
    return schemas


def _merged(options: Sequence[tuple[Schemas, AnyShape]], is_shared: bool) -> AnyShape:
    """One key of a command, as each rule set has it. Their ships and settings differ, so their records do."""
    merged = copy(options[0][1])
    if is_shared and merged["kind"] == "list":
        merged["item"] = _merged([(maker, shape["item"]) for maker, shape in options], is_shared)
    elif is_shared and merged["kind"] == "record":
        merged["kind"], cast(EitherShape, merged)["by_ruleset"] = "either", list(options)
    return merged


def one_of(tag: str, schemas: Mapping[str, type[Schema]], description: str) -> Values:
    references = {value: f"#/components/schemas/{schema.__name__}" for value, schema in schemas.items()}
    return {
        "description": description,
        "oneOf": [{"$ref": reference} for reference in references.values()],
        "discriminator": {"propertyName": tag, "mapping": references},
    }
