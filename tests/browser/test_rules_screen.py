"""The rules in the order of play, with this table's numbers in their words and their pictures."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_every_screen import check, every_book


def chapter(phone, title):
    return phone.page.locator(".chapters summary").filter(has=phone.page.get_by_text(title, exact=True))


@every_book
def test_every_rule_is_under_a_fold_in_the_order_of_play_and_no_stand_in_passes_as_printed(book, new_phone, server):
    phone = new_phone(f"{server.url}/#/rules/{book.id}", viewport={"width": 360, "height": 720})
    phases = [phase["title"] for phase in book.page["phases"]]
    expect(phone.page.locator(".chapter-head:has(.step) b")).to_have_text(phases)
    assert phone.page.evaluate("document.documentElement.scrollHeight") < 2.5 * 720
    for summary in phone.page.locator(".chapters summary").all():
        phone.tap(summary)
    rules = phone.page.locator(".chapters li")
    shown = rules.all_inner_texts()
    assert len(shown) == len(book.page["rules"])
    for rule in book.page["rules"]:
        (text,) = [each for each in shown if f"{rule['title']}. {rule['text']}" in each]
        assert ("Stand-in" in text) == (rule["origin"] == "stand-in")
        assert not rule["reason"] or rule["reason"] not in text
    expect(rules.get_by_role("img")).to_have_count(3)
    check(phone)
    phone.tap("Show origins and reasons")
    phone.sees(next(rule["reason"] for rule in book.page["rules"] if rule["origin"] == "ruling"))


def test_a_house_rule_changes_a_range_in_the_text_the_picture_and_the_lesson(phone):
    def reaches():
        spans = phone.page.get_by_role("img", name="A grapple").locator(".span")
        return spans.evaluate_all("all => all.map(each => each.getBBox().width)")

    phone.go("#/rules/mwan")
    phone.tap(chapter(phone, "Moves"))
    grapple, shot = reaches()
    assert grapple / shot == pytest.approx(1 / 3)
    phone.tap("Charts and switches", "Range: grapple", "At our table: more", "Save", re.compile("^Rules$"))
    phone.tap(chapter(phone, "Moves"))
    rule = phone.page.locator(".chapters li", has_text="Grappling.")
    expect(rule).to_contain_text('within 2" of an enemy')
    expect(rule).to_contain_text("House rule")
    expect(rule.get_by_role("img")).to_contain_text('Grapple 2"')
    grapple, shot = reaches()
    assert grapple / shot == pytest.approx(2 / 3)
    phone.go("#/learn/mwan/turn")
    expect(phone.page.get_by_role("img", name='reaches 2", and artillery 3"')).to_be_visible()


def test_a_battle_draws_its_own_numbers(new_phone, server):
    sides = [{"squadrons": [{"ships": [{"type": "trireme"}]}]}] * 2
    settings = {"base_depth_mm": 30, "factor.flank": 3}
    table = Table(server, body={"ruleset": "black-ships", "sides": sides, "settings": settings})
    phone = new_phone(server.url).join(table.code("red"), "Anna")
    phone.tap("More", "Rules", chapter(phone, "Moves"), chapter(phone, "Combat"))
    for words in ("outer ship goes 60 mm", "None goes more than 90 mm", "her flank, is +3"):
        expect(phone.page.get_by_role("img", name=words)).to_be_visible()
