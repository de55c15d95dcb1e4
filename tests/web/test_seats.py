import hashlib
import re
import sqlite3

import pytest
from trierarch.store.seats import seats

from tests.fleets import hulls, mark, ram, setup
from tests.web.calling import refusal


def test_a_code_seats_its_holder_where_the_invite_says(referee):
    marcus = referee.join("squadron-rome-s2")
    place = {"role": "player", "side": "rome", "squadron": "rome-s2", "squadrons": ["rome-s2"], "name": "Marcus"}
    assert marcus.given.items() >= place.items()
    assert marcus.ok("GET", "/seat") == place | {"id": marcus.id, "present": False, "last_seen": None}
    assert [seat["name"] for seat in referee.ok("GET", "/seats")["seats"]] == ["Referee", "Marcus"]


def test_codes_are_crockford_and_the_referees_is_twice_as_long(api):
    first, *others = [invite["code"] for invite in api.battle().given["invites"]]
    assert re.fullmatch(r"([0-9A-HJKMNP-TV-Z]{4}-?){4}", first)
    assert all(re.fullmatch(r"[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}", code) for code in others)


@pytest.mark.parametrize("typed", ["01AB-C101", "olab cIoL", " O1ab–c1o1 ", "０１ＡＢＣ１０１"])
def test_a_code_is_read_however_it_is_typed(api, typed):
    referee = api.battle()
    with sqlite3.connect(api.host.store.database.name) as connection:
        connection.execute("UPDATE invite SET code = '01ABC101' WHERE id = 'spectator'")
    assert api.ok("POST", "/join", {"code": typed, "name": "Livia"})["battle"] == referee.battle_id


def test_the_same_code_and_name_is_the_same_seat_on_a_second_phone(referee):
    first, second = referee.join("side-rome", "Marcus Atilius"), referee.join("side-rome", " marcus  ATILIUS")
    assert first.id == second.id != referee.join("side-rome", "Gaius").id
    entry = first.do(mark())
    assert second.send({"type": "void", "entry_id": entry["id"]}).status_code == 201


@pytest.mark.parametrize("name", ["", "   ", "x" * 81, "a\0b", "two\nlines", "end\n", 7, None])
def test_a_name_is_one_short_line(api, name):
    body = {"code": api.battle().code("spectator"), "name": name}
    assert refusal(api.call("POST", "/join", body)) == (422, "invalid", "/name")


def test_tokens_are_stored_hashed(api):
    referee = api.battle(headers={"Idempotency-Key": "a-long-secret-of-my-own"})
    with sqlite3.connect(api.host.store.database.name) as connection:
        everything = "\n".join(connection.iterdump())
    assert referee.battle_id in everything
    assert referee.token not in everything
    assert "a-long-secret" not in everything


def test_revoking_ends_one_seat_and_its_code(referee):
    old_code = referee.code("side-rome")
    marcus, gaius = referee.join("side-rome"), referee.join("side-rome", "Gaius")
    marcus.do(mark())
    invite = referee.ok("DELETE", f"/seats/{marcus.id}")
    assert old_code != invite["code"] == referee.code("side-rome")
    assert refusal(marcus.call("GET")) == (401, "unauthorized")
    assert refusal(referee.api.call("POST", "/join", {"code": old_code, "name": "Marcus"})) == (404, "not-found")
    assert hulls(gaius.snapshot())["rome-1"] == 5
    assert referee.join("side-rome").id == marcus.id
    assert refusal(marcus.call("GET")) == (401, "unauthorized")


def test_a_revoked_founder_cannot_return_by_repeating_the_creation(api):
    key = {"Idempotency-Key": "a-long-secret-of-my-own"}
    founder = api.battle(headers=key)
    founder.join("referee", "Livia").ok("DELETE", f"/seats/{founder.id}")
    assert api.battle(headers=key).battle_id != founder.battle_id


def test_the_creators_seat_does_not_depend_on_what_it_is_called(api, monkeypatch):
    keys = [{"Idempotency-Key": f"a-long-secret-of-my-own-{number}"} for number in (1, 2)]
    before = api.battle(headers=keys[0])
    monkeypatch.setattr(seats, "CREATOR_NAME", "Umpire")
    after = api.battle(headers=keys[1])
    assert after.ok("GET", "/seat")["name"] == "Umpire"
    for creator, key in zip((before, after), keys, strict=True):
        assert creator.id == hashlib.sha256(b"referee referee").hexdigest()[:12]
        assert api.battle(headers=key).id == creator.join("referee", "umpire").id == creator.id
        creator.join("referee", "Livia").ok("DELETE", f"/seats/{creator.id}")
        assert api.battle(headers=key).battle_id != creator.battle_id


def test_replacing_a_code_keeps_those_already_seated(referee):
    old_code, watcher = referee.code("spectator"), referee.join("spectator")
    assert referee.ok("POST", "/invites/spectator/replace")["code"] != old_code
    assert referee.api.call("POST", "/join", {"code": old_code, "name": "Late"}).status_code == 404
    assert watcher.call("GET").status_code == 200


@pytest.mark.parametrize("name", ["nobody", "a%00b"])
def test_an_unknown_seat_invite_or_squadron_is_not_found(referee, name):
    assert refusal(referee.call("DELETE", f"/seats/{name}")) == (404, "not-found")
    assert refusal(referee.call("POST", f"/invites/{name}/replace")) == (404, "not-found")
    assert refusal(referee.call("POST", f"/squadrons/{name}/hand-over", {"seat": "x"})) == (404, "not-found")


def test_reinforcements_get_an_invite(referee):
    referee.do({"type": "add-ships", "side": "rome", "name": "Third", "ships": [{"type": "bireme"}]})
    assert referee.join("squadron-rome-s3").send(mark("rome-5")).status_code == 201


def test_a_squadron_is_handed_over_and_back(referee):
    marcus, gaius = referee.join("squadron-rome-s1"), referee.join("squadron-rome-s2", "Gaius")
    marcus.ok("POST", "/squadrons/rome-s1/hand-over", {"seat": gaius.id})
    assert [gaius.send(mark(ship)).status_code for ship in ("rome-1", "rome-3")] == [201, 201]
    assert refusal(marcus.send(mark("rome-1"))) == (403, "forbidden")
    assert refusal(marcus.call("POST", "/squadrons/rome-s1/hand-over", {"seat": marcus.id})) == (403, "forbidden")
    referee.ok("POST", "/squadrons/rome-s1/hand-over", {"seat": marcus.id})
    assert [seat.ok("GET", "/seat")["squadrons"] for seat in (marcus, gaius)] == [["rome-s1"], ["rome-s2"]]


def test_a_squadron_goes_only_to_a_player_of_its_side(referee):
    for heir in (referee.join("side-carthage").id, referee.join("spectator").id, referee.id, "nobody"):
        response = referee.call("POST", "/squadrons/rome-s1/hand-over", {"seat": heir})
        assert refusal(response) == (422, "invalid", "/seat")


def test_my_undo_leaves_your_move_standing(referee):
    marcus, hanno = referee.join("side-rome"), referee.join("side-carthage", "Hanno")
    mine, yours = marcus.do(ram()), hanno.do(ram("carthage-2", "rome-2", 3))
    assert refusal(marcus.send({"type": "void", "entry_id": yours["id"]})) == (403, "forbidden")
    assert marcus.send({"type": "void", "entry_id": mine["id"]}).status_code == 201
    assert hulls(referee.snapshot()).items() >= {"carthage-1": 6, "rome-2": 3}.items()


def test_an_undo_that_would_change_your_verdict_waits_for_the_referee(open_api):
    referee = open_api().battle(setup())
    marcus, gaius = referee.join("squadron-rome-s1"), referee.join("squadron-rome-s2", "Gaius")
    first = marcus.do(ram())
    assert gaius.do(ram("rome-3", damage=3))["outcome"]["sunk"]
    undo = marcus.send({"type": "void", "entry_id": first["id"]})
    assert (undo.status_code, referee.snapshot()["score"]["sides"]["rome"]) == (202, 1)
    referee.do({"type": "release", "entry_id": undo.json["id"]})
    assert (hulls(referee.snapshot())["carthage-1"], referee.snapshot()["score"]["sides"]["rome"]) == (3, 0)


@pytest.mark.parametrize("heirs_invite", ["squadron-rome-s2", "squadron-rome-s1"])
def test_a_squadrons_code_does_not_undo_a_hand_over(referee, heirs_invite):
    marcus, gaius = referee.join("squadron-rome-s1"), referee.join(heirs_invite, "Gaius")
    referee.ok("POST", "/squadrons/rome-s1/hand-over", {"seat": gaius.id})
    referee.ok("DELETE", f"/seats/{marcus.id}")
    marcus = referee.join("squadron-rome-s1")
    assert marcus.given["squadrons"] == referee.join("squadron-rome-s1", "Late").given["squadrons"] == []
    assert [seat.send(mark()).status_code for seat in (marcus, gaius)] == [403, 201]
    assert marcus.send(ram(hold=True)).status_code == 202
    referee.ok("DELETE", f"/seats/{gaius.id}")
    assert referee.join("squadron-rome-s1", "Relief").given["squadrons"] == ["rome-s1"]


def test_a_ram_queued_before_a_hand_over_reaches_the_referee(referee):
    marcus, gaius = referee.join("squadron-rome-s1"), referee.join("squadron-rome-s2", "Gaius")
    for giver, heir, queued in ((marcus, gaius, ram("rome-1")), (gaius, marcus, ram("rome-2", "carthage-2"))):
        referee.ok("POST", "/squadrons/rome-s1/hand-over", {"seat": heir.id})
        assert refusal(giver.send(queued)) == (403, "forbidden")
        held = giver.do(queued | {"hold": True})
        assert (held["status"], hulls(referee.snapshot())[queued["target"]]) == ("held", 6)
        assert held["action"] in ("Ram: Rome 1 and Carthage 1", "Ram: Rome 2 and Carthage 2")
        referee.do({"type": "release", "entry_id": held["id"]})
        assert hulls(referee.snapshot())[queued["target"]] == 2
    assert refusal(marcus.send(ram("rome-3", hold=True))) == (403, "forbidden")


def test_a_host_who_plays_can_take_over_a_squadron_of_their_side(referee):
    marcus = referee.join("squadron-rome-s1")
    referee.ok("PUT", "/seat/side", {"side": "rome"})
    marcus.ok("POST", "/squadrons/rome-s1/hand-over", {"seat": referee.id})
    assert [seat.ok("GET", "/seat")["squadrons"] for seat in (referee, marcus)] == [None, []]
    assert referee.call("POST", "/squadrons/carthage-s1/hand-over", {"seat": referee.id}).status_code == 422


def test_a_code_can_be_looked_up_without_taking_a_seat_but_not_guessed_at(open_api):
    api = open_api(failed_joins=2)
    referee = api.battle()
    place = {"battle": referee.battle_id, "role": "player", "side": "rome", "squadron": "rome-s2"}
    assert api.ok("POST", "/join/preview", {"code": referee.code("squadron-rome-s2")}) == place
    assert len(referee.ok("GET", "/seats")["seats"]) == 1
    assert [api.call("POST", "/join/preview", {"code": "0000"}).status_code for _ in range(3)] == [404, 404, 429]
