import pytest

SIZES = """return [...document.querySelectorAll(arguments[0])]
    .map(picture => picture.getBoundingClientRect()).map(box => [box.width, box.height])"""
PIXELS_AN_INCH = 96


def test_a_lesson_is_drawn_and_leads_to_a_coached_roll(new_phone):
    phone = new_phone()
    phone.tap("Learn to play", "MWAN Galleys", "No models")
    phone.sees("Ram template")
    # The longest ruler is 8", and a millimetre for its outline.
    assert phone.run(SIZES, ".ruler")[0][1] == pytest.approx((8 + 1 / 25.4) * PIXELS_AN_INCH, abs=2)
    phone.tap("Back", "Next: how you win", "Next: the turn")
    phone.sees("Raking oars")
    pictures = phone.run(SIZES, ".diagram")
    assert len(pictures) == 3
    assert all(width > 250 and height > 100 for width, height in pictures)
    phone.tap("Next: set out", "Start the coached game")
    phone.sees("Roll the current", ".coach")
    phone.tap("Roll the current")
    phone.result_is("The current runs")
    phone.sees("Roll first move", ".coach")
