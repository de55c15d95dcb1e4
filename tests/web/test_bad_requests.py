"""Bad input gets a problem that names the cause, and a limit gives a clear refusal."""

import io
import ipaddress
import json

import pytest
from trierarch.web import host as hosts
from trierarch.web.host import Options

from tests.fleets import mark, note, setup
from tests.web.calling import refusal

RAM = "/rulesets/mwan/ram"
BODIES = [RAM, f"{RAM}/odds", "/join", "/battles", "/battles/import"]


def post(api, path, data, content_type="application/json"):
    return refusal(api.call("POST", path, data=data, content_type=content_type))


@pytest.mark.parametrize("path", BODIES)
def test_a_body_that_is_not_a_json_object_is_refused(api, path):
    deep = b'{"a":' + b"[" * 32 + b"]" * 32 + b"}"
    for data in (b"", b"{", b"\xff\xfe{\0}\0", b'{"hull": NaN}', b'{"a": "\\ud800"}', b"[" * 4000 + b"]" * 4000, deep):
        assert post(api, path, data) == (400, "malformed"), data[:20]
    assert post(api, path, b'{"hull": ' + b"9" * 5000 + b"}") == (400, "malformed")
    for data in (b"null", b"[]", b"3"):
        assert post(api, path, data) == (422, "invalid", "")
    for content_type in (None, "text/plain", "application/x-www-form-urlencoded"):
        assert post(api, path, b"{}", content_type) == (415, "unsupported-media-type")


def test_a_large_file_is_read_as_strictly_as_a_small_one(api):
    file = json.dumps(api.battle(setup(name="🐘 \\ud800")).ok("GET", "/export")).encode() + b" " * 5 * 2**20
    for extra in (b"NaN", b"1e999", b'"\\udc00"', b'"\xff"', b"[" * 5000):
        assert post(api, "/battles/import", b'{"extra": ' + extra + b"," + file[1:]) == (400, "malformed")
    copy = api.battle(path="/battles/import", data=file, content_type="application/json")
    assert copy.snapshot()["name"] == "🐘 \\ud800"


def test_nesting_is_allowed_up_to_the_limit_and_brackets_in_text_do_not_count(api):
    assert post(api, RAM, b'{"hull":' + b"[" * 31 + b"]" * 31 + b', "a": []}') == (422, "invalid", "/hull")
    assert api.battle().send(note("[" * 100)).status_code == 201


def test_a_byte_order_mark_and_a_charset_are_harmless(api):
    data = b'\xef\xbb\xbf{"hull": 3}'
    assert api.call("POST", RAM, data=data, content_type="Application/JSON; charset=utf-8").status_code == 200


@pytest.mark.parametrize("hull", ["3", 3.9, True, None, -1, 31, 10**30, [3]])
def test_a_whole_number_is_a_whole_number_in_range(api, hull):
    assert refusal(api.call("POST", RAM, {"hull": hull})) == (422, "invalid", "/hull")


@pytest.mark.parametrize(
    "query", [{"after": -1}, {"after": "x"}, {"after": 2**31}, {"limit": 0}, {"limit": 1001}, {"ship": "a\0"}]
)
def test_a_bad_query_names_its_parameter(referee, query):
    assert refusal(referee.call("GET", "/log", query=query)) == (422, "invalid", "/" + next(iter(query)))


def test_a_mistyped_preview_is_not_taken_for_a_command(api):
    referee = api.battle()
    assert refusal(referee.send(mark(), query={"preview": "ture"})) == (422, "invalid", "/preview")
    assert referee.log() == []


def test_odd_ids_and_tokens_are_refused_on_any_database(referee):
    for battle in ("a%00b", "%F0%9F%90%98", "x" * 5000):
        response = referee.api.call("GET", f"/battles/{battle}", headers={"Authorization": "Bearer x"})
        assert refusal(response) == (404, "not-found")
    for header in ("Bearer", "Bearer \xff", f"Basic {referee.token}", referee.token):
        assert refusal(referee.call("GET", headers={"Authorization": header})) == (401, "unauthorized")


def test_a_body_past_the_limit_is_refused_even_if_it_declares_no_length(open_api):
    api, body = open_api(body=100), b'{"hull": 3}'
    for size, status in ((100, 200), (101, 413)):
        assert api.call("POST", RAM, data=body.ljust(size), content_type="application/json").status_code == status
        chunked = {"wsgi.input": io.BytesIO(body.ljust(size)), "wsgi.input_terminated": True, "CONTENT_LENGTH": ""}
        headers = {"Transfer-Encoding": "chunked", "Content-Type": "application/json"}
        assert api.call("POST", RAM, headers=headers, environ_overrides=chunked).status_code == status


def test_a_battle_has_only_so_many_ships_entries_and_seats(open_api):
    api = open_api(ships=8, entries=2, seats=2, batch=3)
    assert refusal(api.call("POST", "/battles", setup(6))) == (413, "too-large")
    referee = api.battle(setup(4))
    assert refusal(referee.send({"type": "add-ships", "side": "rome", "ships": [{"type": "bireme"}]})) == (
        413,
        "too-large",
    )
    assert refusal(referee.call("POST", "/commands/batch", {"commands": [note()] * 4})) == (413, "too-large")
    results = referee.ok("POST", "/commands/batch", {"commands": [note(id=name) for name in "abc"]})["results"]
    assert [result["status"] for result in results] == [201, 201, 413]
    assert referee.send(note(id="b")).status_code == 200
    marcus = referee.join("side-rome")
    assert refusal(api.call("POST", "/join", {"code": referee.code("side-rome"), "name": "Gaius"})) == (
        413,
        "too-large",
    )
    assert referee.join("side-rome").id == marcus.id
    assert referee.join("referee", "Livia").given["role"] == "referee"


def test_an_operator_can_change_the_limits_on_text_and_boxes(open_api):
    api = open_api(name=12, note=5, boxes=40)
    assert refusal(api.call("POST", "/battles", setup(name="x" * 13))) == (422, "invalid", "/name")
    referee = api.battle(setup(hull=40))
    assert refusal(referee.send(note("x" * 6))) == (422, "invalid", "/text")
    assert refusal(api.call("POST", "/join", {"code": referee.code("spectator"), "name": "x" * 13}))[2] == "/name"


def guess(api, **options):
    return api.call("POST", "/join", {"code": "0000-0000", "name": "Guesser"}, **options)


def test_wrong_codes_are_limited_by_address_for_a_minute_and_play_goes_on(api, monkeypatch):
    referee = api.battle()
    players = [referee.join("side-rome", f"Player {number}") for number in range(35)]
    assert [guess(api).status_code for _ in range(31)] == [404] * 30 + [429]
    right = {"code": referee.code("spectator"), "name": "Livia"}
    refused = api.call("POST", "/join", right)
    assert refusal(refused) == (429, "too-many")
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    assert players[0].send(mark()).status_code == 201
    assert api.call("POST", "/join", right, address="192.0.2.7").status_code == 201
    later = hosts.time.monotonic() + 61
    monkeypatch.setattr(hosts.time, "monotonic", lambda: later)
    assert api.call("POST", "/join", right).status_code == 201


def test_new_battles_are_limited_by_address_and_an_ipv6_network_is_one_address(open_api):
    api = open_api(new_battles=2)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:1::1"]
    assert [api.call("POST", "/battles", setup(), address=each).status_code for each in addresses] == [
        201,
        201,
        429,
        201,
    ]


def test_x_forwarded_for_counts_only_from_a_trusted_proxy(open_api):
    api = open_api(options=Options(trusted_proxies=[ipaddress.ip_network("192.0.2.1")]), failed_joins=1)

    def status(address, forwarded):
        return guess(api, address=address, headers={"X-Forwarded-For": forwarded}).status_code

    assert [status("192.0.2.9", each) for each in ("198.51.100.1", "198.51.100.2")] == [404, 429]
    assert [status("192.0.2.1", each) for each in ("198.51.100.1", "198.51.100.2")] == [404, 404]
    assert status("192.0.2.1", "203.0.113.5, 198.51.100.2") == 429


def test_streams_are_capped_by_address_until_one_closes(open_api):
    referee = open_api(streams=2).battle()
    with referee.call("GET", "/stream"):
        with referee.call("GET", "/stream"):
            assert refusal(referee.call("GET", "/stream")) == (429, "too-many")
            assert referee.send(mark()).status_code == 201
        with referee.call("GET", "/stream") as again:
            assert again.status_code == 200


def test_a_create_key_guards_creating_and_importing_but_not_playing(open_api):
    api = open_api(options=Options(create_key="open sesame"))
    referee = api.battle(headers={"Create-Key": "open sesame"})
    for path, body in (("/battles", setup()), ("/battles/import", referee.ok("GET", "/export"))):
        for headers in ({}, {"Create-Key": "open barley"}):
            assert refusal(api.call("POST", path, body, headers=headers)) == (401, "unauthorized")
    assert referee.join("side-rome").send(mark()).status_code == 201
    assert api.ok("GET", "/server")["create_key_required"]


def test_full_storage_refuses_new_battles_before_it_refuses_play(open_api):
    api = open_api(storage=2**20)
    referee, others = api.battle(), []
    while (response := api.call("POST", "/battles", setup(40))).status_code == 201:
        others.append(response.json)
    assert refusal(response) == (413, "too-large")
    played = 0
    while (response := referee.send(note("x" * 500))).status_code == 201:
        played += 1
    assert played > 10
    assert refusal(response) == (503, "unavailable")
    for other in others[:3]:
        api.call("DELETE", f"/battles/{other['id']}", headers={"Authorization": f"Bearer {other['token']}"})
    assert referee.send(note()).json["seq"] == played + 1
