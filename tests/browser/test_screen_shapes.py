"""A phone on its side, text at 200%, and a screen with a notch."""

import re
from pprint import pformat

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_every_screen import BATTLE_SCREENS, every_book
from tests.browser.test_lost_storage import CLOSE
from tests.engine.random_play import RandomPlayer
from tests.serving import wait_until

SIDEWAYS = {"width": 740, "height": 320}
UPRIGHT = {"width": 360, "height": 700}
SHAPES = {
    "sideways": (SIDEWAYS, 16),
    "large text": (UPRIGHT, 32),
    "sideways with large text": (SIDEWAYS, 32),
    "zoomed": ({"width": 195, "height": 390}, 16),
}
# Running text doubles. Headings and the labels in the bars stop short, to leave room for it.
LEAST_GROWTH = 1.35
every_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)

# Whether each is wholly on the screen, with nothing over its middle or its foot.
IN_REACH = """elements => elements.map(element => {
    const { top, right, bottom, left } = element.getBoundingClientRect();
    const isBare = y => element.contains(document.elementFromPoint((left + right) / 2, y));
    return top >= 0 && left >= 0 && right <= innerWidth + 1 && isBare((top + bottom) / 2) && isBare(bottom - 3);
})"""
SPILLING = """[document.documentElement, ...document.querySelectorAll("dialog, .result, .result-line, .tabs > *")]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => box.className || box.tagName)"""
TEXTS = """[...document.querySelectorAll("#app :not(.unseen, .unseen *, option)")].filter(element =>
    element.checkVisibility() && [...element.childNodes].some(node => node instanceof Text && node.data.trim()))"""
NOTE_SIZES = f"{TEXTS}.forEach(element => element.usualSize = parseFloat(getComputedStyle(element).fontSize))"
GROWTH = f"""{TEXTS}.filter(element => element.usualSize)
    .map(element => [element.textContent, parseFloat(getComputedStyle(element).fontSize) / element.usualSize])"""
# Labels that stick out of their button, or end in an ellipsis.
CUT = f"""{TEXTS}.filter(element => {{
    const button = element.closest("button:not(.tile), .button")?.getBoundingClientRect();
    const sticksOut = text => {{
        const words = document.createRange();
        words.selectNode(text);
        return [...words.getClientRects()].some(line => line.left < button.left - 1 || line.right > button.right + 1);
    }};
    const isClipped = element.matches(".clipped") && element.scrollWidth > element.clientWidth;
    return button && (isClipped || [...element.childNodes].some(node => node instanceof Text && sticksOut(node)));
}}).map(element => element.textContent)"""


def reshape(phone, viewport, text_size):
    """The size is the browser's own setting, which media queries follow too."""
    phone.page.set_viewport_size(viewport)
    browser = phone.context.new_cdp_session(phone.page)
    browser.send("Page.enable")
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})


def in_reach(phone, selector):
    expect(phone.page.locator(selector).first).to_be_visible()
    expect(phone.page.locator(".tap-guard")).to_have_count(0)
    return phone.page.locator(selector).evaluate_all(IN_REACH)


@pytest.mark.parametrize(("battle", "ships"), [("Off Mylae", 6), ("Off Naupactus", 3), ("Corsairs off Pelargir", 2)])
def test_on_its_side_the_fleet_and_a_ships_actions_need_no_scrolling(battle, ships, phone):
    reshape(phone, SIDEWAYS, 16)
    phone.tap(battle)
    assert sum(in_reach(phone, "main .tile")) >= ships
    assert in_reach(phone, ".tabs > *") == [True] * 5
    phone.tap(phone.page.locator("main .tile").first)
    assert any(in_reach(phone, "main :is(.action, .compass button)"))


@every_shape
def test_the_keypad_the_dice_and_the_result_need_no_scrolling(shape, sit):
    phone = sit("referee", "Referee")
    phone.use_real_dice()
    reshape(phone, *shape)
    phone.tap("Rome 1", "Ram")
    assert in_reach(phone, ".keypad button") == [True] * 12
    phone.key_in(7)
    assert in_reach(phone, ".faces button") == [True] * 6
    phone.roll(2)
    assert in_reach(phone, ".result-line .verdict, .result-line button, .tabs > *") == [True] * 7


@every_shape
def test_a_waiting_notice_does_not_cover_a_verdict(shape, sit, table):
    phone = sit("rome", "Marcus")
    phone.use_real_dice()
    phone.attack("Rome 2", "Ram", 8, 1)
    wait_until(table.log)
    table.send("void", entry_id=table.log()[0]["id"])
    phone.sees("Check the models")
    phone.tap("Rome 1", "Ram")
    phone.key_in(7)
    phone.roll(2)
    reshape(phone, *shape)
    assert in_reach(phone, ".notices, .result-line .verdict") == [True] * 2
    phone.tap("Seen")
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_zoomed_on_its_side_the_bars_leave_room_to_play(sit):
    phone = sit("referee", "Referee", viewport={"width": 370, "height": 160})
    phone.attack("Rome 1", "Ram", 7)
    assert in_reach(phone, ".result-line .verdict, .tabs > *") == [True] * 6


@pytest.mark.parametrize("viewport", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_run_and_its_result_move_no_ship_and_hide_none(viewport, sit):
    phone = sit("referee", "Referee", viewport=viewport)
    phone.tile_says("Rome 24", '6"')

    def ships():
        boxes = phone.page.locator("main .tile").evaluate_all("all => all.map(tile => tile.getBoundingClientRect().y)")
        return boxes[:12], in_reach(phone, "main .tile")

    before = ships()
    assert any(before[1])
    phone.touch("Shoot", phone.tile("Rome 1"))
    phone.key_in(7)
    expect(phone.result).to_contain_text("Rome 1 shoots")
    assert ships() == before


@every_shape
def test_what_may_follow_a_result_does_not_cover_its_verdict(shape, phone):
    phone.tap("Off Naupactus")
    phone.use_real_dice()
    reshape(phone, *shape)
    phone.tap("Athens 2", "Attack", "Corinth 3", "From the flank")
    phone.roll(2, 4)
    expect(phone.control("Athens 1 may close in")).to_be_attached()
    assert in_reach(phone, ".result-line .verdict, .result-line button") == [True] * 3
    phone.tap("Athens 1 may close in")
    expect(phone.page.locator(".faces")).to_be_visible()


@every_book
def test_on_every_screen_all_text_grows_and_nothing_spills_or_is_cut(book, new_phone, server):
    table = Table(server, body=RandomPlayer(book, 3).body)
    table.send("withdraw", ship="nobody-1", hold=True)
    phone = new_phone(server.url).join(table.code("referee"), "Referee")
    home = "#" + phone.page.url.partition("#")[2]
    screens = {f"{home}/{path}": landmark for path, landmark in BATTLE_SCREENS.items() if "print" not in path}
    screens |= {
        f"{home}/ship/{table.snapshot()['ships'][0]['id']}": "text=Edit ship",
        f"#/new/{book.id}": "text=Add a squadron",
        "#/join": "text=Your name",
        "#/": "text=My battles",
    }
    faults = {}
    for fragment, landmark in screens.items():
        reshape(phone, UPRIGHT, 16)
        phone.go(fragment)
        shown = phone.page.locator(landmark).filter(visible=True)
        expect(shown.first).to_be_visible()
        phone.page.evaluate(NOTE_SIZES)
        for name, shape in SHAPES.items():
            reshape(phone, *shape)
            found = phone.page.evaluate(SPILLING) + phone.page.evaluate(CUT) + ([] if shown.count() else [landmark])
            if name == "large text":
                text, growth = min(phone.page.evaluate(GROWTH), key=lambda measured: measured[1])
                found += [(text, growth)] if growth < LEAST_GROWTH else []
            if found:
                faults[fragment, name] = found
    assert not faults, pformat(faults)


@pytest.mark.parametrize(
    ("viewport", "insets"),
    [(UPRIGHT, {"bottom": 34}), ({"width": 844, "height": 390}, {"left": 47, "right": 47, "bottom": 21})],
    ids=["upright", "sideways"],
)
def test_no_button_is_under_the_notch_or_the_home_indicator(viewport, insets, sit):
    phone = sit("referee", "Referee", viewport=viewport)
    phone.context.new_cdp_session(phone.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    def check(selector):
        expect(phone.page.locator(selector).first).to_be_visible()
        for box in (button.bounding_box() for button in phone.page.locator(selector).all()):
            assert box["x"] >= insets.get("left", 0)
            assert box["x"] + box["width"] <= viewport["width"] - insets.get("right", 0)
            assert box["y"] + box["height"] <= viewport["height"] - insets["bottom"] + 0.5

    check(".top button, .dock :is(a, button), .squadron:first-of-type .tile:first-child")
    phone.tap("Rome 1", "Ram")
    check("dialog header button, .keypad button")
    phone.key_in(7)
    check(".result-line button")
    expect(phone.page).not_to_have_url(re.compile("/ship/"))
    phone.page.evaluate(CLOSE, True)
    phone.tap("Undo")
    expect(phone.result).to_be_hidden()
    check(".dock .notice button")
    for fragment, label in (("#/resolve/mwan/ram", "Roll"), ("#/new/mwan", "Start")):
        phone.go(fragment)
        check(f".dock .primary:has-text('{label}')")
