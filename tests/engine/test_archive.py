"""The exported file: every real battle comes back equal, and no damaged one gets in to do harm."""

import contextlib
import json
import os
from random import Random

import pytest
from trierarch.engine import archive
from trierarch.engine.log.memory import BattleInMemory
from trierarch.engine.problems import Problem

from tests.engine.exports import damaged_copies, exported
from tests.engine.playing import BOOKS, refused

pytestmark = pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 400))


@pytest.mark.parametrize("seed", range(6))
def test_a_battle_comes_back_equal_and_plays_on_alike(book, seed):
    playing, file = exported(book, seed, 200)
    game = BattleInMemory(*archive.read(BOOKS, file))
    assert game.battle.snapshot() == playing.match.battle.snapshot()
    for command, entry in playing.play(50):
        if entry:
            assert game.enter(command, None, entry["at"], playing.count) == entry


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
