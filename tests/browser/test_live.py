"""Several phones at one table, and the ways in which companion apps fail there."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.serving import wait_until


def test_three_phones_play_one_battle_with_one_offline_through_a_reload_and_a_turns_end(sit, table):
    referee, marcus, hanno = sit("referee", "Livia"), sit("rome-s1", "Marcus"), sit("carthage", "Hanno")
    marcus.use_real_dice()
    hanno.use_real_dice()
    marcus.wait_until_kept_offline()
    marcus.set_offline()
    marcus.attack("Rome 1", "Ram", 15, 4)
    hanno.attack("Carthage 3", "Ram", 4, 2)
    hanno.tap("To do", "Ready")
    referee.tile_says("Rome 4", "hull 4 of 6")
    referee.tap("To do")
    referee.sees("Not ready: Rome, Squadron 1; Rome, Squadron 2.")
    referee.tap("End turn 1", "Fleet")
    hanno.sees("Turn 2")

    marcus.page.reload()
    marcus.link_is("1 unsent")
    marcus.tap("To do", "The table is on turn 2")
    marcus.sees("Back Rome 1 off")
    marcus.tap("Fleet")
    marcus.attack("Rome 2", "Ram", 15, 3, 6)
    expect(marcus.result).to_contain_text("Sunk.")
    marcus.link_is("2 unsent")
    assert table.ship("carthage-15")["hull"] == 6

    marcus.set_offline(False)
    marcus.link_is("Live")
    marcus.tile_says("Rome 4", "hull 4 of 6")
    hanno.tap("Fleet")
    hanno.tile_says("Carthage 15", "Sunk")
    for phone in (referee, marcus, hanno):
        expect(phone.page.get_by_role("group", name="Fleet and score")).to_contain_text("Rome 1 pt Carthage −1 pt")
    mine = [(entry["turn"], entry["rolls"][0]["face"]) for entry in table.log() if entry["by"]["name"] == "Marcus"]
    assert mine == [(1, 4), (2, 3)]


def test_a_qr_card_seats_a_player_in_one_tap_and_leaves_no_code_behind(new_phone, table):
    code = table.code("rome-s2")
    phone = new_phone(f"{table.server.url}/#/join/{code}")
    expect(phone.page).to_have_url(re.compile("#/join$"))
    with phone.within_taps(1):
        phone.tap("Join")
    expect(phone.page.locator("main .tile").first).to_contain_text("13")
    assert code not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_two_who_scan_one_card_and_give_no_name_get_a_seat_each(new_phone, table):
    for luck in (0.1, 0.9):
        phone = new_phone("about:blank")
        phone.page.add_init_script(f"Math.random = () => {luck}")
        phone.page.goto(f"{table.server.url}/#/join/{table.code('rome')}")
        phone.tap("Join")
        phone.link_is("Live")
    assert len([seat for seat in table.call("GET", "/seats")["seats"] if seat["role"] == "player"]) == 2


def test_a_new_battle_whose_reply_is_lost_is_made_once_and_opened(phone, server):
    made = []

    def lose_the_first_reply(route):
        reply = route.fetch()
        made.append(reply.json()["id"])
        if len(made) == 1:
            route.abort()
        else:
            route.fulfill(response=reply)

    # The route sees both requests, since Playwright may not report one that is sent just as a route expires.
    phone.page.route("**/api/v1/battles", lose_the_first_reply)
    phone.tap("New battle", "MWAN Galleys")
    for label in ("First side", "Second side"):
        phone.tap("Add a squadron", within=phone.page.get_by_role("region", name=label))
        phone.tap("6 green biremes")
    phone.tap("Start")
    phone.link_is("Live")
    first, again = made
    assert again == first


def test_a_wrong_code_is_explained_and_a_sloppy_one_works(phone, table):
    phone.tap("Join by code")
    phone.page.get_by_placeholder("7QK4-M2XD").fill("0000-0000")
    phone.tap("Join")
    expect(phone.page.get_by_role("alert")).to_contain_text("code")
    phone.page.get_by_placeholder("7QK4-M2XD").fill(table.code("rome").lower().replace("-", " "))
    phone.tap("Join")
    phone.link_is("Live")


def test_a_frozen_page_catches_up_with_no_tap(sit, table):
    phone = sit("rome", "Marcus")
    lifecycle = phone.context.new_cdp_session(phone.page)
    lifecycle.send("Page.setWebLifecycleState", {"state": "frozen"})
    for change in range(50):
        table.send("mwan.mark", ship=f"rome-{1 + change % 10}", track="hull", boxes=1)
    lifecycle.send("Page.setWebLifecycleState", {"state": "active"})
    for number in range(1, 11):
        phone.tile_says(f"Rome {number}", "hull 1 of 6")


def test_a_silent_stream_is_noticed_and_reopened(new_phone, start_server):
    table = Table(start_server("--heartbeat", "0.5"))
    phone = new_phone(table.server.url)
    # Once `window.deaf` is set, the stream that is open then stays open and passes nothing on.
    phone.page.evaluate("""() => {
        const send = fetch;
        window.fetch = async (url, options) => {
            const response = await send(url, options);
            if (!url.includes("/stream") || window.deaf) return response;
            const transform = (chunk, onward) => window.deaf || onward.enqueue(chunk);
            return new Response(response.body.pipeThrough(new TransformStream({ transform })));
        };
    }""")
    phone.join(table.code("rome"), "Marcus")
    phone.page.evaluate("window.deaf = true")
    table.ram("carthage-1", "rome-1", 5)
    phone.tile_says("Rome 1", "hull 1 of 6")


@pytest.mark.own_server
def test_every_phone_returns_after_the_server_is_killed(sit, table):
    marcus, hanno = sit("rome", "Marcus"), sit("carthage", "Hanno")
    marcus.tap("Rome 1", "Hull box 2")
    marcus.sees("Hull 4 of 6")
    marcus.link_is("Live")
    table.server.kill()
    marcus.link_is("Offline")
    hanno.tap("Carthage 2", "Hull box 1")
    hanno.link_is("1 unsent")
    table.server.start()
    marcus.link_is("Live")
    hanno.link_is("Live")
    assert (table.ship("rome-1")["hull"], table.ship("carthage-2")["hull"]) == (4, 5)


def test_a_late_joiner_sees_the_whole_log(sit, table):
    table.ram("carthage-1", "rome-1", 5)
    table.call("POST", "/commands/batch", json={"commands": [{"type": "note", "text": "Rowing"}] * 500})
    table.ram("carthage-2", "rome-1", 1)
    phone = sit("spectator", "Polybius")
    phone.tile_says("Rome 1", "hull 0 of 6")
    phone.tap("Log")
    phone.tap(*["Show more"] * 3)
    expect(phone.page.locator("main .entry")).to_have_count(502)
    expect(phone.page.locator("main .entry").last).to_contain_text("Carthage 1 rams Rome 1. 5 damage.")


def test_a_remote_change_keeps_the_scroll_the_focus_and_a_half_made_action(new_phone, server):
    table = Table(server, squadrons=10)
    phone = new_phone(server.url).join(table.code("rome"), "Marcus")
    phone.tile_says("Rome 120", '6"')
    phone.tile("Rome 70").focus()
    top = phone.tile("Rome 70").bounding_box()["y"]
    table.ram("carthage-1", "rome-2", 6)
    table.send("mwan.mark", ship="rome-3", track="marines", boxes=6, by_ship="carthage-2")
    phone.tile_says("Rome 3", "Captured")
    expect(phone.tile("Rome 70")).to_be_focused()
    assert phone.tile("Rome 70").bounding_box()["y"] == top

    phone.tap("Rome 70", "Ram", "1", "1")
    table.send("end-turn", turn=1)
    phone.sees("Turn 2")
    expect(phone.sheet.locator(".typed")).to_have_text(re.compile(r" Carthage 11\s*$"))
    phone.tap("5")
    expect(phone.result).to_contain_text("Rome 70 rams Carthage 115")
    expect(phone.tile("Rome 70")).to_be_in_viewport()

    phone.tap("More", "Note")
    phone.sheet.get_by_role("textbox").press_sequentially("Half a thou")
    table.send("end-turn", turn=2)
    phone.sees("Turn 3")
    phone.page.keyboard.type("ght")
    expect(phone.sheet.get_by_role("textbox")).to_have_value("Half a thought")


def test_a_double_tap_a_second_tab_and_a_lost_reply_each_roll_once(sit, table):
    phone = sit("rome", "Marcus")
    phone.tap("Rome 1")
    phone.control("Hull box 1").dblclick(delay=40)
    phone.sees("Hull 5 of 6")

    other_tab = phone.context.new_page()
    other_tab.goto(phone.page.url)
    other_tab.get_by_role("button", name="Ram Over").tap()
    lost = []

    def lose_the_first_reply(route):
        lost.append(route.fetch().status)
        route.abort()

    phone.context.route("**/commands/batch", lose_the_first_reply, times=1)
    phone.tap("Ram")
    phone.control("Carthage 3").dblclick(delay=40)
    expect(phone.result).to_contain_text("Rome 1 rams Carthage 3")
    expect(other_tab.get_by_text("Rome 1 rams Carthage 3").first).to_be_visible()
    other_tab.get_by_role("button", name="Carthage 3,").tap()
    expect(other_tab.get_by_role("dialog")).to_contain_text("Marcus has already entered this")
    phone.link_is("Live")
    assert lost == [200]
    assert [entry["command"]["type"] for entry in table.log()] == ["mwan.mark", "mwan.ram"]


def test_a_swipe_that_starts_on_a_box_changes_nothing(sit, table):
    phone = sit("rome", "Marcus", viewport={"width": 360, "height": 560})
    phone.tap("Rome 1")
    expect(phone.control("Ram")).to_be_visible()
    box = phone.control("Marines box 3").bounding_box()
    x, y = box["x"] + 20, box["y"] + 20
    screen = phone.context.new_cdp_session(phone.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for step in range(1, 8):
        screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y - 15 * step}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_until(lambda: phone.page.evaluate("scrollY") > 0)
    phone.control("Hull box 1").click()
    wait_until(lambda: table.ship("rome-1")["hull"] == 5)
    assert table.ship("rome-1")["marines"] == 6


def test_two_people_end_the_turn_and_it_advances_once(sit, table):
    phone = sit("referee", "Livia")
    phone.tap("To do")
    expect(phone.control("End turn 1")).to_be_visible()
    phone.tap("Fleet")
    phone.tile_says("Rome 1", '6"')
    phone.set_offline()
    phone.tap("To do", "End turn 1")
    phone.link_is("1 unsent")
    table.send("end-turn", turn=1)
    phone.set_offline(False)
    phone.link_is("Live")
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("Turn 2")
    assert table.snapshot()["turn"] == 2


def test_the_referee_hands_a_squadron_over_and_closes_a_seat(sit, table):
    referee, marcus = sit("referee", "Livia"), sit("rome-s1", "Marcus")
    marcus.tap("Rome 13")
    expect(marcus.control("Hull box 1")).to_be_disabled()
    referee.tap("More", "Players and invites")
    row = referee.page.get_by_role("listitem").filter(has_text="Marcus")
    expect(row).to_contain_text("Here")
    referee.tap("Manage Marcus", "Hand over Rome, Squadron 2")
    marcus.sees("You now command Rome, Squadron 2.")
    marcus.tap("Seen", "Hull box 1")
    wait_until(lambda: table.ship("rome-13")["hull"] == 5)

    referee.tap("Manage Marcus", "Close this seat")
    marcus.link_is("No seat")
    marcus.tap("Fleet", "Rome 1", "Hull box 2")
    marcus.link_is("1 unsent")
    expect(row).to_have_count(0)
    invites = table.call("GET", "/invites")["invites"]
    code = next(invite["code"] for invite in invites if invite["squadron"] == "rome-s1")
    referee.tap("Rome, Squadron 1")
    expect(referee.sheet.locator(".code")).to_have_text(code)
    marcus.join(code, "Marcus")
    assert table.ship("rome-1")["hull"] == 4


def test_a_phone_with_another_engine_plays_on_and_marks_its_results_provisional(new_phone, table):
    phone = new_phone(table.server.url)
    phone.page.evaluate("""() => {
        const parse = JSON.parse;
        JSON.parse = text => parse(text.includes("heartbeat_seconds") ? text.replace('"engine":"', '$&9') : text);
    }""")
    phone.join(table.code("rome"), "Marcus").attack("Rome 1", "Ram", 15)
    expect(phone.result).to_contain_text("Provisional")
    wait_until(table.log)


def test_a_player_is_told_when_the_referee_undoes_their_entry(sit, table):
    phone = sit("rome", "Marcus")
    phone.attack("Rome 1", "Ram", 15)
    table.send("void", entry_id=wait_until(table.log)[0]["id"])
    expect(phone.page.get_by_role("alert")).to_contain_text(re.compile("Rome 1 rams Carthage 15.*Undone"))
