"""The example rule set is installed with pip beside an app that was built without it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.phone import BUILT, HALL_HOST
from tests.browser.table import Table
from tests.plug_in import REGATTA_SOURCE, PlugIns
from tests.serving import wait_until

SIDES = [{"id": side, "squadrons": [{"ships": [{"count": 3}]}]} for side in ("red", "blue")]
RACE = {"ruleset": "regatta", "name": "Eights week", "sides": SIDES}


@pytest.fixture
def regatta(start_server, with_regatta):
    return start_server(env=with_regatta.env)


def installed_with(folder, *changes):
    """An environment with another version of the example. Each change is a text of battles.py and what replaces it."""
    source = shutil.copytree(REGATTA_SOURCE, folder / "source", ignore=shutil.ignore_patterns("__pycache__"))
    file = source / "trierarch_regatta/battles.py"
    for old, new in changes:
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))
    return PlugIns(folder / "environment").install(source)


@pytest.fixture(scope="module")
def needing_cpython(tmp_path_factory):
    return installed_with(tmp_path_factory.mktemp("unfit"), ("\nOARS = 8", "\nimport fractions\nOARS = 8"))


def restart_with(server, environment):
    server.env["PYTHONPATH"] = environment.env["PYTHONPATH"]
    server.restart()


def bump(phone, ship, target, face):
    phone.tap(ship, "Bump")
    phone.tap(target, within=phone.sheet)
    phone.roll(face)
    expect(phone.result).to_contain_text(f"{ship} bumps {target}")
    phone.tap("Fleet")


def test_its_action_can_be_run_with_its_odds_on_each_rival(new_phone, regatta):
    phone = new_phone(regatta.url).join(Table(regatta, body=RACE).code("red"), "Anna")
    with phone.within_taps(2 * 2 + 1):
        phone.tap("Bump")
        phone.sees("Her bow overlaps a rival")
        for number in (1, 2):
            phone.tap(phone.tile(f"Red {number}"))
            # A bump takes a 4 or more.
            expect(phone.page.locator(".tile-chance")).to_have_text(["Hit 50%"] * 3)
            phone.tap(phone.tile(f"Blue {number}"))
            expect(phone.result).to_contain_text(f"Red {number} bumps Blue {number}")


def test_the_app_was_built_without_it():
    assert [file.name for file in BUILT.glob("assets/*.js*") if b"regatta" in file.read_bytes().lower()] == []


def test_a_phone_that_has_only_seen_home_resolves_sets_up_plays_and_reloads_with_no_signal(new_phone, regatta):
    phone = new_phone(regatta.url)
    phone.sees("The bumps")
    phone.wait_until_kept_offline()
    regatta.kill()
    phone.page.reload()

    phone.tap("Regatta", "Sprint")
    # Four rowers need a 4 to reach the mark of 8.
    phone.sees("1 in 2")
    phone.tap("Real dice", "Roll")
    phone.roll(4)
    expect(phone.result).to_contain_text("First home.")

    phone.go("#/")
    phone.tap("New battle", "Regatta")
    for which in ("First", "Second"):
        phone.tap("Add a squadron", within=phone.page.get_by_role("region", name=f"{which} side"))
        phone.tap("Build my own", "Done")
    phone.tap("Start")
    phone.link_is("This phone")
    bump(phone, "Red 1", "Blue 1", 4)
    phone.page.reload()
    phone.tap("Blue")
    phone.tile_says("Blue 1", "Oars: 6")
    phone.check_accessible()
    phone.tap("Undo")
    phone.tile_says("Blue 1", "Oars: 8")


def test_a_shared_battle_is_played_out_of_touch_on_plain_http_and_a_changed_verdict_is_noticed(new_phone, regatta):
    table = Table(regatta, body=RACE)
    phone = new_phone(f"http://{HALL_HOST}:{regatta.port}").join(table.code("red"), "Cox")
    phone.tile_says("Red 1", "Oars: 8")
    phone.set_offline()
    phone.use_real_dice()
    bump(phone, "Red 1", "Blue 2", 5)
    phone.link_is("1 unsent")
    # The outcome's verdict is still a hit, so only the tally of oars tells that she lost one and not two.
    table.send("adjust", ship="blue-2", set={"oars": 1})
    phone.set_offline(False)
    phone.link_is("Live")
    assert table.ship("blue-2")["oars"] == 0
    phone.sees("Check the models on the table.")


def test_battles_lose_nothing_while_it_is_uninstalled(new_phone, start_server, tmp_path):
    environment = PlugIns(tmp_path / "environment").install()
    server = start_server(env=environment.env)
    table = Table(server, body=RACE)
    phone = new_phone(server.url)
    phone.tap("The bumps")
    phone.use_real_dice()
    phone.join(table.code("red"), "Cox")

    environment.uninstall()
    server.restart()
    phone.sees("The server no longer has Regatta.")
    bump(phone, "Red 1", "Blue 1", 6)
    phone.page.reload()
    phone.sees("The server no longer has Regatta.")
    phone.link_is("1 unsent")
    phone.check_accessible()

    phone.go("#/")
    expect(phone.control("Regatta")).to_have_count(0)
    phone.tap("The bumps")
    phone.link_is("This phone")
    bump(phone, "Red 2", "Blue 3", 4)
    phone.tap("More")
    saved = json.loads(phone.download("Save a copy", tmp_path / "saved.json").read_text())
    assert [ship["id"] for ship in saved["ships"] if ship["oars"] == 6] == ["blue-3"]
    stranger = new_phone(server.url)
    stranger.page.get_by_label("Open a saved battle").set_input_files(tmp_path / "saved.json")
    stranger.sees("The rule set “regatta” is not installed on the server")

    environment.install()
    server.restart()
    wait_until(lambda: table.ship("blue-1")["oars"] == 6, "the unsent bump")
    phone.go("#/")
    phone.tap("Eights week")
    phone.link_is("Live")
    assert len(table.log()) == 1


def test_a_newer_version_is_offered_and_one_that_will_not_load_is_not(new_phone, regatta, needing_cpython, tmp_path):
    newer = installed_with(
        tmp_path,
        (
            "    bumped_in: list",
            "    coxed: Annotated[bool, Field(default=True, adjustable=True)]\n    bumped_in: list",
        ),
        ('"oars": OARS,', '"oars": OARS, "coxed": True,'),
        ("Clear water.", "Not even close."),
    )
    phone = new_phone(regatta.url).join(Table(regatta, body=RACE).code("red"), "Cox")
    phone.use_real_dice()

    phone.tile_says("Red 1", "Oars: 8")
    trials = []
    phone.page.on("worker", lambda worker: worker.on("close", lambda _: trials.append(worker)))
    restart_with(regatta, needing_cpython)
    wait_until(lambda: phone.page.wait_for_timeout(50) or trials, "the phone to try it")
    phone.page.reload()
    bump(phone, "Red 1", "Blue 1", 1)
    phone.tap("Live")
    phone.sees("results here are provisional")
    phone.tap("Close")

    restart_with(regatta, newer)
    phone.sees("A new version of Regatta is ready.")
    phone.tap("Update", "Red 2")
    phone.sees("Coxed: yes")
    phone.set_offline()
    phone.tap("Bump")
    phone.tap("Blue 1", within=phone.sheet)
    phone.roll(1)
    expect(phone.result).to_contain_text("Not even close.")
    expect(phone.result).not_to_contain_text("Provisional")


def test_one_that_a_phone_cannot_import_says_why_and_plays_through_the_server(new_phone, start_server, needing_cpython):
    server = start_server(env=needing_cpython.env)
    why = "no module named 'fractions', in trierarch_regatta/battles.py"
    phone = new_phone(server.url)
    phone.tap("The bumps")
    phone.sees("Regatta cannot run on a phone")
    phone.sees(why)
    phone.page.keyboard.press("Escape")
    phone.tap("Off Mylae", "Rome 1")
    expect(phone.control("Ram")).to_be_visible()

    table = Table(server, body=RACE)
    phone.join(table.code("red"), "Cox").tap("Red 1")
    phone.sees(why)
    phone.tap("All actions", "Bump")
    phone.tap("Blue 1", within=phone.sheet)
    wait_until(lambda: phone.page.wait_for_timeout(50) or table.log(), "the bump")
    assert table.ship("red-1")["bumped_in"] == [1]


def test_one_that_a_phone_never_could_import_gets_the_forms_of_its_new_version(
    new_phone, start_server, needing_cpython, tmp_path
):
    newer = installed_with(tmp_path, ("\nOARS = 8", "\nimport fractions\nOARS = 8"), ("a rival's oars", "her blades"))
    server = start_server(env=needing_cpython.env)
    phone = new_phone(server.url).join(Table(server, body=RACE).code("red"), "Cox")
    restart_with(server, newer)
    phone.sees("A new version of Regatta is ready.")
    phone.tap("Update", "Red 1", "All actions")
    phone.sees("Run into her blades.")


def test_code_that_fails_only_on_a_phone_is_named_and_the_battle_plays_on(new_phone, start_server, tmp_path):
    # MicroPython's texts have no `title`.
    faulty = installed_with(
        tmp_path,
        ('"Clear water."', '"clear water".title()'),
        ("        return card", '        if ship["oars"] == 6:\n            "six".title()\n        return card'),
        (
            "        broken = OARS -",
            '        if ship["oars"] == 4:\n            "four".title()\n        broken = OARS -',
        ),
    )
    why = "has no attribute 'title', in trierarch_regatta/battles.py"
    phone = new_phone(start_server(env=faulty.env).url)
    phone.tap("The bumps")
    phone.use_real_dice()
    phone.tap("Red 1")
    expect(phone.control("Bump")).to_be_visible()
    expect(phone.page.get_by_text("Oars: 8").filter(visible=True)).to_have_count(1)
    phone.tap("Bump")
    phone.tap("Blue 1", within=phone.sheet)
    phone.roll(1)
    expect(phone.sheet).to_contain_text(why)
    phone.tap("OK", "Fleet")

    bump(phone, "Red 1", "Blue 1", 4)
    phone.page.reload()
    phone.tile_says("Blue 2", "Oars: 8")
    phone.tap("Blue 1")
    phone.sees(why)
    phone.sees("Oars: 6")
    expect(phone.control("All actions")).to_be_visible()

    phone.tap("Fleet")
    expect(phone.tile("Blue 2")).to_be_visible()
    bump(phone, "Red 3", "Blue 1", 4)
    phone.sees("The score and the To do list may be out of date.")
    phone.check_accessible()
    phone.tap("Undo")
    expect(phone.page.get_by_text("may be out of date")).to_have_count(0)
