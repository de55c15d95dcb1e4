"""A referee who plays a side, and what a side is told of its bid."""

import json

import pytest

from tests.fleets import bidding_setup, command_points
from tests.web.calling import refusal
from tests.web.test_bids import bid, seen

BOTH = {"type": "black-ships.bids", "bids": {"athens": 1, "sparta": 0}}
START = {"type": "black-ships.start", "ship": "sparta-1"}


@pytest.fixture
def table(open_api, database):
    """The referee, and a player of Sparta. Each side has 3 command points."""
    referee = open_api(database).battle(bidding_setup())
    for side in ("athens", "sparta"):
        referee.do(command_points(side, 3))
    return referee, referee.join("side-sparta", "Brasidas")


def play(seat, side):
    return seat.call("PUT", "/seat/side", {"side": side})


def notes(seat):
    return [entry["summary"] for entry in seat.log() if entry["command"]["type"] == "note"]


def next_bids(stream):
    chunk = next(chunk for chunk in stream.response if b"event: bids" in chunk or b"event: heartbeat" in chunk)
    return json.loads(chunk.split(b"event: bids\ndata: ")[1].split(b"\n")[0])["bids"]


def test_every_seat_sees_the_host_take_a_side_and_stop(table):
    host, sparta = table
    for _ in range(2):
        assert play(host, "athens").json.items() >= {"role": "referee", "side": "athens", "squadrons": None}.items()
    assert host.join("referee", "Referee").given["side"] == "athens"
    assert host.do({"type": "end-turn", "turn": 1})["status"] == "applied"
    assert play(host, None).json["side"] is None
    assert notes(sparta) == [
        "Referee now plays Athens.",
        "Referee has stopped playing Athens, and can now act for both sides.",
    ]
    assert refusal(play(host, "thebes")) == refusal(host.call("PUT", "/seat/side", {})) == (422, "invalid", "/side")


def test_the_host_has_no_way_to_the_other_sides_bid(table):
    host, sparta = table
    play(host, "athens")
    assert refusal(bid(host, "sparta", 0)) == (403, "forbidden")
    bid(sparta, "sparta", 2)
    amend = {"type": "amend", "entry_id": host.log()[-1]["id"], "command": BOTH}
    commands = [BOTH, BOTH | {"force": True, "hold": True}, {"type": "group", "commands": [BOTH]}, amend]
    for answer in [bid(host, "sparta", 0), play(host, "sparta"), *map(host.send, commands)]:
        assert refusal(answer) == (403, "forbidden")
    assert seen(host) == [(False, None), (True, None)]
    opened = bid(host, "athens", 1).json["entry_id"]
    assert sparta.log()[-1]["command"]["bids"] == {"athens": 1, "sparta": 2}
    assert refusal(host.send(amend | {"entry_id": opened})) == (403, "forbidden")
    assert play(host, "sparta").status_code == 200


def test_the_host_sees_their_own_bid(table):
    host, sparta = table
    play(host, "athens")
    bid(host, "athens", 3)
    assert (seen(host), seen(sparta)) == ([(True, 3), (False, None)], [(True, None), (False, None)])


def test_a_side_is_told_when_the_referee_replaces_its_bid(table):
    referee, sparta = table
    bid(sparta, "sparta", 2)
    with sparta.call("GET", "/stream") as stream:
        before = next_bids(stream)
        bid(referee, "sparta", 1)
        assert next_bids(stream) == before
    assert seen(sparta) == [(False, None), (True, 1)]
    bid(referee, "athens", 0)
    assert notes(sparta) == ["Referee has replaced the sealed bid of Sparta."]


@pytest.mark.parametrize(("sealed", "opened"), [(3, 2), (2, 2), (0, 0)])
def test_spending_cuts_a_bid_to_what_is_left_and_only_its_side_can_tell(table, sealed, opened):
    referee, sparta = table
    athens = referee.join("side-athens")
    bid(sparta, "sparta", sealed)
    order = sparta.do(START)
    assert (seen(sparta), seen(athens)) == ([(False, None), (True, opened)], [(False, None), (True, None)])
    cut_from = [seat.ok("GET", "/bids/1")["bids"][1].get("cut_from") for seat in (sparta, athens)]
    assert cut_from == [3 if sealed == 3 else None, None]
    sparta.do({"type": "void", "entry_id": order["id"]})
    assert seen(sparta)[1] == (True, sealed)
    sparta.do(START)
    assert bid(athens, "athens", 1).json["entry_id"]
    assert athens.log()[-1]["command"]["bids"] == {"athens": 1, "sparta": opened}


@pytest.mark.parametrize("sealed", [0, 3])
def test_a_correction_that_takes_points_away_drops_a_bid_of_any_size(table, sealed):
    referee, sparta = table
    bid(sparta, "sparta", sealed)
    athenian, spartan = ({"type": "amend", "entry_id": entry["id"]} for entry in referee.log())
    referee.do(athenian | {"command": command_points("athens", 1)})
    assert seen(sparta)[1] == (True, sealed)
    with sparta.call("GET", "/stream") as stream:
        assert next_bids(stream)[1]["placed"]
        referee.do(spartan | {"command": command_points("sparta", 2)})
        assert not next_bids(stream)[1]["placed"]
    assert seen(sparta) == seen(referee) == [(False, None), (False, None)]


def test_the_host_spends_for_the_other_side_only_while_it_has_no_seat(open_api, database):
    sides = [{"id": side, "squadrons": [{"ships": [{"size": "small"}]}]} for side in ("gondor", "umbar")]
    host = open_api(database).battle({"ruleset": "all-at-sea", "sides": sides})
    spend = {"type": "all-at-sea.spend-might", "ship": "umbar-1"}
    play(host, "gondor")
    host.join("spectator", "Ioreth")
    host.do(spend)
    assert host.ok("GET", "")["ships"][1]["might"] == 1
    corsair = host.join("side-umbar", "Castamir")
    assert refusal(host.send(spend)) == (403, "forbidden")
    host.ok("DELETE", f"/seats/{corsair.given['seat']}")
    host.do(spend)
    assert host.ok("GET", "")["ships"][1]["might"] == 0


def test_a_side_with_no_seat_still_keeps_its_bid_from_the_host(open_api, database):
    host = open_api(database).battle(bidding_setup())
    for side in ("athens", "sparta"):
        host.do(command_points(side, 3))
    play(host, "athens")
    assert refusal(bid(host, "sparta", 0)) == refusal(host.send(BOTH)) == (403, "forbidden")
