"""What a phone downloads, and how soon a tap is answered."""

import gzip
import statistics
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.bench.rows import Row
from tests.browser.conftest import launch_chromium
from tests.browser.phone import BUILT, Phone
from tests.browser.table import Table
from tests.serving import Server

RAMS = 30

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


def size_row(measure, urls, at_most):
    files = {BUILT / (urlsplit(url).path[1:] or "index.html") for url in urls if "/api/" not in url}
    gzipped = {file: len(gzip.compress(file.read_bytes())) for file in files}
    brotli = {file: file.with_name(f"{file.name}.br") for file in files}
    sent = sum(brotli[file].stat().st_size if brotli[file].exists() else gzipped[file] for file in files)
    detail = f"{len(files)} files; {sent / 1000:.0f} kB as sent over HTTPS, in Brotli"
    return Row(measure, sum(gzipped.values()) / 1000, "kB", at_most=at_most, detail=detail)


def sizes(browser, server):
    first = Phone(browser, server.url, service_workers="block")
    first.sees("Resolve something now")
    loaded = first.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    yield size_row("The first screen, gzipped", [server.url, *loaded], 60)
    phone = Phone(browser, server.url)
    phone.wait_until_kept_offline()
    yield size_row("Everything cached for offline, gzipped", [f"{server.url}/sw.js", *phone.page.evaluate(CACHED)], 375)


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
        for offline in (False, True):
            yield taps(browser, server, offline)
        yield taps(browser, server, offline=True, idle=True)
