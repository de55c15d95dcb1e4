"""Black Ships on a phone: command points, bids, formations and fights."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table


def purses(phone):
    return phone.page.get_by_role("region", name="Command points")


def formation(phone, leader):
    return phone.page.get_by_role("region", name=f"{leader}’s formation")


def bid(phone, side, points):
    phone.tap(str(points), within=phone.page.get_by_role("dialog", name=f"{side} bids"))


def test_a_short_game_to_its_end_within_the_tap_budgets(phone):
    phone.tap("Off Naupactus")
    with phone.within_taps(4):
        phone.tap("Athens 9", "Attack", "Corinth 5", "Fight")
    expect(phone.result).to_contain_text("Athens 9 attacks Corinth 5")
    phone.tap("Undo")

    phone.use_real_dice()
    phone.tap("Roll command points")
    phone.roll(6, 3)
    phone.tap("Bid for the first move")
    bid(phone, "Athens", 1)
    bid(phone, "Corinth", 0)
    expect(phone.result).to_contain_text("Athens moves first.")
    with phone.within_taps(1):
        phone.tap("Start", within=formation(phone, "Athens 1"))
    expect(formation(phone, "Athens 1")).to_contain_text("Moves 40 mm")
    phone.tap("Athens 9", "Form a line", "Athens 10")
    phone.sees("4 command points.")
    phone.check_accessible()
    phone.tap("Form up", "Fleet")
    expect(formation(phone, "Athens 9").locator(".tile")).to_have_count(2)
    expect(purses(phone).locator("b")).to_have_text(["0", "3"])
    phone.tap("Start", within=formation(phone, "Athens 5"))
    phone.sees("That takes 1 point, and Athens has 0 left.")
    phone.tap("Close")

    # Seamanship 5 against 4 wins 21 times in 36, and 30 from the flank.
    with phone.within_taps(4 + 2):
        phone.tap("Athens 2", "Attack", "Corinth 3")
        phone.sees("Wins 58%")
        phone.sees("Wins 83%")
        phone.check_accessible()
        phone.tap("From the flank")
        phone.roll(2, 4)
    expect(phone.result).to_contain_text("Corinth 1’s formation is disrupted.")
    phone.tap("Athens 1 may close in on Corinth 1")
    phone.roll(3, 3)
    expect(phone.result).to_contain_text("Corinth 1 is rammed.")
    phone.tap("Athens 2", "Hold the line", "Take the lead", "Fleet")
    expect(formation(phone, "Athens 2").locator(".tile")).to_have_count(3)
    for ship in ("Athens 1", "Athens 5"):
        phone.tap(phone.tile(ship), "Inshore", "Fleet")
    with phone.within_taps(2 + 2):
        phone.tap("To do", "Roll all")
        phone.roll(1, 1)
    expect(phone.result).to_contain_text("Aground.")
    expect(phone.result).to_contain_text("The formation breaks up.")
    phone.sees("Put a wreck marker where Corinth 1 was.")

    phone.tap("End turn 1", re.compile("Refloat Athens 1"))
    phone.roll(1, 5)
    expect(phone.result).to_contain_text("Still aground.")
    phone.tap("More", "End the battle")
    phone.sees("Athens wins.")


def test_two_players_seal_their_bids_on_their_own_phones(new_phone, server):
    body = server.request("GET", "/rulesets/black-ships").json()["ready_made"]
    table = Table(server, body=body)
    for side in ("athens", "corinth"):
        table.send("black-ships.command-points", side=side, dice={"command": 5})
    athens, corinth = (new_phone(server.url).join(table.code(side), side) for side in ("athens", "corinth"))

    athens.tap("Bid for Athens")
    bid(athens, "Athens", 2)
    expect(purses(athens)).to_contain_text("Bid 2 sealed")
    expect(purses(corinth)).to_contain_text("Bid sealed")
    corinth.tap("Bid for Corinth")
    bid(corinth, "Corinth", 3)
    for phone in (athens, corinth):
        expect(purses(phone)).to_contain_text("Bid 3, moves first")
        expect(purses(phone).locator("b")).to_have_text(["3", "2"])

    athens.tap("Athens 9", "Join a formation", "Athens 5’s formation", "Fleet")
    expect(formation(athens, "Athens 5").locator(".tile")).to_have_count(5)
    expect(purses(corinth).locator("b")).to_have_text(["1", "2"])

    referee = new_phone(server.url).join(table.code("referee"), "Livia")
    expect(purses(referee).locator("b")).to_have_text(["1", "2"])
    expect(referee.control("Undo")).to_be_disabled()


def test_a_tied_round_waits_for_the_bids_and_the_rules_give_the_tables_numbers(new_phone, server):
    rows = [{"count": 2, "type": "trireme", "seamanship": 3, "formation": "Van"}]
    body = {"ruleset": "black-ships", "sides": [{"squadrons": [{"ships": rows}]}] * 2}
    table = Table(server, body=body | {"settings": {"seamanship_target": 8}})
    table.send("black-ships.combat", ship="red-2", target="blue-2", dice={"attacker": 3, "defender": 3})
    table.send("end-turn", turn=1)
    phone = new_phone(server.url).join(table.code("red"), "Anna")
    phone.tile_says("Red 1", "In combat with Blue 1’s formation")
    phone.tap("To do", "Roll all")
    expect(phone.result).to_contain_text("Red rolls for command")
    expect(phone.result).not_to_contain_text("fights on")
    phone.sees("After the bids")
    phone.tap("More", re.compile("[Rr]ules"), phone.page.locator("summary", has_text="Shore"))
    phone.sees("A die plus the rating passes on 8 or more.")
