"""Response schemas, read from the engine's records."""

from marshmallow import Schema, fields

from trierarch.catalogue.annotations import RecordReader
from trierarch.engine.fields import LIMITS
from trierarch.engine.records import Shape
from trierarch.engine.rules import Origin
from trierarch.engine.values import Json, by_name
from trierarch.web.schemas.fields import Described, Open
from trierarch.web.schemas.narrowing import NARROWING, also, usually

_PUBLISHED_AS = {"ProblemBody": "Problem", "DieName": "Die", "ScoreEvent": "ScoreUpdate"}
_PLAIN: dict[str, type[fields.Field[Json]]] = {
    "whole": fields.Integer,
    "number": fields.Float,
    "flag": fields.Boolean,
    "any": fields.Raw,
    "command": fields.Dict,
    "map": fields.Dict,
}

_reader = RecordReader(LIMITS, documented=True)
_schemas: dict[str, type[Schema]] = {}


def schema_of(record: type) -> type[Schema]:
    """The same class each time, so that the document has it once."""
    _reader.records(record)
    return _schema(record.__name__)


def _schema(title: str) -> type[Schema]:
    if title not in _schemas:
        members = {field["name"]: _field(field, field["required"]) for field in _reader.records()[title]["fields"]}
        _schemas[title] = Open.from_dict(dict(members), name=_PUBLISHED_AS.get(title, title))
    return _schemas[title]


def _field(shape: Shape, required: bool = False) -> fields.Field[Json]:
    words = [shape.get("doc") or shape.get("help"), known_values(shape) if shape["kind"] == "choice" else None]
    metadata: dict[str, object] = {"description": " ".join(filter(None, words))} if any(words) else {}
    if "example" in shape:
        metadata["examples"] = [shape["example"]]
    if shape["kind"] == "command":
        metadata[NARROWING] = also("GivenCommand", nullable=shape.get("nullable", False))
    elif shape["kind"] == "map" and by_name(shape).get("name") == "outcome":
        metadata[NARROWING] = usually("AnyOutcome", nullable=shape.get("nullable", False))
    options: Described = {"required": required, "allow_none": shape.get("nullable", False), "metadata": metadata}
    match shape["kind"]:
        case "named":
            return fields.Nested(_schema(shape["title"]), **options)
        case "list":
            return fields.List(_field(shape["item"]), **options)
        case "map" if shape["item"]["kind"] != "any":
            return fields.Dict(fields.String(), _field(shape["item"]), **options)
    return _PLAIN.get(shape["kind"], fields.String)(**options)


def known_values(choice: Shape) -> str:
    """A response's choices are listed in words, since later releases may add to them."""
    return "Known values: " + ", ".join(f"`{each['value']}`" for each in choice["choices"]) + "."


ORIGINS = known_values(_reader.shape(Origin))
