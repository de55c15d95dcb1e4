"""Takes the README's picture: `make app && .venv/bin/python -m tests.browser.picture`. It needs pngquant."""

import base64
import subprocess
import tempfile

from playwright.sync_api import expect, sync_playwright
from trierarch.catalogue import rulebooks

from tests.browser.conftest import launch_chromium
from tests.browser.phone import ROOT, Phone
from tests.browser.table import Table
from tests.serving import Server

SIZE = {"width": 360, "height": 740}
GAP = 12
SCALE = 1.25


def seated(browser, server, ruleset, **options):
    table = Table(server, body=rulebooks()[ruleset].page["ready_made"])
    phone = Phone(browser, server.url, viewport=SIZE, device_scale_factor=SCALE, **options)
    return table, phone.join(table.code("referee"), "Referee")


def play_to(table, phase):
    while (step := table.snapshot()["next"])["phase"] != phase:
        table.send(**step["command"], seed=3)


def galleys(browser, server):
    table, phone = seated(browser, server, "mwan")
    play_to(table, "moves")
    table.ram("carthage-3", "rome-3", 4)
    table.send("adjust", ship="rome-5", set={"burning": True, "hull": 5})
    table.send("adjust", ship="rome-9", set={"raked": ["port"], "marines": 3})
    phone.use_real_dice()
    phone.tap("Ram", phone.tile("Rome 2"), phone.tile("Carthage 9"))
    phone.roll(6, 2)
    expect(phone.page.locator(".plate").first).to_contain_text("1 pt")
    expect(phone.page.locator(".moment")).to_be_visible()
    return phone.page.screenshot()


def sailing_ships(browser, server):
    table, phone = seated(browser, server, "all-at-sea", color_scheme="dark")
    play_to(table, "ships")
    table.send("adjust", ship="gondor-1", set={"batter": 8})
    phone.tile_says("Gondor 1", "8 of 12")
    phone.tile_says("Umbar 2", "aboard")
    expect(phone.page.locator(".next-step")).to_be_enabled()
    return phone.page.screenshot()


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        shots = [base64.b64encode(take(browser, server)).decode() for take in (galleys, sailing_ships)]
        page = browser.new_page(viewport=SIZE | {"width": 2 * SIZE["width"] + GAP}, device_scale_factor=SCALE)
        images = "".join(f'<img width="{SIZE["width"]}" src="data:image/png;base64,{shot}">' for shot in shots)
        page.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{images}')
        picture = page.screenshot(omit_background=True)
    small = subprocess.run(["pngquant", "--nofs", "128", "-"], input=picture, stdout=subprocess.PIPE, check=True)
    (ROOT / "docs/screenshot.png").write_bytes(small.stdout)


if __name__ == "__main__":
    main()
