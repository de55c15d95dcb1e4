"""Two friends and no referee, and the ways in which a phone might lose its seat or its entries."""

import json

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_black_ships import bid, purses
from tests.browser.test_quick_resolve import set_number
from tests.engine.playing import BOOKS

SMALL = {"viewport": {"width": 360, "height": 740}}


def test_two_friends_share_a_battle_and_the_host_plays_a_side(new_phone, server):
    host = new_phone(server.url, **SMALL)
    host.tap("Off Naupactus", "This phone", "Share this battle", "Close")
    expect(host.control("I only referee")).to_be_visible()
    host.check_accessible()
    host.tap("I play Athens")
    code = host.page.get_by_role("region", name="Your opponent’s invite").locator(".code").inner_text()
    host.check_accessible()
    expect(host.control("Undo")).to_be_disabled()
    friend = new_phone(server.url, **SMALL).join(code, "Machaon")
    friend.sees("Referee now plays Athens.")
    friend.tap("Seen")
    host.sees("Machaon")

    host.tap("More", "Real dice", "To do", "Roll all")
    host.roll(3)
    expect(purses(host).locator("b")).to_have_text(["3", "–"])
    friend.use_real_dice()
    friend.tap("Roll command points")
    friend.roll(3)
    friend.tap("Bid for Corinth")
    bid(friend, "Corinth", 3)
    expect(purses(host)).to_contain_text("Bid sealed")
    expect(purses(host).get_by_role("button")).to_have_text(["Bid for Athens"])

    friend.tap("Start")
    friend.sees("Your bid of 3 is cut to 2")
    friend.page.reload()
    friend.tap("Seen")
    expect(purses(friend)).to_contain_text("Bid 2 sealed")

    host.tap("More", "Players and invites", "Corinth")
    host.sees("Corinth has a sealed bid.")
    host.tap("OK", "Neither", "Fleet", "Change for Corinth")
    bid(host, "Corinth", 1)
    for news in ("has stopped playing Athens", "has replaced the sealed bid of Corinth", "is now 1, not 2"):
        friend.sees(news)
    friend.tap("Seen")
    host.tap("Type both bids here")
    bid(host, "Athens", 2)
    bid(host, "Corinth", 0)
    friend.sees("Your bid of 1 for turn 1 was opened as 0.")


def test_a_bid_is_one_sides_for_one_turn_however_it_is_tapped(new_phone, server):
    table = Table(server, body=BOOKS["black-ships"].page["ready_made"])
    phone = new_phone(server.url, **SMALL).join(table.code("referee"), "Referee")

    def roll_points():
        for side in ("athens", "corinth"):
            table.send("black-ships.command-points", side=side, dice={"command": 5})

    roll_points()
    phone.tap("Bid for the first move")
    phone.double_tap("2")
    bid(phone, "Corinth", 1)
    expect(purses(phone).locator("b")).to_have_text(["3", "4"])
    fleet = phone.page.url
    phone.open_working()
    phone.double_tap("Done")
    expect(phone.result).to_contain_text("moves first")
    assert (phone.page.url, phone.page.get_by_role("dialog").count()) == (fleet, 0)
    phone.link_is("Live")

    table.send("end-turn", turn=1)
    table.call("PUT", "/seat/side", json={"side": "corinth"})
    roll_points()
    phone.tap("Bid for Corinth")
    table.send("end-turn", turn=2)
    roll_points()
    phone.sees("Turn 3")
    bid(phone, "Corinth", 4)
    phone.sees("Turn 2 is over.")
    assert not any(each["placed"] for each in table.call("GET", "/bids/3")["bids"])


def test_a_phone_keeps_its_seat_and_home_sends_what_is_unsent(phone, table):
    def names():
        return [seat["name"] for seat in table.call("GET", "/seats")["seats"]]

    for _ in range(2):
        phone.page.reload()
        phone.join(table.code("referee"), "")
    assert len(names()) == 2

    phone.go(f"#/join/{table.code('rome-s1')}")
    phone.tap("Join")
    phone.sees("this phone is the referee")
    phone.tap("Keep my seat", "To do")
    phone.sees("End turn 1")
    assert len(names()) == 2
    phone.go(f"#/join/{table.code('rome-s1')}")
    phone.tap("Join", "Change seats", "To do")
    expect(phone.control("Ready")).to_be_visible()
    phone.tap("More", "Players and invites")
    phone.tap("Go back to the seat")
    phone.sees("Invites")
    phone.tap("Fleet")
    phone.link_is("Live")

    phone.set_offline()
    phone.attack("Rome 1", "Ram", "5")
    phone.go("#/")
    phone.sees("1 unsent")
    phone.set_offline(False)
    expect(phone.page.get_by_text("1 unsent")).to_have_count(0)
    assert [(entry["action"], entry["by"]["role"]) for entry in table.log()] == [("Rome 1 rams Carthage 5", "referee")]


def test_house_rules_say_where_they_hold(new_phone, server):
    phone = new_phone(server.url, **SMALL)

    def open_file(name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
        phone.page.get_by_label("Open a saved battle").set_input_files(file)

    for name, content, said in (
        ("fleet.csv", "side,type\nRome,trireme", "a list of ships"),
        ("unsent.json", json.dumps({"trierarch": "unsent", "battle": "x"}), "unsent entries. Join their battle"),
    ):
        open_file(name, content)
        phone.sees(said)
        phone.tap("OK")
    rules = {"trierarch": "house-rules", "format": 1, "ruleset": "black-ships", "name": "Club"}
    open_file("club.json", json.dumps(rules | {"settings": {"seamanship_target": 9}}))
    phone.sees("Club, for Black Ships.")
    phone.tap("Use these house rules")
    phone.sees("House rules: Club (1 changed)")
    phone.go("#/")
    expect(phone.control("Off Naupactus")).to_contain_text("House rules: Club")

    body = server.request("GET", "/rulesets/black-ships").json()["ready_made"] | {"settings": {"seamanship_target": 5}}
    phone.join(Table(server, body=body).code("athens"), "Phormio")
    phone.tap("More", "Odds and quick rolls", phone.page.locator("a[href$='/grounding']"))
    set_number(phone, "Seamanship", 3)
    # A die and 3 reach the battle's 5 on five faces, the printed 7 on three, and the phone's 9 on one.
    phone.sees("83%")
    phone.tap("Back")
    phone.tap("Back")
    phone.sees("Save a copy")


def test_a_host_who_plays_spends_only_their_own_might_and_keeps_every_real_die(new_phone, server):
    table = Table(server, body=BOOKS["all-at-sea"].page["ready_made"])
    table.call("PUT", "/seat/side", json={"side": "gondor"})
    table.seat("umbar", "Castamir")
    table.send("all-at-sea.grapple", ship="gondor-1", target="umbar-2")
    host = new_phone(server.url, **SMALL).join(table.code("referee"), "Referee")
    host.use_real_dice()
    host.tap("Gondor 1", "Fight on Umbar 2", "Fight")
    host.roll(4, 4, 1)
    expect(host.result).to_contain_text("Umbar wins. Nobody is hurt.")
    host.tap("Use Might")
    expect(host.sheet).to_contain_text("The captain of Gondor 1 pays")
    expect(host.sheet.get_by_role("button", name="lower")).to_have_count(1)

    # The first point wins the fight. Strength 3 needs a 4 against Defence 3, so the second makes the blow tell.
    host.tap("Attacker 1: raise", "Spend 1 Might")
    host.roll(3)
    expect(host.result).to_contain_text("Gondor wins. Nobody is hurt.")
    host.tap("Use Might", "To wound 1: raise", "Spend 1 Might")
    expect(host.result).to_contain_text("Gondor wins. 1 slain.")
    host.link_is("Live")
    assert [table.ship(id)["might"] for id in ("gondor-1", "umbar-2")] == [0, 2]
