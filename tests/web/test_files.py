import gzip
import json
from contextlib import ExitStack

from tests.fleets import hulls, mark, note, ram, setup
from tests.web.calling import refusal

IMPORT = "/battles/import"


def test_an_exported_battle_imports_equal_and_plays_on_corrections_included(referee):
    marcus = referee.join("side-rome")
    marcus.do(ram(id="ram"))
    marcus.do(mark("rome-2", id="box"))
    referee.do(ram("rome-3", "rome-4", id="friendly", hold=True))
    referee.do({"id": "undo", "type": "void", "entry_id": "ram"})
    copy = referee.api.battle(referee.ok("GET", "/export"), IMPORT)
    assert copy.snapshot() == referee.snapshot() | {"id": copy.battle_id}
    assert (copy.log(), copy.log(ship="rome-2")) == (referee.log(), referee.log(ship="rome-2"))
    copy.do({"type": "void", "entry_id": "undo"})
    assert copy.join("side-rome").send({"type": "void", "entry_id": "box"}).status_code == 201
    assert hulls(copy.snapshot()).items() >= {"carthage-1": 2, "rome-2": 6}.items()
    assert hulls(referee.snapshot()).items() >= {"carthage-1": 6, "rome-2": 5}.items()


def test_an_export_holds_no_code_or_token(api):
    referee = api.battle()
    marcus = referee.join("side-rome")
    marcus.do(mark())
    text = marcus.call("GET", "/export").text.replace("-", "")
    secrets = [referee.token, marcus.token, *(invite["code"] for invite in referee.given["invites"])]
    assert not [secret for secret in secrets if secret.replace("-", "") in text]


def test_an_export_is_compressed_and_named_after_the_battle(api):
    response = api.battle(setup(name='Égadi "241"\r\n; x=1')).call(
        "GET", "/export", headers={"Accept-Encoding": "gzip"}
    )
    assert response.headers["Content-Disposition"] == 'attachment; filename="egadi-241-x-1.trierarch.json"'
    assert json.loads(gzip.decompress(response.data))["trierarch"] == "battle"


def test_a_repeated_upload_gives_the_first_battle_and_says_how_much_of_the_log_it_has(api):
    phone, key = api.battle(), {"Idempotency-Key": "a-long-secret-of-my-own"}
    phone.do(mark())
    first = api.battle(phone.ok("GET", "/export"), IMPORT, headers=key)
    phone.do(mark())
    again = api.battle(phone.ok("GET", "/export"), IMPORT, headers=key)
    assert (again.battle_id, again.given["seq"]) == (first.battle_id, 1)


def test_a_wrong_file_is_refused_with_its_reason(api):
    referee = api.battle()
    referee.do(mark())
    file = referee.ok("GET", "/export")
    assert refusal(api.call("POST", IMPORT, referee.snapshot())) == (422, "invalid", "/trierarch")
    assert refusal(api.call("POST", IMPORT, {"trierarch": "battle", "format": 2})) == (422, "newer-format")
    file["ships"][0]["hull"] = 6
    assert refusal(api.call("POST", IMPORT, file)) == (422, "invalid", "/entries/0/changes/ships/0/after/hull")


def test_an_import_past_a_limit_is_refused(api, open_api):
    referee = api.battle()
    referee.ok("POST", "/commands/batch", {"commands": [note()] * 3})
    file = referee.ok("GET", "/export")
    for limits in ({"entries": 2}, {"ships": 7}, {"import_body": 1000}):
        assert refusal(open_api(**limits).call("POST", IMPORT, file)) == (413, "too-large")
    assert open_api(entries=3, ships=8, body=100).call("POST", IMPORT, file).status_code == 201


def test_only_a_large_import_has_to_wait_for_others(api):
    file = api.battle().ok("GET", "/export")
    large = {"data": json.dumps(file) + " " * 5 * 2**20, "content_type": "application/json"}
    with ExitStack() as others:
        others.enter_context(api.host.importing)
        while api.host.large_uploads.acquire(blocking=False):
            others.callback(api.host.large_uploads.release)
        assert api.call("POST", IMPORT, file).status_code == 201
        assert refusal(api.call("POST", IMPORT, **large)) == (429, "too-many")
    for _ in range(5):
        assert api.call("POST", IMPORT, **large | {"data": "{}" + " " * 5 * 2**20}).status_code == 422
    assert api.call("POST", IMPORT, **large).status_code == 201


def test_a_full_log_takes_the_end_of_its_battle_and_no_more_and_can_be_imported(open_api):
    referee = open_api(entries=5).battle()
    referee.ok("POST", "/commands/batch", {"commands": [note()] * 5})
    assert refusal(referee.send(note())) == (413, "too-large")
    assert referee.do({"type": "end-battle"})["seq"] == 6
    for command in (
        {"type": "reopen-battle"},
        {"type": "end-battle", "hold": True},
        {"type": "end-battle", "force": True},
    ):
        assert refusal(referee.send(command)) == (413, "too-large")
    assert referee.api.battle(referee.ok("GET", "/export"), IMPORT).snapshot()["ended"]


def test_the_table_is_warned_while_its_file_can_still_be_imported_and_again_when_it_cannot(open_api, database):
    referee = open_api(database, import_body=60_000).battle()

    def play_until_warned(times):
        while len(warnings := [each["summary"] for each in referee.log() if "announced-" in each["id"]]) < times:
            referee.do(note("x" * 500))
        file = referee.call("GET", "/export").data
        return warnings[-1], len(file), referee.api.call("POST", IMPORT, data=file, content_type="application/json")

    warning, size, imported = play_until_warned(1)
    assert "two fifths of the 60,000 bytes" in warning
    assert (24_000 < size < 29_000, imported.status_code) == (True, 201)
    warning, size, imported = play_until_warned(2)
    assert "three quarters of the 60,000 bytes" in warning
    assert (45_000 < size < 50_000, imported.status_code) == (True, 201)
    warning, size, imported = play_until_warned(3)
    assert "now more than the 60,000 bytes" in warning
    assert (60_000 < size < 65_000, imported.status_code) == (True, 413)
