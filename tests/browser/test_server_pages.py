"""The two pages that are not the app. A script error or a breach of the content security policy fails the test."""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect
from trierarch.server.keyring import certificate_for
from trierarch.web.routes.site import fingerprint

from tests.browser.conftest import launch_chromium
from tests.browser.phone import Phone
from tests.live.playing import root_of
from tests.serving import PATIENCE


def test_the_explorer_runs_a_request_and_needs_no_other_host(browser, server):
    with browser.new_context() as context:
        page, asked, errors = context.new_page(), [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(f"{server.url}/docs")
        expect(page.get_by_text("Send a command")).to_be_visible()
        page.locator("#operations-battles-get_battle .opblock-summary-control").click()
        example = page.locator("#operations-battles-get_battle .responses-table .highlight-code").first
        expect(example).to_contain_text('"owed"', timeout=PATIENCE * 1000)
        expect(example).not_to_contain_text('"hull"')
        page.get_by_role("link", name="mwan").click()
        page.locator("#operations-mwan-resolve_mwan_ram .opblock-summary-control").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text('"swamped"')
    assert [url for url in asked if not url.startswith((server.url, "data:", "blob:"))] == []
    assert errors == []


def test_the_trust_page_fits_a_small_phone_and_hands_over_the_certificate(browser, start_server):
    server = start_server("--https")
    with browser.new_context(viewport={"width": 320, "height": 640}) as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{server.port}/trust")
        assert page.locator("code").inner_text() in server.output
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").click()
        assert download.value.suggested_filename == "trierarch.crt"
        expect(page.get_by_role("link", name="Open Trierarch")).to_have_attribute("href", f"{server.url}/")


@pytest.mark.skipif(
    not shutil.which("certutil"), reason="Installing a root in Chromium needs certutil (libnss3-tools)."
)
def test_a_browser_that_trusts_the_root_keeps_the_app_offline_and_is_led_to_a_new_root(
    playwright, start_server, tmp_path
):
    certificate_for(tmp_path, "192.168.1.20")  # It covers loopback too, and is as large as a hall's.
    server, trusted = start_server("--https"), tmp_path / ".pki/nssdb"
    trusted.mkdir(parents=True)
    root = root_of(server)
    subprocess.run(["certutil", "-d", f"sql:{trusted}", "-N", "--empty-password"], check=True)
    subprocess.run(["certutil", "-d", f"sql:{trusted}", "-A", "-n", "table", "-t", "C,,"], input=root, check=True)
    with launch_chromium(playwright, env=os.environ | {"HOME": str(tmp_path)}) as browser:
        phone = Phone(browser, server.url)
        phone.wait_until_kept_offline()
        server.kill()
        phone.page.reload()
        phone.sees("Off Mylae")

        (tmp_path / "https.pem").unlink()
        server.start()
        phone.go("#/join/2222-2222")
        phone.tap("Join")
        with phone.context.expect_page() as opened:
            phone.tap("Install the certificate")
        expect(opened.value.locator("code")).to_have_text(fingerprint(root_of(server)))
