"""Call the application in this process, and hold every answer against the OpenAPI document."""

import gzip
import json
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from jsonschema_rs import Draft202012Validator
from trierarch.store.database import Sqlite
from trierarch.web.app import create_app

from tests import fleets


@cache
def application():
    """Building the routes takes a second, so the tests share them, and each brings its own store."""
    with TemporaryDirectory() as folder:
        database = Sqlite(Path(folder, "unused.sqlite3"))
        app = create_app(database)
        database.close()
    return app


@cache
def document():
    return application().test_client().get("/openapi.json").json


def operations():
    for path, item in document()["paths"].items():
        for method, operation in item.items():
            if method != "parameters":
                yield method.upper(), path, operation


@cache
def _validator(schema):
    return Draft202012Validator(json.loads(schema) | {"components": document()["components"]})


def faults(schema, value):
    return [
        f"{error.instance_path}: {error.message[:200]}" for error in _validator(json.dumps(schema)).iter_errors(value)
    ]


@cache
def _documented(method, rule):
    path = re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule)
    return document()["paths"].get(path, {}).get(method.lower())


def check_against_document(method, path, response):
    adapter = application().url_map.bind("localhost")
    if method == "HEAD" or not adapter.test(path, method):
        return
    operation = _documented(method, adapter.match(path, method, return_rule=True)[0].rule)
    documented = operation["responses"][str(response.status_code)]
    if "$ref" in documented:
        documented = document()["components"]["responses"][documented["$ref"].rsplit("/", 1)[1]]
        assert f"`{response.json['code']}`" in documented["description"]
    if "content" not in documented:
        assert not response.data
    elif response.is_json:
        body = gzip.decompress(response.data) if response.content_encoding else response.data
        found = faults(documented["content"][response.mimetype]["schema"], json.loads(body))
        assert not found, found
    else:
        assert response.mimetype in [each.split(";")[0] for each in documented["content"]]


class Api:
    """Paths start after /api/v1."""

    def __init__(self, host, prefix="", token=None):
        self.host, self.prefix, self.token = host, prefix, token

    def call(self, method, path="", body=None, *, headers=None, query=None, address="127.0.0.1", **options):
        application().extensions["trierarch"] = self.host
        path = f"/api/v1{self.prefix}{path}"
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (headers or {})
        options |= {} if body is None else {"json": body}
        options.setdefault("environ_base", {"REMOTE_ADDR": address})
        response = application().test_client().open(path, method=method, headers=headers, query_string=query, **options)
        check_against_document(method, path, response)
        return response

    def ok(self, method, path="", body=None, **options):
        response = self.call(method, path, body, **options)
        assert response.status_code < 300, response.json
        return response.json

    def battle(self, body=None, path="/battles", **options):
        made = self.ok("POST", path, None if "data" in options else body or fleets.setup(), **options)
        return Seat(self, made["id"], made)


class Seat(Api):
    """Paths start after /api/v1/battles/{id}."""

    def __init__(self, api, battle, given):
        super().__init__(api.host, f"/battles/{battle}", given["token"])
        self.api, self.battle_id, self.id, self.given = api, battle, given["seat"], given

    def code(self, invite):
        return next(each["code"] for each in self.ok("GET", "/invites")["invites"] if each["id"] == invite)

    def join(self, invite, name="Marcus"):
        return Seat(self.api, self.battle_id, self.api.ok("POST", "/join", {"code": self.code(invite), "name": name}))

    def send(self, command, **options):
        return self.call("POST", "/commands", command, **options)

    def do(self, command):
        return self.ok("POST", "/commands", command)

    def snapshot(self):
        return self.ok("GET")

    def log(self, **query):
        return self.ok("GET", "/log", query=query)["entries"]


def refusal(response):
    """A problem's status and code, and its first pointer if it has any."""
    assert response.mimetype == "application/problem+json", response.data
    problem = response.json
    assert (problem["status"], problem["type"]) == (response.status_code, f"/problems/{problem['code']}")
    return (problem["status"], problem["code"], *[error["pointer"] for error in problem.get("errors", [])[:1]])
