"""All At Sea on a phone: the wind, the crew, Might and boarding."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.engine.playing import BOOKS


def type_number(phone, label, number):
    box = phone.sheet.get_by_role("textbox", name=label, exact=True)
    box.fill(str(number))
    box.blur()


def test_a_short_game_to_its_end_within_the_tap_budgets(phone):
    phone.tap("Corsairs off Pelargir")
    with phone.within_taps(6):
        phone.tap("Gondor 1", "Ram", "Umbar 2", "6", "Ram")
    expect(phone.result).to_contain_text("Gondor 1 rams Umbar 2")
    phone.tap("Undo")
    phone.tap("Fleet")
    with phone.within_taps(2):
        phone.tap("Gondor 2", "Batter points box 1")
    phone.sees("Batter points 5 of 6")

    phone.use_real_dice()
    phone.tap("Roll the wind")
    phone.roll(2)
    phone.sees("Wind from E")
    phone.tap("Gondor 1", "E")
    phone.sees("Sail, wind bow on")
    phone.tap("W", "Sail, wind astern")
    phone.roll(2, 3)
    expect(phone.result).to_contain_text('Up to 13".')

    # Strength 10 against Defence 9 needs a 4. A 3 misses, until the captain makes it one.
    phone.tap("Ram", "Umbar 2", "7", "Ram")
    phone.roll(3, 1)
    expect(phone.result).to_contain_text("The ram does no damage.")
    phone.tap("Use Might", "To wound: raise")
    phone.sees("That brings another die to roll.")
    phone.check_accessible()
    phone.tap("Spend 1 Might")
    phone.roll(2)
    expect(phone.result).to_contain_text("3 Batter points, and grappled.")
    phone.sees("Might 1")

    phone.tap("Board Umbar 2")
    type_number(phone, "How many", 12)
    phone.tap("Board")
    expect(phone.result).to_contain_text("12 aboard.")
    phone.tap("Fight on Umbar 2")
    phone.check_accessible()
    phone.tap("Fight")
    phone.roll(6, 2, 4)
    expect(phone.result).to_contain_text("Gondor wins. 1 slain.")
    phone.tap("12 × Human sailor")
    phone.tap("Go overboard")
    expect(phone.sheet).to_contain_text("Inches fallen")
    phone.tap("Go overboard", "Sweep Umbar 2")
    expect(phone.result).to_contain_text("Umbar 2 is taken.")

    phone.tap("To do", "End turn 1")
    with phone.within_taps(1 + 3):
        phone.tap("Roll all")
        phone.roll(6, 3, 1)
    for verdict in ("The wind veers to the south-east.", 'Drifts 2" north-west.', "1 drowned."):
        expect(phone.result).to_contain_text(verdict)
    phone.sees("Shifted from E")
    phone.tap("More", "End the battle")
    phone.sees("Gondor wins.")


def test_a_volley_and_a_bolt_take_off_their_casualties_and_a_short_crew_halves_the_speed(phone):
    phone.tap("Corsairs off Pelargir")
    phone.use_real_dice()
    phone.tap("Gondor 2", "Shoot", "Umbar 2", "Shoot")
    phone.roll(3, 3, 1, 1, 4, 4)
    expect(phone.result).to_contain_text("2 slain.")
    phone.tap("Crew: less")
    phone.sees("Half speed with 4 at work.")
    phone.tap("Fleet", "Gondor 1", "Fire bolt thrower", "Umbar 2", "Corsair archer", "Siege shot")
    phone.roll(4, 6, 3)
    expect(phone.result).to_contain_text("1 slain.")
    phone.tap("Fleet", "Umbar")
    phone.tile_says("Umbar 2", "14 aboard")


def test_the_complement_builder_lists_every_fault_as_the_numbers_change(phone):
    phone.tap("New battle", "All At Sea")
    first, second = (phone.page.get_by_role("region", name=name) for name in ("First side", "Second side"))
    phone.tap("Add a squadron", within=first)
    phone.tap("Build my own")
    faults = phone.sheet.get_by_role("status")
    phone.tap("Corsair archer: more", "Troll: more", "Troll: more")
    expect(faults).to_contain_text("She needs a captain or a named hero.")
    expect(faults).to_contain_text("A ship carries one Troll at most.")
    phone.check_accessible()
    phone.tap("Troll: less", "Corsair captain: more")
    type_number(phone, "Corsair", 10)
    expect(faults).to_have_text(f"Legal · 13 models · {40 + 80 + 9 + 10 * 7} points")
    phone.tap(phone.sheet.get_by_text("Heroes, warriors and designs"))
    captains = phone.sheet.get_by_label("Captained by").get_by_role("option")
    expect(captains).to_have_text(["The hero with most Might", "Corsair captain"])
    phone.tap("Done")
    phone.tap("Add a squadron", within=second)
    phone.tap("2 coasters", "Start, 1 against 2")
    phone.tile_says("Red 1", "13 aboard")


def test_a_captain_joins_a_sailors_fight_and_the_defender_spends_might_from_another_phone(new_phone, server):
    table = Table(server, body=BOOKS["all-at-sea"].page["ready_made"])
    table.send("all-at-sea.grapple", ship="gondor-1", target="umbar-2")
    gondor, umbar = (new_phone(server.url).join(table.code(side), side.title()) for side in ("gondor", "umbar"))
    gondor.use_real_dice()
    gondor.tap("Gondor 1", "Fight on Umbar 2", gondor.sheet.get_by_text("Others with ours"), "Ship's captain: more")
    gondor.check_accessible()
    gondor.tap("Fight")
    gondor.roll(1, 2, 4, 3, 1, 4, 1)
    expect(gondor.result).to_contain_text("Human sailor and Ship's captain of Gondor 1: fight Corsair of Umbar 2")
    expect(gondor.result).to_contain_text("Gondor wins. 1 slain.")

    umbar.use_real_dice()
    umbar.tap("Log", "Human sailor and", "Use Might")
    expect(umbar.sheet.get_by_role("button", name="raise")).to_have_count(1)
    expect(umbar.sheet.locator(".verdict")).to_have_text("Gondor wins. 1 slain.")
    umbar.tap("Defender 1: raise", "Defender 1: raise", "Spend 2 Might")
    umbar.roll(6)
    expect(gondor.page.get_by_role("alert")).to_contain_text("Umbar wins. 1 × Human sailor slain.")
    expect(gondor.result).to_have_count(0)
    gondor.tap("Seen")
    expect(gondor.result).to_contain_text("Umbar wins. 1 × Human sailor slain.")
    assert (table.ship("umbar-2")["might"], table.ship("umbar-2")["slain"]) == (0, {})


def test_a_captain_who_falls_in_a_fight_can_still_spend_might_to_win_it(phone):
    phone.tap("Corsairs off Pelargir")
    phone.use_real_dice()
    phone.tap("Gondor 1", "Grapple", "Umbar 1", "Fight on Umbar 1", "Ship's captain", "1 × Troll", "Fight")
    phone.roll(5, 1, 5, 1, 1, 6, 6, 6)
    expect(phone.result).to_contain_text("Umbar wins. 1 slain.")
    phone.sees("Might 0")
    phone.tap("Use Might", "Attacker 1: raise", "Spend 1 Might")
    phone.roll(1, 1)
    expect(phone.result).to_contain_text("Gondor wins. Nobody is hurt.")
    phone.sees("Might 1")


def test_might_is_offered_after_a_quick_roll_too(phone):
    phone.go("#/resolve/all-at-sea/courage")
    phone.tap("Real dice", "Roll")
    phone.roll(3, 3)
    expect(phone.result).to_contain_text("Flees.")
    phone.tap("Use Might", "Courage 2: raise", "Spend 1 Might")
    expect(phone.result).to_contain_text("Stands firm.")


def test_quick_taps_on_the_crew_are_one_entry_and_a_heading_stays_in_its_battle(phone):
    phone.tap("Corsairs off Pelargir", "Gondor 1", "SW")
    phone.control("Crew: more").evaluate(
        "async more => { for (let n = 0; n < 5; n++) { more.click(); await new Promise(requestAnimationFrame) } }"
    )
    phone.tap("Log")
    expect(phone.page.get_by_text("nominates a crew")).to_have_text([re.compile("Gondor 1 nominates a crew of 15")])
    phone.go("#/")
    phone.tap(phone.page.get_by_role("button", name="Corsairs off Pelargir").last, "Gondor 1")
    expect(phone.control("N")).to_have_attribute("aria-pressed", "true")


def test_a_wreck_shows_her_swimmers_who_climb_aboard_a_friend_once_a_turn(phone):
    phone.tap("Corsairs off Pelargir")
    phone.use_real_dice()
    phone.tap("Umbar 2", "Batter points box 9", "Fleet")
    expect(phone.tile("Umbar 2").locator(".drawn")).to_contain_text("in the water")
    phone.tap(phone.tile("Umbar 2"), "Corsair captain", "Board")
    expect(phone.control("Umbar 1")).to_have_attribute("aria-pressed", "true")
    phone.tap("Board")
    phone.roll(1)
    phone.tap("Corsair captain")
    expect(phone.control("Casualties")).to_be_visible()
    expect(phone.sheet.get_by_role("button", name="Board")).to_have_count(0)
