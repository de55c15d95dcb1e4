"""The exported file: every real battle comes back equal, and no damaged one gets in to do harm."""

import contextlib
import copy
import json
import os
from random import Random

import pytest
from trierarch.engine import archive
from trierarch.engine.log.memory import BattleInMemory
from trierarch.engine.problems import Problem

from tests.engine.playing import BOOKS, refused
from tests.engine.random_play import RandomPlayer
from tests.engine.test_differential import answers_in_both

pytestmark = pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 400))
WRONG = [None, True, 0, 1, -1, 2, 10**6, 2**60, 1.5, "", "x", "a\0", "void", "held", "c1", [], {}, [[]], {"x": 1}]


def exported(book, seed, commands):
    playing = RandomPlayer(book, seed, corrections=True)
    list(playing.play(commands))
    return playing, json.loads(json.dumps(archive.write(playing.match.battle, playing.match.entries)))


@pytest.mark.parametrize("seed", range(6))
def test_a_battle_comes_back_equal_and_plays_on_alike(book, seed):
    playing, file = exported(book, seed, 200)
    game = BattleInMemory(*archive.read(BOOKS, file))
    assert game.battle.snapshot() == playing.match.battle.snapshot()
    for command, entry in playing.play(50):
        if entry:
            assert game.enter(command, None, entry["at"], playing.count) == entry


def places(value, path=()):
    yield path
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield from places(value[key], (*path, key))


def at(value, path):
    for key in path:
        value = value[key]
    return value


def damaged_copies(file, random, count):
    """Each has one value replaced, removed or doubled. Rare kinds of place are picked as often as common ones."""
    kinds = {}
    for path in list(places(file))[1:]:
        kinds.setdefault(tuple(key for key in path if isinstance(key, str)), []).append(path)
    text, kinds = json.dumps(file), [paths for kind, paths in kinds.items() if "settings" not in kind[:-1]]
    for _ in range(count):
        damaged, alike = json.loads(text), random.choice(kinds)
        *above, key = random.choice(alike)
        holder, roll = at(damaged, above), random.random()
        if roll < 0.15:
            del holder[key]
        elif roll < 0.25 and isinstance(holder, list):
            holder.append(holder[key])
        else:
            holder[key] = copy.deepcopy(at(file, random.choice(alike)) if roll < 0.6 else random.choice(WRONG))
        yield damaged


def test_a_damaged_file_is_refused_or_else_can_be_played_on_and_corrected(book):
    random, accepted = Random(1), 0
    for seed in range(0, ROUNDS, 200):
        playing, file = exported(book, seed, 50)
        for damaged in damaged_copies(file, random, 200):
            try:
                game = BattleInMemory(*archive.read(BOOKS, damaged))
            except Problem as problem:
                assert problem.code in ("invalid", "newer-format", "too-large")
                continue
            accepted += 1
            undone = random.sample(game.entries, 3)
            undos = [{"type": "void", "entry_id": entry["id"], "force": True} for entry in undone]
            for command in [*undos, *(playing.command() for _ in range(3))]:
                with contextlib.suppress(Problem):
                    game.enter(command)
            json.dumps([game.battle.snapshot(), game.battle.cards()])
    assert 0 < accepted < ROUNDS * 0.8


def test_a_log_with_a_gap_or_a_correction_of_itself_is_refused(book):
    playing, file = exported(book, 0, 30)
    with refused("invalid", pointer="/entries/1/seq"):
        archive.read(BOOKS, file | {"entries": file["entries"][::2]})
    playing.match.do("note", text="To undo", id="remark")
    undo = playing.match.do("void", entry_id="remark")
    undo["command"]["entry_id"] = undo["id"]
    with refused("invalid", pointer=f"/entries/{undo['seq'] - 1}/command/entry_id"):
        archive.read(BOOKS, archive.write(playing.match.battle, playing.match.entries))


def test_a_phone_reads_writes_and_refuses_as_the_server_does(book):
    playing, file = exported(book, 2, 40)
    snapshot, entries = playing.match.battle.snapshot(), playing.match.entries
    calls = [
        {"op": "import", "file": file},
        {"op": "open", "key": "whole", "snapshot": snapshot, "entries": entries},
        {"op": "export", "key": "whole"},
        {"op": "open", "key": "tail", "snapshot": snapshot, "entries": entries[1:]},
        {"op": "export", "key": "tail"},
        *({"op": "import", "file": damaged} for damaged in damaged_copies(file, Random(2), 15)),
    ]
    imported, _, whole, _, tail, *_ = answers_in_both(calls)
    assert imported["ok"] == {"snapshot": snapshot, "entries": entries}
    assert (whole["ok"], tail["problem"]["code"]) == (file, "needs-history")
