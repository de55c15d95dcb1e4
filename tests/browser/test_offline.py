"""With no network, no server, or no secure context."""

import functools
import json
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.phone import BUILT, HALL_HOST
from tests.browser.table import SQUADRON, Table
from tests.serving import wait_until

AWKWARD = "“O’Neill’s”, Ἀθηνᾶ ⛵🦑 <b>=1+1"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def static_host(tmp_path):
    """The built app in a folder of a host that has no API. Gives the folder and its URL."""
    folder = shutil.copytree(BUILT, tmp_path / "site/club/trierarch")
    handler = functools.partial(QuietHandler, directory=tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever).start()
        yield folder, f"http://127.0.0.1:{host.server_port}/club/trierarch/"
        host.shutdown()


def test_the_app_can_be_installed(phone):
    phone.wait_until_kept_offline()
    devtools = phone.context.new_cdp_session(phone.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault["errorId"] for fault in faults if fault["errorId"] != "in-incognito"] == []
    assert json.loads(devtools.send("Page.getAppManifest")["data"])["display"] == "standalone"


def test_a_battle_is_played_from_a_static_host_and_carried_to_a_server_as_a_file(
    new_phone, static_host, server, tmp_path
):
    phone = new_phone(static_host[1])
    phone.page.evaluate("navigator.storage.persist = async () => (window.askedToPersist = true), 0")
    phone.tap("New battle", "MWAN Galleys")
    for side in ("First side", "Second side"):
        phone.tap("Add a squadron", within=phone.page.get_by_role("region", name=side))
        phone.tap("12 regular triremes")
    phone.tap("Start")
    phone.link_is("This phone")
    assert phone.page.evaluate("window.askedToPersist")
    phone.wait_until_kept_offline()
    phone.set_offline()
    phone.use_real_dice()
    phone.attack("Red 1", "Ram", 5, 3)
    phone.page.reload()
    phone.attack("Red 2", "Ram", 5, 2, 4)
    phone.tap("More", "End the battle")
    phone.sees("Red wins.")
    phone.tap("This phone")
    file = phone.download("Save a copy", tmp_path / "battle.json")

    other = new_phone(server.url)
    other.page.get_by_label("Open a saved battle").set_input_files(file)
    other.sees("Red wins.")
    other.tap("This phone", "Share this battle", "Close")
    other.link_is("Live")
    other.tap(
        "More",
        "Reopen the battle",
        "Log",
        "Red 1 rams",
        "Undo this",
        "More",
        "Players and invites",
        "Spectators",
    )
    watcher = new_phone(server.url).join(other.sheet.locator(".code").inner_text(), "Polybius")
    watcher.tap("Blue")
    watcher.tile_says("Blue 5", "hull 2 of 4")


def test_a_file_that_is_not_a_battle_is_refused_in_words(phone, table):
    whole = json.dumps(table.call("GET", "/export"))
    for text, words in (
        (whole[:-40], "cut short"),
        ('{"name": "Ecnomus"}', "not a battle"),
        ('{"trierarch": "house-rules"}', "house rules, but they do not say for which game"),
        ('{"trierarch": "house-rules",}', "a slip from editing"),
        ("", "is empty"),
        (whole.replace('"format": 1', '"format": 2'), "later release"),
    ):
        file = {"name": "battle.json", "mimeType": "application/json", "buffer": text.encode()}
        phone.page.get_by_label("Open a saved battle").set_input_files(file)
        expect(phone.sheet).to_contain_text(words)
        phone.tap("OK")


def test_a_whole_game_works_over_plain_http_and_the_app_says_what_that_costs(new_phone, server):
    address = f"http://{HALL_HOST}:{server.port}"
    referee = new_phone(address)
    assert not referee.page.evaluate("isSecureContext")
    referee.sees("This address is plain HTTP")
    referee.tap("Off Mylae", "This phone", "Share this battle", "Close")
    referee.link_is("Live")
    referee.tap("More", "Players and invites", "All of Rome")
    expect(referee.sheet).to_contain_text(address)
    marcus = new_phone(address).join(referee.sheet.locator(".code").inner_text(), "Marcus")
    marcus.tile_says("Rome 2", '6"')

    marcus.set_offline()
    marcus.use_real_dice()
    marcus.attack("Rome 2", "Ram", 8, 6, 2)
    marcus.tap("1 unsent")
    expect(marcus.sheet).to_contain_text("do not reload")
    marcus.tap("Close", "Log", "Rome 2 rams", "Close", "More", "Rules", "More", "Odds and quick rolls", "Ram", "Roll")
    marcus.roll(1)
    expect(marcus.result).to_contain_text("1 damage")
    marcus.set_offline(False)
    referee.tap("Close", "Log")
    referee.sees("Rome 2 rams Carthage 8")
    referee.tap("More", "End the battle")
    marcus.go("#/")
    marcus.tap("Off Mylae Turn 1")
    marcus.sees("Rome wins.")


def test_commands_queued_for_one_battle_reach_it_and_not_the_one_that_is_open(sit, table):
    other = Table(table.server, "Drepana")
    phone = sit("rome", "Marcus")
    phone.context.route(f"**/battles/{table.id}/**", lambda route: route.abort())
    phone.tap("Rome 1", "Hull box 2")
    phone.link_is("1 unsent")
    phone.join(other.code("rome"), "Marcus")
    phone.tile_says("Rome 1", "hull 6 of 6")
    phone.context.unroute_all()
    wait_until(lambda: phone.page.title() and table.ship("rome-1")["hull"] == 4)
    assert other.log() == []


def test_the_same_code_restores_the_seat_after_storage_is_cleared(sit, table):
    phone = sit("rome-s1", "Marcus")
    phone.tap("Rome 1", "Hull box 2")
    wait_until(lambda: table.ship("rome-1")["hull"] == 4)
    address = phone.page.url
    phone.page.goto("about:blank")
    clearing = {"origin": table.server.url, "storageTypes": "all"}
    phone.context.new_cdp_session(phone.page).send("Storage.clearDataForOrigin", clearing)
    phone.page.goto(address)
    phone.sees("This battle is not on this phone")
    phone.join(table.code("rome-s1"), "Marcus").tap("Undo")
    wait_until(lambda: table.ship("rome-1")["hull"] == 6)


def test_unsent_entries_are_carried_to_the_servers_new_address(sit, new_phone, table, tmp_path):
    stranded = sit("rome", "Marcus")
    stranded.tile_says("Rome 1", '6"')
    stranded.set_offline()
    stranded.tap("Rome 1", "Hull box 2", "1 unsent", stranded.page.get_by_text("address has changed"))
    file = stranded.download("Save unsent entries", tmp_path / "unsent.json")
    moved = new_phone(f"http://{HALL_HOST}:{table.server.port}").join(table.code("rome"), "Marcus")
    moved.tap("Live", moved.page.get_by_text("address has changed"))
    moved.page.get_by_label("Load unsent entries").set_input_files(file)
    moved.tile_says("Rome 1", "hull 4 of 6")
    moved.link_is("Live")
    stranded.set_offline(False)
    stranded.link_is("Live")
    assert (len(table.log()), table.ship("rome-1")["hull"]) == (1, 4)


def test_an_update_waits_for_one_tap_and_loses_nothing(new_phone, start_server, tmp_path):
    built = shutil.copytree(BUILT, tmp_path / "built")
    table = Table(start_server(env={"BUILT": str(built)}, program=("-m", "tests.browser.serve_build")))
    phone = new_phone(table.server.url).join(table.code("rome"), "Marcus")
    phone.wait_until_kept_offline()
    phone.context.route("**/commands/batch", lambda route: route.abort())
    phone.tap("Rome 1", "Hull box 2")
    phone.link_is("1 unsent")

    page, worker = built / "index.html", built / "sw.js"
    page.write_text(page.read_text().replace("<body>", '<body data-build="new">'))
    worker.write_text(worker.read_text().replace('"revision":"', '"revision":"new'))
    for compressed in (*built.glob("*.br"), *built.glob("*.gz")):
        compressed.unlink()
    table.server.restart()
    phone.page.reload()
    phone.sees("A newer Trierarch is ready")
    phone.tap("Marines box 1")
    phone.link_is("2 unsent")
    expect(phone.page.locator("body")).not_to_have_attribute("data-build", "new")

    with phone.within_taps(1):
        phone.tap("Update")
    expect(phone.page.locator("body")).to_have_attribute("data-build", "new")
    phone.link_is("2 unsent")
    phone.context.unroute_all()
    phone.link_is("Live")
    assert (table.ship("rome-1")["hull"], table.ship("rome-1")["marines"]) == (4, 5)
    assert len(phone.page.evaluate("caches.keys()")) == 1


def test_awkward_text_stays_text_through_the_phones_engine_and_sync(new_phone, server):
    sides = [{"id": "rome", "name": AWKWARD, "squadrons": [SQUADRON | {"name": AWKWARD}]}, {"squadrons": [SQUADRON]}]
    table = Table(server, body={"ruleset": "mwan", "name": AWKWARD, "sides": sides})
    phone = new_phone(server.url).join(table.code("rome"), AWKWARD)
    phone.tile_says(f"{AWKWARD} 1", '6"')
    phone.set_offline()
    phone.tap(phone.tile(f"{AWKWARD} 1"), "Ram")
    phone.key_in(5)
    expect(phone.result).to_contain_text("“O’Neill’s”,… 1 rams Blue 5")
    expect(phone.open_working()).to_contain_text(f"{AWKWARD} 1 rams Blue 5")
    phone.tap("Close", "More", "Note")
    phone.sheet.get_by_role("textbox").fill(AWKWARD)
    phone.tap("Note")
    expect(phone.result.locator(".verdict")).to_have_text(AWKWARD)
    phone.set_offline(False)
    phone.link_is("Live")
    assert [(entry["by"]["name"], entry["summary"]) for entry in table.log()][1] == (AWKWARD, AWKWARD)
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_host_that_wants_a_key_is_given_one(new_phone, start_server):
    phone = new_phone(start_server("--create-key", "open sesame").url)
    phone.tap("Off Mylae", "This phone", "Share this battle")
    phone.sheet.get_by_role("textbox").fill("open barley")
    phone.tap("Go on")
    phone.sees("The server did not take the battle")
    phone.tap("Share this battle")
    phone.sheet.get_by_role("textbox").fill("open sesame")
    phone.tap("Go on")
    phone.link_is("Live")


def test_rules_that_failed_to_download_are_fetched_again_and_boxes_can_be_crossed_meanwhile(new_phone, table):
    phone = new_phone(table.server.url, service_workers="block")
    phone.context.route("**/*.wasm", lambda route: route.abort())
    phone.join(table.code("rome"), "Marcus").tap("Rome 1")
    phone.sees("Her actions follow once the rules have reached this phone.")
    phone.tap("Hull box 2")
    phone.sees("Hull 4 of 6")
    phone.link_is("Live")
    phone.page.wait_for_timeout(1000)
    phone.context.unroute_all()
    expect(phone.control("Ram")).to_be_visible()


def test_leaving_a_battle_in_the_middle_of_roll_all_leaves_the_rest_owed(sit, table):
    for number in range(1, 13):
        table.send("mwan.artillery", ship=f"carthage-{number}", target=f"rome-{number}", aim="fire", dice={"shot": 1})
    table.send("mwan.current")
    table.send("end-turn", turn=1)
    phone = sit("rome", "Marcus")
    phone.tap("To do")
    phone.sees("Rome 12")
    phone.control("Roll all").evaluate("button => { button.click(); location.hash = '#/' }")
    phone.tap("Ecnomus")
    phone.link_is("Live")
    rolled = [entry for entry in table.log() if entry["command"]["type"] == "mwan.fire"]
    owed = [item for item in table.snapshot()["owed"] if (item["command"] or {}).get("type") == "mwan.fire"]
    assert (len(rolled) + len(owed), bool(rolled), bool(owed)) == (12, True, True)


def test_a_battle_whose_rule_set_failed_to_download_says_so_and_then_opens_by_itself(new_phone, table):
    phone = new_phone(table.server.url, service_workers="block")
    phone.context.route("**/assets/mwan-*.json", lambda route: route.abort())
    phone.go(f"#/join/{table.code('rome')}")
    phone.tap("Join")
    phone.sees("The server cannot be reached.")
    phone.context.unroute_all()
    phone.tile_says("Rome 1", "hull 6 of 6")


def test_a_first_installation_that_loses_its_signal_is_tried_again(new_phone, server):
    phone, lost = new_phone("about:blank"), []
    phone.context.route("**/*.wasm", lambda route: (lost.append(route), route.abort()), times=1)
    phone.page.goto(server.url)
    wait_until(lambda: phone.page.evaluate("Boolean(navigator.serviceWorker.controller)"), "the app to be kept")
    assert lost
    phone.set_offline()
    phone.page.reload()
    phone.tap("Off Mylae", "Rome 1")
    expect(phone.control("Ram")).to_be_visible()
