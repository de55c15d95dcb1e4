"""A big battle that has just been opened, while most of its ships still have no card."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.serving import wait_until

SLOW_CARDS = """{
    const post = Worker.prototype.postMessage;
    let queue = Promise.resolve();
    Worker.prototype.postMessage = function (request) {
        const pause = () => new Promise(done => setTimeout(done, request.includes?.('"op":"cards"') ? 400 : 0));
        queue = queue.then(pause).then(() => post.call(this, request));
    };
}"""


def reopen_slowly(phone, ship):
    phone.tap(phone.tile(ship))
    expect(phone.control("Edit ship")).to_be_visible()
    phone.context.add_init_script(SLOW_CARDS)
    phone.page.reload()


def test_a_target_is_keyed_in_before_she_has_a_card(new_phone, server):
    table = Table(server, squadrons=15)
    phone = new_phone(server.url).join(table.code("rome"), "Marcus")
    reopen_slowly(phone, "Rome 1")
    phone.tap("Ram")
    phone.tap(*"179", within=phone.page.get_by_role("group", name="Keypad"))
    expect(phone.result).to_contain_text("Rome 1 rams Carthage 179")


def test_a_formation_is_offered_before_its_leader_has_a_card(new_phone, server):
    ships = [{"count": 120, "type": "trireme", "formation": None}, {"count": 2, "type": "trireme", "formation": "Rear"}]
    sides = [{"id": side, "squadrons": [{"ships": ships}]} for side in ("athens", "corinth")]
    table = Table(server, body={"ruleset": "black-ships", "sides": sides})
    phone = new_phone(server.url).join(table.code("athens"), "Phormio")
    reopen_slowly(phone, "Athens 1")
    phone.tap("Join a formation")
    expect(phone.sheet.get_by_role("button", name="Rear")).to_be_visible()


def test_the_fleet_stays_where_it_is_when_the_rules_arrive(new_phone, server):
    ships = [{"count": 4, "type": "trireme", "formation": None}, {"count": 2, "type": "trireme", "formation": "Rear"}]
    sides = [{"id": side, "squadrons": [{"ships": ships}]} for side in ("athens", "corinth")]
    table = Table(server, body={"ruleset": "black-ships", "sides": sides})
    phone, held = new_phone(server.url, service_workers="block"), []
    phone.context.route("**/*.wasm", lambda route: held.append(route))
    phone.go(f"#/join/{table.code('athens')}")
    phone.page.get_by_label("Your name").fill("Phormio")
    phone.tap("Join")
    before = phone.tile("Athens 1").bounding_box()["y"]
    wait_until(lambda: phone.page.evaluate("true") and held)
    held[0].continue_()
    expect(phone.control("Roll command points")).to_be_enabled()
    expect(phone.control("Line abreast")).to_be_visible()
    assert phone.tile("Athens 1").bounding_box()["y"] == pytest.approx(before, abs=8)


def grappled_by_two_squadrons(table):
    for ship in ("carthage-2", "carthage-14"):
        table.send("mwan.grapple", ship=ship, target="rome-2", dice={"grapple": 1})


def name_the_captor(phone, table):
    expect(phone.sheet).to_contain_text("Who took the last box?")
    phone.tap("Carthage 14")
    phone.sees("Captured by Carthage 14.")
    phone.set_offline(False)
    wait_until(lambda: table.ship("rome-2")["controller"] == "carthage-s2")


@pytest.mark.parametrize("offline", [False, True])
def test_the_captor_is_asked_for_before_the_prize_has_a_card(sit, table, offline):
    grappled_by_two_squadrons(table)
    phone = sit("rome", "Marcus")
    phone.wait_until_kept_offline()
    phone.set_offline(offline)
    reopen_slowly(phone, "Rome 2")
    phone.tap("Marines box 6")
    name_the_captor(phone, table)


def test_the_captor_is_asked_for_when_the_last_two_boxes_are_crossed_in_quick_succession(sit, table):
    grappled_by_two_squadrons(table)
    phone = sit("rome", "Marcus")
    phone.tap("Rome 2")
    expect(phone.control("Edit ship")).to_be_visible()
    phone.control("Marines box 5").evaluate("box => { box.click(); box.nextElementSibling.click() }")
    name_the_captor(phone, table)


def test_the_captor_is_asked_for_though_the_rules_have_not_reached_the_phone(new_phone, table):
    grappled_by_two_squadrons(table)
    phone = new_phone(table.server.url, service_workers="block")
    phone.context.route("**/*.wasm", lambda route: route.abort())
    phone.join(table.code("rome"), "Marcus").tap("Rome 2", "Marines box 6")
    name_the_captor(phone, table)
