"""What other browsers do differently, acted out in Chromium."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.phone import BUILT, ROOT
from tests.serving import wait_until

OLDEST = {"Safari": 16, "Chrome": 108, "Firefox": 121}


def reopened(phone, script):
    phone.context.add_init_script(script)
    phone.page.reload()


@pytest.fixture
def stepper(phone):
    phone.go("#/resolve/mwan/ram")
    box = phone.page.locator(".stepper input").first
    expect(box).to_have_value(re.compile(r"\d"))
    return box


def test_a_digit_replaces_the_number_though_the_tap_left_a_caret(phone, stepper):
    stepper.tap()
    stepper.evaluate("box => box.setSelectionRange(9, 9)")
    phone.page.keyboard.type("12")
    expect(stepper).to_have_value("12")


def test_a_number_out_of_range_is_named_before_and_after_it_is_cut(phone, stepper):
    stepper.tap()
    phone.page.keyboard.type("42")
    phone.sees("42 is too high: the most is 30.")
    stepper.blur()
    expect(stepper).to_have_value("30")
    expect(phone.page.locator(".toast")).to_contain_text("is 30. 42 is too high")
    phone.tap(re.compile(": less$"))
    expect(stepper).to_have_value("29")
    expect(phone.page.locator("main")).not_to_contain_text("too high")


def test_a_name_that_is_cut_says_so(phone):
    phone.go("#/join")
    phone.page.get_by_label("Your name").tap()
    phone.page.keyboard.insert_text("Marcus " * 20)
    phone.sees("No more than 80 characters fit.")


@pytest.mark.parametrize(
    "lack",
    [
        "delete AbortSignal.timeout",
        "delete HTMLScriptElement.prototype.noModule",
        "delete window.CSS",
        "CSS.supports = condition => !condition.includes('dvh')",
        "CSS.supports = condition => !condition.includes(':has')",
    ],
)
def test_an_old_browser_is_told_so_without_the_bundle(lack, new_phone, server):
    phone = new_phone(server.url, service_workers="block")
    phone.context.route("**/assets/*.js", lambda route: route.abort())
    reopened(phone, lack)
    phone.sees("This browser is too old")


def test_the_check_is_in_a_language_that_an_old_browser_reads():
    parse = "require('acorn').parse(require('fs').readFileSync(process.argv[1], 'utf8'), { ecmaVersion: 5 })"
    subprocess.run(["node", "-e", parse, BUILT / "browser-check.js"], cwd=ROOT / "pwa", check=True)


@pytest.mark.parametrize("path", ["pwa/vite.config.ts", "pwa/public/browser-check.js", "docs/playing.md"])
def test_the_build_the_check_and_the_manual_name_the_same_oldest_browsers(path):
    text = (ROOT / path).read_text(encoding="utf-8")
    for browser, version in OLDEST.items():
        assert set(re.findall(rf"{browser} ?(\d+)", text, re.IGNORECASE)) == {str(version)}


def test_with_no_webassembly_the_app_says_so_and_quick_rolls_still_work(new_phone, server):
    phone = new_phone(server.url, service_workers="block")
    phone.context.route("**/assets/*.wasm", lambda route: route.abort())
    reopened(phone, "delete window.WebAssembly")
    phone.sees("has WebAssembly turned off")
    phone.page.get_by_role("button", name="Go on without it").tap()
    phone.tap("Off Mylae")
    expect(phone.sheet).to_contain_text("WebAssembly turned off")
    phone.go("#/resolve/mwan/ram")
    phone.tap("Roll")
    expect(phone.page.locator(".verdict")).to_be_visible()


def test_with_no_webassembly_a_seat_can_cross_boxes_and_is_not_told_to_wait_for_the_rules(new_phone, table):
    phone = new_phone(table.server.url, service_workers="block")
    phone.context.route("**/assets/*.wasm", lambda route: route.abort())
    reopened(phone, "delete window.WebAssembly")
    phone.page.get_by_role("button", name="Go on without it").tap()
    phone.join(table.code("rome"), "Marcus").tap("Rome 1")
    phone.sees("Her actions need WebAssembly")
    phone.tap("Hull box 2")
    phone.sees("Hull 4 of 6")
    assert table.ship("rome-1")["hull"] == 4


def test_a_wake_lock_that_needs_a_tap_is_taken_at_the_first_and_given_back(sit):
    phone = sit("rome", "Marcus")
    reopened(
        phone,
        """window.locks = 0;
        navigator.wakeLock.request = async () => {
            if (window.event?.type !== "click") throw new DOMException("It needs a tap.", "NotAllowedError");
            window.locks++;
            return { released: false, release: async () => window.locks-- };
        }""",
    )
    phone.tap("Rome 1", "Log", "Fleet")
    assert phone.page.evaluate("window.locks") == 1
    phone.go("#/")
    wait_until(lambda: phone.page.evaluate("window.locks") == 0)


@pytest.mark.parametrize(("standalone", "hints"), [("false", 1), ("true", 0), (None, 0)])
def test_a_scanned_code_on_an_iphone_is_offered_for_the_installed_app(standalone, hints, phone, table):
    if standalone:
        reopened(phone, f"navigator.standalone = {standalone}")
    phone.go(f"#/join/{table.code('rome')}")
    expect(phone.page.get_by_label("Code").first).to_have_value(table.code("rome"))
    expect(phone.page.get_by_text(f"Join by code and type {table.code('rome')}")).to_have_count(hints)
