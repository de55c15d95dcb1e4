"""Invites carry an address that phones can reach, and a phone that cannot is told what to try."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HALL_HOST
from tests.browser.table import Table
from tests.laptops import ON_WINDOWS, Laptop


@pytest.fixture
def serve(start_server, tmp_path):
    return lambda *options: Laptop(tmp_path, ON_WINDOWS).serve(start_server, *options)


def advice(phone):
    told = phone.page.get_by_role("region", name="What to try").last
    expect(told).to_contain_text(re.compile("same Wi-Fi.*mobile data.*firewall"))
    return told


def test_the_laptops_invites_carry_its_wi_fi_address_until_another_is_chosen(serve, new_phone):
    server = serve()
    laptop = new_phone(server.url).join(Table(server).code("referee"), "Referee")
    drawings = set()
    laptop.tap("More", "Players and invites")
    for address, next_tap in (("10.20.3.41", "192.168.56.1"), ("192.168.56.1", "172.22.208.1")):
        laptop.tap("Spectators")
        expect(laptop.sheet).to_contain_text(f"open http://{address}:{server.port}/ and join")
        drawings.add(laptop.sheet.locator(".qr path").get_attribute("d"))
        laptop.tap("Close", next_tap)
    assert len(drawings) == 2
    laptop.tap(laptop.page.get_by_text("If a phone cannot open its invite"))
    expect(advice(laptop).get_by_role("link")).to_have_text(["Try 10.20.3.41", "Try 192.168.56.1"])
    laptop.check_accessible()


def test_a_server_on_loopback_says_so_and_one_with_a_name_keeps_to_it(table, sit, serve, new_phone):
    laptop = sit("referee", "Referee")
    laptop.tap("More", "Players and invites")
    laptop.sees("Only this computer can open these codes")
    server = serve()
    url = f"http://{HALL_HOST}:{server.port}/"
    phone = new_phone(url).join(Table(server).code("referee"), "Referee")
    phone.tap("More", "Players and invites", "Spectators")
    expect(phone.sheet).to_contain_text(f"open {url} and join")
    expect(phone.page.get_by_text("Address in the codes")).to_have_count(0)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext, from poppler")
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_printed_cards_say_what_to_try_and_six_still_fit_a_page(serve, new_phone, tmp_path, paper):
    server = serve("--https")
    laptop = new_phone(server.url, ignore_https_errors=True, service_workers="block")
    laptop.tap("Off Mylae", "This phone", "Share this battle")
    laptop.link_is("Live")
    laptop.tap("Close", "More", "Print", "QR cards")
    laptop.sees("If it will not open")
    laptop.page.pdf(path=tmp_path / "cards.pdf", format=paper)
    text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "cards.pdf", "-"], text=True)
    first_page = " ".join(text.split("\f")[0].split())
    for words in ("mobile data", "firewall", f"http://10.20.3.41:{server.port}/trust", "https://192.168.56.1"):
        assert first_page.count(words) == 6, words
    assert "Address in the codes" not in text


def test_joining_playing_and_sharing_each_say_what_to_try(serve, new_phone):
    server = serve()
    code = Table(server).code("rome")
    playing, sharing, joining = (new_phone(server.url) for _ in range(3))
    playing.join(code, "Marcus").tap("Live")
    expect(playing.page.get_by_text("What to try")).to_have_count(0)
    sharing.tap("Off Mylae", "This phone")
    joining.go("#/join/2222-2222")
    joining.tap("Join")
    expect(joining.page.get_by_role("alert")).to_be_visible()
    expect(joining.page.get_by_text("What to try")).to_have_count(0)
    server.kill()
    sharing.tap("Share this battle")
    joining.tap("Join")
    for phone in (playing, sharing, joining):
        expect(advice(phone).get_by_role("link").first).to_have_attribute("href", f"http://10.20.3.41:{server.port}/")
        expect(advice(phone)).not_to_contain_text("certificate")
        phone.check_accessible()
