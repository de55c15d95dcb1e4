import re
from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.fleets import HOUSE_RULE, UNDO_HOUSE_RULE, misses
from tests.serving import wait_until


def test_undo_takes_back_my_move_and_leaves_yours(sit, table):
    marcus, gaius = sit("rome-s1", "Marcus"), sit("rome-s2", "Gaius")
    marcus.tap("Rome 1", "Hull box 2")
    gaius.tile_says("Rome 1", "hull 4 of 6")
    gaius.tap("Rome 13", "Hull box 3")
    marcus.tap("Fleet")
    marcus.tile_says("Rome 13", "hull 3 of 6")
    marcus.tap("Undo")
    wait_until(lambda: table.ship("rome-1")["hull"] == 6)
    assert table.ship("rome-13")["hull"] == 3


def test_an_undo_that_would_change_your_verdict_waits_for_the_referee(sit, table):
    referee, marcus, gaius = sit("referee", "Livia"), sit("rome-s1", "Marcus"), sit("rome-s2", "Gaius")
    marcus.use_real_dice()
    gaius.use_real_dice()
    marcus.attack("Rome 1", "Ram", 15, 4)
    gaius.tap("Log")
    gaius.sees("Rome 1 rams")
    gaius.tap("Fleet")
    gaius.attack("Rome 13", "Ram", 15, 3, 2)
    marcus.tap("Log")
    marcus.sees("Rome 13 rams")
    marcus.tap("Undo")
    expect(marcus.result).to_contain_text("the referee must agree")
    referee.tap("More", "Held entries", "Apply")
    assert table.ship("carthage-15")["status"] == "sunk"
    expect(referee.sheet).to_contain_text("Sunk. The rammer stays afloat. 3 damage. Still afloat.")
    referee.tap("Apply it")

    notice = gaius.page.get_by_role("alert")
    expect(notice).to_contain_text("Rome 13 rams Carthage 15")
    expect(notice).to_contain_text("3 damage. Still afloat.")
    gaius.tap("Seen")
    expect(notice).to_have_count(0)
    assert (table.ship("carthage-15")["status"], table.ship("carthage-15")["hull"]) == ("afloat", 3)


def test_an_old_entry_is_amended_undone_and_restored_with_a_preview(sit, table):
    table.ram("rome-1", "carthage-5", 2)
    table.send("end-turn", turn=1)
    table.ram("rome-2", "carthage-5", 3)
    table.ram("rome-3", "carthage-6", 1)
    phone = sit("referee", "Livia")
    phone.tap("Log")
    phone.page.get_by_label("Turn").select_option(label="2")
    phone.tap("Ship")
    phone.key_in(24)
    phone.sees("No entry matches.")
    phone.tap("Rome 24")
    phone.page.get_by_label("Turn").select_option(label="1")
    expect(phone.page.locator("main .entry")).to_have_count(2)
    phone.tap("Rome 1 rams", "Amend")
    phone.tap("5", within=phone.sheet.get_by_role("group", name="Ram damage"))
    follows = phone.sheet.get_by_role("region", name="What would follow")
    expect(follows).to_contain_text("Rome 2 rams Carthage 5 (Referee): 3 damage. Still afloat. Sunk.")
    assert table.ship("carthage-5")["hull"] == 1
    phone.tap("Amend")
    wait_until(lambda: table.ship("carthage-5")["status"] == "sunk")

    phone.tap("Rome 1 rams")
    expect(follows).to_contain_text("Hull boxes left 0 → 3")
    phone.tap("Undo this")
    wait_until(lambda: table.ship("carthage-5")["hull"] == 3)
    phone.tap("Rome 1 rams", "Restore")
    wait_until(lambda: table.ship("carthage-5")["status"] == "sunk")


def test_rams_entered_by_both_the_absent_player_and_the_referee_count_once(sit, table):
    marcus = sit("rome", "Marcus")
    marcus.use_real_dice()
    marcus.tile_says("Rome 1", '6"')
    marcus.set_offline()
    for turn in (1, 2):
        marcus.attack(f"Rome {turn}", "Ram", 14 + turn, 4)
        table.ram(f"rome-{turn}", f"carthage-{14 + turn}", 4)
        table.send("end-turn", turn=turn)
        marcus.tap("To do", f"The table is on turn {turn + 1}", "Fleet")
    marcus.set_offline(False)
    for left in (1, 0):
        notice = marcus.page.get_by_role("alert")
        expect(notice).to_contain_text("Referee has already entered this. Is yours the same one?")
        expect(notice).to_contain_text(re.compile(r"Rome \d rams Carthage \d+, rolling a 4\. 4 damage"))
        marcus.tap("Yes, the same one")
        wait_until(lambda left=left: len(table.snapshot()["held"]) == left)
    expect(marcus.page.get_by_role("alert")).to_have_count(0)
    assert [table.ship(id)["hull"] for id in ("carthage-15", "carthage-16")] == [2, 2]


def test_a_refused_player_asks_the_referee_who_rolls_the_missing_die(sit, table):
    table.ram("rome-1", "carthage-1", 1)
    table.send("end-turn", turn=1)
    referee, marcus = sit("referee", "Livia"), sit("rome", "Marcus")
    marcus.use_real_dice()
    marcus.tap("Rome 1", "All actions", "Ram")
    marcus.key_in(15)
    expect(marcus.sheet).to_contain_text("back")
    marcus.tap("Ask the referee")
    referee.tap("To do", "1 held for you", "Apply")
    referee.sees("You will be asked for another die")
    referee.tap("Apply it")
    referee.roll(5)
    wait_until(lambda: table.ship("carthage-15")["hull"] == 1)
    referee.sees("Nothing is waiting for you.")


def test_one_undo_takes_back_all_of_a_roll_all(sit, table):
    table.send("mwan.current", dice={"current": 1})
    for number in (1, 2, 3):
        table.send("mwan.artillery", ship=f"carthage-{number}", target=f"rome-{number}", aim="fire", dice={"shot": 1})
    table.send("end-turn", turn=1)
    table.send("end-turn", turn=2)
    phone = sit("rome", "Marcus")
    phone.use_real_dice()
    phone.tap("To do", "Roll all")
    # Rome 1's fire is put out in turn 2, so its roll for turn 3 is never asked for.
    phone.roll(1, 6, 6, 6, 1)
    expect(phone.open_working().get_by_role("listitem")).to_have_count(5)
    phone.tap("Done")
    wait_until(lambda: [ship["hull"] for ship in table.snapshot()["ships"][:3]] == [5, 3, 4])
    phone.tap("Fleet", "Undo")
    wait_until(lambda: len(table.snapshot()["owed"]) == 6)
    assert [ship["hull"] for ship in table.snapshot()["ships"][:3]] == [5, 5, 5]


def test_a_form_that_cannot_be_entered_stays_open_and_names_its_field(sit, table):
    phone = sit("referee", "Livia")
    phone.tap("Rome 1", "Edit ship", "Green", "Hull boxes left: more", "Edit ship")
    expect(phone.sheet.get_by_role("alert")).to_have_text("Hull: 7 left is more than the ship's 6 boxes.")
    expect(phone.sheet.get_by_role("alert")).to_be_in_viewport()
    phone.tap("Hull boxes left: less", "Edit ship")
    phone.sees("Green crew")
    phone.tap("Ram", "Carthage 1", "Log", "Rome 1 rams", "Amend", "Remove Carthage 1")
    phone.sees("Target: This is required.")
    expect(phone.control("Amend")).to_be_disabled()
    phone.tap("Choose", within=phone.sheet.get_by_role("group", name="Target"))
    expect(phone.sheet.locator(".typed")).to_contain_text("Carthage")


# Opens an entry, and gives where its buttons are before its preview has arrived, and after.
BUTTON_PLACES = """async row => {
    const tops = () => [...document.querySelectorAll("dialog .stack button")].map(it => it.getBoundingClientRect().top);
    const shown = new Promise(done => new MutationObserver(() => tops().length && done())
        .observe(document.body, {childList: true, subtree: true}));
    row.click();
    await shown;
    if (document.querySelector("[aria-label='What would follow'] li")) throw new Error("The preview came first.");
    const before = tops();
    while (!document.querySelector("[aria-label='What would follow'] li")) await new Promise(requestAnimationFrame);
    return [before, tops()];
}"""


def test_a_corrections_buttons_stay_under_the_finger_when_a_long_preview_arrives(sit, table):
    table.ram("rome-1", "carthage-1", 5)
    marks = [{"type": "mwan.mark", "ship": f"rome-{number}", "track": "hull", "boxes": 1} for number in range(1, 25)]
    table.send("group", commands=marks)
    phone = sit("referee", "Livia", viewport={"width": 360, "height": 480})
    phone.tap("Log")
    for row in (phone.page.locator("main .entry").first, phone.page.locator("main .entry").last):
        before, after = row.evaluate(BUTTON_PLACES)
        assert before and after == pytest.approx(before, abs=1)
        phone.tap("Close")


def test_the_undo_tab_takes_back_an_undo_from_the_log_and_then_goes_on_backwards(sit, table):
    phone = sit("rome", "Marcus")
    phone.use_real_dice()
    phone.attack("Rome 1", "Ram", 15, 2)
    phone.attack("Rome 2", "Ram", 16, 3)
    phone.tap("Log", "Rome 1 rams", "Undo this")
    for hulls in ([6, 3], [4, 3], [4, 6]):
        wait_until(lambda hulls=hulls: [table.ship(f"carthage-{number}")["hull"] for number in (15, 16)] == hulls)
        phone.tap("Undo", within=phone.page.get_by_role("navigation", name="Battle"))
    wait_until(lambda: table.ship("carthage-15")["hull"] == 6)


def test_a_tap_does_what_it_showed_on_the_keypad_the_boxes_and_the_points(sit, table):
    table.send("mwan.mark", ship="carthage-1", track="hull", boxes=7)
    table.send("mwan.grapple", ship="carthage-2", target="rome-2", dice={"grapple": 1})
    phone = sit("rome", "Marcus")
    phone.tap("Rome 1", "Ram")
    phone.tap("1", within=phone.page.get_by_role("group", name="Keypad"))
    phone.sees("Carthage 1 has sunk")
    expect(phone.control("That one")).to_be_disabled()
    phone.tap("Close", "Fleet", "Rome 2", "Marines box 6")
    expect(phone.result).to_contain_text("Captured by Carthage 2.")
    phone.tap("Marines box 5")
    wait_until(lambda: table.ship("rome-2")["marines"] == 2)
    assert (table.ship("rome-2")["status"], len(table.ship("rome-2")["links"])) == ("afloat", 1)

    table.send("mwan.grapple", ship="carthage-14", target="rome-2", dice={"grapple": 1})
    phone.sees("Carthage 14 grapples")
    phone.tap("Marines box 6")
    expect(phone.sheet).to_contain_text("Who took the last box?")
    phone.tap("Carthage 14")
    wait_until(lambda: table.snapshot()["score"]["squadrons"]["carthage-s2"] == 2)
    phone.tap("Undo", within=phone.page.get_by_role("navigation"))
    wait_until(lambda: table.ship("rome-2")["status"] == "afloat")

    referee = sit("referee", "Livia")
    referee.tap("More", "Rules", "Charts and switches", "Score: sunk")
    referee.tap("At our table: more", "Save")
    expect(referee.sheet).to_contain_text("Ships already lost are scored again.")
    referee.tap("Change it")
    wait_until(lambda: table.snapshot()["score"]["sides"]["carthage"] == -2)


def test_a_correction_that_upsets_hundreds_of_shots_is_read_in_parts_and_its_news_can_be_skipped(sit, table, server):
    seat = server.request("POST", "/join", json={"code": table.code("rome"), "name": "Marcus"}).json()
    table.call("POST", "/commands", json=HOUSE_RULE)
    for shot in islice(misses(24, face=2), 5 * 49):
        token = seat["token"] if shot.get("ship", "").startswith("rome") else table.token
        server.request("POST", f"/battles/{table.id}/commands", token, json=shot).raise_for_status()
    marcus = sit("rome", "Marcus")
    table.call("POST", "/commands", json=UNDO_HOUSE_RULE)
    marcus.sees("119 more to see")
    marcus.tap("Skip all 120")
    expect(marcus.page.get_by_role("alert")).to_have_count(0)

    marcus.tap("Log")
    marcus.page.locator("main .entry").first.tap()
    expect(marcus.sheet.locator("ul.tight > li").nth(1)).to_contain_text("Carthage 2: Hull")
    marcus.tap("220 more came out differently")
    expect(marcus.control("200 more came out differently")).to_be_visible()
    expect(marcus.sheet.locator("li.notice")).to_have_count(40)
