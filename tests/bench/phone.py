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

# From the finger leaving the glass to the end of the first frame that has the result in it.
TIME_NEXT_TAP = """() => {
    window.timing = new Promise(done => {
        let lifted;
        addEventListener("pointerup", event => { lifted = event.timeStamp }, { once: true, capture: true });
        new MutationObserver((_, watcher) => {
            if (!document.querySelector(".result .verdict")) return;
            watcher.disconnect();
            const painted = () => done(performance.now() - lifted);
            requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
        }).observe(document.body, { childList: true, subtree: true });
    });
}"""
# In place of the app's answer to the next tap: close the picker and show a fixed word.
DO_NEXT_TO_NOTHING = """() => addEventListener("click", event => {
    event.stopPropagation();
    document.querySelector("dialog").close();
    const result = Object.assign(document.createElement("section"), { className: "result" });
    result.append(Object.assign(document.createElement("p"), { className: "verdict", textContent: "Sunk." }));
    document.querySelector(".dock").prepend(result);
    setTimeout(() => { result.remove(); history.back() }, 350);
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
    first.sees("Resolve something now")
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


def taps(browser, server, offline, idle=False):
    phone = Phone(browser, server.url, reduced_motion="no-preference")
    phone.join(Table(server, squadrons=10).code("rome"), "Marcus").tile_says("Rome 120", '6"')
    phone.set_offline(offline)
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    times = []
    # Selectors by role are slow enough on a slowed page to get in the way of what is being timed.
    for number in range(1, RAMS + 1):
        phone.tile(f"Rome {number}").tap()
        phone.page.locator(".action", has_text="Over 45°").tap()
        target = phone.page.locator(".candidates .tile", has_text=f"Carthage {1 if idle else number},")
        target.wait_for()
        phone.page.wait_for_timeout(300)
        box = target.bounding_box()
        if idle:
            phone.page.evaluate(DO_NEXT_TO_NOTHING)
        phone.page.evaluate(TIME_NEXT_TAP)
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        phone.page.wait_for_timeout(500)
        times.append(phone.page.evaluate("window.timing"))
    phone.context.close()
    measure = f"Tap to result with 240 ships, main thread slowed 4 times, {'no network' if offline else 'live'}"
    detail = f"the median of {RAMS} rams; 9 in 10 within {statistics.quantiles(times, n=10)[-1]:.0f} ms"
    if idle:
        return Row(
            "The same tap, if it only closed the picker and showed a fixed word",
            statistics.median(times),
            "ms",
            detail=detail,
        )
    return Row(measure, statistics.median(times), "ms", at_most=100, detail=detail)


def measure(folder):
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield from sizes(browser, server)
        yield start_against_the_release(browser, server, folder)
        for offline in (False, True):
            yield taps(browser, server, offline)
        yield taps(browser, server, offline=True, idle=True)
