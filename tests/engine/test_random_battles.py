"""What holds in any battle of any rule set, however it is played and corrected."""

import contextlib
import copy
import json

import pytest
from trierarch.engine.battle.commands import CORRECTIONS, UNAMENDABLE
from trierarch.engine.battle.state import State
from trierarch.engine.log.history import with_latest
from trierarch.engine.problems import Problem
from trierarch.engine.records import is_live
from trierarch.engine.schema.shapes import read
from trierarch.engine.values import without

from tests.engine.playing import BOOKS, Match
from tests.engine.random_play import RandomPlayer, state_of, statuses

pytestmark = [pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS), pytest.mark.parametrize("seed", range(4))]


def test_ships_keep_their_shape_and_every_owed_command_is_accepted(book, seed):
    playing = RandomPlayer(book, seed)
    match, rules = playing.match, {rule["id"] for rule in book.page["rules"]}
    for count, (_, entry) in enumerate(playing.play(300)):
        for change in entry["changes"]["ships"] if entry else ():
            read(book.page["ship"], match[change["id"]])
        if entry:
            assert entry["action"] and entry["summary"], entry
            assert {step["rule"] for step in entry["steps"]} <= rules
        for item in match.battle.owed() if count % 10 == 0 else ():
            assert item["rule"] in rules
            if item["command"]:
                assert match.preview(item["command"])["status"] == "applied"
                assert "turn" in item["command"]


def test_a_refusal_or_a_preview_changes_nothing(book, seed):
    playing = RandomPlayer(book, seed, corrections=True)
    for command, entry in playing.play(120):
        before = json.dumps([state_of(playing.match.battle), entry])
        for attempt in (command | {"id": None, "force": True}, playing.command()):
            with contextlib.suppress(Problem):
                playing.match.preview(attempt)
        assert json.dumps([state_of(playing.match.battle), entry]) == before


def test_applying_each_entrys_changes_gives_the_battle_and_taking_them_back_gives_its_start(book, seed):
    playing = RandomPlayer(book, seed, corrections=True)
    battle = playing.match.battle
    start = copy.deepcopy(battle.snapshot())
    follower = State(copy.deepcopy(battle.fields), copy.deepcopy(battle.ships))
    for _, entry in playing.play(250):
        if entry:
            follower.apply(json.loads(json.dumps(entry["changes"])))
    assert (follower.fields, follower.ships) == (battle.fields, battle.ships)
    assert [item["entry_id"] for item in battle.held] == [
        id for id, status in reversed(statuses(playing.match).items()) if status == "held"
    ]
    playing.match.rewind(0)
    assert battle.snapshot() == start


def entered_right(playing, commands):
    """A new battle with these commands. Those that are refused are left out."""
    match = Match(playing.body, playing.book)
    for command in commands:
        with contextlib.suppress(Problem):
            match.enter(command)
    return match


def test_a_corrected_battle_equals_one_entered_right_and_voiding_the_correction_restores_it(book, seed):
    playing = RandomPlayer(book, seed)
    playing.types.remove("add-ships")  # A ship's id stays spent, which is the one trace that a voided entry leaves.
    match, random = playing.match, playing.random
    entries = [entry for _, entry in playing.play(160) if entry]
    log = [entry["command"] | {"id": entry["id"], "turn": entry["turn"]} for entry in entries]
    original, corrected = copy.deepcopy(state_of(match.battle)), 0
    for place in random.sample([place for place, command in enumerate(log) if command["type"] != "end-turn"], 14):
        wrong = log[place]
        if random.random() < 0.5:
            correction, right = {"type": "void"}, []
        else:
            command = playing.amended(entries[place])
            correction = {"type": "amend", "command": command}
            right = [command | {key: wrong[key] for key in ("id", "turn", "seed", "force")}]
        try:
            entry = match.enter(correction | {"entry_id": wrong["id"]})
        except Problem:
            assert wrong["id"] not in statuses(entered_right(playing, log[:place] + right))
            continue
        expected = entered_right(playing, log[:place] + right + log[place + 1 :])
        assert state_of(match.battle) == state_of(expected.battle)
        live = {id for id, status in statuses(match).items() if status in ("applied", "amended") and id.startswith("c")}
        assert live == set(statuses(expected))
        match.enter({"type": "void", "entry_id": entry["id"]})
        assert state_of(match.battle) == original
        assert match.battle.held == []
        corrected += 1
    assert corrected >= 5


def test_after_any_pile_of_corrections_the_battle_is_its_live_entries_run_afresh(book, seed):
    playing = RandomPlayer(book, seed, corrections=True)
    playing.types.remove("add-ships")
    match = playing.match
    for _, entry in playing.play(220):
        if entry and entry.get("revisions"):
            live = [
                latest
                for _, latest in with_latest(match)
                if is_live(latest) and latest["command"]["type"] not in CORRECTIONS
            ]
            fresh = Match(playing.body, book)
            for latest in sorted(live, key=lambda latest: latest.get("place", latest["seq"])):
                assert fresh.enter(latest["command"] | {"turn": latest["turn"]})["summary"] == latest["summary"]
            assert state_of(fresh.battle) == state_of(match.battle)


def test_undoing_the_latest_correction_puts_back_every_ship_and_every_status(book, seed):
    playing = RandomPlayer(book, seed, corrections=True)
    match, undone = playing.match, 0
    before = copy.deepcopy((state_of(match.battle), statuses(match)))
    for _, entry in playing.play(220):
        if entry and entry.get("revisions"):
            match.enter({"type": "void", "entry_id": entry["id"], "force": True})
            assert state_of(match.battle) == before[0]
            assert statuses(match).items() >= before[1].items()
            match.rewind(entry["seq"])
            undone += 1
        before = state_of(match.battle), statuses(match)
    assert undone >= 5


def test_an_amendment_and_its_reverse_leave_the_battle_and_its_holds_as_they_were(book, seed):
    playing = RandomPlayer(book, seed, corrections=True, force=False)
    playing.types.remove("add-ships")
    match, reversed_count = playing.match, 0
    list(playing.play(200))
    live = [latest for _, latest in with_latest(match) if is_live(latest) and not latest["forced"]]
    seq, before = match.battle.seq, copy.deepcopy((state_of(match.battle), statuses(match)))
    for latest in playing.random.sample([each for each in live if each["command"]["type"] not in UNAMENDABLE], 20):
        faces = {roll["name"]: roll["face"] for roll in latest["rolls"]}
        try:
            match.do("amend", entry_id=latest["id"], command=playing.amended(latest))
        except Problem:
            continue
        match.do("amend", entry_id=latest["id"], command=without(latest["command"], ("turn",)), dice=faces)
        now = statuses(match)
        assert state_of(match.battle) == before[0]
        assert [id for id, status in before[1].items() if now[id] != status] in ([], [latest["id"]])
        match.rewind(seq)
        reversed_count += 1
    assert reversed_count >= 5


def test_a_correction_leaves_what_the_corrected_log_would_have_holds_included(book, seed):
    playing = RandomPlayer(book, seed)
    playing.types.remove("add-ships")
    match, log = playing.match, []
    for _ in range(160):
        command = playing.command() | {"hold": True}
        with contextlib.suppress(Problem):
            log.append(command | {"turn": match.enter(command)["turn"]})
    for command in playing.random.sample([command for command in log if command["type"] != "end-turn"], 12):
        match.do("void", entry_id=command["id"])
        log.remove(command)
        expected = entered_right(playing, log)
        assert state_of(match.battle) == state_of(expected.battle)
        # What has become invalid is held too, where a new battle would not have logged it.
        held = [item["entry_id"] for item in match.battle.held if expected.find(item["entry_id"])]
        assert held == [item["entry_id"] for item in expected.battle.held]
