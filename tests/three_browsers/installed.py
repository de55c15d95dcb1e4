"""Which of the three browsers this machine can drive, and what to install for the rest."""

import os
import shutil
from dataclasses import dataclass


@dataclass(frozen=True)
class Need:
    names: tuple[str, ...]
    source: str

    @property
    def path(self):
        return next(filter(None, map(shutil.which, self.names)), None)


CHROMIUM = Need(("chromium", "chromium-browser", "google-chrome"), "apt install chromium")
CHROMEDRIVER = Need(("chromedriver",), "apt install chromium-driver")
FIREFOX = Need(("firefox-esr", "firefox"), "apt install firefox-esr")
GECKODRIVER = Need(("geckodriver",), "from conda-forge, or Mozilla's releases")
WEBKIT_DRIVER = Need(("WebKitWebDriver",), "apt install webkit2gtk-driver")
XVFB = Need(("Xvfb",), "apt install xvfb")

NEEDS = {"Chromium": (CHROMIUM, CHROMEDRIVER), "Firefox": (FIREFOX, GECKODRIVER), "WebKit": (WEBKIT_DRIVER, XVFB)}


def lacking(browser):
    """What the browser's tests need and this machine lacks, in words, or nothing."""
    missing = [f"{need.names[0]} ({need.source})" for need in NEEDS[browser] if not need.path]
    return f"the PATH has no {' and no '.join(missing)}" if missing else ""


def all_are_required():
    return bool(os.environ.get("TRIERARCH_TEST_ALL_BROWSERS"))
