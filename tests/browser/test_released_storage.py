"""What each release left on a phone must open, be corrected and play on."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.keep_release import RELEASED, RESTORE, UNSENT, database_of, unpacked

EXPORTS = sorted(RELEASED.glob("*/*.export.json.gz"))


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}-{path.name.split('.')[0]}")
def test_a_phones_storage(export, new_phone, start_server, tmp_path):
    ruleset = export.name.split(".")[0]
    battle, served, dump = (
        json.loads(unpacked(export.with_name(f"{ruleset}.{kind}.json.gz"))) for kind in ("export", "served", "phone")
    )
    server = start_server(database=database_of(export.parent, tmp_path))
    phone = new_phone(f"{server.url}/healthz")
    phone.page.evaluate(RESTORE, dump)
    phone.page.goto(f"{server.url}/#/rules/{ruleset}")
    phone.sees("House rules: Our house rules")

    # The shared battle: the seat still holds, and its unsent note is sent, then taken back.
    phone.go("#/")
    phone.tap(re.compile("· Referee"))
    phone.link_is("Live")
    phone.tap("Undo")
    phone.sees("Undone")
    phone.link_is("Live")
    after = f"/battles/{served['snapshot']['id']}/log?after={served['snapshot']['seq']}"
    note, _ = server.request("GET", after, served["token"]).json()["entries"]
    assert (note["summary"], note["status"]) == (UNSENT, "voided")

    # The phone's own battle: its oldest entry that stands is undone and restored, and the turn is ended.
    phone.go("#/")
    phone.tap(re.compile("on this phone only"), "Log")
    corrected = {revision["id"] for entry in battle["entries"] for revision in entry.get("revisions", ())}
    oldest = next(entry for entry in battle["entries"] if entry["changes"]["ships"] and entry["id"] not in corrected)
    phone.tap("Show more")
    row = phone.page.locator("main .entry").nth(-oldest["seq"])
    expect(row).to_contain_text(oldest["action"])
    phone.tap(row, "Undo this")
    expect(row).to_contain_text("Undone")
    phone.tap(row, "Restore")
    expect(row).not_to_contain_text("Undone")
    turn = battle["battle"]["turn"]
    phone.tap("Owed", f"End turn {turn}")
    phone.sees(f"Turn {turn + 1} begins")
    phone.tap("More")
    played = json.loads(phone.download("Save a copy", tmp_path / "played.json").read_text(encoding="utf-8"))
    assert len(played["entries"]) == len(battle["entries"]) + 3
    assert [{key: ship[key] for key in old} for ship, old in zip(played["ships"], battle["ships"], strict=True)] == (
        battle["ships"]
    )
