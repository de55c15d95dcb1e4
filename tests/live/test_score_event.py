"""The stream's `score`. In `mwan` a sunk ship costs its side a point, and gains the side that sank it one."""

import pytest

from tests.fleets import HOUSE_RULE, UNDO_HOUSE_RULE, mark, misses, note, ram, setup
from tests.live.operating import run
from tests.live.playing import do
from tests.plug_in import REGATTA_SOURCE

LAST = note("The last", id="last")


@pytest.fixture
def server(start_server, database):
    # With heartbeats this far apart, whatever arrives was pushed.
    return start_server("--heartbeat", 60, database=database)


def sinking(ship, **keys):
    return mark(ship, 7, **keys)


def heard(stream, last="last"):
    """Up to that entry: each entry's `seq`, and each score's `seq`, turn, two sides' points and result."""
    found = []
    for name, event_id, data in iter(stream.read, None):
        if name == "entry" and data["id"] == last:
            return found
        if name == "entry":
            found.append(data["seq"])
        elif name == "score":
            assert event_id is None
            result = data["result"] and (data["result"]["winner"] or "draw")
            found.append((data["seq"], data["turn"], *data["score"]["sides"].values(), result))
    raise AssertionError(f"The stream ended after {found}.")


def opened(listen, server, seat, headers=None, **query):
    """A stream that has had its `hello` and its first score."""
    stream = listen(server, seat, headers, **query)
    (hello, _, _), (score, _, stream.first) = stream.read(), stream.read()
    assert (hello, score) == ("hello", "score")
    return stream


def standing(seat):
    snapshot = seat.snapshot()
    return {key: snapshot[key] for key in ("seq", "turn", "score", "result")}


GAME = [
    mark("carthage-1", 3),
    ram(id="ram"),
    note(),
    {"type": "end-turn", "turn": 1},
    {"type": "change-settings", "settings": {"sinks_at_zero": True}},
    {"type": "change-settings", "settings": {"points.sunk": 3}},
    {"type": "end-battle"},
    {"type": "reopen-battle"},
    {"type": "void", "entry_id": "ram"},
    {"type": "end-battle"},
    LAST,
]
HEARD = [
    *(1, 2, (2, 1, 1, -1, None)),
    *(3, 4, (4, 2, 1, -1, None)),
    *(5, 6, (6, 2, 3, -3, None)),
    *(7, (7, 2, 3, -3, "rome")),
    *(8, (8, 2, 3, -3, None)),
    *(9, (9, 2, 0, 0, None)),
    *(10, (10, 2, 0, 0, "draw")),
]


@pytest.mark.parametrize("together", [False, True], ids=["one by one", "in a batch"])
def test_it_follows_hello_and_just_the_entries_that_change_it(server, battle_on, listen, together):
    referee = battle_on(server)
    streams = [opened(listen, server, referee) for _ in range(2)]
    assert [stream.first for stream in streams] == [standing(referee)] * 2
    for commands in [GAME] if together else [[each] for each in GAME]:
        referee.batch(commands)
    assert [heard(stream) for stream in streams] == [HEARD] * 2


def test_another_process_sends_the_same(start_server, postgres, battle_on, listen):
    here, there = (start_server("--heartbeat", 60, database=postgres) for _ in range(2))
    referee = battle_on(here)
    stream = opened(listen, there, referee)
    referee.batch(GAME)
    assert heard(stream) == HEARD


def test_reinforcements_join_the_score_and_leave_it_when_undone(server, battle_on, listen):
    referee = battle_on(server)
    stream = opened(listen, server, referee)
    referee.command("add-ships", id="more", side="rome", ships=[{"type": "bireme"}])
    assert stream.wait_for("score")["score"]["squadrons"]["rome-s3"] == 0
    do(referee, sinking("rome-5"))
    assert stream.wait_for("score")["score"]["squadrons"]["rome-s3"] == -1
    referee.command("void", entry_id="more")
    now = stream.wait_for("score")
    assert (now, now["score"]["sides"]["rome"], len(now["score"]["squadrons"])) == (standing(referee), 0, 4)


@pytest.mark.parametrize("is_watched", [False, True], ids=["alone", "beside another"])
def test_a_resumed_stream_is_told_the_score_of_now_and_never_an_older_one(server, battle_on, listen, is_watched):
    referee = battle_on(server)
    if is_watched:
        opened(listen, server, referee)
    referee.batch([sinking("rome-1"), sinking("rome-2"), sinking("rome-3"), note()])
    stream = opened(listen, server, referee, {"Last-Event-ID": "1"})
    assert stream.first == standing(referee)
    referee.batch([sinking("carthage-1"), LAST])
    assert heard(stream) == [2, 3, 4, 5, (5, 1, -3, -1, None)]


def test_each_entry_of_a_long_batch_has_its_own_score(server, battle_on, listen):
    referee = battle_on(server, setup(100))
    stream = opened(listen, server, referee)
    referee.batch([each for number in range(1, 101) for each in (note("x" * 400), sinking(f"rome-{number}"))] + [LAST])
    scores = [each for each in heard(stream) if isinstance(each, tuple)]
    assert scores == [(2 * sunk, 1, -sunk, 0, None) for sunk in range(1, 101)]


@pytest.mark.parametrize("revisions", ["paged", "whole"])
def test_a_large_correction_brings_its_score(server, battle_on, listen, revisions):
    referee = battle_on(server, setup(20))
    rule = HOUSE_RULE | {"settings": HOUSE_RULE["settings"] | {"points.sunk": 4}}
    referee.batch([rule, *(each for each, _ in zip(misses(20), range(410), strict=False)), sinking("rome-1")])
    stream = opened(listen, server, referee, revisions=revisions)
    referee.batch([UNDO_HOUSE_RULE, LAST])
    assert (stream.first["score"]["sides"]["rome"], heard(stream)) == (-4, [413, (413, 11, -1, 0, None)])


def test_after_a_restore_it_is_the_backups(server, battle_on, listen, tmp_path):
    referee = battle_on(server)
    do(referee, sinking("rome-1"))
    run("backup", tmp_path / "backup", "--database", server.database)
    before = opened(listen, server, referee)
    do(referee, sinking("rome-2"))
    assert before.wait_for("score")["score"]["sides"]["rome"] == -2
    run("restore", tmp_path / "backup", "--replace", "--database", server.database)
    after = opened(listen, server, referee)
    referee.batch([sinking("carthage-1"), LAST])
    assert (after.first["score"]["sides"]["rome"], heard(after)) == (-1, [2, (2, 1, -1, -1, None)])
    assert before.wait_for("closed") == {"reason": "restored"}


def test_entries_still_come_while_a_rule_set_fails_to_score(start_server, connect, listen):
    faulty = (
        "from gevent import monkey; monkey.patch_all(); from trierarch_regatta import REGATTA; "
        "REGATTA.battles.points = lambda play, ship: [('red', 8 // ship['oars'], 'Rowing')]; "
        "from trierarch.cli import trierarch; trierarch(obj=[REGATTA])"
    )
    server = start_server("--heartbeat", 60, program=["-c", faulty], env={"PYTHONPATH": str(REGATTA_SOURCE)})
    referee = connect(server).create_battle("regatta", [{"squadrons": [{"ships": [{}]}]}] * 2)
    stream = opened(listen, server, referee)
    referee.command("adjust", ship="red-1", set={"oars": 0})
    assert stream.wait_for("entry")["seq"] == 1
    referee.command("adjust", ship="red-1", set={"oars": 2})
    assert stream.wait_for("score")["score"]["sides"]["red"] == 4 + 1
    assert "ZeroDivisionError" in server.output
