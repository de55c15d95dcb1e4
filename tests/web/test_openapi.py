"""The document says what the server does. `Api` also holds every answer in these tests against it."""

import json
from random import Random
from typing import TypedDict

import pytest
from trierarch.catalogue.annotations import RecordReader
from trierarch.engine.fields import LIMITS
from trierarch.engine.problems import Invalid
from trierarch.engine.schema.shapes import read
from trierarch.store import codes
from trierarch.web.schemas.narrowing import ref
from trierarch.web.schemas.shapes import camel

from tests.engine.random_play import RandomPlayer, procedure_bodies, value_for
from tests.fleets import bidding_setup, command_points
from tests.web.calling import application, document, faults, operations, refusal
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
            if "{" not in path and "/join" not in path:
                api.ok(method, path.removeprefix("/api/v1"), example)
                tried += 1
    assert tried > 2 * sum(len(book.procedures) for book in BOOKS.values())
    for response in document()["components"]["responses"].values():
        (problem,) = response["content"].values()
        assert faults(problem["schema"], problem["example"]) == []
    for schema in document()["components"]["schemas"].values():
        for field in schema.get("properties", {}).values():
            assert not any(faults(field, example) for example in field.get("examples", ()))


def test_no_response_has_a_closed_enum_or_object_or_union():
    schemas = document()["components"]["schemas"]
    seen, pending = set(), [operation["responses"] for _, _, operation in operations()]
    # A command in a response is either one that may be sent, and so closed, or a LaterCommand.
    for name in ("GivenCommand", "GivenCommandWithoutTarget"):
        assert faults(ref(name), {"type": "mwan.ram", "ship": 1, "new": 2}) == []
        seen.add(ref(name)["$ref"])
    while pending:
        node = pending.pop()
        if isinstance(node, dict):
            assert "enum" not in node and node.get("additionalProperties") is not False, node
            if len(node.get("oneOf", ())) > 1:
                last = node["oneOf"][-1]
                assert '"not": {"enum"' in json.dumps(schemas[last["$ref"].split("/")[-1]] if "$ref" in last else last)
            if (reference := node.get("$ref")) and reference not in seen:
                seen.add(reference)
                _, _, section, name = reference.split("/")
                pending.append(document()["components"][section][name])
            pending += [value for key, value in node.items() if key not in ("not", "if")]
        elif isinstance(node, list):
            pending += node
    assert {ref(name)["$ref"] for name in ("Entry", "MwanShip", "MwanRamCommandOutcome", "Hello")} <= seen


def test_two_records_cannot_go_by_one_name():
    first, second = (TypedDict("Fate", {key: int}) for key in ("ship", "chance"))
    with pytest.raises(TypeError, match="both have a record Fate"):
        RecordReader(LIMITS).records(first, second)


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


def published(path, method="post"):
    return document()["paths"][f"/api/v1{path}"][method]["requestBody"]["content"]["application/json"]["schema"]


def send(api, path, value, method="POST", **options):
    return api.call(method, path, data=json.dumps(value), content_type="application/json", **options)


def is_of_the_wrong_form(shape, value):
    try:
        read(shape, value)
    except Invalid:
        return True
    return False


@every_book
def test_the_server_takes_the_bodies_that_the_document_allows_and_no_others(api, book):
    random, player = Random(8), RandomPlayer(book, 0)
    referee = api.battle(player.body)
    commands = document()["components"]["schemas"]["Command"]["discriminator"]["mapping"]
    cases = [(api, "/battles", published("/battles"), book.page["battle_order"], {"ruleset": book.id})]
    for kind in book.commands:
        cases.append((referee, "/commands", {"$ref": commands[kind]}, book.shape("command", kind), {"type": kind}))
    for procedure in book.procedures:
        path = f"/rulesets/{book.id}/{procedure}"
        cases.append((api, path, published(path), book.shape("resolve", procedure), {}))
    allowed, taken = [], []
    for caller, path, schema, shape, tag in cases:
        # A command of every battle is documented with what any rule set takes, which may be more than this one does.
        is_exact = caller is api or camel(book.id) in schema["$ref"]
        for attempt in range(24):
            value = value_for(shape, random, player.match.battle)
            value = spoiled(value, random) if attempt % 4 else value
            value = value | tag if isinstance(value, dict) else value
            response = send(caller, path, value, query={"preview": "true"})
            allowed.append(not faults(schema, value))
            taken.append(response.status_code < 300)
            if not allowed[-1]:
                assert refusal(response)[:2] == (422, "invalid"), (path, value)
            elif not taken[-1] and is_exact:
                # What is left to refuse it for is beyond a schema: a die that is not rolled, or a rule.
                assert response.status_code in (409, 413, 422), (path, value)
                assert not is_of_the_wrong_form(shape, value), (path, value)
    assert 0.1 < sum(allowed) / len(allowed) < 0.9
    assert sum(taken) > sum(allowed) / 4


def test_the_same_holds_for_bodies_that_the_engine_never_sees(api):
    referee, side, squadron = api.battle(bidding_setup()), "athens", "athens-s1"
    referee.do(command_points(side, 6))
    player = referee.join(f"side-{side}")
    for caller, method, path, good in (
        (api, "POST", "/join", {"code": referee.code("spectator"), "name": "Livia"}),
        (referee, "PUT", "/bids/{turn}/{side}", {"points": 1}),
        (referee, "POST", "/squadrons/{squadron}/hand-over", {"seat": player.id}),
    ):
        schema = published(path if caller is api else "/battles/{battle}" + path, method.lower())
        route = path.format(turn=1, side=side, squadron=squadron)
        assert not faults(schema, good)
        assert send(caller, route, good, method).status_code < 300
        for value in [[], {}, good | {"zz": 1}, *(good | {key: wrong} for key in good for wrong in [*WRONG, "a\n"])]:
            response = send(caller, route, value, method)
            # The longest name is each server's own, and which seats there are is each battle's.
            unknowable = [good | {"name": "x" * 600}, {"seat": "3"}, {"seat": "has space"}]
            assert (response.status_code == 422) == (bool(faults(schema, value)) or value in unknowable), (path, value)
