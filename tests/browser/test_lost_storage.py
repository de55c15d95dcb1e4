"""The browser closes the page's database, and may not open it again until a reload."""

from playwright.sync_api import expect

from tests.browser.phone import HALL_HOST
from tests.serving import wait_until

# A connection in use is caught as it makes a transaction, and then ended as the browser would end it.
CLOSE = """async refuseToOpen => {
    const { transaction } = IDBDatabase.prototype;
    const database = await new Promise(caught => {
        IDBDatabase.prototype.transaction = function (...asked) {
            caught(this);
            return transaction.apply(this, asked);
        };
        document.dispatchEvent(new Event("resume"));
    });
    IDBDatabase.prototype.transaction = transaction;
    if (refuseToOpen) indexedDB.open = () => { throw new DOMException("Connection lost.", "UnknownError"); };
    database.close();
    database.dispatchEvent(new Event("close"));
}"""
CLOSE_IN_THE_NEXT_TAP = """refuseToOpen => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row, key) {
        const request = put.call(this, row, key);
        if (!row.command) return request;
        IDBObjectStore.prototype.put = put;
        if (refuseToOpen) indexedDB.open = () => { throw new DOMException("Connection lost.", "UnknownError"); };
        const { transaction } = this;
        request.addEventListener("success", () => {
            window.closings = (window.closings ?? 0) + 1;
            transaction.abort();
            transaction.db.close();
            transaction.db.dispatchEvent(new Event("close"));
        });
        return request;
    };
}"""


def test_a_closed_connection_is_opened_again_unnoticed(sit, table):
    phone = sit("rome", "Marcus")
    phone.page.evaluate(CLOSE, False)
    table.ram("carthage-1", "rome-2", 3)
    phone.tile_says("Rome 2", "ull 3")
    phone.tap("Rome 1", "Hull box 2")
    wait_until(lambda: table.ship("rome-1")["hull"] == 4)
    phone.link_is("Live")
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_on_plain_http_with_no_signal_play_goes_on_and_the_restart_waits_for_the_server(new_phone, table):
    phone = new_phone(table.server.url.replace("127.0.0.1", HALL_HOST)).join(table.code("rome"), "Marcus")
    phone.tile_says("Rome 1", '6"')
    phone.set_offline()
    phone.page.evaluate(CLOSE, True)
    phone.tap("Rome 1", "Hull box 2")
    phone.link_is("1 unsent")
    phone.tap("Restart the app")
    phone.sees("try when you have a signal")
    phone.tap("OK", "Play on", "Hull box 3")
    phone.link_is("2 unsent")

    phone.go("#/")
    phone.sees("not letting the app reach its battles")
    phone.set_offline(False)
    with phone.page.expect_event("load"):
        phone.tap("Restart the app")
    phone.tap("Ecnomus")
    phone.link_is("Live")
    assert (table.ship("rome-1")["hull"], len(table.log())) == (3, 2)


def test_an_installed_app_restarts_with_no_signal_and_has_every_tap(phone):
    phone.wait_until_kept_offline()
    phone.tap("Off Mylae", phone.page.locator(".tile").first)
    phone.set_offline()
    phone.page.evaluate(CLOSE, True)
    phone.tap("Hull box 2")
    expect(phone.control("Hull box 2")).to_be_checked()
    with phone.page.expect_event("load"):
        phone.tap("Restart the app")
    expect(phone.control("Hull box 2")).to_be_checked()
    expect(phone.control("Hull box 3")).not_to_be_checked()


def test_taps_that_each_lose_the_connection_with_no_signal_all_arrive_once(sit, table):
    phone = sit("rome", "Marcus")
    phone.wait_until_kept_offline()
    phone.tap("Rome 1")
    phone.set_offline()
    for box, for_good in ((1, False), (2, False), (3, True)):
        phone.page.evaluate(CLOSE_IN_THE_NEXT_TAP, for_good)
        phone.tap(f"Hull box {box}")
        phone.link_is(f"{box} unsent")
        assert phone.page.evaluate("window.closings") == box
    phone.sees("has shut the app")
    phone.page.reload()
    phone.link_is("3 unsent")
    phone.set_offline(False)
    phone.link_is("Live")
    assert (table.ship("rome-1")["hull"], len(table.log())) == (3, 3)


def test_of_two_tabs_without_storage_both_come_to_show_every_tap(phone):
    phone.tap("Off Mylae", "Rome 1")
    phone.sees("Edit ship")
    first, second = phone.page, phone.context.new_page()
    second.goto(first.url)
    expect(second.get_by_text("Edit ship")).to_be_visible()
    for tab in (first, second):
        tab.evaluate(CLOSE, True)
    for tab, box in ((first, "Hull box 2"), (second, "Marines box 3")):
        phone.page = tab
        phone.tap(box)
        expect(phone.control(box)).to_be_checked()
    first.reload()
    expect(first.get_by_role("group", name="Hull 6 of 8")).to_be_visible()
    second.evaluate("() => { delete indexedDB.open; document.dispatchEvent(new Event('resume')); }")
    phone.sees("1 not accepted.")
    phone.tap("See why", "Send again", "Close")
    for tab in (first, second):
        for boxes in ("Hull 6 of 8", "Marines 5 of 8"):
            expect(tab.get_by_role("group", name=boxes)).to_be_visible()


def test_a_battle_that_is_open_outlives_the_clearing_of_its_database(phone, server):
    phone.tap("Off Mylae", phone.page.locator(".tile").first, "Hull box 1")
    expect(phone.control("Hull box 1")).to_be_checked()
    clearing = {"origin": server.url, "storageTypes": "indexeddb"}
    phone.context.new_cdp_session(phone.page).send("Storage.clearDataForOrigin", clearing)
    phone.tap("Hull box 2")
    expect(phone.control("Hull box 2")).to_be_checked()
    phone.page.reload()
    expect(phone.control("Hull box 2")).to_be_checked()


def test_a_set_up_that_cannot_be_kept_says_so_and_is_kept_once_it_can_be(phone):
    phone.go("#/new/mwan")
    phone.page.evaluate("""() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new DOMException("Full.", "QuotaExceededError"); };
    }""")
    phone.page.get_by_label("Name").first.fill("Syracuse")
    phone.sees("is not keeping your latest set-up")
    phone.page.evaluate("() => { Storage.prototype.setItem = window.setItem; }")
    phone.tap("Try again")
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.page.reload()
    expect(phone.page.get_by_label("Name").first).to_have_value("Syracuse")
