"""JSON Schema for a response that takes one of several known forms, or a form that only a later server knows.

The forms go inside an `allOf`, beside the fields that all of them share. A generator that can narrow a union, such as
openapi-typescript, gives each its own type. One that cannot, such as openapi-python-client, gives the one shared class.
"""

from collections.abc import Iterable, Mapping

from trierarch.engine.values import Values, without

COMPONENTS = "#/components/schemas/"
NARROWING = "narrowing"
"""The key, in a marshmallow field's metadata, of keywords to add to its schema."""


def ref(name: str) -> Values:
    return {"$ref": COMPONENTS + name}


def record(properties: Mapping[str, Values], *, required: bool = True) -> Values:
    """An object that may have other keys too."""
    demanded = {"required": sorted(properties)} if required and properties else {}
    return {"type": "object", "properties": dict(properties), **demanded, "additionalProperties": True}


def extended(base: Values, properties: Mapping[str, Values]) -> Values:
    """A record with these properties too, each in place of any of its own by that name."""
    required = sorted({*base.get("required", ()), *properties})
    return base | {"properties": base["properties"] | dict(properties), "required": required}


def only(value: str) -> Values:
    return {"type": "string", "const": value}


def none_of(values: Iterable[str]) -> Values:
    return {"type": "string", "not": {"enum": list(values)}}


def tagged(tag: str, known: Mapping[str, str], other: str) -> Values:
    """One of the `known` schemas, by the value of `tag`. Generated types show any other value as the name `other`."""
    return {
        "oneOf": [ref(name) for name in (*known.values(), other)],
        "discriminator": {"propertyName": tag, "mapping": {value: COMPONENTS + name for value, name in known.items()}},
    }


def narrowed(shared: Values, name: str, union: Values) -> Values:
    """A record that is one of the tagged union of this name, each of whose forms has the shared fields too.

    The discriminators have openapi-typescript take each field from the form alone. Otherwise a list would be two
    intersected arrays, whose items TypeScript reads from only one of them.
    """
    tag = {"discriminator": union["discriminator"]}
    return {"description": union["description"], **tag, "allOf": [{"oneOf": [ref(name)]}, shared | tag]}


def also(name: str, *, nullable: bool = False) -> Values:
    """Keywords for an object that fits that union too."""
    return {"allOf": [{"anyOf": [ref(name), {"type": "null"}] if nullable else [ref(name)]}]}


def usually(name: str, *, nullable: bool = False) -> Values:
    """Keywords for an object whose keys have the types in that schema, unless its rule set is not in this document."""
    return {"allOf": [{"anyOf": [ref(name), ref("OtherValues"), *([{"type": "null"}] if nullable else [])]}]}


def other_values() -> Values:
    """A schema that any object fits, and that openapi-typescript writes as `never`, so that it drops out of a union.

    Were it just an object, openapi-fetch would make `{}` of it, and no key of the union could be read. The generator
    takes a key with a `default` to be required, and no TypeScript value has one key with two values.
    """
    clash = [{"anyOf": [{"properties": {"": {"const": value, "default": value}}}]} for value in (0, 1)]
    about = "The values of a rule set that is not in this document. Any object fits; TypeScript reads this as `never`."
    return {"description": about, "allOf": [{"type": "object"}, *clash]}


def pooled(records: Iterable[Values], description: str) -> Values:
    """The properties of all of them, each optional. One that they disagree about has any of its types."""
    options: dict[str, list[Values]] = {}
    for each in records:
        for name, schema in each["properties"].items():
            found = options.setdefault(name, [])
            if all(without(schema, ("description",)) != without(other, ("description",)) for other in found):
                found.append(schema)
            elif schema not in found:  # Two games mean different things by it.
                found[:] = [without(other, ("description",)) for other in found]
    properties = {name: found[0] if len(found) == 1 else {"anyOf": found} for name, found in options.items()}
    return {"description": description} | record(properties, required=False)
