"""Home, the lessons, their printed aids, the coached game and the rules, with their pictures."""

import pytest

from tests.engine.playing import BOOKS

PIXELS_A_MM = 96 / 25.4
# Each game's longest ruler in millimetres, and what its first roll reports.
GAMES = {
    "black-ships": (60, "command point"),
    "all-at-sea": (8 * 25.4, "Wind"),
    "mwan": (8 * 25.4, "The current runs"),
}
# Engines measure a picture's words differently.
CUT_OFF = """return [...document.querySelectorAll(`${arguments[0]} .diagram text`)].filter(text => {
    const words = text.getBoundingClientRect(), frame = text.closest(".diagram").getBoundingClientRect();
    return words.left < frame.left || words.right > frame.right;
}).map(text => text.textContent)"""


def check_pictures(phone, count, within="main"):
    pictures = phone.sizes(f"{within} .diagram")
    assert len(pictures) == count
    assert all(width > 250 and height > 80 for width, height in pictures), pictures
    assert not phone.run(CUT_OFF, within)
    phone.check_accessible()


def take_the_lesson(phone, game, longest_ruler):
    phone.tap("Learn to play", BOOKS[game].page["title"])
    phone.sees("What you need", "h1")
    check_pictures(phone, 1)
    phone.tap("No models")
    # A millimetre is for its outline.
    assert max(map(max, phone.sizes(".ruler"))) == pytest.approx((longest_ruler + 1) * PIXELS_A_MM, abs=2)
    phone.check_accessible()
    phone.tap("Back")
    phone.has_left("/print")
    for title, pictures in {"How you win": 1, "The turn": 3, "Set out": 1}.items():
        phone.tap(f"Next: {title.lower()}")
        phone.sees(title, "h1")
        check_pictures(phone, pictures)
    phone.tap("Start the coached game")


def unfold_the_rules(phone):
    phone.tap("More", "Rules")
    assert len(phone.sizes(".thumbnails .diagram")) == 3
    phone.tap(*phone.texts(".chapters details:has(.diagram) summary b"), among="summary b")
    check_pictures(phone, 3, within=".chapters [open] li")


def test_each_game_is_taught_with_pictures_and_a_coach(new_phone):
    phone = new_phone()
    for game, (longest_ruler, first_roll) in GAMES.items():
        phone.go("#/")
        take_the_lesson(phone, game, longest_ruler)
        phone.tap(phone.reads(".coach .taps b"))
        phone.result_is(first_roll)
        phone.check_accessible()
        unfold_the_rules(phone)

    # The last game goes on to its first ram.
    phone.use_real_dice()
    phone.sees("Rome first 50%", ".next-step")
    phone.tap("Roll first move")
    phone.roll(1)
    phone.sees("Ram › Rome 1 › Carthage 1", ".coach")
    phone.tap("Show")
    check_pictures(phone, 1, within="dialog")
    phone.tap("Close", "Ram", "Rome 1", "Carthage 1")
    phone.roll(6, 2)
    phone.sees("wreck", ".coach")
