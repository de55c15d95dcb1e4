"""Each package here is laid out as pip leaves it: a module, and a dist-info folder that names its entry point."""

import sys
from contextlib import closing

import pytest
from trierarch.catalogue.plug_ins import installed_rulesets
from trierarch.engine.rulesets import RULESETS
from trierarch.store.db.sqlite import Sqlite
from trierarch.web.app import create_app
from trierarch.web.openapi import as_yaml

BUILT_IN = [each.id for each in RULESETS]
GAME = """
from typing import TypedDict
from trierarch.engine.dice import Die
from trierarch.engine.ruleset import RuleSet

GAME = RuleSet({id!r}, "Punts", "Poling.", "Ours.")
POLE = Die("pole", "Pole")

class Push(TypedDict):
    moved: bool

@GAME.procedure("push", "Push", dice=[POLE], headlines=[("Moves", lambda push: push["moved"])])
def push(table) -> Push:
    return Push(moved=table.dice.at_least(POLE, 5))
"""
PUNTS = GAME.format(id="punts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    modules = []

    def install(package, source, attribute=":GAME"):
        module = package.replace("-", "_")
        (tmp_path / f"{module}.py").write_text(source)
        about = tmp_path / f"{module}-1.0.dist-info"
        about.mkdir()
        (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (about / "entry_points.txt").write_text(f"[trierarch.rulesets]\ngame = {module}{attribute}\n")
        modules.append(module)
        monkeypatch.syspath_prepend(tmp_path)

    yield install
    for module in modules:
        sys.modules.pop(module, None)


@pytest.fixture
def start(tmp_path):
    with closing(Sqlite(tmp_path / "battles.sqlite3")) as database:
        yield lambda **keys: create_app(database, **keys).test_client()


def listed(client):
    return [each["id"] for each in client.get("/api/v1/rulesets").json["rulesets"]]


def test_an_installed_package_gives_its_routes_and_odds(install, start):
    install("punts", PUNTS)
    client = start()
    assert listed(client) == [*BUILT_IN, "punts"] == [each.id for each in installed_rulesets()]
    assert client.post("/api/v1/rulesets/punts/push/odds", json={}).json["headlines"][0]["fraction"] == "1/3"
    assert listed(start(plug_ins=False)) == BUILT_IN


def test_the_committed_document_ignores_what_is_installed(install):
    install("punts", PUNTS)
    assert "punts" not in as_yaml()


@pytest.mark.parametrize(
    ("source", "attribute", "said"),
    [
        ("import no_such_library", ":GAME", "No module named 'no_such_library'"),
        ("def (", ":GAME", "SyntaxError"),
        ("raise SystemExit(3)", ":GAME", "SystemExit"),
        ("", ":GAME", "has no attribute 'GAME'"),
        ("GAME = {}", ":GAME", "is a dict. Name a RuleSet"),
        (PUNTS, "", "is a module. Name a RuleSet"),
        (GAME.format(id="My Game"), ":GAME", "its id is 'My Game'"),
        (GAME.format(id="a/b"), ":GAME", "its id is 'a/b'"),
        (GAME.format(id=7), ":GAME", "its id is 7"),
        (GAME.format(id="x" * 41), ":GAME", "up to 40"),
        (GAME.format(id="mwan"), ":GAME", "mwan, is taken by Trierarch itself"),
        (GAME.format(id="battles"), ":GAME", "battles, is taken by Trierarch itself"),
        (PUNTS, ":GAME", "punts, is taken by the package a-sound-one"),
        (GAME.format(id="b").replace('"push"', '"<push>"'), ":GAME", "a procedure has the id '<push>'"),
        (GAME.format(id="b") + "GAME.procedure('push', 'Again')(push)", ":GAME", "push more than once"),
        (GAME.format(id="b").replace("moved: bool", "moved: complex"), ":GAME", "its declarations cannot be read"),
        (GAME.format(id="b").replace("-> Push", "-> None"), ":GAME", "declares no outcome"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_broken_package_is_named_and_the_rest_are_served(install, start, caplog, source, attribute, said):
    install("a-sound-one", PUNTS)
    install("broken-game", source, attribute)
    assert listed(start()) == [*BUILT_IN, "punts"]
    (message,) = caplog.messages
    assert "the package broken-game is left out" in message
    assert said in message


def test_a_program_may_pass_a_rule_set_that_is_also_installed(install, start, caplog):
    install("punts", PUNTS)
    assert listed(start(extra_rulesets=iter([__import__("punts").GAME]))) == [*BUILT_IN, "punts"]
    assert caplog.messages == []
