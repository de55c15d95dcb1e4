"""What a phone fetches, and when."""

import re

from playwright.sync_api import expect
from trierarch.engine.rulesets import RULESETS

from tests.browser.phone import HALL_HOST
from tests.serving import wait_until

FETCHED = "performance.getEntriesByType('resource').map(each => each.name)"
IDS = {each.id for each in RULESETS}


def bundles_fetched(phone):
    names = (re.search(r"/assets/(.*)-[\w-]{8}\.json", url) for url in phone.page.evaluate(FETCHED))
    return {name[1] for name in names if name} & IDS


def open_every_game(phone):
    for ruleset in RULESETS:
        phone.go("#/")
        phone.tap(phone.page.locator(".ready-made", has_text=ruleset.ready_made["name"]))
        phone.tap(phone.page.locator("main .tile").first)
        expect(phone.control("Edit ship")).to_be_visible()


def test_a_reload_loads_only_the_game_in_play_and_the_others_are_kept_for_later(sit):
    phone = sit("rome", "Marcus")
    phone.wait_until_kept_offline()
    phone.tap("Rome 1")
    phone.page.reload()
    expect(phone.control("Ram")).to_be_visible()
    assert bundles_fetched(phone) == {"mwan"}
    phone.set_offline()
    open_every_game(phone)


def test_on_plain_http_every_game_opens_after_the_signal_is_lost_at_home(new_phone, server):
    phone = new_phone("about:blank")
    # Routing turns the browser's own cache off, so that only what the app holds can answer.
    phone.context.route("**/nothing", lambda route: route.abort())
    finished = []
    phone.context.on("requestfinished", lambda request: finished.append(request.url))
    phone.page.goto(f"http://{HALL_HOST}:{server.port}")
    parts = (".wasm", "/core-", *(f"/{id}-" for id in IDS))
    wait_until(lambda: phone.page.wait_for_timeout(1) or all(part in " ".join(finished) for part in parts))
    phone.set_offline()
    open_every_game(phone)
