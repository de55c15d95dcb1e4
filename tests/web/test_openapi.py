"""The document says what the server does. `Api` also holds every answer in these tests against it."""

import json
from random import Random

import pytest
from trierarch.engine.problems import Invalid
from trierarch.engine.schema.shapes import read
from trierarch.store import codes
from trierarch.web.schemas import unions
from trierarch.web.schemas.shapes import Schemas

from tests.engine.random_play import RandomPlayer, procedure_bodies, value_for
from tests.web.calling import application, document, faults, operations
from tests.web.conftest import BOOKS

every_book = pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
WRONG = [True, 0, -1, 3.5, "3", "", "x" * 600, 10**17, [], ["port", "port"], {}, {"zz": 1}, None, "has space"]


def examples(operation):
    sent = operation.get("requestBody", {}).get("content", {}).get("application/json")
    if sent:
        values = [sent["example"]] if "example" in sent else [each["value"] for each in sent["examples"].values()]
        yield from ((sent["schema"], value) for value in values)


def test_every_route_is_documented_with_its_own_id_a_summary_and_its_problems():
    rules = [rule for rule in application().url_map.iter_rules() if rule.rule.startswith("/api/")]
    ids = {operation["operationId"] for _, _, operation in operations()}
    assert ids == {rule.endpoint.rsplit(".", 1)[1] for rule in rules}
    assert len(ids) == len(rules)
    assert all(operation["summary"] and "500" in operation["responses"] for _, _, operation in operations())


def test_every_example_fits_its_schema_and_those_that_need_no_seat_work(api):
    tried = 0
    for method, path, operation in operations():
        for schema, example in examples(operation):
            assert faults(schema, example) == [], path
            if "{" not in path and not path.endswith("/join"):
                api.ok(method, path.removeprefix("/api/v1"), example)
                tried += 1
    assert tried > 2 * sum(len(book.procedures) for book in BOOKS.values())
    for response in document()["components"]["responses"].values():
        (problem,) = response["content"].values()
        assert faults(problem["schema"], problem["example"]) == []
    for schema in document()["components"]["schemas"].values():
        for field in schema.get("properties", {}).values():
            assert not any(faults(field, example) for example in field.get("examples", ()))


def test_no_response_has_a_closed_enum_or_a_closed_object():
    seen, pending = set(), [operation["responses"] for _, _, operation in operations()]
    while pending:
        node = pending.pop()
        if isinstance(node, dict):
            assert "enum" not in node and "oneOf" not in node and node.get("additionalProperties") is not False, node
            if (reference := node.get("$ref")) and reference not in seen:
                seen.add(reference)
                _, _, section, name = reference.split("/")
                pending.append(document()["components"][section][name])
            pending += node.values()
        elif isinstance(node, list):
            pending += node
    assert "#/components/schemas/Entry" in seen


@every_book
def test_each_procedures_answers_fit_its_schemas(api, book):
    for procedure in book.procedures:
        for body in procedure_bodies(book, procedure, 1, 2):
            for path in (procedure, f"{procedure}/odds"):
                assert api.call("POST", f"/rulesets/{book.id}/{path}", body).status_code == 200


@every_book
def test_a_played_battle_fits_its_schemas_and_equals_the_engine_alone(open_api, database, book, monkeypatch):
    playing = RandomPlayer(book, 3, corrections=True)
    monkeypatch.setattr(codes, "new_seed", lambda: playing.count)
    referee = open_api(database).battle(playing.body)
    for command, entry in playing.play(120):
        assert (referee.send(command).status_code < 300) == bool(entry)
    referee.host = open_api(database).host
    # The engine alone has a referee with no seat.
    served = referee.call("GET").text.replace(f'"seat":"{referee.id}"', '"seat":null')
    assert json.loads(served) == playing.match.battle.snapshot() | {"id": referee.battle_id}
    assert len(referee.log()) == len(playing.match.entries)


def spoiled(value, random):
    """The same, with one part replaced, left out or added."""
    if not isinstance(value, dict | list) or not value or random.random() < 0.1:
        return random.choice(WRONG)
    if isinstance(value, list):
        return [spoiled(value[0], random), *value[1:]]
    key = random.choice(list(value))
    if random.random() < 0.15:
        return {random.choice(["renamed", key + " "]) if name == key else name: item for name, item in value.items()}
    return value | {key: spoiled(value[key], random)}


def engine_takes(shape, value):
    try:
        read(shape, value)
    except Invalid:
        return False
    return True


@every_book
def test_the_engine_marshmallow_and_the_document_take_the_same_bodies(book):
    random, battle, makers = Random(8), RandomPlayer(book, 0).match.battle, {book.id: Schemas(book.id)}
    cases = [(book.page["battle_order"], unions.setups({book.id: book}, makers)[book.id], {"ruleset": book.id})]
    for kind, schema in unions.commands({book.id: book}, makers).items():
        cases.append((book.shape("command", kind), schema, {"type": kind}))
    for procedure in book.procedures:
        shape = book.shape("resolve", procedure)
        name = document()["paths"][f"/api/v1/rulesets/{book.id}/{procedure}"]["post"]["requestBody"]["content"]
        name = name["application/json"]["schema"]["$ref"].rsplit("/", 1)[1].removeprefix(makers[book.id].prefix)
        cases.append((shape, makers[book.id].record(shape, name, is_request=True), {}))
    verdicts = []
    for shape, schema, tag in cases:
        documented, checker = {"$ref": f"#/components/schemas/{schema.__name__}"}, schema()
        for attempt in range(24):
            value = value_for(shape, random, battle)
            value = spoiled(value, random) if attempt % 4 else value
            value = value | tag if isinstance(value, dict) else value
            verdicts.append(engine_takes(shape, value))
            assert verdicts[-1] == (not checker.validate(value)), (schema.__name__, value)
            # The document's shared commands take what any rule set takes, which may be more than this one does.
            if verdicts[-1] or schema.__name__.startswith(makers[book.id].prefix):
                assert verdicts[-1] == (not faults(documented, value)), (schema.__name__, value)
    assert 0.1 < sum(verdicts) / len(verdicts) < 0.9
