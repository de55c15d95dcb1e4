import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.phone import BUILT, HALL_HOST, PATIENCE_MS, Phone
from tests.browser.table import Table

expect.set_options(timeout=PATIENCE_MS)


def launch_chromium(playwright, **options):
    """The Chromium named by CHROMIUM, or one on the PATH, or else Playwright's own."""
    names = filter(None, [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"])
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None),
        args=[f"--host-resolver-rules=MAP {HALL_HOST} 127.0.0.1", "--no-proxy-server"],
        **options,
    )


@pytest.fixture(scope="package")
def playwright():
    assert Path(BUILT, "index.html").exists(), "Build the app first: npm run build, in pwa/."
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return launch_chromium(playwright)


@pytest.fixture
def new_phone(browser):
    """Open the app at a URL on another phone, with storage of its own. Any script error fails the test."""
    phones = []

    def open_phone(url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(new_phone, server):
    """A phone on the Home screen of a real server."""
    return new_phone(server.url)


@pytest.fixture
def table(server):
    return Table(server)


@pytest.fixture
def sit(new_phone, table):
    """Open another phone and join the table with the code for a role, a side or a squadron."""
    return lambda seat, name, **options: new_phone(table.server.url, **options).join(table.code(seat), name)
