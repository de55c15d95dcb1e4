"""Phones that are behind the battle's turn, or ahead of it."""

import json

from playwright.sync_api import expect

from tests.serving import wait_until


def turns_of(table, name):
    return [entry["turn"] for entry in table.log() if entry["by"]["name"] == name]


def test_a_player_long_out_of_touch_is_asked_the_turn_and_told_of_having_got_ahead(sit, table, tmp_path):
    marcus = sit("rome", "Marcus")
    marcus.use_real_dice()
    marcus.tap("Rome 1")
    marcus.set_offline()
    marcus.link_is("Offline")
    alert = marcus.page.get_by_role("alert")
    expect(alert).to_have_count(0)
    marcus.page.clock.set_fixed_time(marcus.page.evaluate("Date.now() / 1000") + 120)
    expect(alert).to_contain_text("Which turn is the table on?")
    marcus.tap("Turn 2", "Fleet")
    expect(alert).to_have_count(0)
    marcus.attack("Rome 1", "Ram", 15, 4)
    marcus.tap("More")
    saved = json.loads(marcus.download("Save a copy", tmp_path / "copy.json").read_text(encoding="utf-8"))
    assert [entry["action"] for entry in saved["entries"]] == ["End of turn 1", "Rome 1 rams Carthage 15"]

    marcus.set_offline(False)
    expect(alert).to_contain_text("The battle is still on turn 1. 1 entry will go in when turn 2 begins.")
    marcus.tap("Back to turn 1", "In turn 1")
    marcus.link_is("Live")
    expect(alert).to_have_count(0)
    assert (turns_of(table, "Marcus"), table.ship("carthage-15")["hull"]) == ([1], 2)


def test_a_ram_belongs_to_the_turn_in_which_it_was_begun_and_counts_once(sit, table):
    marcus = sit("rome", "Marcus")
    marcus.use_real_dice()
    marcus.tap("Rome 1", "Ram")
    marcus.key_in(15)
    table.send("end-turn", turn=1)
    expect(marcus.page.locator("h1")).to_contain_text("Turn 2")
    marcus.roll(2)
    expect(marcus.result).to_contain_text("Rome 1 rams Carthage 15, in turn 1")
    expect(marcus.page.locator("main .tile").first).to_be_visible()

    marcus.tap("Rome 2", "Ram")
    table.send("end-turn", turn=2)
    table.ram("rome-2", "carthage-16", 3)
    wait_until(lambda: marcus.page.locator("main").text_content().count("Rome 2 rams"))
    marcus.key_in(16)
    expect(marcus.sheet).to_contain_text("That is in turn 3, and yours in turn 2.")
    marcus.tap("Yes, the same one")
    assert (turns_of(table, "Marcus"), table.ship("carthage-16")["hull"]) == ([1], 3)


def test_a_box_that_two_people_each_cross_needs_no_referee(sit, table):
    marcus = sit("rome", "Marcus")
    marcus.tap("Rome 1")
    marcus.set_offline()
    marcus.tap("Hull box 1")
    marcus.link_is("1 unsent")
    table.send("mwan.mark", ship="rome-1", track="hull", boxes=1)
    marcus.set_offline(False)
    expect(marcus.page.get_by_role("alert")).to_contain_text("Is yours the same one?")
    assert table.ship("rome-1")["hull"] == 5
    marcus.tap("No, another")
    wait_until(lambda: table.ship("rome-1")["hull"] == 4)
    assert table.snapshot()["held"] == []


def test_a_player_names_any_turn_and_what_they_made_for_it_outlives_the_battles_end(sit, table):
    marcus = sit("rome", "Marcus", viewport={"width": 320, "height": 640})
    marcus.use_real_dice()
    marcus.tile_says("Rome 1", '6"')
    marcus.set_offline()
    marcus.link_is("Offline")
    marcus.page.clock.set_fixed_time(marcus.page.evaluate("Date.now() / 1000") + 120)
    marcus.tap("Other", "Turn: more", "The table is on turn 4")
    marcus.attack("Rome 1", "Ram", 15, 4)
    marcus.set_offline(False)
    marcus.tap("Back to turn 1")
    expect(marcus.sheet.get_by_role("listitem")).to_have_text(["Rome 1 rams Carthage 15"])
    marcus.tap("Later")

    table.send("end-battle")
    expect(marcus.page.get_by_role("alert")).to_contain_text("The battle ended in turn 1. You made 1 entry for turn 4.")
    marcus.tap("Count in turn 1")
    wait_until(lambda: [item["action"] for item in table.snapshot()["held"]] == ["Ram: Rome 1 and Carthage 15"])
    marcus.set_offline()
    marcus.tap("Offline")
    marcus.sees("Out of touch.")
    expect(marcus.control("The table is on")).to_have_count(0)


# Timers fire in order however busy the machine is, so this sees what a second tap 450 ms later would have met.
WATCH_SECOND_TAP = """() => { window.secondTap = new Promise(done => addEventListener("click", ({clientX, clientY}) =>
    setTimeout(() => done(document.elementFromPoint(clientX, clientY).closest("button, a")?.textContent), 450),
    {capture: true, once: true})) }"""


def tap_twice(phone, name):
    expect(phone.page.locator(".tap-guard")).to_have_count(0)
    phone.page.evaluate(WATCH_SECOND_TAP)
    phone.tap(name)
    assert phone.page.evaluate("secondTap") is None


def test_each_repeat_takes_its_own_answer_and_a_disputed_one_reaches_the_referee_with_it(sit, table):
    marcus = sit("rome", "Marcus")
    marcus.use_real_dice()
    marcus.tile_says("Rome 1", '6"')
    marcus.set_offline()
    table.send("end-turn", turn=1)
    for number in (1, 2, 3):
        marcus.attack(f"Rome {number}", "Ram", 14 + number, 3)
        table.ram(f"rome-{number}", f"carthage-{14 + number}", 2)
    marcus.set_offline(False)
    expect(marcus.page.get_by_role("alert")).to_contain_text("Yours said “3 damage. Still afloat.”")
    tap_twice(marcus, "Yes, the same one")
    marcus.tap("No, another")
    marcus.sees("the referee will decide")

    referee = sit("referee", "Livia")
    referee.tap("More", "Held entries")
    cards = referee.page.locator("main section")
    expect(cards).to_have_count(2)
    disputed = cards.filter(has_text="From Marcus, in turn 1: “It was another, not the same one.”")
    expect(disputed).to_contain_text("when a ram would have had it backing off")
    expect(cards.filter(has_text="has entered that too").get_by_role("listitem")).to_contain_text("2 damage.")
    referee.tap(referee.control("Apply", disputed), "Apply it")
    tap_twice(referee, "Dismiss")
    wait_until(lambda: not table.snapshot()["held"])
    assert sorted(table.ship(f"carthage-{number}")["hull"] for number in (15, 16, 17)) == [6 - 2 - 3, 6 - 2, 6 - 2]
