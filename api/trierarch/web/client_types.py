"""Print the Python client's types, read from an OpenAPI document: `python -m trierarch.web.client_types FILE`."""

import json
import keyword
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import yaml

from trierarch.engine.values import Values, without
from trierarch.web.schemas.narrowing import COMPONENTS, extended, pooled, record, ref
from trierarch.web.schemas.shapes import camel

_PREAMBLE = '''"""What a Trierarch server answers with. Generated from the OpenAPI document by `make generated`.

The values are plain dicts, and a later server may give them more keys. A name that starts with Other stands for
whatever a plug-in or a later release adds to a union. Its tag is typed as that name, and is some value not listed here.
"""

from typing import Literal, NotRequired, Protocol, TypeAlias, TypedDict, overload

from trierarch.client.events import ByName, Event
'''
_PLAIN = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def declarations(api: Values) -> str:
    schemas = dict(api["components"]["schemas"])
    answers = dict(_answers(api))
    # One method runs every procedure, so one type has to serve for all their outcomes.
    procedures = [name.removeprefix("resolve_") for name in answers if name.startswith("resolve_")]
    resolutions = [schemas[answers.pop(f"resolve_{name}")] for name in procedures]
    odds, *_ = [schemas[answers.pop(f"odds_{name}")] for name in procedures]
    outcomes = [schemas[_name(each["properties"]["outcome"])] for each in resolutions]
    schemas["ProcedureOutcome"] = pooled(outcomes, "The keys of every procedure's outcome.")
    outcome, chance = {"outcome": ref("ProcedureOutcome")}, schemas[_name(odds["properties"]["outcomes"]["items"])]
    schemas["ProcedureChance"] = extended(chance, outcome)
    schemas["ProcedureResolution"] = extended(resolutions[0], outcome)
    schemas["ProcedureOdds"] = extended(odds, {"outcomes": {"type": "array", "items": ref("ProcedureChance")}})

    writer = _Writer(schemas)
    for name in ("Command", *answers.values(), "StreamEvent", "ProcedureResolution", "ProcedureOdds"):
        writer.declare(name)
    return "\n\n".join([_PREAMBLE, *writer.written.values(), _command_method(writer.entries)])


def _command_method(entries: Mapping[str, str]) -> str:
    forms = [(f"Literal[{kind!r}]", entry) for kind, entry in entries.items()] + [("str", "Entry")]
    lines = ['"""A method whose entry has the outcome of the type of command that it was given."""']
    for kind, entry in forms:
        lines += ["@overload", f"def __call__(self, type: {kind}, /, **keys: object) -> {entry}: ..."]
    return "class CommandMethod(Protocol):\n" + "".join(f"    {line}\n" for line in lines)


def _answers(api: Values) -> Iterator[tuple[str, str]]:
    """Each operation's id, with the name of what it answers in JSON."""
    for path in api["paths"].values():
        for operation in without(path, ("parameters",)).values():
            for response in operation["responses"].values():
                if answer := response.get("content", {}).get("application/json"):
                    yield operation["operationId"], _name(answer["schema"])


def _name(reference: Values) -> str:
    return str(reference["$ref"]).removeprefix(COMPONENTS)


def _union(types: Iterable[str]) -> str:
    members = dict.fromkeys(member for each in types for member in ([each] if "[" in each else each.split(" | ")))
    return " | ".join(sorted(members, key=lambda member: member == "None"))


def _docstring(schema: Values) -> list[str]:
    text = schema.get("description", "").replace("\\", "\\\\").replace('"', "'")
    return textwrap.wrap(f'"""{text}"""', 116, break_long_words=False) if text else []


class _Writer:
    """Writes each type after those that it refers to."""

    def __init__(self, schemas: Mapping[str, Values]) -> None:
        self.schemas = schemas
        self.written: dict[str, str] = {}
        self.entries: dict[str, str] = {}
        self._begun: set[str] = set()

    def declare(self, name: str) -> str:
        if name not in self._begun:
            self._begun.add(name)
            self.written[name] = self._declaration(name, self.schemas[name])
        return name

    def _declaration(self, name: str, schema: Values) -> str:
        if {"$ref": COMPONENTS + name} in self.schemas["StreamEvent"]["oneOf"]:
            return self._event(name, schema["properties"])
        forms = self._also(schema) if "allOf" in schema else schema
        if "properties" in forms:
            return self._record(name, schema)
        if "properties" in schema:
            union = self._by_command(name, without(schema, ("allOf",)), forms["allOf"][0]["oneOf"])
        else:
            union = self._type(forms, name)
        return "\n".join([f"{name}: TypeAlias = {union}", *_docstring(schema), ""])

    def _also(self, schema: Values) -> Values:
        """The schema by which `narrowing` has said more about this one."""
        ((reference, *_),) = schema["allOf"][0].values()
        return self.schemas[_name(reference)]

    def _event(self, name: str, properties: Values) -> str:
        event, data = self._type(properties["event"], name), self._type(properties["data"], name)
        return f"class {name}(Event, metaclass=ByName):\n    name: {event}\n    data: {data}\n"

    def _by_command(self, name: str, shared: Values, forms: list[Values]) -> str:
        """A type for each command, since mypy narrows an entry by `entry["command"]["type"]`."""
        base, varying = f"_{name}", ("command", "outcome")
        self.written[base] = self._record(base, shared | {"properties": without(shared["properties"], varying)})
        commands = self.schemas["Command"]["discriminator"]["mapping"]
        names = []
        for form in forms:
            kind = form["properties"]["command"]["properties"]["type"].get("const")
            command = {"$ref": commands[kind]} if kind else ref("OtherCommand")
            own = {key: form["properties"].get(key, shared["properties"][key]) for key in varying}
            names.append(_name(command).removesuffix("Command") + name)
            self.written[names[-1]] = self._record(names[-1], record(own | {"command": command}), base)
            if name == "Entry" and "outcome" in form["properties"]:
                self.entries[kind] = names[-1]
        return _union(names)

    def _record(self, name: str, schema: Values, base: str = "TypedDict") -> str:
        properties = schema["properties"]
        if "allOf" in schema:
            properties = properties | without(self._also(schema)["properties"], tuple(properties))
        types = {}
        for key, member in properties.items():
            type = self._type(member, name, key)
            if (self._begun - self.written.keys()).intersection(re.findall(r"\w+", type)) - {name}:
                type = repr(type)  # It holds this record, so it comes later.
            types[key] = type if key in schema.get("required", ()) else f"NotRequired[{type}]"
        if not all(key.isidentifier() and not keyword.iskeyword(key) for key in types):
            members = ", ".join(f"{json.dumps(key)}: {type}" for key, type in types.items())
            return f'{name} = TypedDict("{name}", {{{members}}})\n'
        lines = [*_docstring(schema), *(f"{key}: {type}" for key, type in types.items())] or ["pass"]
        return f"class {name}({base}):\n" + "".join(f"    {line}\n" for line in lines)

    def _type(self, schema: Values, owner: str, key: str = "") -> str:
        if "$ref" in schema:
            return self.declare(_name(schema).removeprefix("Given"))  # In Python, a GivenCommand is a Command.
        if options := schema.get("oneOf") or schema.get("anyOf"):
            return _union([self._type(option, owner, key) for option in options])
        if "not" in schema:
            return f'Literal["{owner}"]'
        if "const" in schema or "enum" in schema:
            values = schema.get("enum", [schema.get("const")])
            listed = ", ".join(repr(value) for value in values if value is not None)
            return f"Literal[{listed}]" + (" | None" if None in values else "")
        if "type" not in schema:
            return "object"
        kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        return _union([_PLAIN.get(kind) or self._container(kind, schema, owner, key) for kind in kinds])

    def _container(self, kind: str, schema: Values, owner: str, key: str) -> str:
        if kind == "array":
            return f"list[{self._type(schema['items'], owner, key)}]"
        if schema.get("properties"):
            name = owner + camel(key)
            self.written[name] = self._record(name, schema)
            return name
        if "allOf" in schema:
            return self._type(schema["allOf"][0]["anyOf"][0], owner, key)
        item = schema.get("additionalProperties")
        return f"dict[str, {self._type(item, owner, key) if isinstance(item, dict) else 'object'}]"


if __name__ == "__main__":
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    sys.stdout.buffer.write(declarations(yaml.load(Path(sys.argv[1]).read_bytes(), loader)).encode())
