"""Commands as a response has them: owed, listed or logged. Each can be sent as it is, whatever server gave it."""

import re
from collections.abc import Collection

from trierarch.engine.values import Values, without
from trierarch.web.schemas.narrowing import COMPONENTS, also, extended, narrowed, none_of, only, record, ref, tagged


def describe_commands(schemas: dict[str, Values], rulesets: Collection[str]) -> None:
    """Adds to the document's schemas, which have `Command` already."""
    mapping = schemas["Command"]["discriminator"]["mapping"]
    whole = {kind: reference.removeprefix(COMPONENTS) for kind, reference in mapping.items()}
    known = "|".join(re.escape(ruleset).replace(r"\-", "-") for ruleset in rulesets)
    foreign = {"type": "string", "pattern": r"^[^.]+\.[^.]", "not": {"pattern": rf"^({known})\."}}
    schemas["CommandKeys"] = _common_keys([schemas[name]["properties"] for name in whole.values()])
    schemas["OtherCommand"] = {
        "description": "A command of a rule set that is not in this document, for a server that has it installed.",
        **record({"type": foreign}),
        **also("CommandKeys"),
    }
    schemas["Command"] |= tagged("type", whole, "OtherCommand")

    aimed = {kind: name for kind, name in whole.items() if "target" in schemas[name]["properties"]}
    for name in aimed.values():
        schemas[f"{name}WithoutTarget"] = schemas[name] | {
            "properties": without(schemas[name]["properties"], ("target",)),
            "required": [key for key in schemas[name]["required"] if key != "target"],
        }
    schemas["CommandWithoutTarget"] = {
        "description": "Add a `target`, and it is a command.",
        **tagged("type", {kind: f"{name}WithoutTarget" for kind, name in aimed.items()}, "OtherCommand"),
    }

    schemas["LaterCommand"] = {
        "description": "A command with a type, a key or a value that is newer than this document.",
        **record({"type": {"type": "string"}}),
        **also("CommandKeys"),
    }
    # By this mapping, generated types take it for an OtherCommand, which they allow to be sent.
    later = {
        "oneOf": [ref("LaterCommand")],
        "discriminator": {"propertyName": "type", "mapping": {"OtherCommand": COMPONENTS + "LaterCommand"}},
    }
    for name in ("Command", "CommandWithoutTarget"):
        schemas[f"Given{name}"] = {"description": f"A {name} that the server gave.", "anyOf": [ref(name), later]}
    schemas["Targets"]["properties"]["command"] = ref("CommandWithoutTarget")
    _actions(schemas)


def _common_keys(commands: list[Values]) -> Values:
    """Such as `id` and `dice`. A key can be read from a union only if each of its members has it."""
    common = {key: schema for key, schema in commands[0].items() if all(key in other for other in commands)}
    return {"description": "What any command may have.", **record(without(common, ("type",)), required=False)}


def _actions(schemas: dict[str, Values]) -> None:
    """A listed action's `kind` says how much of a command it has."""
    partial = {"description": "It lacks what `kind` says.", **record({"type": {"type": "string"}})}
    shared = extended(schemas["LegalAction"], {"command": partial})
    targets = shared["properties"]["targets"]
    forms: dict[str, dict[str, Values]] = {
        "ready": {"command": ref("GivenCommand")},
        "targeted": {"command": ref("GivenCommandWithoutTarget"), "targets": targets | {"type": "array"}},
        "open": {},
    }
    names = {kind: f"{kind.title()}Action" for kind in forms}
    for kind, own in forms.items():
        schemas[names[kind]] = extended(shared, {"kind": only(kind), **own})
    schemas["OtherAction"] = extended(shared, {"kind": none_of(forms)})
    about = "Something that the rules accept now. Whatever its `kind`, its `example` is a whole command."
    union = schemas["LegalActionByKind"] = {"description": about, **tagged("kind", names, "OtherAction")}
    schemas["LegalAction"] = narrowed(shared, "LegalActionByKind", union)
