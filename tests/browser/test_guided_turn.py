"""The Fleet screen's phases and its one button: on one phone, on several, and with no signal."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.engine.playing import BOOKS

SMALL = {"viewport": {"width": 360, "height": 740}}
DUEL = {
    "ruleset": "mwan",
    "sides": [{"id": side, "squadrons": [{"ships": [{"type": "bireme"}]}]} for side in ("rome", "carthage")],
}


def bar(phone):
    return phone.page.get_by_role("region", name="Next")


def press(phone, label):
    phone.tap(label, within=bar(phone))


def says(phone, text):
    expect(bar(phone)).to_contain_text(text)


def at_romes_moves(table):
    table.send("mwan.current")
    table.send("mwan.first-move", dice={"first": 1})


def test_one_button_walks_a_turn_on_one_phone_and_undo_steps_back(new_phone, server):
    phone = new_phone(server.url, **SMALL)
    phone.tap("Off Mylae")
    phone.use_real_dice()
    press(phone, "Roll the current")
    phone.roll(2)
    press(phone, "Roll first move")
    phone.roll(5)
    says(phone, "Carthage moves")
    expect(phone.control("The turn")).to_have_accessible_name("The turn: Moves, Carthage")
    phone.check_accessible()
    expect(phone.control("Finish moves")).to_be_enabled()
    phone.double_tap("Finish moves")
    says(phone, "Rome moves")
    phone.tap("Undo")
    says(phone, "Carthage moves")
    press(phone, "Finish moves")
    says(phone, "Rome moves")
    phone.page.reload()
    says(phone, "Rome moves")
    for label in ("Finish moves", "Finish shooting", "End turn 1"):
        press(phone, label)
    phone.sees("Turn 2")
    says(phone, "Find which side moves first.")


def test_an_expert_reads_the_turn_skips_a_phase_and_ends_it_from_anywhere(new_phone, server):
    phone = new_phone(server.url, **SMALL)
    phone.tap("Corsairs off Pelargir")
    says(phone, "Roll the wind")
    phone.tap("The turn")
    expect(phone.sheet).to_contain_text("To win. Sink enemy ships")
    phone.check_accessible()
    phone.tap("Skip this phase")
    says(phone, "Roll priority")
    phone.tap("The turn", "End turn 1")
    phone.sees("Turn 2")
    expect(phone.sheet).to_have_count(0)


def test_a_ship_is_dimmed_for_the_phase_in_which_she_has_acted(table, sit):
    at_romes_moves(table)
    table.ram("rome-1", "carthage-1", 1)
    phone = sit("rome", "Marcus")
    phone.tile_says("Rome 1", "has acted")
    expect(phone.tile("Rome 2")).not_to_have_class(re.compile("acted"))
    for side in ("rome", "carthage"):
        table.send("finish-phase", phase="moves", side=side)
    table.send("mwan.artillery", ship="rome-2", target="carthage-1", aim="hull")
    phone.tile_says("Rome 2", "has acted")
    expect(phone.tile("Rome 1")).not_to_have_class(re.compile("acted"))


def test_each_phone_takes_its_own_go_and_the_referee_ends_the_turn(table, sit):
    at_romes_moves(table)
    marcus, hanno, referee = sit("rome", "Marcus"), sit("carthage", "Hanno"), sit("referee", "Referee")
    says(hanno, "Waiting for Rome.")
    press(marcus, "Finish moves")
    says(marcus, "Waiting for Carthage.")
    press(hanno, "Finish moves")
    press(marcus, "Finish shooting")
    says(marcus, "Waiting for Carthage.")
    press(hanno, "Finish shooting")
    for phone in (marcus, hanno):
        press(phone, "Ready")
    says(referee, "Everyone is ready.")
    press(referee, "End turn 1")
    says(marcus, "Roll first move")
    assert table.snapshot()["held"] == []


def test_a_player_with_no_signal_is_led_to_the_next_turn_and_finishes_nothing_for_the_enemy(table, sit):
    at_romes_moves(table)
    hanno = sit("carthage", "Hanno")
    says(hanno, "Waiting for Rome.")
    hanno.set_offline()
    hanno.link_is("Offline")
    for label in ("Go on", "Finish moves", "Finish shooting", "Go on", "Ready", "Begin turn 2"):
        press(hanno, label)
    hanno.sees("Turn 2")
    hanno.set_offline(False)
    hanno.link_is("Live")
    snapshot = table.snapshot()
    assert snapshot["phases_finished"] == {"moves": {"carthage": 1}, "artillery": {"carthage": 1}}
    assert (snapshot["next"]["phase"], snapshot["next"]["side"], snapshot["held"]) == ("moves", "rome", [])


def test_sealed_bids_are_placed_from_the_button(new_phone, server):
    table = Table(server, body=BOOKS["black-ships"].page["ready_made"])
    athens, corinth = (new_phone(server.url).join(table.code(side), side) for side in ("athens", "corinth"))
    # Both reach for the button at once, so one side's roll must not switch off the other's button.
    button = bar(corinth).get_by_role("button")
    expect(button).to_be_enabled()
    button.evaluate(
        "b => new MutationObserver(() => (window.rested = true)).observe(b, {attributeFilter: ['disabled']})"
    )
    press(athens, "Roll command points")
    says(athens, "Waiting for Corinth.")
    expect(corinth.control("The turn")).to_have_accessible_name("The turn: Command, Corinth")
    assert not corinth.page.evaluate("window.rested")
    press(corinth, "Roll command points")
    press(athens, "Bid for the first move")
    athens.tap("0")
    says(athens, "Waiting for Corinth to bid.")
    press(corinth, "Bid for the first move")
    corinth.tap("1")
    says(corinth, "Finish moves")
    says(athens, "Waiting for Corinth.")


def test_the_button_offers_to_end_a_battle_that_one_side_cannot_go_on_with(new_phone, server):
    table = Table(server, body=DUEL)
    referee = new_phone(server.url).join(table.code("referee"), "Referee")
    table.ram("rome-1", "carthage-1", 4)
    says(referee, "Carthage has no ship left that can fight.")
    press(referee, "End the battle")
    referee.sees("Rome wins")


def test_fate_is_offered_on_the_wounded_heros_own_phone(new_phone, server):
    table = Table(server, body=BOOKS["all-at-sea"].page["ready_made"])
    gondor = new_phone(server.url, **SMALL).join(table.code("gondor"), "Beregond")
    gondor.use_real_dice()
    table.send("all-at-sea.grapple", ship="umbar-1", target="gondor-1")
    # The Troll wins, and wounds Defence 4 on 3+: twice, which is all that a captain has.
    duel = {"attacker-1": 6, "attacker-2": 1, "attacker-3": 1, "defender-1": 1, "defender-2": 1}
    dice = duel | {"attacker.wound-1": 3, "attacker.wound-2": 3, "attacker.wound-3": 2}
    table.send(
        "all-at-sea.fight", ship="umbar-1", profile="troll", target="gondor-1", target_profile="captain", dice=dice
    )
    gondor.sees("Ship's captain of Gondor 1 is slain, and has 1 Fate.")
    gondor.check_accessible()
    gondor.tap("Use Fate")
    gondor.roll(4)
    expect(gondor.result).to_contain_text("Umbar wins. 1 wound. Fate saves 1 wound.")
    gondor.tap(gondor.tile("Gondor 1"))
    gondor.sees("Wounds 1 · Might 2 · Fate 0")
    gondor.link_is("Live")
    assert table.ship("gondor-1")["slain"] == {}


def test_a_player_can_skip_a_roll_that_is_the_whole_tables(table, sit):
    marcus = sit("rome", "Marcus")
    says(marcus, "Roll the current")
    marcus.tap("The turn", "Skip this phase")
    says(marcus, "Roll first move")
    assert table.snapshot()["next"]["phase"] == "current"


def test_the_sentence_fits_the_bar_when_the_sides_have_long_names(new_phone, server):
    body = BOOKS["black-ships"].page["ready_made"]
    names = {"athens": "The Delian League of Athens and her allies", "corinth": "Corinth and the Peloponnese"}
    table = Table(server, body=body | {"sides": [side | {"name": names[side["id"]]} for side in body["sides"]]})
    for side in names:
        table.send("black-ships.command-points", side=side)
    table.send("black-ships.bids", bids={"corinth": 1})
    phone = new_phone(server.url, **SMALL).join(table.code("athens"), "Phormio")
    fits = "p => p.scrollHeight <= p.clientHeight"
    says(phone, "Waiting for Corinth and the Peloponnese.")
    assert bar(phone).locator("p").evaluate(fits)
    press(phone, "Go on")
    says(phone, "halted until told to start")
    assert bar(phone).locator("p").evaluate(fits)


def test_a_long_name_gives_way_to_the_ships_number_and_moves_no_tile(new_phone, server):
    name = "The Most Serene Confederation of Rhodes"
    body = BOOKS["mwan"].page["ready_made"]
    table = Table(server, body=body | {"sides": [body["sides"][0], body["sides"][1] | {"name": name}]})
    table.send("mwan.current", dice={"current": 1})
    phone = new_phone(server.url, **SMALL).join(table.code("referee"), "Referee")
    phone.use_real_dice()
    place = phone.tile("Rome 2").bounding_box()
    press(phone, "Roll first move")
    phone.roll(6)
    says(phone, "The Most Ser… moves")
    assert bar(phone).locator("p").evaluate("p => p.scrollHeight <= p.clientHeight")
    assert phone.tile("Rome 2").bounding_box() == place
    phone.tap("Ram", phone.tile("Rome 2"), phone.tile(f"{name} 3"))
    phone.roll(2)
    caption = phone.result.locator("small")
    expect(caption).to_have_text("Rome 2 rams The Most Ser… 3")
    assert caption.evaluate("line => line.scrollWidth <= line.clientWidth")
    expect(phone.open_working()).to_contain_text(f"Rome 2 rams {name} 3")


def test_a_run_ends_with_the_last_shot_of_its_phase(new_phone, server):
    table = Table(server, body=DUEL)
    at_romes_moves(table)
    for side in ("rome", "carthage"):
        table.send("finish-phase", phase="moves", side=side)
    table.send("mwan.artillery", ship="carthage-1", target="rome-1", aim="hull", dice={"shot": 6})
    referee = new_phone(server.url).join(table.code("referee"), "Referee")
    referee.use_real_dice()
    says(referee, "Finish shooting")
    referee.tap("Shoot", referee.tile("Rome 1"), referee.tile("Carthage 1"))
    referee.roll(6)
    says(referee, "End turn 1")
    expect(referee.control("Shoot")).to_have_attribute("aria-pressed", "false")
