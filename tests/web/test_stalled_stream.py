"""In this process a stream does nothing until it is read, so it falls exactly as far behind as a test likes."""

import json
import re
from contextlib import closing

import pytest

from tests.fleets import mark, setup
from tests.web.calling import application


def scores_of(seat):
    """The `seq` and Rome's points of each score."""
    application().extensions["trierarch"] = seat.host
    headers = {"Authorization": f"Bearer {seat.token}"}
    with closing(application().test_client().get(f"/api/v1{seat.prefix}/stream", headers=headers)) as response:
        for chunk in response.response:
            assert b"event: heartbeat" not in chunk, "The score never came."
            for data in map(json.loads, re.findall(rb"event: score\ndata: (.*)", chunk)):
                yield data["seq"], data["score"]["sides"]["rome"]


def up_to(scores, last):
    found = [next(scores)]
    while found[-1][0] < last:
        found.append(next(scores))
    return found


def sink(referee, count):
    referee.ok("POST", "/commands/batch", {"commands": [mark(f"rome-{number + 1}", 7) for number in range(count)]})
    return [(sunk, -sunk) for sunk in range(1, count + 1)]


@pytest.fixture
def referee(open_api, database):
    return open_api(database).battle(setup(300))


def test_a_stalled_stream_has_every_score_though_another_has_joined_meanwhile(referee):
    with closing(scores_of(referee)) as stalled, closing(scores_of(referee)) as late:
        assert next(stalled) == (0, 0)
        expected = sink(referee, 40)
        assert next(late) == expected[-1]
        assert up_to(stalled, 40) == expected


@pytest.mark.parametrize("other", ["keeps up", "joins late"])
def test_one_that_is_hundreds_behind_skips_some_and_ends_on_the_latest(referee, other):
    with closing(scores_of(referee)) as stalled, closing(scores_of(referee)) as second:
        next(stalled)
        if other == "keeps up":
            next(second)
        expected = sink(referee, 300)
        assert up_to(second, 300) == (expected if other == "keeps up" else expected[-1:])
        heard = up_to(stalled, 300)
        assert 0 < len(heard) < 300
        assert heard == expected[-len(heard) :]
