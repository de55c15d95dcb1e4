"""A big battle that has just been opened, while most of its ships still have no card."""

from playwright.sync_api import expect

from tests.browser.table import Table

SLOW_CARDS = """{
    const post = Worker.prototype.postMessage;
    let queue = Promise.resolve();
    Worker.prototype.postMessage = function (request) {
        const pause = () => new Promise(done => setTimeout(done, request.includes('"op":"cards"') ? 400 : 0));
        queue = queue.then(pause).then(() => post.call(this, request));
    };
}"""


def reopen_slowly(phone, ship):
    phone.tap(phone.tile(ship))
    expect(phone.control("Set by hand")).to_be_visible()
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
