"""What a phone downloads, how soon it starts, and how soon a tap is answered."""

import os
import statistics
import subprocess
import sys

import requests
from playwright.sync_api import sync_playwright

from tests.bench.rows import Row
from tests.browser.conftest import launch_chromium
from tests.browser.phone import ROOT, Phone
from tests.browser.table import Table
from tests.serving import Server

RAMS = 30
RELOADS = 15
FIRST_RELEASE = "a44dbcdd44a1c6d791f71a81d03839888206120d"

# From the start of the navigation to the end of the first frame that has a ship's buttons in it.
TIME_TO_BUTTONS = """window.timing = new Promise(done => new MutationObserver((_, watcher) => {
    if (!document.querySelector("main .action")) return;
    watcher.disconnect();
    requestAnimationFrame(() => scheduler.postTask(() => done(performance.now()), { priority: "user-blocking" }));
}).observe(document, { childList: true, subtree: true }))"""

# From the finger leaving the glass to the end of the first frame that has these words on the result's line.
TIME_NEXT_TAP = """words => {
    window.timing = new Promise(done => {
        let lifted;
        addEventListener("pointerup", event => { lifted = event.timeStamp }, { once: true, capture: true });
        new MutationObserver((_, watcher) => {
            if (!document.querySelector(".result-line").textContent.includes(words)) return;
            watcher.disconnect();
            const painted = () => done(performance.now() - lifted);
            requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
        }).observe(document.querySelector(".dock"), { childList: true, characterData: true, subtree: true });
    });
}"""
# In place of the app's answer to the next tap: close the picker and change a word. None of the app's code runs until
# the tap has been timed, when it hears that the picker has closed.
DO_NEXT_TO_NOTHING = """words => addEventListener("click", event => {
    event.stopPropagation();
    const picker = document.querySelector("dialog");
    addEventListener("close", closing => closing.stopPropagation(), { capture: true, once: true });
    picker.close();
    document.querySelector(".result-line small").firstChild.data = words;
    window.timing.then(() => setTimeout(() => picker.dispatchEvent(new Event("close")), 100));
}, { capture: true, once: true })"""
CACHED = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(request => request.url);
}"""


def weight_as_sent(url):
    with requests.get(url, headers={"Accept-Encoding": "br"}, stream=True) as response:
        response.raise_for_status()
        return len(response.raw.read())


def size_row(measure, urls, at_most):
    files = {url for url in urls if "/api/" not in url}
    return Row(measure, sum(map(weight_as_sent, files)) / 1000, "kB", at_most=at_most, detail=f"{len(files)} files")


def sizes(browser, server):
    first = Phone(browser, server.url, service_workers="block")
    first.sees("Quick rolls")
    loaded = first.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    yield size_row("The first screen, in Brotli", [server.url, *loaded], 35)
    phone = Phone(browser, server.url)
    phone.wait_until_kept_offline()
    kept = [f"{server.url}/sw.js", *phone.page.evaluate(CACHED)]
    yield size_row("Everything kept for use offline, in Brotli", kept, 430)
    for each in (first, phone):
        each.context.close()


def built_release(folder):
    """The first release's source, from this checkout's history, with its app built."""
    folder.mkdir()
    source = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["tar", "-x"], input=source, cwd=folder, check=True)
    for step in (["ci", "--ignore-scripts"], ["run", "build"]):
        environment = os.environ | {"PYTHON": sys.executable}
        subprocess.run(["npm", *step], cwd=folder / "pwa", env=environment, stdout=subprocess.DEVNULL, check=True)
    return folder / "api"


def at_a_ship(browser, server):
    phone = Phone(browser, server.url)
    phone.wait_until_kept_offline()
    phone.join(Table(server, squadrons=10).code("rome"), "Marcus").tile("Rome 100").tap()
    phone.context.add_init_script(TIME_TO_BUTTONS)
    return phone


def reload_time(phone):
    phone.page.reload(wait_until="commit")
    taken = phone.page.evaluate("window.timing")
    # The other ships' cards follow, and must not be in the way of the next reload.
    phone.page.wait_for_timeout(1500)
    return taken


def start_against_the_release(browser, server, folder):
    measure = "From a reload to a ship's buttons with 240 ships, against the first release"
    try:
        source = built_release(folder / "release")
    except subprocess.CalledProcessError:
        return Row(measure, float("nan"), at_most=0.7, detail="building that release needs git's whole history and npm")
    with Server(folder / "released", env={"PYTHONPATH": str(source)}) as released:
        phones = [at_a_ship(browser, each) for each in (server, released)]
        rounds = [[reload_time(phone) for phone in phones] for _ in range(RELOADS)]
        for phone in phones:
            phone.context.close()
    now, then = (statistics.median(times) for times in zip(*rounds, strict=True))
    return Row(measure, now / then, "of its time", at_most=0.7, detail=f"{now:.0f} ms against {then:.0f} ms")


def timed_tap(phone, number, idle):
    """In a run of rams, choose a ship and time the tap on her target."""
    # Selectors by role are slow enough on a slowed page to get in the way of what is being timed.
    phone.page.locator(f'main .tile[data-ship="rome-{number}"]').tap()
    target = phone.page.locator(f'.candidates .tile[data-ship="carthage-{number}"]')
    target.locator(".tile-chance").wait_for()
    target.scroll_into_view_if_needed()
    phone.page.wait_for_timeout(400)
    box = target.bounding_box()
    words = "Nothing happens" if idle else f"Rome {number} rams"
    if idle:
        phone.page.evaluate(DO_NEXT_TO_NOTHING, words)
    phone.page.evaluate(TIME_NEXT_TAP, words)
    phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.page.wait_for_timeout(600)
    return phone.page.evaluate("window.timing")


def taps(browser, server, offline):
    phone = Phone(browser, server.url, reduced_motion="no-preference")
    phone.join(Table(server, squadrons=10).code("rome"), "Marcus").tile_says("Rome 120", '6"')
    phone.tap("Ram")
    timed_tap(phone, 1, idle=False)
    phone.set_offline(offline)
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    rounds = [[timed_tap(phone, number, idle) for idle in (True, False)] for number in range(2, RAMS + 2)]
    phone.context.close()
    nothing, ram = (statistics.median(times) for times in zip(*rounds, strict=True))
    slow = statistics.quantiles([taken for _, taken in rounds], n=10)[-1]
    measure = f"Tap to result with 240 ships, against a tap that does nothing, {'no network' if offline else 'live'}"
    detail = f"{ram:.0f} ms against {nothing:.0f} ms, the medians of {RAMS} each; 9 rams in 10 within {slow:.0f} ms"
    return Row(measure, ram / nothing, "times", at_most=1.5, detail=detail)


def measure(folder):
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield from sizes(browser, server)
        yield start_against_the_release(browser, server, folder)
        for offline in (False, True):
            yield taps(browser, server, offline)
