"""examples/scoreboard, served from another origin than the API's."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HALL_HOST, ROOT
from tests.browser.table import Table
from tests.live.operating import run

FOLDER = ROOT / "examples/scoreboard"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def elsewhere():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=FOLDER)) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://{HALL_HOST}:{files.server_port}/"
        files.shutdown()


@pytest.fixture
def table(server):
    squadrons = [{"ships": [{"count": 4, "type": "trireme"}]}]
    sides = [{"id": "rome", "name": "<b>", "squadrons": squadrons}, {"id": "carthage", "squadrons": squadrons}]
    return Table(server, body={"ruleset": "mwan", "name": MARKUP, "sides": sides})


@pytest.fixture
def board(new_phone, elsewhere, table):
    def open_board(at=elsewhere, **given):
        fragment = urlencode({"server": table.server.url} | given) if given else ""
        return new_phone(f"{at}#{fragment}", viewport={"width": 1280, "height": 720}).page

    return open_board


def shows(page, rome, carthage):
    expect(page.locator("#sides > *")).to_have_text(["<b>", rome, "Carthage", carthage])


def events(page):
    return page.get_by_role("listitem")


@pytest.mark.own_server
def test_it_follows_a_battle_through_an_undo_and_a_restart_on_one_snapshot(board, table):
    table.send("note", text=MARKUP)
    page = board()
    asked = []
    page.on("request", lambda request: asked.append(request.url) if request.method == "GET" else None)
    page.get_by_label("Server").fill(table.server.url + "/")
    page.get_by_label("Spectators' code").fill(table.code("spectator"))
    page.get_by_role("button", name="Watch").click()
    shows(page, "0", "0")
    expect(page.get_by_role("heading")).to_have_text(MARKUP)
    expect(events(page)).to_contain_text([MARKUP])

    sinking = table.ram("rome-1", "carthage-1", 6)
    shows(page, "1", "−1")
    expect(events(page).first).to_contain_text("<b> 1 rams Carthage 1 — Sunk.")
    table.send("void", entry_id=sinking["id"])
    shows(page, "0", "0")
    expect(events(page).first).to_contain_text("<b> 1 rams Carthage 1 Undone.")

    table.server.kill()
    expect(page.get_by_role("status")).to_contain_text("Cannot reach")
    page.context.set_offline(True)
    table.server.start()
    table.send("end-turn", turn=1)
    table.ram("carthage-2", "rome-2", 6)
    page.context.set_offline(False)
    shows(page, "−1", "1")
    expect(page.locator("#turn")).to_have_text("Turn 2")
    expect(page.get_by_role("status")).to_be_empty()
    expect(events(page)).to_have_count(4)

    table.send("end-battle")
    expect(page.locator("#result")).to_contain_text("Carthage wins.")
    table.send("reopen-battle")
    expect(page.locator("#result")).to_be_empty()
    assert page.locator("img, #sides b").count() == 0
    assert asked.count(f"{table.server.api}/battles/{table.id}") == 1


def test_it_opens_as_a_file_with_a_token_and_says_when_the_seat_is_gone(board, table):
    seat = table.server.request("POST", "/join", json={"code": table.code("spectator"), "name": "Hall"}).json()
    table.send("end-battle")
    page = board((FOLDER / "index.html").as_uri(), battle=table.id, token=seat["token"])
    expect(page.locator("#result")).to_contain_text("A draw.")
    table.call("DELETE", f"/seats/{seat['seat']}")
    expect(page.get_by_role("status")).to_contain_text("no seat")


def test_it_takes_no_seat_but_a_spectators(board, table):
    page = board(code=table.code("referee"))
    expect(page.get_by_role("status")).to_have_text("That is not the spectators' code.")
    assert len(table.call("GET", "/seats")["seats"]) == 1
    page.get_by_label("Spectators' code").fill(table.code("spectator"))
    page.get_by_role("button", name="Watch").click()
    shows(page, "0", "0")


@pytest.mark.own_server
def test_it_goes_back_with_a_restored_backup(board, table, tmp_path):
    page = board(code=table.code("spectator"))
    shows(page, "0", "0")
    run("backup", tmp_path / "backup", "--database", table.server.database)
    table.ram("rome-1", "carthage-1", 6)
    shows(page, "1", "−1")
    run("restore", tmp_path / "backup", "--replace", "--database", table.server.database)
    table.send("note", text="Once more")
    shows(page, "0", "0")
    expect(events(page)).to_have_text(["Turn 1Note — Once more"])
