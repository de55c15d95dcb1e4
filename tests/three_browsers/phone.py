"""A phone in a player's hand, as in tests/browser, but through WebDriver."""

from contextlib import suppress
from pathlib import Path

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException, WebDriverException
from selenium.webdriver import ActionChains

from tests.browser.phone import AXE, AXE_TAGS, TOO_WIDE
from tests.serving import wait_until
from tests.three_browsers.drivers import WIDTH

FIND_CONTROL = Path(__file__).with_name("find_control.js").read_text(encoding="utf-8")
TEXTS = "return [...document.querySelectorAll(arguments[0])].map(each => each.innerText.replace(/\\s+/g, ' ').trim())"
NOTICE_ERRORS = """window.noticed = [];
addEventListener("error", event => noticed.push(event.message));
addEventListener("unhandledrejection", event => noticed.push(String(event.reason)));
addEventListener("securitypolicyviolation", event => noticed.push(`${event.violatedDirective} ${event.blockedURI}`));"""
# axe takes what has scrolled half under the dock for a small target. tests/browser checks sizes, in a tall window.
FAULTS = """const options = {runOnly: arguments[0], rules: {"target-size": {enabled: false}}, preload: false};
return axe.run(options).then(({violations}) => violations.map(({id, nodes}) => [id, nodes[0].html]))"""
SIZES = """return [...document.querySelectorAll(arguments[0])]
    .map(each => each.getBoundingClientRect()).map(box => [box.width, box.height])"""


class Phone:
    def __init__(self, driver, wifi):
        self.driver, self.wifi = driver, wifi
        self.run = driver.execute_script
        driver.get(wifi.url)
        self.run(NOTICE_ERRORS)
        width = self.run("return innerWidth")
        assert width == WIDTH, f"The page is {width} pixels wide."

    def _wait(self, look, is_right, what):
        """Look until what is seen is right. A failure says what was seen last."""
        seen = None

        def looks_right():
            nonlocal seen
            return is_right(seen := look())

        try:
            wait_until(looks_right, what)
        except AssertionError as error:
            error.add_note(f"Last seen: {seen}\nThe screen: {self.texts('body')}")
            raise

    def texts(self, selector):
        return self.run(TEXTS, selector)

    def reads(self, selector):
        return wait_until(lambda: self.texts(selector), selector)[0]

    def sizes(self, selector):
        """Widths and heights, once there is something to measure."""
        return wait_until(lambda: self.run(SIZES, selector), selector)

    def tap(self, *names, among="button, a, input, summary"):
        """Press in turn the controls whose names start with `names`."""
        for name in names:
            self._wait(lambda name=name: self._try_to_tap(name, among), lambda obstacle: not obstacle, name)

    def _try_to_tap(self, name, among):
        """Give what was in the way, if anything."""
        try:
            found = self.run(FIND_CONTROL, name, among)
            return found if isinstance(found, str) else found.click()
        except (ElementClickInterceptedException, StaleElementReferenceException) as error:
            return repr(error)

    def type(self, keys):
        """Type wherever the focus is. An element's own `send_keys` would move the caret first."""
        ActionChains(self.driver).send_keys(keys).perform()

    def roll(self, *faces):
        self.tap(*map(str, faces), among=".faces button")

    def key_in(self, number):
        self.tap(*str(number), among="[aria-label=Keypad] button")

    def use_real_dice(self):
        self.tap("More", "Real dice", "Fleet")

    def attack(self, ship, action, target, *faces):
        """From the Fleet screen. No longer number may start with that of `target`."""
        self.tap(ship, action)
        self.key_in(target)
        self.roll(*faces)
        self.is_back_at_the_fleet()

    def is_back_at_the_fleet(self):
        """The app steps back by itself after an action."""
        self.has_left("/ship/")

    def has_left(self, path):
        """A step back through the history takes a moment, and another tap must not overtake it."""
        self._wait(
            lambda: self.run("return location.hash"), lambda place: path not in place, f"a step back from {path}"
        )

    def sees(self, text, within="body"):
        self._wait(lambda: self.texts(within), lambda texts: any(text in each for each in texts), repr(text))

    def result_is(self, text):
        self.sees(text, "[aria-label=Result]")

    def score_is(self, text):
        self.sees(text, "fieldset")

    def tile_says(self, ship, text):
        def tiles():
            return [each for each in self.texts("main .tile .unseen") if each.startswith(f"{ship},")]

        self._wait(tiles, lambda found: found and text in found[0], f"{ship} to say {text!r}")

    def chance_is(self, ship, text):
        """On a target's tile, in the fleet or on a sheet."""

        def tiles():
            return [each for each in self.texts(".tile:has(.tile-chance)") if each.startswith(f"{ship},")]

        self._wait(tiles, lambda found: found and text in found[0], f"{text!r} on {ship}")

    def link_is(self, text):
        self._wait(lambda: self.texts(".link-mark"), lambda marks: marks == [text], repr(text))

    def go(self, fragment):
        self.run("location.hash = arguments[0]", fragment)

    def join(self, code, name):
        """Scan an invite's QR card and sit down."""
        self.go(f"#/join/{code}")
        self.tap("Your name")
        self.type(name)
        self.tap("Join", among="button")
        self.link_is("Live")
        return self

    def wait_until_kept_offline(self):
        wait_until(lambda: self.run("return Boolean(navigator.serviceWorker.controller)"), "the app to be kept")

    def reload(self):
        """As the page would. After the driver's own refresh, Firefox goes past the service worker."""
        self.check_no_errors()
        self.run("location.reload()")

        def is_new_page():
            # A script fails if the old page goes while it runs.
            with suppress(WebDriverException):
                return self.run("return !window.noticed && document.readyState === 'complete'")

        wait_until(is_new_page, "the reload")
        self.run(NOTICE_ERRORS)

    def check_accessible(self):
        """axe finds nothing against WCAG 2.2 AA on the screen as it stands, and nothing scrolls sideways."""
        if not self.run("return 'axe' in window"):
            self.run(AXE.read_text(encoding="utf-8"))
        faults = self.run(FAULTS, AXE_TAGS)
        assert not faults, [self.driver.current_url, *faults]
        assert not self.run(f"return {TOO_WIDE}"), f"{self.driver.current_url} scrolls sideways"

    def check_no_errors(self):
        errors = self.run("return window.noticed ?? ['The page was replaced.']")
        assert not errors, errors
