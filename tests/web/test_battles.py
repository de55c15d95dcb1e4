import gzip
import json
import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from trierarch.store.battles import transaction, writes

from tests.fleets import hulls, mark, note, ram, setup
from tests.web.calling import Seat, refusal

KEY = {"Idempotency-Key": "a-long-secret-of-my-own"}


def test_a_new_battle_has_numbered_ships_and_an_invite_for_everyone(referee):
    snapshot = referee.snapshot()
    assert (snapshot["id"], snapshot["seq"], snapshot["turn"]) == (referee.battle_id, 0, 1)
    assert list(hulls(snapshot)) == [f"{side}-{number}" for side in ("rome", "carthage") for number in (1, 2, 3, 4)]
    assert [(each["role"], each["side"], each["squadron"]) for each in referee.given["invites"]] == [
        ("referee", None, None),
        ("spectator", None, None),
        *[("player", side, each) for side in ("rome", "carthage") for each in (None, f"{side}-s1", f"{side}-s2")],
    ]


def test_creating_again_with_one_key_gives_the_same_battle_and_a_new_token(open_api, database):
    api = open_api(database)
    first, again = api.battle(headers=KEY), api.battle(headers=KEY)
    assert (again.battle_id, again.id, again.given["invites"]) == (first.battle_id, first.id, first.given["invites"])
    assert again.token != first.token
    assert first.snapshot() == again.snapshot()
    assert refusal(api.call("POST", "/battles", setup(name="Ecnomus"), headers=KEY)) == (409, "id-reused")
    assert refusal(api.call("POST", "/battles", setup(), headers={"Idempotency-Key": "1"}))[:2] == (422, "invalid")


def test_a_command_gives_its_entry_and_changes_only_its_ship(referee):
    before = hulls(referee.snapshot())
    response = referee.send(ram(id="one"))
    assert (response.status_code, response.json["seq"], response.json["by"]["seat"]) == (201, 1, referee.id)
    assert hulls(referee.snapshot()) == before | {"carthage-1": 2}


def test_a_resend_gives_the_first_entry_dice_and_all(referee):
    command = {"id": "one", "type": "mwan.ram", "ship": "rome-1", "target": "carthage-1"}
    first, again = referee.send(command), referee.send(command | {"hold": True})
    assert (first.status_code, again.status_code, again.json) == (201, 200, first.json)
    assert refusal(referee.send(mark(id="one"))) == (409, "id-reused")
    assert referee.snapshot()["seq"] == 1


def test_a_refusal_or_a_preview_changes_nothing_and_uses_up_no_id(referee):
    before = referee.snapshot()
    assert refusal(referee.send(ram(target="rome-2", id="one"))) == (409, "against-rules")
    assert refusal(referee.send(ram(target="carthage-99", id="one"))) == (422, "invalid", "/target")
    preview = referee.send(ram(id="one"), query={"preview": "true"})
    assert (preview.status_code, preview.json["outcome"]["hull"]) == (200, 2)
    assert (referee.snapshot(), referee.log()) == (before, [])
    assert referee.send(ram(id="one")).status_code == 201


def test_a_second_entry_of_one_action_names_the_first(referee):
    referee.do(ram(id="first"))
    for _ in range(30):
        referee.do(note())
    response = referee.send(ram(damage=1))
    assert (refusal(response), response.json["entry_id"]) == ((409, "already-acted"), "first")


def test_a_held_command_waits_through_a_restart_until_it_is_released(open_api, database):
    referee = open_api(database).battle()
    assert referee.send(ram(target="rome-2", id="friendly", hold=True)).status_code == 202
    restarted = Seat(open_api(database), referee.battle_id, referee.given)
    assert [item["entry_id"] for item in restarted.snapshot()["held"]] == ["friendly"]
    restarted.do({"type": "release", "entry_id": "friendly"})
    for seat in (referee, restarted, Seat(open_api(database), referee.battle_id, referee.given)):
        assert (seat.snapshot()["held"], hulls(seat.snapshot())["rome-2"]) == ([], 2)


def test_ships_that_were_added_and_taken_back_are_gone_after_a_restart(open_api, database):
    referee = open_api(database).battle()
    for name in ("kept", "undone"):
        referee.do({"id": name, "type": "add-ships", "side": "rome", "ships": [{"type": "bireme"}]})
    referee.do({"type": "void", "entry_id": "undone"})
    reloaded = Seat(open_api(database), referee.battle_id, referee.given).snapshot()
    assert reloaded == referee.snapshot()
    assert len(reloaded["ships"]) == 9


def test_a_batch_goes_on_past_refusals(referee):
    commands = [mark(id="a"), mark(id="a"), None, ram(target="rome-2"), ram(target="rome-2", hold=True), mark()]
    results = referee.ok("POST", "/commands/batch", {"commands": commands})["results"]
    assert [result["status"] for result in results] == [201, 200, 422, 409, 202, 201]
    assert hulls(referee.snapshot())["rome-1"] == 4


def test_a_batch_that_is_partly_a_resend_counts_each_command_once(referee):
    def statuses(ids):
        commands = [note(id=each) for each in ids]
        return [result["status"] for result in referee.ok("POST", "/commands/batch", {"commands": commands})["results"]]

    assert statuses(f"n{number}" for number in range(0, 40, 3)) == [201] * 14
    assert statuses(f"n{number}" for number in range(40)) == [201 if number % 3 else 200 for number in range(40)]
    assert statuses(["n1", "a\0b", "new", ["n2"], "new"]) == [200, 422, 201, 422, 200]
    assert len(referee.log()) == 41


def failing_on(entry_id, function, entry_of):
    def failing(*arguments):
        result = function(*arguments)
        assert entry_of(*arguments).get("id") != entry_id, "a secret of the server's"
        return result

    return failing


def test_after_a_fault_in_the_engine_the_rest_of_a_batch_is_untried(referee, monkeypatch):
    monkeypatch.setattr(transaction, "enter", failing_on("second", transaction.enter, lambda *given: given[2]))
    answer = referee.ok("POST", "/commands/batch", {"commands": [mark(), mark(id="second"), *[note()] * 40]})
    assert [result["status"] for result in answer["results"]] == [201] + [500] * 41
    assert "secret" not in json.dumps(answer)
    assert len(referee.log()) == 1


def test_after_a_failed_commit_memory_is_not_ahead_of_the_disk(referee, monkeypatch):
    monkeypatch.setattr(writes, "save_entry", failing_on("second", writes.save_entry, lambda *given: given[3].stored))
    monkeypatch.setattr(transaction, "_LONGEST_SECONDS", math.inf)  # So that the two share a transaction.
    answer = referee.ok("POST", "/commands/batch", {"commands": [mark(), mark(id="second")]})
    assert [result["status"] for result in answer["results"]] == [500, 500]
    entry = referee.do(mark())
    assert (entry["seq"], entry["outcome"]["hull"]) == (1, 5)


def test_the_log_pages_both_ways(referee):
    referee.ok("POST", "/commands/batch", {"commands": [note()] * 5})

    def page(**query):
        answer = referee.ok("GET", "/log", query=query)
        return [entry["seq"] for entry in answer["entries"]], answer["more"]

    assert page() == ([1, 2, 3, 4, 5], False)
    assert page(after=1, limit=2) == ([2, 3], True)
    assert page(after=3, limit=2) == ([4, 5], False)
    assert page(before=5, limit=2) == ([3, 4], True)
    assert page(before=3, limit=2) == ([1, 2], False)


def test_a_ships_log_has_its_misses_and_the_corrections_that_reached_it(referee):
    referee.do({"id": "miss", "type": "mwan.grapple", "ship": "rome-1", "target": "carthage-1", "dice": {"grapple": 1}})
    referee.do(mark("rome-2", id="elsewhere"))
    referee.do({"id": "fix", "type": "amend", "entry_id": "elsewhere", "command": mark("carthage-1")})
    referee.do({"id": "both", "type": "group", "commands": [mark("rome-3"), mark("rome-4")]})
    assert [entry["id"] for entry in referee.log(ship="carthage-1")] == ["miss", "elsewhere", "fix"]
    assert [entry["id"] for entry in referee.log(ship="rome-4")] == ["both"]
    assert referee.log(ship="rome-99") == []


def test_the_log_shows_how_each_entry_stands_now(referee):
    for name in "abc":
        referee.do(mark(id=name))
    referee.do({"type": "amend", "entry_id": "a", "command": mark(boxes=2)})
    referee.do({"id": "undo", "type": "void", "entry_id": "b"})
    a, b, c, *_ = referee.log()
    assert (a["status"], b["status"], c["status"]) == ("amended", "voided", "applied")
    assert (c["outcome"]["hull"], c["revision"]["outcome"]["hull"]) == (3, 3)
    referee.do({"type": "void", "entry_id": "undo"})
    assert [entry["status"] for entry in referee.log()][1::3] == ["applied", "voided"]
    assert hulls(referee.snapshot())["rome-1"] == 2


def test_a_stale_device_changes_only_the_box_that_it_crosses(referee):
    late = referee.join("squadron-rome-s1")
    for turn in (1, 2, 3):
        referee.do(mark("carthage-2"))
        referee.do({"type": "end-turn", "turn": turn})
    before = referee.snapshot()
    late.do(mark("rome-1", turn=1))
    assert (hulls(late.snapshot()), late.snapshot()["turn"]) == (hulls(before) | {"rome-1": 5}, 4)


def test_an_unchanged_battle_is_not_sent_again(referee):
    etag = referee.call("GET").headers["ETag"]
    unchanged = referee.call("GET", headers={"If-None-Match": etag})
    assert (unchanged.status_code, unchanged.content_type, unchanged.content_length) == (304, None, None)
    for header in ("ETag", "Cache-Control", "Vary"):
        assert unchanged.headers[header] == referee.call("GET").headers[header]
    assert referee.call("HEAD").headers["ETag"] == etag
    referee.do(mark())
    changed = referee.call("GET", headers={"If-None-Match": etag, "Accept-Encoding": "br, gzip"})
    assert json.loads(gzip.decompress(changed.data)) == referee.snapshot()
    assert (changed.content_type, changed.content_length) == ("application/json", len(changed.data))
    assert referee.call("GET", headers={"Accept-Encoding": "gzip;q=0"}).content_encoding is None


def test_a_deleted_battle_is_gone_with_its_codes_and_others_remain(referee):
    other, code = referee.api.battle(), referee.code("spectator")
    referee.do(mark())
    assert referee.call("DELETE").status_code == 204
    assert refusal(referee.call("GET")) == (404, "not-found")
    assert refusal(referee.api.call("POST", "/join", {"code": code, "name": "Late"})) == (404, "not-found")
    assert other.snapshot()["seq"] == 0


@pytest.mark.parametrize("text", ["Tanit’s “Νίκη” 🐘, <b>=1+1</b>", "'; DROP TABLE entry; -- %s ? \\"])
def test_text_stays_text(open_api, database, text):
    referee = open_api(database).battle(setup(name=text))
    referee.join("side-rome", text).do(note(text))
    reloaded = Seat(open_api(database), referee.battle_id, referee.given)
    (entry,) = reloaded.log()
    assert (reloaded.snapshot()["name"], entry["summary"], entry["by"]["name"]) == (text, text, text)


def test_eighty_commands_racing_through_two_stores_all_count(open_api, database):
    referee = open_api(database).battle(setup(hull=30))
    stores = [referee.host.store, open_api(database).host.store]
    seat = (referee.battle_id, referee.ok("GET", "/seat") | {"seat": referee.id})
    with ThreadPoolExecutor(16) as pool:
        sent = pool.map(lambda n: stores[n % 2].commands(*seat, [mark(f"rome-{1 + n // 2 % 4}")])[0], range(80))
        assert sorted(entry["seq"] for entry, _ in sent) == list(range(1, 81))
    assert list(hulls(referee.snapshot()).values())[:4] == [10, 10, 10, 10]
