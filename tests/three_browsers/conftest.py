from contextlib import ExitStack

import pytest

from tests.browser.phone import BUILT
from tests.browser.table import Table
from tests.three_browsers.drivers import LAUNCH
from tests.three_browsers.installed import NEEDS, all_are_required, lacking
from tests.three_browsers.phone import Phone
from tests.three_browsers.skipped import SKIPPED
from tests.three_browsers.wifi import WiFi


@pytest.fixture(params=NEEDS)
def browser(request):
    """The name of each browser in turn."""
    if lack := lacking(request.param):
        if all_are_required():
            pytest.fail(f"{request.param} is required, and {lack}.", pytrace=False)
        pytest.skip(f"{request.param} {SKIPPED}: {lack}.")
    return request.param


@pytest.fixture
def new_phone(browser, server, tmp_path_factory):
    """Open the app in another browser, with its own storage and signal. Any script error fails the test."""
    assert (BUILT / "index.html").exists(), "Build the app first: make app."
    phones = []
    with ExitStack() as stack:

        def open_phone():
            wifi = stack.enter_context(WiFi(server.port))
            driver = stack.enter_context(LAUNCH[browser](tmp_path_factory.mktemp(browser)))
            phones.append(Phone(driver, wifi))
            return phones[-1]

        yield open_phone
        for phone in phones:
            phone.check_no_errors()


@pytest.fixture
def table(server):
    return Table(server)
