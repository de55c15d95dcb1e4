"""Both fleets in view, the legend, emblems, the moment of a sinking, the end of a battle, and the Board."""

import re

import pytest
from playwright.sync_api import expect
from trierarch.catalogue import rulebooks

from tests.browser.phone import ROOT
from tests.browser.table import Table
from tests.browser.test_screen_shapes import in_reach

PHONE = {"width": 360, "height": 740}
TABLET = {"width": 1024, "height": 768}
PROJECTOR = {"width": 1920, "height": 1080}
READY_MADE = {"mwan": ("Off Mylae", 24), "black-ships": ("Off Naupactus", 22), "all-at-sea": ("Corsairs", 4)}

# Keeps every moment that the page has shown, however briefly.
NOTE_MOMENTS = """window.moments = new Set();
new MutationObserver(() => {
    for (const line of document.querySelectorAll(".moment p")) moments.add(line.textContent.trim());
}).observe(document, {subtree: true, childList: true, characterData: true})"""
FORGET_ENDINGS = """async () => {
    const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
    const database = await done(indexedDB.open("trierarch"));
    const battles = database.transaction("battles", "readwrite").objectStore("battles");
    for (const {ending, ...record} of await done(battles.getAll())) await done(battles.put(record));
    database.close();
}"""


def noting_moments(phone):
    phone.context.add_init_script(NOTE_MOMENTS)
    phone.page.evaluate(f"() => {{ {NOTE_MOMENTS} }}")
    return phone


def moments(phone):
    return phone.page.evaluate("[...moments]")


def sink(table, ship):
    table.send("mwan.mark", ship=ship, track="hull", boxes=6)
    table.ram(ship.replace("carthage", "rome"), ship, 6)


@pytest.mark.parametrize("ruleset", READY_MADE)
def test_a_ready_made_battle_is_all_in_view_and_its_legend_has_every_badge(ruleset, new_phone, server):
    battle, ships = READY_MADE[ruleset]
    phone = new_phone(server.url, viewport=PHONE)
    phone.tap(battle)
    expect(phone.page.locator(".next-step")).to_be_enabled()
    assert in_reach(phone, "main .tile") == [True] * ships
    phone.page.set_viewport_size(TABLET)
    assert in_reach(phone, "main .tile") == [True] * ships
    first, second = (fleet.bounding_box() for fleet in phone.page.locator(".fleet").all())
    assert first["y"] == second["y"]

    phone.page.set_viewport_size(PHONE)
    phone.tap("Legend")
    card = (ROOT / "api/trierarch/engine/rulesets" / ruleset.replace("-", "_") / "card.py").read_text(encoding="utf-8")
    badges = set(re.findall(r'card\.badge\("([\w-]+)",', card)) | {"flagship"}
    badges |= {"no-sails", "no-oars"} if '"no-" + drive' in card else set()
    drawn = phone.sheet.locator("section", has=phone.page.get_by_role("heading", name="Badges")).locator("path")
    assert len({path.get_attribute("d") for path in drawn.all()}) == len(badges)
    phone.check_accessible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_dimmed_faded_sunk_and_captured_ships_can_still_be_read(scheme, sit, table):
    sink(table, "carthage-1")
    table.send("adjust", ship="carthage-2", set={"status": "captured"})
    table.send("withdraw", ship="carthage-3")
    phone = sit("referee", "Referee", viewport=TABLET, color_scheme=scheme)
    expect(phone.tile("Rome 1")).to_have_class(re.compile("acted"))
    expect(phone.page.locator(".tile .fate")).to_have_text(["Sunk", "Prize", "Withdrawn"])
    phone.check_accessible()
    phone.tap("Ram", phone.tile("Rome 2"))
    expect(phone.tile("Rome 3")).to_have_class(re.compile("unlit"))
    phone.check_accessible()


def test_every_seat_sees_the_colour_and_emblem_that_a_side_chose(phone, new_phone, server):
    def look(of):
        mark = of.locator(".side-mark").first
        return mark.evaluate("mark => [getComputedStyle(mark).backgroundColor, mark.firstChild.getAttribute('d')]")

    phone.tap("New battle", "MWAN Galleys")
    for side in ("First side", "Second side"):
        phone.tap(phone.control("Add a squadron", phone.page.get_by_role("region", name=side)), "6 green")
    usual = look(phone.control("Colours of Red"))
    phone.tap("Colours of Red", "Green", "Owl")
    for taken in ("Blue", "Trident"):
        expect(phone.control(taken)).to_be_disabled()
    phone.check_accessible()
    phone.tap("Done")
    chosen = look(phone.control("Colours of Red: green owl"))
    assert not set(chosen) & set(usual)
    with phone.page.expect_response(re.compile("/battles$")) as made:
        phone.tap("Start")
    code = next(invite["code"] for invite in made.value.json()["invites"] if invite["side"] == "blue")
    other = new_phone(server.url).join(code, "Hanno")
    assert look(other.tile("Red 1")) == chosen


def test_a_sinking_is_announced_as_it_happens_and_never_again(sit, table):
    sink(table, "carthage-1")
    hanno = noting_moments(sit("carthage", "Hanno"))
    sink(table, "carthage-2")
    hanno.tile_says("Carthage 2", "Sunk")
    expect(hanno.page.locator(".moment")).to_have_count(0)
    assert moments(hanno) == ["Carthage 2 sunk"]

    hanno.set_offline()
    hanno.link_is("Offline")
    sink(table, "carthage-3")
    hanno.set_offline(False)
    hanno.tile_says("Carthage 3", "Sunk")
    assert moments(hanno) == ["Carthage 2 sunk"]

    hanno.page.reload()
    hanno.link_is("Live")
    table.send("adjust", ship="carthage-4", set={"status": "captured"})
    hanno.page.wait_for_function("() => moments.size")
    assert moments(hanno) == ["Carthage 4 captured"]


def test_a_run_goes_on_through_a_sinking(phone):
    noting_moments(phone).tap("Off Mylae")
    phone.use_real_dice()
    phone.tap("Ram")
    for ship, target in (("Rome 2", "Carthage 8"), ("Rome 3", "Carthage 9")):
        phone.tap(phone.tile(ship), phone.tile(target))
        phone.roll(6, 2)
        phone.tile_says(target, "Sunk")
    assert moments(phone) == ["Carthage 8 sunk", "Carthage 9 sunk"]
    expect(phone.page.locator(".moments")).to_have_css("pointer-events", "none")


def test_whoever_ends_the_battle_sees_who_won_and_no_ship_dimmed(new_phone, server):
    phone = new_phone(server.url, viewport={"width": 360, "height": 480})
    phone.tap("Off Mylae", "Shoot", phone.tile("Rome 2"), phone.tile("Carthage 8"))
    expect(phone.page.locator(".tile.acted")).to_have_count(1)
    phone.page.evaluate("scrollTo(0, 2000)")
    phone.tap("More", "End the battle")
    expect(phone.page.get_by_role("heading", name="The battle is drawn.")).to_be_in_viewport()
    expect(phone.page.locator(".tile.acted")).to_have_count(0)


def test_the_end_is_told_on_the_fleet_and_on_home(sit, table):
    sink(table, "carthage-1")
    phone = sit("rome", "Marcus")
    table.send("end-battle")
    ending = phone.page.get_by_role("region", name="The end")
    expect(ending).to_contain_text(re.compile(r"Rome wins\.Rome has the higher score.*23 of 24 left\. 1 sunk"))
    phone.check_accessible()
    phone.tap("Read the report")
    phone.sees("How the dice ran")
    phone.go("#/")
    expect(phone.control("Ecnomus")).to_contain_text("Rome won Ended in turn 1")

    phone.page.evaluate(FORGET_ENDINGS)
    phone.page.reload()
    expect(phone.control("Ecnomus")).to_contain_text("Rome won")
    table.send("void", entry_id=max(table.log(), key=lambda entry: entry["seq"])["id"])
    phone.tap("Ecnomus")
    expect(phone.page.locator(".next-step")).to_be_visible()
    phone.go("#/")
    expect(phone.control("Ecnomus")).to_contain_text(re.compile(r"Ecnomus\s+Turn 1"))


@pytest.mark.parametrize("size", [PROJECTOR, TABLET], ids=["projector", "tablet"])
def test_the_board_tells_of_240_ships_on_one_screen(size, new_phone, server):
    table = Table(
        server, name="The great battle off Cape Ecnomus, as Polybius tells it in his first book", squadrons=10
    )
    sink(table, "carthage-13")
    sink(table, "carthage-14")
    board = new_phone(server.url, viewport=size).join(table.code("spectator"), "Projector")
    board.tap("More", "Board")
    phase = next(each for each in rulebooks()["mwan"].page["phases"] if each["id"] == table.snapshot()["next"]["phase"])
    expect(board.page.locator(".now-playing")).to_contain_text(f"Turn 1 {phase['title']}")
    expect(board.page.locator(".side-1 .squadrons li").nth(1)).to_contain_text("Squadron 2 10 of 12")
    latest = board.page.get_by_role("list", name="Latest sinkings").get_by_role("listitem")
    expect(latest).to_contain_text(["Carthage 14", "Carthage 13"])
    assert in_reach(board, ".squadrons li, .latest-fates li, .latest-entry") == [True] * 23
    board.check_accessible()
