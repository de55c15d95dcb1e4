"""A run of actions on the Fleet screen, its result's line, and the odds before each roll."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.engine.playing import BOOKS
from tests.serving import wait_until

# A worker that is asked for odds is busy from then on.
NEVER_ANSWER_ODDS = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (/"op":"(odds-by-target|command-odds)"/.test(message)) this.isBusy = window.stalled = true;
        if (!this.isBusy) post.call(this, message);
    };
}"""

# The workers are busy until `resume()`, as on a slow phone after a result.
PAUSE_WORKERS = """() => {
    const post = Worker.prototype.postMessage, waiting = [];
    Worker.prototype.postMessage = function (message) { waiting.push([this, message]); };
    window.resume = () => {
        Worker.prototype.postMessage = post;
        for (const [worker, message] of waiting) worker.postMessage(message);
    };
}"""

# A worker that is asked for odds dies.
FAIL_AT_ODDS = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (!/"op":"(odds-by-target|command-odds)"/.test(message)) return post.call(this, message);
        window.failed = true;
        this.onerror();
    };
}"""


def off_mylae(server):
    return Table(server, body=BOOKS["mwan"].page["ready_made"])


def lit(phone):
    return phone.page.locator("main .tile.lit").evaluate_all("tiles => tiles.map(tile => tile.dataset.ship)")


def lights_are(phone, side, numbers):
    wait_until(lambda: lit(phone) == [f"{side}-{number}" for number in numbers])


def chance_on(tile):
    return tile.locator(".tile-chance")


def guide(phone):
    return phone.page.get_by_role("region", name=re.compile("ship by ship"))


def test_only_ships_that_can_and_then_legal_targets_are_lit_each_with_its_chance(new_phone, server):
    table = off_mylae(server)
    table.ram("rome-1", "carthage-2", 4)
    table.ram("rome-2", "carthage-12", 6)
    new_phone(server.url).join(table.code("carthage"), "Hanno")
    phone = new_phone(server.url).join(table.code("rome"), "Marcus")
    phone.tap("Ram")
    lights_are(phone, "rome", range(3, 13))
    expect(guide(phone)).to_contain_text("Over 45° off her bow")
    phone.touch(phone.tile("Rome 1"))
    phone.sees("Rome 1 has already rammed or raked in turn 1.")

    phone.tap(phone.tile("Rome 3"))
    lights_are(phone, "carthage", range(1, 12))
    # A ram sinks when its die is more than the boxes left: 2, 6 and 5.
    for ship, chance in (("Carthage 2", "67%"), ("Carthage 3", "0%"), ("Carthage 8", "17%")):
        expect(chance_on(phone.tile(ship))).to_have_text(f"Target sunk {chance}")
    expect(guide(phone)).to_contain_text("% = target sunk")
    phone.check_accessible()

    # Another phone's ram changes the odds, and nothing else.
    phone.tile("Carthage 3").focus()
    scroll = phone.page.evaluate("scrollY")
    table.ram("rome-4", "carthage-3", 3)
    expect(chance_on(phone.tile("Carthage 3"))).to_have_text("Target sunk 50%")
    expect(phone.tile("Rome 3")).to_have_attribute("aria-pressed", "true")
    expect(phone.tile("Carthage 3")).to_be_focused()
    assert phone.page.evaluate("scrollY") == scroll

    # The half-made action still belongs to the turn in which it was begun.
    table.send("end-turn", turn=1)
    phone.tile_says("Rome 1", "Backing off")
    phone.tap(phone.tile("Carthage 5"))
    expect(phone.result).to_contain_text("Rome 3 rams Carthage 5, in turn 1")
    expect(phone.page.get_by_role("status")).to_contain_text("Rome 3 rams Carthage 5")
    phone.check_accessible()


def test_a_half_made_action_is_dropped_or_handed_on_and_a_run_is_switched_or_left(phone):
    phone.tap("Off Mylae", "Grapple", phone.tile("Rome 2"))
    # A corvus grips on 1 to 4, and hooks hold on 1 or 2.
    expect(chance_on(phone.tile("Carthage 1"))).to_contain_text("67%")
    phone.tap("Grapple", within=guide(phone))
    expect(chance_on(phone.tile("Carthage 1"))).to_contain_text("33%")
    phone.tap("Drop corvus", "Drop Rome 2", phone.tile("Carthage 2"))
    expect(phone.control("Grapple", guide(phone))).to_have_attribute("aria-pressed", "true")
    expect(chance_on(phone.tile("Rome 1"))).to_contain_text("33%")

    phone.touch(phone.tile("Carthage 3"))
    expect(phone.tile("Carthage 3")).to_have_attribute("aria-pressed", "true")
    phone.tap(phone.tile("Carthage 3"))
    expect(guide(phone)).to_contain_text("Tap a lit ship")
    phone.tap(phone.tile("Rome 2"), "Shoot")
    expect(phone.page.locator(".tile.chosen")).to_have_count(0)
    expect(guide(phone)).to_contain_text('Within 3"')
    phone.tap("Shoot", phone.tile("Rome 2"))
    expect(phone.page.get_by_role("heading", name="Rome 2")).to_be_visible()
    expect(phone.control("Undo")).to_be_disabled()


def test_the_row_keeps_its_order_and_marks_the_phase(new_phone, server):
    table = off_mylae(server)
    table.send("mwan.current", dice={"current": 1})
    table.send("mwan.first-move", dice={"first": 1})
    phone = new_phone(server.url).join(table.code("referee"), "Livia")
    row = phone.page.get_by_role("group", name="Actions").get_by_role("button")
    now = ", in this phase"
    expect(row).to_have_text([f"Ram{now}", f"Rake{now}", f"Grapple{now}", "Shoot", "Find"])
    for side in ("rome", "carthage"):
        table.send("finish-phase", phase="moves", side=side)
    expect(row).to_have_text(["Ram", "Rake", "Grapple", f"Shoot{now}", "Find"])


def test_with_no_signal_a_player_runs_shots_at_a_fleet_that_is_out_of_view(sit, table):
    phone = sit("rome", "Marcus")
    phone.tap("Shoot", "Hull", phone.tile("Rome 1"))
    expect(chance_on(phone.control("Carthage 2"))).to_be_visible()
    phone.tap("Close")
    phone.set_offline()
    for number in (1, 2):
        phone.tap(phone.tile(f"Rome {number}"))
        expect(phone.sheet).to_contain_text('Within 3" · % = hit')
        phone.double_tap(f"Carthage {number}")
        expect(phone.result).to_contain_text(f"Rome {number} shoots at the hull of Carthage {number}")
    phone.link_is("2 unsent")
    phone.set_offline(False)
    wait_until(lambda: [entry["command"]["aim"] for entry in table.log()] == ["hull", "hull"])


def test_a_result_does_not_wait_for_odds(phone):
    phone.page.evaluate(NEVER_ANSWER_ODDS)
    phone.tap("Off Mylae", "Shoot", phone.tile("Rome 2"))
    wait_until(lambda: phone.page.evaluate("window.stalled"))
    phone.tap(phone.tile("Carthage 2"))
    expect(phone.result).to_contain_text("Rome 2 shoots at the marines of Carthage 2")


def test_odds_are_on_a_ships_buttons_a_dies_prompt_a_follow_on_and_the_list_to_do(phone):
    phone.tap("Off Mylae")
    phone.use_real_dice()
    phone.tap(phone.tile("Rome 2"))
    # Only a 6 sinks a quadrireme, with her 5 boxes.
    for button, odds in (("Ram", "Sunk 0–17%"), ("Drop corvus", "Held fast 67%"), ("Shoot marines", "Hit 33%")):
        expect(phone.control(button)).to_contain_text(odds)
    phone.tap("Drop corvus")
    expect(chance_on(phone.control("Carthage 2"))).to_contain_text("67%")
    phone.tap("Carthage 2")
    expect(phone.page.get_by_role("dialog", name="Rome 2: Grapple")).to_contain_text("Held fast 67%")
    phone.roll(1)
    # With the corvus's +1, she wins whenever her die is no lower: 21 times in 36.
    expect(phone.result.get_by_role("button", name="Melee")).to_contain_text("Ends stronger 58%")
    expect(phone.open_working()).to_contain_text("A corvus grips on")
    phone.check_accessible()
    phone.tap("Done", "To do")
    expect(phone.page.get_by_role("listitem").filter(has_text="Melee")).to_contain_text("Ends stronger 58%")


def test_the_odds_on_an_order_follow_its_inputs(new_phone, server):
    table = Table(server, body=BOOKS["all-at-sea"].page["ready_made"])
    table.send("all-at-sea.grapple", ship="gondor-1", target="umbar-2")
    phone = new_phone(server.url).join(table.code("gondor"), "Anna")
    phone.tap("Fight", phone.tile("Gondor 1"))
    fight = phone.sheet.locator(".primary")
    # A sailor's Fight is less than a corsair's, so he needs the higher die: 15 in 36. With a shipmate, 125 in 216.
    expect(fight).to_contain_text("Wins 42%")
    phone.tap("How many: more")
    expect(fight).to_contain_text("Wins 58%")
    phone.check_accessible()


def test_taps_that_are_doubled_or_outrun_the_engine_keep_ship_and_target_in_order(new_phone, server):
    table = off_mylae(server)
    phone = new_phone(server.url).join(table.code("referee"), "Livia")
    expect(phone.control("Ram")).to_be_enabled()
    for name in ("Ram", "Rome 1", "Carthage 1"):
        phone.double_tap(name)
    expect(phone.result).to_contain_text("Rome 1 rams Carthage 1")
    expect(phone.page.locator(".tile.chosen")).to_have_count(0)

    phone.page.evaluate(PAUSE_WORKERS)
    phone.tap(*[phone.tile(f"{side} {number}") for number in (2, 3, 4) for side in ("Rome", "Carthage")])
    phone.page.evaluate("resume()")
    wait_until(lambda: len(table.log()) == 4)
    rams = [(entry["command"]["ship"], entry["command"]["target"]) for entry in table.log()]
    assert rams == [(f"rome-{number}", f"carthage-{number}") for number in (1, 2, 3, 4)]


def test_a_ram_run_says_the_inches_that_it_will_enter(new_phone, server):
    table = Table(server, body=BOOKS["all-at-sea"].page["ready_made"])
    phone = new_phone(server.url, viewport={"width": 360, "height": 740}).join(table.code("gondor"), "Anna")
    phone.tap("Ram")
    expect(guide(phone)).to_contain_text('She ran 4"')
    expect(phone.page.get_by_text("tap a ship to open her")).to_have_count(0)
    guide(phone).get_by_role("combobox").select_option(label='2"')
    phone.tap(phone.tile("Gondor 1"))
    expect(guide(phone)).to_contain_text('She ran 2"')
    expect(chance_on(phone.tile("Umbar 2"))).to_be_visible()
    phone.tap(phone.tile("Umbar 2"))
    wait_until(lambda: [entry["command"]["inches"] for entry in table.log()] == [2])


def test_the_odds_name_a_side_and_their_worker_is_released_and_fails_alone(phone):
    phone.wait_until_kept_offline()
    phone.tap("Off Mylae", phone.page.locator(".next-step"))
    expect(phone.page.locator(".next-step")).to_contain_text("Rome first 50%")
    battle = phone.page.evaluate("location.hash")
    phone.go("#/")
    wait_until(lambda: phone.page.wait_for_timeout(50) or len(phone.page.workers) == 1)
    phone.set_offline()
    phone.go(battle)
    expect(phone.page.locator(".next-step")).to_contain_text("Rome first 50%")

    phone.page.evaluate(FAIL_AT_ODDS)
    phone.tap("Shoot", phone.tile("Rome 2"))
    wait_until(lambda: phone.page.evaluate("window.failed"))
    phone.tap(phone.tile("Carthage 2"))
    expect(phone.result).to_contain_text("Rome 2 shoots at the marines of Carthage 2")
