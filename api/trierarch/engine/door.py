"""The phone's one way in: JSON text in, JSON text out.

A call is `{"op": …}` with the arguments of the function of that name below. The answer is `{"ok": …}` or
`{"problem": …}`. `key` is whatever the caller calls an open battle, and `seed` is a fresh random one.
"""

from __future__ import annotations

import json
from typing import Callable

from . import archive
from .battle.battle import Battle
from .battle.setup import create_battle, rulebook_for
from .log.memory import BattleInMemory
from .log.report import as_it_stood, as_launched, report
from .problems import NeedsHistory, NotFound, Problem
from .resolution.rulebook import Rulebook
from .rulesets import RULESETS
from .values import Json, without

_rulebooks: dict[str, Rulebook] = {}
_games: dict[str, BattleInMemory] = {}


def call(text: str) -> str:
    request = json.loads(text)
    try:
        return json.dumps({"ok": _OPS[request["op"]](**without(request, ("op",)))})
    except Problem as problem:
        return json.dumps({"problem": problem.body()})


def _rulebook(ruleset: str) -> Rulebook:
    if ruleset not in _rulebooks:
        raise NotFound("This app does not have that rule set.")
    return _rulebooks[ruleset]


def _game(key: str) -> BattleInMemory:
    if key not in _games:
        raise NotFound("That battle is not open.")
    return _games[key]


def start(catalogue: list[Json]) -> None:
    pages = {page["id"]: page for page in catalogue}
    _rulebooks.update({each.id: Rulebook(each, pages[each.id]) for each in RULESETS if each.id in pages})


def resolve(ruleset: str, procedure: str, body: Json, seed: int = 0) -> Json:
    return _rulebook(ruleset).resolve(procedure, body, seed)


def odds(ruleset: str, procedure: str, body: Json) -> Json:
    return _rulebook(ruleset).odds(procedure, body)


def create(body: Json, seed: int = 0) -> Json:
    """The first snapshot of a new battle. It is not opened."""
    return create_battle(rulebook_for(_rulebooks, body), body, seed).snapshot()


def open_battle(key: str, snapshot: Json, entries: list[Json] | None = None) -> None:
    """`entries` is any end of the log, up to the snapshot's `seq`."""
    _games[key] = BattleInMemory(Battle.restore(_rulebook(snapshot["ruleset"]), snapshot), entries)


def enter(key: str, command: Json, actor: Json = None, at: str = "", seed: int = 0, preview: bool = False) -> Json:
    game = _game(key)
    return (game.preview if preview else game.enter)(command, actor, at, seed)


def accept(key: str, entries: list[Json]) -> None:
    for entry in entries:
        _game(key).accept(entry)


def export_battle(key: str) -> Json:
    game = _game(key)
    if len(game.entries) < game.battle.seq:
        raise NeedsHistory("This phone does not have the whole log.")
    return archive.write(game.battle, game.entries)


def import_battle(file: Json) -> Json:
    """A checked file, ready for `open`."""
    battle, entries = archive.read(_rulebooks, file)
    return {"snapshot": battle.snapshot(), "entries": entries}


def close(key: str) -> None:
    _games.pop(key, None)


_OPS: dict[str, Callable[..., Json]] = {
    "start": start,
    "resolve": resolve,
    "odds": odds,
    "create": create,
    "open": open_battle,
    "enter": enter,
    "accept": accept,
    "rewind": lambda key, seq: _game(key).rewind(seq),
    "assume-turn": lambda key, turn: _game(key).assume_turn(turn),
    "snapshot": lambda key: _game(key).battle.snapshot(),
    "standing": lambda key: _game(key).battle.standing(),
    "cards": lambda key, ships=None: _game(key).battle.cards(ships),
    "export": export_battle,
    "import": import_battle,
    "report": lambda key: report(_game(key).battle, _game(key)),
    "as-it-stood": lambda key, turn: as_it_stood(_game(key).battle, _game(key), turn),
    "as-launched": lambda key: as_launched(_game(key).battle, _game(key)),
    "close": close,
}
