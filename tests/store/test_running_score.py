"""The score that is kept up from changes is the score that is counted from every ship."""

import copy
import json

import pytest
from trierarch.catalogue import rulebooks
from trierarch.engine.battle.battle import Battle
from trierarch.store.stream.running_score import RunningScore
from trierarch_regatta import REGATTA, RegattaBattles
from trierarch_regatta.battles import OARS_BROKEN

from tests.engine.playing import BOOKS, Match
from tests.engine.random_play import RandomPlayer
from tests.fleets import mark, note, setup

FAR_READING = {
    "another ship": lambda play, ship: play.ship("red-1")["oars"] if ship["oars"] < 8 else 0,
    "a ship that may come": lambda play, ship: ship["oars"] if play.world.ship("blue-4") else 0,
    "the fleet": lambda play, ship: sum(other["oars"] < ship["oars"] for other in play.fleet),
    "the count": lambda play, ship: play.world.count(),
    "the turn": lambda play, ship: play.turn % 3,
    "a field": lambda play, ship: play.state.get("bumps"),
    "the end": lambda play, ship: ship["oars"] * play.state["ended"],
    "a setting": lambda play, ship: play.value(OARS_BROKEN),
}


def scored_by(worth):
    class Scoring(RegattaBattles):
        def points(self, play, ship):
            return [(ship["squadron"], worth(play, ship), "A prize")]

    ruleset = copy.copy(REGATTA)
    ruleset.battles = Scoring()
    return rulebooks([ruleset])["regatta"]


def following(battle):
    return RunningScore(Battle.restore(battle.rulebook, copy.deepcopy(battle.snapshot())))


def standing(battle):
    snapshot = battle.snapshot()
    return {key: snapshot[key] for key in ("turn", "score", "result")}


def entries_of(playing, count):
    """Random play, with ships lost by hand, and with the battle ended and reopened now and then."""
    match, random = playing.match, playing.random
    for _, entry in playing.play(count):
        if entry:
            yield entry
        if match.battle.fields["ended"]:
            if random.random() < 0.3:
                yield match.do("reopen-battle")
        elif random.random() < 0.03:
            yield match.do("end-battle")
        elif random.random() < 0.05:
            fate = {"status": random.choice(["sunk", "captured", "afloat"])}
            yield match.do("adjust", ship=random.choice(match.battle.fleet())["id"], set=fate, hold=True)
        elif random.random() < 0.03 and (scoring := playing.book.battles.scoring):
            yield match.do("change-settings", settings={random.choice(scoring).id: random.randint(1, 4)})


def check_against_the_snapshot(book, seed):
    playing = RandomPlayer(book, seed, corrections=True)
    battle = playing.match.battle
    running, was, scores = following(battle), standing(battle), set()
    for entry in entries_of(playing, 300):
        now = standing(battle)
        assert running.accept(json.loads(json.dumps(entry))) == (now != was)
        assert running.latest == {"seq": entry["seq"], **now}
        was = now
        scores.add(tuple(now["score"]["sides"].values()))
    assert len(scores) > 2


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_it_is_the_snapshots_after_every_entry(book, seed):
    check_against_the_snapshot(book, seed)


@pytest.mark.parametrize("worth", FAR_READING.values(), ids=FAR_READING)
def test_points_that_read_more_than_their_ship_are_kept_up_too(worth):
    check_against_the_snapshot(scored_by(worth), 1)


def test_an_entry_scores_only_the_ships_that_it_bears_on(monkeypatch):
    match = Match(setup(1200))
    running, asked, points = following(match.battle), [], match.battle.rulebook.battles.points
    monkeypatch.setattr(
        match.battle.rulebook.battles, "points", lambda play, ship: asked.append(ship["id"]) or points(play, ship)
    )
    monkeypatch.setattr(running.battle, "fleet", lambda: pytest.fail("It walked the fleet."))
    for command, ships in [
        (mark("rome-9", 7, id="sinking"), ["rome-9"]),
        (note(), []),
        ({"type": "end-turn", "turn": 1}, []),
        ({"type": "change-settings", "settings": {"points.sunk": 3}}, ["rome-9"]),
        ({"type": "add-ships", "side": "rome", "ships": [{"type": "bireme"}]}, ["rome-1201"]),
        ({"type": "void", "entry_id": "sinking"}, ["rome-9"]),
        ({"type": "end-battle"}, []),
    ]:
        asked.clear()
        running.accept(match.enter(command))
        assert asked == ships, command
