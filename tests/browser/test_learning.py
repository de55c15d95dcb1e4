"""Two people who have read nothing get from Home to the end of a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pupil import Pupil
from tests.browser.test_every_screen import NARROW, check, every_book, visit

PHONE = {"viewport": {"width": 360, "height": 720}}
# What the first roll reports, and an attack that the first turn must have.
GAMES = {
    "MWAN Galleys": ("The current runs", " rams "),
    "Black Ships": ("command point", " attacks "),
    "All At Sea": ("ind", " rams "),
}


@pytest.mark.parametrize("game", GAMES)
def test_from_home_to_the_end_by_the_screens_prompts_with_no_signal(game, new_phone, server):
    first_roll, attack = GAMES[game]
    phone = new_phone(server.url, **PHONE)
    phone.wait_until_kept_offline()
    phone.set_offline()
    pupil = Pupil(phone)
    with phone.within_taps(8):
        pupil.take_the_lesson(game)
        pupil.obey()
        expect(phone.result).to_contain_text(first_roll)
    expect(phone.result.locator(".die").first).to_be_visible()
    expect(phone.page.locator("main .tile")).to_have_count(4)
    assert phone.page.locator("main .tile .portrait").first.bounding_box()["height"] >= 15

    pupil.obey_until(lambda: pupil.has_finished or "End turn 1" in pupil.prompts())
    phone.tap("Log")
    expect(phone.page.locator("main")).to_contain_text(attack)
    phone.tap("Fleet")
    pupil.obey_until(lambda: pupil.has_finished)
    phone.sees(re.compile(r"\w wins\.|drawn"))
    expect(pupil.coach).to_contain_text("That was a whole game.")
    if game == "All At Sea":
        assert all(word in " ".join(pupil.heard) for word in ("Shoot", "Might", "Fate"))
    assert len(pupil.heights) == 1, "The card changed its height, which moves the ships."
    assert not pupil.scrolled, "The card and both fleets no longer fit the screen."


def begin_with_real_dice(new_phone, server, game):
    phone = new_phone(server.url, **PHONE)
    pupil = Pupil(phone)
    pupil.take_the_lesson(game)
    phone.use_real_dice()
    return phone, pupil.coach


def test_a_ship_that_cannot_attack_costs_no_other_ship_her_go(new_phone, server):
    phone, coach = begin_with_real_dice(new_phone, server, "MWAN Galleys")
    for button in ("Roll the current", "Roll first move"):
        phone.tap(button)
        phone.roll(1)
    phone.tap("Ram", phone.tile("Rome 1"))
    phone.double_tap("Can’t reach")
    expect(coach).to_contain_text("Tap Grapple › Rome 2 › Carthage 2")
    phone.page.reload()
    expect(coach).to_contain_text("Tap Grapple › Rome 2 › Carthage 2")
    phone.tap("Can’t reach")
    expect(coach).to_contain_text("Tap Finish moves")
    phone.tap("Finish moves")
    expect(coach).to_contain_text("Row Carthage 1")
    phone.tap("Finish moves")
    for ship in ("Rome 1", "Rome 2", "Carthage 1", "Carthage 2"):
        expect(coach).to_contain_text(f"Measure from {ship}")
        phone.tap("Out of range")
    expect(coach).to_contain_text("Tap Finish shooting")

    # Each is asked again in a later turn, and in the words on the button.
    phone.tap("Finish shooting")
    phone.tap("End turn 1", "Roll first move")
    phone.roll(1)
    expect(coach).to_contain_text("Tap Ram › Rome 1 › Carthage 1")
    phone.tap("Finish moves")
    expect(coach).to_contain_text("Row Carthage 1")
    phone.tap("Finish moves", "Finish shooting", "End turn 2", "Roll first move")
    phone.roll(1)
    expect(coach).to_contain_text("Tap Rake › Rome 1 › Carthage 1")
    phone.tap("Rake")
    expect(coach).to_contain_text("Tap Rome 1 › Carthage 1")


def test_a_line_may_stay_halted_and_no_message_covers_the_choice_of_flank(new_phone, server):
    phone, coach = begin_with_real_dice(new_phone, server, "Black Ships")
    phone.tap("Roll command points")
    phone.roll(3)
    phone.sees("2 of 2")
    phone.roll(3)
    phone.tap("Bid for the first move", "1")
    phone.sees("Corinth bids")
    phone.tap("0")
    expect(coach).to_contain_text("Line of Athens is halted")
    phone.tap("Start", within=coach)
    expect(coach).to_contain_text("up to 40 mm")
    phone.tap("Finish moves", "Stay put")
    expect(coach).to_contain_text("Corinth has not started")
    phone.tap("Finish moves")
    message = phone.page.locator(".toast", has_text="Corinth has finished").bounding_box()
    card = coach.bounding_box()
    assert message["y"] >= card["y"] + card["height"]
    phone.tap("Not touching")
    expect(coach).to_contain_text("If Line of Corinth touches Line of Athens")


def test_ships_sail_row_and_board_from_the_coachs_card(new_phone, server):
    phone, coach = begin_with_real_dice(new_phone, server, "All At Sea")
    phone.tap("Roll the wind")
    phone.roll(2)  # From the east.
    phone.tap("Roll priority")
    phone.roll(6, 1)
    with phone.within_taps(3):
        phone.tap("Sail", "E")
        phone.check_accessible()
        phone.tap("Sail, wind bow on")
    expect(coach).to_contain_text('Move Gondor 1 up to 8"')
    phone.tap("Finish moves")
    expect(coach).to_contain_text("Umbar 1 rows")
    phone.double_tap("Row")
    expect(coach).to_contain_text('Move Umbar 1 up to 5"')
    check(phone)
    phone.tap("Can’t reach")
    expect(coach).to_contain_text("Umbar 2 rows")
    phone.tap("Row", "Grapple", phone.tile("Umbar 2"), phone.tile("Gondor 1"))
    phone.tile_says("Gondor 1", "Grappled")

    # Two arrows clear her deck, and in the next turn she is boarded.
    phone.tap("Finish moves")
    for side in ("Gondor", "Umbar"):
        expect(coach).to_contain_text(f"Move {side}’s models")
        phone.tap("Finish models")
    phone.tap("Hold fire", "Shoot", phone.tile("Umbar 2"), phone.tile("Gondor 1"))
    phone.roll(6, 6, 6, 6)
    phone.tile_says("Gondor 1", "0 aboard")
    phone.tap("Finish shooting", "Finish fights", "Finish cutting", "End turn 1", "Roll the wind")
    phone.roll(3)
    phone.tap("Roll priority")
    phone.roll(1, 6)
    phone.tap("Finish moves")
    expect(coach).to_contain_text("Nobody is left to defend Gondor 1")
    phone.tap("Board")
    phone.tap("Board", within=phone.sheet)
    phone.tile_says("Gondor 1", "Captured")


def test_the_coach_keeps_up_with_wrong_order_undo_and_a_reload_and_can_be_put_away(new_phone, server):
    phone = new_phone(server.url, **PHONE)
    pupil = Pupil(phone)
    pupil.take_the_lesson("MWAN Galleys")
    phone.tap("More", "Real dice", "Fleet", "Shoot", phone.tile("Rome 1"), phone.tile("Carthage 2"))
    phone.roll(6)
    expect(pupil.coach).to_contain_text("Tap Roll the current")
    phone.tap("Roll the current")
    phone.roll(2)
    phone.tap("Roll first move")
    phone.roll(1)
    ram = "Ram › Rome 1 › Carthage 1"
    expect(pupil.coach).to_contain_text('Row Rome 1 up to 6"')
    expect(pupil.coach).to_contain_text(ram)
    check(phone)
    phone.tap("Show")
    expect(phone.sheet.get_by_role("img", name="45°")).to_be_visible()

    # The wrong ship first: the coach says how to drop her.
    phone.tap("Close", "Ram", phone.tile("Rome 2"))
    expect(pupil.coach).to_contain_text("Tap Rome 2 › Rome 1 › Carthage 1")
    phone.tap(phone.tile("Rome 2"), phone.tile("Rome 1"), phone.tile("Carthage 1"))
    phone.roll(6, 2)
    expect(pupil.coach).to_contain_text("Swap Carthage 1 for a wreck marker.")
    phone.tap("Undo")
    expect(pupil.coach).to_contain_text("Rome 1 › Carthage 1")
    expect(pupil.coach).not_to_contain_text("wreck")
    phone.page.reload()
    expect(pupil.coach).to_contain_text(ram)

    phone.tap("Finish moves")
    expect(pupil.coach).to_contain_text('Row Carthage 1 up to 8"')
    phone.tap("Finish moves")
    expect(pupil.coach).to_contain_text("Measure from Rome 2")  # Rome 1 has shot already.

    phone.tap("Put the coach away")
    phone.page.reload()
    expect(phone.control("Finish shooting")).to_be_visible()
    expect(pupil.coach).to_have_count(0)
    phone.tap("More", "Bring back the coach")
    expect(pupil.coach).to_contain_text("Measure from Rome 2")
    phone.go("#/")
    phone.tap("Off Mylae")
    expect(phone.control("Roll the current")).to_be_visible()
    expect(pupil.coach).to_have_count(0)


@every_book
def test_the_pages_of_a_lesson_are_accessible_and_every_picture_has_its_words(book, new_phone, server):
    phone = new_phone(server.url, **NARROW)
    visit(phone, "#/learn", f"text={book.page['about']}")
    for page, title in {"": "What you need", "winning": "How you win", "turn": "The turn", "start": "Set out"}.items():
        visit(phone, f"#/learn/{book.id}/{page}", f"h1:has-text('{title}')")
        pictures = phone.page.locator("main .diagram").evaluate_all("all => all.map(each => each.outerHTML)")
        assert len(pictures) == (3 if page == "turn" else 1)
        assert not [picture for picture in pictures if re.search("NaN|undefined", picture)]
    visit(phone, f"#/learn/{book.id}/print", ".cut-out")


def test_a_plug_in_is_taught_from_its_catalogue_page(new_phone, start_server, with_regatta):
    phone = new_phone(start_server(env=with_regatta.env).url)
    phone.tap("Learn", "Regatta", "No models? Print them")
    expect(phone.page.locator(".counter")).to_have_count(6)
    phone.tap("Back", "Next: how you win", "Next: the turn")
    for rule in ("A boat wins if a die", "A 4 or more breaks oars.", "Each broken oar is a point"):
        phone.sees(rule)
    phone.tap("Next", "Start the coached game")
    expect(phone.page.get_by_role("complementary", name="Coach")).to_contain_text("Tap End turn 1")
