import json

import pytest

from tests.fleets import bidding_setup, command_points
from tests.web.calling import refusal


@pytest.fixture
def table(open_api, database):
    """The referee, Athens with 6 command points, and Sparta with 5."""
    referee = open_api(database).battle(bidding_setup())
    for side, points in (("athens", 6), ("sparta", 5)):
        referee.do(command_points(side, points))
    return referee, referee.join("side-athens", "Phormio"), referee.join("squadron-sparta-s1", "Brasidas")


def bid(seat, side, points, turn=1):
    return seat.call("PUT", f"/bids/{turn}/{side}", {"points": points})


def seen(seat):
    return [(each["placed"], each["points"]) for each in seat.ok("GET", "/bids/1")["bids"]]


def test_only_its_own_side_sees_a_bid_and_it_can_change_until_both_are_in(table):
    referee, athens, sparta = table
    assert [bid(athens, "athens", points).status_code for points in (2, 4)] == [200, 200]
    assert seen(athens) == seen(referee.join("squadron-athens-s1")) == [(True, 4), (False, None)]
    assert seen(sparta) == seen(referee) == seen(referee.join("spectator")) == [(True, None), (False, None)]
    opened = bid(sparta, "sparta", 3).json
    entry = referee.log()[-1]
    assert (entry["id"], entry["seq"]) == (opened["entry_id"], 3)
    assert (entry["command"]["bids"], entry["outcome"]["first"]) == ({"athens": 4, "sparta": 3}, "athens")
    assert bid(sparta, "sparta", 3).json == opened
    assert refusal(bid(sparta, "sparta", 5)) == (409, "against-rules")
    assert len(referee.log()) == 3


def test_nothing_that_the_others_can_ask_depends_on_a_sealed_number(table):
    referee, athens, sparta = table
    both = {"id": "peek", "type": "black-ships.bids", "bids": {"sparta": 1}, "seed": 1}

    def all_they_can_learn(points):
        bid(athens, "athens", points)
        paths = ("", "/log", "/export", "/roster", "/bids/1", "/seats")
        answers = [seat.call("GET", path) for seat in (referee, sparta) for path in paths]
        previews = [seat.send(both, query={"preview": "true"}).json | {"at": None} for seat in (referee, sparta)]
        with sparta.call("GET", "/stream") as stream:
            event = next(chunk for chunk in stream.response if b"event: bids" in chunk).split(b"event: bids\ndata: ")[1]
        answers = [(each.headers.get("ETag"), each.data) for each in answers if b"last_seen" not in each.data]
        return answers, previews, json.loads(event)

    assert all_they_can_learn(0) == all_they_can_learn(6)


def test_a_bid_is_for_your_own_side_this_turn_and_within_your_points(table):
    referee, athens, _ = table
    assert refusal(bid(athens, "sparta", 1)) == (403, "forbidden")
    assert refusal(bid(athens, "athens", 7)) == (409, "against-rules")
    assert refusal(bid(athens, "athens", 1, turn=2)) == (409, "turn-not-started")
    assert refusal(bid(referee, "thebes", 1)) == (404, "not-found")
    for points in (-1, "1", 1.5, True):
        assert refusal(bid(athens, "athens", points)) == (422, "invalid", "/points")
    referee.do({"type": "end-turn", "turn": 1})
    assert refusal(bid(athens, "athens", 1)) == (409, "turn-over")


def test_the_referee_can_bid_for_paper_players_and_alone_can_undo_opened_bids(table):
    referee, athens, _ = table
    assert [each["points"] for each in bid(referee, "sparta", 2).json["bids"]] == [None, None]
    undo = {"type": "void", "entry_id": bid(athens, "athens", 1).json["entry_id"]}
    assert refusal(athens.send(undo)) == (403, "forbidden")
    referee.do(undo)
    assert seen(athens) == [(False, None), (False, None)]
    assert bid(athens, "athens", 1).json["entry_id"] is None


def test_a_bid_that_can_no_longer_be_paid_is_dropped_without_telling_the_enemy_why(table):
    referee, athens, sparta = table
    bid(athens, "athens", 6)
    referee.do({"type": "amend", "entry_id": referee.log()[0]["id"], "command": command_points("athens", 2)})
    assert bid(sparta, "sparta", 1).json["entry_id"] is None
    assert seen(athens) == [(False, None), (True, None)]
    assert bid(athens, "athens", 2).json["entry_id"]
