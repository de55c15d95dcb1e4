"""The aids are printed, and measured on the paper against the distances in the authors' texts."""

import math
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.paper import DOTS_PER_MM, INCH, print_out
from tests.browser.table import Table

pytestmark = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs pdftoppm, from poppler")
PAPERS = ("A4", "Letter")


def mm(length):
    return pytest.approx(length, abs=0.3)


def open_aids(phone, game):
    phone.go("#/learn")
    phone.tap(game, "No models? Print them")
    expect(phone.page.locator(".cut-out").first).to_be_visible()


def check_lines(sheet):
    assert sheet.all("100%")
    assert sheet.width_of_line_under(sheet.all("100")[0]) == mm(100)
    assert sheet.width_of_line_under(sheet.all("inches")[0]) == mm(3 * INCH)


def lengths(sheet, word):
    return [sheet.height_of_box(each) for each in sheet.all(word)]


def angle_of_wedge(sheet, x, y):
    """Degrees at its point, from how fast it narrows below a dot, if it is the same on both sides."""
    above, below = (sheet.width_of_shading(x, y + down * DOTS_PER_MM) for down in (0, 4))
    return 2 * math.degrees(math.atan((above - below) / 2 / 4))


def test_mwan_fits_one_sheet_with_the_printed_moves_ranges_and_arc(phone, tmp_path):
    open_aids(phone, "MWAN Galleys")
    phone.page.emulate_media(color_scheme="dark")
    inches = {"Experienced": 8, "Regular": 6, "Green": 4, "Artillery": 3, "Grapple": 1, "Backing": 1}
    for paper in PAPERS:
        (sheet,) = print_out(phone.page, paper, tmp_path)
        check_lines(sheet)
        assert sheet.colour(5, 5) == b"\xff\xff\xff"
        for word, length in inches.items():
            assert lengths(sheet, word) == [mm(length * INCH)], word
        last_line = sheet.all("wedge.")[0]
        assert angle_of_wedge(sheet, last_line.left, last_line.bottom + 20) == pytest.approx(2 * 45, abs=2)
        assert all(sheet.all(word) for word in ("Wreck", "Fire", "Corvus", "Current", "NE"))
        assert lengths(sheet, "Rome") + lengths(sheet, "Carthage") == [mm(INCH)] * 4


def test_black_ships_has_the_authors_bases_and_moves(phone, tmp_path):
    open_aids(phone, "Black Ships")
    for paper in PAPERS:
        (sheet,) = print_out(phone.page, paper, tmp_path)
        check_lines(sheet)
        assert lengths(sheet, "Lone") == [mm(60)] * 2
        assert lengths(sheet, "Formation") == [mm(40)] * 2
        assert lengths(sheet, "Athens") + lengths(sheet, "Corinth") == [mm(20)] * 4
        name = sheet.all("Athens")[0]
        assert sheet.length_of_line(*sheet.line_from(name.left, name.bottom, 0, 1), 1, 0) == mm(10)
    phone.tap("Off Naupactus")
    expect(phone.page.locator(".counter")).to_have_count(22)


def test_all_at_sea_has_decks_of_their_size_and_a_square_for_every_model(phone, tmp_path):
    open_aids(phone, "All At Sea")
    for paper in PAPERS:
        tools, fleet = print_out(phone.page, paper, tmp_path)
        check_lines(tools)
        for word, length in {"sail,": 8, "oars": 5, "Shoving": 4}.items():
            assert lengths(tools, word) == [mm(length * INCH)], word
        label = tools.all("Bow")[0]
        assert angle_of_wedge(tools, label.right, label.bottom + 10) == pytest.approx(2 * 45, abs=2)
        assert tools.all("rose")
        assert lengths(fleet, "7&quot;") == [mm(7 * INCH)] * 4  # A small ship is from 4" and under 11".
        assert [len(fleet.all(word)) for word in ("sailor", "Captain", "Corsair")] == [3, 1, 4]


def test_a_battle_prints_its_own_ships_and_its_house_rules_ranges(new_phone, server, tmp_path):
    squadrons = [{"ships": [{"count": 24, "type": "trireme"}]}] * 5
    sides = [{"id": side, "squadrons": squadrons} for side in ("rome", "carthage")]
    settings = {"range.artillery": 5, "speed.experienced": 12}
    table = Table(server, body={"ruleset": "mwan", "name": "Ecnomus", "sides": sides, "settings": settings})
    phone = new_phone(server.url).join(table.code("rome"), "Marcus")
    phone.tap("More", "Print", "Rulers and counters")
    expect(phone.page.get_by_role("img", name="Carthage 120")).to_be_visible()
    for paper in PAPERS:
        sheets = print_out(phone.page, paper, tmp_path)

        def measured(word, sheets=sheets):
            return [length for sheet in sheets for length in lengths(sheet, word)]

        assert measured("Artillery") == [mm(5 * INCH)]
        assert sum(measured("1/2") + measured("2/2")) == mm(12 * INCH)
        # None is cut by the end of a page.
        assert measured("Rome") + measured("Carthage") == [mm(INCH)] * 240
        assert sum(len(sheet.all("117")) for sheet in sheets) == 2
