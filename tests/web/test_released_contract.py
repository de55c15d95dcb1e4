"""The OpenAPI document only grows: it takes every request that a release took, and its answers have what they had."""

import copy
from pathlib import Path

import pytest
import yaml

from tests.released import RELEASED, read

WORDS = {"description", "summary", "title", "example", "examples", "info", "tags"}
BY_NAME = {"properties", "headers", "mapping"}
LOOSER = {
    **dict.fromkeys(("minimum", "minLength", "minItems", "minProperties"), lambda was, now: now <= was),
    **dict.fromkeys(("maximum", "maxLength", "maxItems", "maxProperties"), lambda was, now: now >= was),
    "enum": lambda was, now: all(value in now for value in was),
}


class Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.references = old, new, {}

    def losses(self):
        lost = [f"/components/schemas/{name}" for name in self.old["components"]["schemas"]]
        lost = [path for path in lost if path.split("/")[-1] not in self.new["components"]["schemas"]]
        return lost + self.lost(self.old["paths"], self.new["paths"], "", sent=False)

    def lost(self, was, now, path, sent, by_name=False):
        """The paths of what is gone. `sent` is true within a request."""
        if isinstance(was, list) and isinstance(now, list):
            return [f"{path}/{index}" for index, item in enumerate(was) if not self.is_among(item, now, sent)]
        if not isinstance(was, dict) or not isinstance(now, dict):
            return [] if was == now else [path]
        if "$ref" in was or "$ref" in now:
            return self.lost_behind_references(was, now, path, sent)
        if was.get("additionalProperties") == {} and "properties" not in was:  # It may now say what is inside.
            return [] if types_of(self.old, was) == types_of(self.new, now) else [f"{path}/type"]
        lost = [] if by_name else self.newly_demanded(was, now, path) if sent else []
        for key, value in was.items():
            if not by_name and (key in WORDS or (sent and key == "required")):
                continue
            if key not in now:
                lost += [] if sent and key in LOOSER else [f"{path}/{key}"]
            elif key in LOOSER and not by_name:
                lost += [] if LOOSER[key](value, now[key]) else [f"{path}/{key}"]
            else:
                inward = sent or (not by_name and key in ("requestBody", "parameters"))
                lost += self.lost(value, now[key], f"{path}/{key}", inward, key in BY_NAME and not by_name)
        return lost

    def is_among(self, item, items, sent):
        likeliest = sorted(items, key=lambda other: other != item)
        return any(not self.lost(item, other, "", sent) for other in likeliest)

    def lost_behind_references(self, was, now, path, sent):
        key = (was.get("$ref", id(was)), now.get("$ref", id(now)), sent)
        if key not in self.references:
            self.references[key] = []  # For a schema that holds itself.
            self.references[key] = self.lost(followed(self.old, was), followed(self.new, now), "", sent)
        return [path + below for below in self.references[key]]

    @staticmethod
    def newly_demanded(was, now, path):
        required = now.get("required", [])
        if isinstance(required, bool):
            return [f"{path}/required"] if required and not was.get("required") else []
        demands = [f"required/{name}" for name in required if name not in was.get("required", [])]
        demands += [key for key in (*LOOSER, "pattern") if key in now and key not in was]
        return [f"{path}/{demand}" for demand in demands]


def followed(document, value):
    if "$ref" not in value:
        return value
    for key in value["$ref"].split("/")[1:]:
        document = document[key]
    # What one part of an allOf promises, the whole promises.
    return next((part for part in document.get("allOf", ()) if "properties" in part), document)


def types_of(document, schema):
    schema = followed(document, schema)
    if "anyOf" in schema:
        return {kind for option in schema["anyOf"] for kind in types_of(document, option)}
    return {schema["type"]} if isinstance(schema["type"], str) else set(schema["type"])


@pytest.fixture(scope="module")
def today():
    return yaml.load((Path(__file__).parents[2] / "openapi.yaml").read_bytes(), yaml.CSafeLoader)


@pytest.mark.parametrize("kept", sorted(RELEASED.glob("*/openapi.json.gz")), ids=lambda path: path.parent.name)
def test_nothing_that_was_released_is_lost(today, kept):
    assert Comparison(read(kept), today).losses() == []


def snapshot_fields(document):
    return followed(document, {"$ref": "#/components/schemas/Snapshot"})["properties"]


def ram_request(document):
    body = document["paths"]["/api/v1/rulesets/mwan/ram"]["post"]["requestBody"]
    return followed(document, body["content"]["application/json"]["schema"])


@pytest.mark.parametrize(
    ("spoil", "ending"),
    [
        (lambda document: document["paths"].pop("/api/v1/join"), "/api/v1/join"),
        (lambda document: document["components"]["schemas"]["Entry"]["properties"].pop("summary"), "/summary"),
        (lambda document: snapshot_fields(document).pop("owed"), "/owed"),
        (lambda document: ram_request(document)["required"].append("seed"), "/required/seed"),
        (lambda document: ram_request(document)["properties"]["hull"].update(maximum=2), "/hull/maximum"),
    ],
    ids=["a route", "a field of an answer", "a field that forms share", "an optional key", "a range"],
)
def test_the_comparison_notices_the_loss_of(today, spoil, ending):
    spoilt = copy.deepcopy(today)
    spoil(spoilt)
    assert any(path.endswith(ending) for path in Comparison(today, spoilt).losses())


def menus(document):
    procedures = [path for path in document["paths"] if path.startswith("/api/v1/rulesets/")]
    return procedures + list(document["components"]["schemas"]["Command"]["discriminator"]["mapping"])


@pytest.mark.parametrize("kept", sorted(RELEASED.glob("*/openapi.json.gz")), ids=lambda path: path.parent.name)
def test_procedures_and_commands_keep_their_order_which_is_that_of_the_apps_menus(today, kept):
    released = menus(read(kept))
    assert [name for name in menus(today) if name in released] == released
