"""The main job: 120 ships a side, tracked from one phone."""

import re

import pytest
from playwright.sync_api import expect


def set_up_120_a_side(phone):
    phone.tap("New battle", "MWAN Galleys")
    for label, name, template in (
        ("First side", "Rome", "24 regular quinqueremes with corvus"),
        ("Second side", "Carthage", "24 experienced quinqueremes"),
    ):
        side = phone.page.get_by_role("region", name=label)
        side.get_by_role("textbox", name=label).fill(name)
        phone.tap("Add a squadron", within=side)
        phone.tap(template)
        phone.tap(*["Another like it"] * 4, within=side)


def both_fleets(phone):
    """All that the Fleet screen says: the score, and every ship's boxes, speed and badges."""
    said = []
    for side in ("Carthage", "Rome"):
        phone.tap(side, within=phone.page.get_by_role("group", name="Fleet and score"))
        phone.tile_says(f"{side} 120", '"')
        said += phone.page.locator("main .tile > .unseen").all_text_contents()
    return [*said, phone.page.get_by_role("group", name="Fleet and score").inner_text()]


@pytest.mark.own_server
def test_three_turns_within_the_tap_budgets_survive_a_killed_server(phone, new_phone, server):
    with phone.within_taps(30):
        set_up_120_a_side(phone)
        phone.tap("Start, 120 against 120")
    phone.link_is("Live")

    # Turn 1, with the app's dice.
    with phone.within_taps(2):
        phone.tap("To do", "Roll all")
    expect(phone.result).to_contain_text("The current runs")
    phone.tap("Fleet")
    with phone.within_taps(6):
        phone.attack("Rome 1", "Ram", 117)
    face = int(phone.result.get_by_role("img").first.get_attribute("aria-label"))
    with phone.within_taps(4):
        phone.tap("Find a ship")
        phone.key_in(117)
    phone.sees(f"Hull {6 - face} of 6")
    with phone.within_taps(1):
        phone.tap("Undo")
    phone.sees("Hull 6 of 6")
    phone.tap("Fleet")
    phone.attack("Rome 2", "Shoot marines", 100)
    with phone.within_taps(3):
        phone.tap("Rome 3", "Again: Shoot marines")
    expect(phone.result).to_contain_text(re.compile("Rome 3 shoots .* Carthage 100"))
    with phone.within_taps(2):
        phone.tap("Rome 4", "Hull box 1")
    phone.sees("Hull 5 of 6")

    # The rest with real dice, each of which adds a tap.
    phone.use_real_dice()
    with phone.within_taps(6 + 1):
        phone.attack("Rome 37", "Ram", 52, 4)
    with phone.within_taps(6 + 2):
        phone.attack("Rome 38", "Ram", 52, 3, 2)
    expect(phone.result).to_contain_text("Sunk. The rammer stays afloat.")
    with phone.within_taps(6 + 1):
        phone.attack("Rome 39", "Rake port", 110, 2)
    phone.attack("Rome 40", "Shoot fire", 60, 1)
    with phone.within_taps(6 + 3):
        phone.attack("Rome 41", "Drop corvus", 111, 4)
        phone.tap("Melee", within=phone.result)
        phone.roll(5, 3)
    expect(phone.result).to_contain_text("Carthage 111 loses 3 boxes of marines.")
    phone.tap("To do", "End turn 1")

    # Turn 2: the fire burns on, and the corvus's +1 takes the last three boxes.
    phone.sees("Back Rome 37 off")
    phone.tap("Fleet")
    with phone.within_taps(2 + 3):
        phone.tap("To do", "Roll all")
        phone.roll(4, 2, 6)
    expect(phone.result).to_contain_text("Carthage 111 is captured.")
    expect(phone.result).to_contain_text("Still burning")
    phone.tap("End turn 2")

    # Turn 3: the fire is put out.
    phone.sees("Turn 3")
    phone.tap("Roll all")
    phone.roll(1)
    expect(phone.result).to_contain_text("The fire is out.")
    phone.tap("End turn 3")
    phone.sees("Turn 4")
    phone.tap("Fleet")
    phone.link_is("Live")

    # One sunk and one captured: 1 + 2 for Rome, and the same against Carthage.
    expect(phone.page.get_by_role("group", name="Fleet and score")).to_contain_text("Rome 3 pts Carthage −3 pts")
    phone.tile_says("Rome 37", '6"')
    before = both_fleets(phone)
    for line in (
        "Carthage 52, Sunk",
        'Carthage 60, hull 4 of 6, marines 6 of 6, 8"',
        'Carthage 110, hull 6 of 6, marines 6 of 6, 4", Port oars broken',
        'Carthage 117, hull 6 of 6, marines 6 of 6, 8"',
    ):
        assert line in before
    phone.tile_says("Carthage 111", "Captured, hull 6 of 6, marines 0 of 6")

    phone.tap("More", "Players and invites", "Referee")
    code = phone.sheet.locator(".code").inner_text()
    server.restart()
    assert both_fleets(new_phone(server.url).join(code, "Referee")) == before


def test_a_range_of_numbers_is_edited_before_the_start(phone):
    set_up_120_a_side(phone)
    phone.tap("Edit by number", within=phone.page.get_by_role("region", name="First side"))
    for label, number in (("From number", "20"), ("To number", "30")):
        phone.sheet.get_by_role("textbox", name=label).fill(number)
        phone.page.keyboard.press("Tab")
    phone.tap("Trireme", "Green", "Change numbers 20 to 30")
    phone.page.reload()
    phone.tap("Start, 120 against 120")
    for number, boxes, speed in ((19, 6, 6), (20, 4, 4), (25, 4, 4), (30, 4, 4), (31, 6, 6)):
        phone.tile_says(f"Rome {number}", f"hull {boxes} of {boxes}")
        phone.tile_says(f"Rome {number}", f'{speed}"')


def test_the_set_up_screen_shows_the_numbers_that_the_ships_then_get(phone):
    rows = [{"number": 3, "count": 2}, {"number": 1}, {"count": 3, "crew": "green"}]
    sides = [{"squadrons": [{"ships": [row | {"type": "trireme"} for row in ships]}]} for ships in (rows, [{}])]
    drafts = {"mwan": {"ruleset": "mwan", "sides": sides}}
    phone.page.evaluate("drafts => localStorage.setItem('trierarch.set-ups', JSON.stringify(drafts))", drafts)
    phone.go("#/new/mwan")
    phone.page.reload()
    expect(phone.page.get_by_role("region", name="First side").locator("small b")).to_have_text(["3–4", "1", "2, 5–6"])
    phone.tap("Start, 6 against 1")
    for number, speed in ((1, 6), (2, 4), (3, 6), (4, 6), (5, 4), (6, 4)):
        phone.tile_says(f"Red {number}", f'{speed}"')


def test_the_ready_made_battle_is_played_to_its_end(phone):
    with phone.within_taps(1):
        phone.tap("Off Mylae")
    phone.use_real_dice()
    phone.attack("Rome 2", "Ram", 8, 6, 1)
    expect(phone.result).to_contain_text("the rammer is dragged under")
    phone.attack("Rome 3", "Ram", 9, 6, 5)

    phone.tap("Rome 3", "All actions", "Ram")
    phone.key_in(7)
    phone.sees("Referee entered “Rome 3 rams Carthage 9”.")
    phone.tap("Leave it", "All actions", "Raise")
    phone.key_in(7)
    expect(phone.sheet).to_contain_text("The rules say no")
    phone.tap("Leave it", "More", "End the battle")
    phone.sees("Rome wins.")
    # Rome sank two and lost one to swamping, which is nobody's gain.
    expect(phone.page.get_by_role("group", name="Fleet and score")).to_contain_text("Rome 1 pt Carthage −2 pts")


def test_back_leads_up_however_much_has_been_played_and_a_reload_stays_in_place(phone):
    phone.tap("Off Mylae")
    for number in (2, 3):
        phone.attack(f"Rome {number}", "Shoot hull", 5)
    phone.tap("To do", "Log", "More", "Fleet", "Rome 4")
    phone.page.reload()
    expect(phone.page.get_by_role("heading", name="Rome 4")).to_be_visible()
    phone.tap("Ram")
    phone.page.go_back()
    expect(phone.tile("Rome 4")).to_be_visible()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.page.go_back()
    phone.sees("My battles")


def test_only_deleting_a_battle_asks(sit, table):
    phone = sit("referee", "Livia")
    phone.tap("More", "Delete", "Close")
    assert table.snapshot()["name"] == "Ecnomus"
    phone.tap("Delete", "Delete for everyone")
    expect(phone.page.get_by_role("heading", name="Quick rolls")).to_be_visible()
    phone.page.reload()
    phone.sees("Quick rolls")
    expect(phone.page.get_by_text("Ecnomus")).to_have_count(0)
    assert not table.server.request("GET", f"/battles/{table.id}", table.token).ok
