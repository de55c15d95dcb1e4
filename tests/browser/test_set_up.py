"""Setting up a battle: each tap does what it showed or says why not, and what it erases comes back."""

import re

from playwright.sync_api import expect


def paste(phone, cells):
    phone.tap("Spreadsheet or saved fleet")
    phone.page.get_by_label("paste cells").fill(cells)
    phone.tap("Read these cells")


def side(phone, which):
    return phone.page.get_by_role("region", name=f"{which} side")


def set_range(phone, first, last):
    for label, number in (("From number", first), ("To number", last)):
        phone.sheet.get_by_role("textbox", name=label).fill(str(number))
        phone.page.keyboard.press("Tab")


def test_whatever_is_erased_or_replaced_comes_back(phone):
    start = phone.control("Start")
    phone.tap("New battle", "MWAN Galleys")
    paste(phone, "side,squadron,count,type\nAthens,Van,2,trireme\n,Rear,3,trireme\nSparta,Van,4,trireme")
    phone.tap("Use these fleets")

    phone.double_tap("Remove Van")
    expect(start).to_have_text("Start, 3 against 4")
    phone.tap("Clear both fleets")
    expect(start).to_have_text("Start, 0 against 0")
    phone.tap("Undo", "Undo")
    expect(start).to_have_text("Start, 5 against 4")

    phone.tap("Add a squadron", "Build my own", "Ships of another kind", "Close")
    expect(start).to_have_text("Start, 5 against 4")
    phone.tap("Undo", within=phone.page.get_by_role("region", name="Just done"))
    phone.tap("Done")
    expect(start).to_have_text("Start, 7 against 4")

    phone.page.reload()
    for name, count, replaced in (("Rome", 8, "Athens"), ("Carthage", 9, "Sparta")):
        paste(phone, f"side,count,type\n{name},{count},trireme")
        expect(phone.sheet.locator(".primary")).to_have_text(f"Use {name} in place of {replaced}")
        phone.tap(phone.sheet.locator(".primary"))
    expect(start).to_have_text("Start, 8 against 9")
    phone.page.reload()
    phone.tap("Undo")
    expect(start).to_have_text("Start, 8 against 4")

    side(phone, "Second").get_by_role("textbox").fill("rome")
    phone.sees("Both sides are called Rome.")
    expect(start).to_be_disabled()


def test_an_edit_by_number_reaches_its_whole_range_or_says_why_not(phone):
    phone.tap("New battle", "MWAN Galleys")
    paste(phone, "side,count,type,crew,corvus\nRome,2,trireme,green,yes\n,4,trireme,regular,no")
    phone.tap("Use Rome", "Edit by number")
    status = phone.sheet.get_by_role("status")
    set_range(phone, 7, 9)
    expect(status).to_have_text("No ship has a number from 7 to 9. This fleet has 1–6.")
    set_range(phone, 1, 2)
    phone.tap("Green", "Change numbers")
    expect(status).to_have_text("That is how they are already.")
    set_range(phone, 1, 4)
    expect(status).to_have_text("This changes 3–4.")
    phone.tap("Corvus for all: yes", "Change numbers 1 to 4")
    rows = side(phone, "First").locator("li small")
    expect(rows).to_have_text([re.compile(each) for each in ("^1–2", "^3–4 .* green, corvus$", "^5–6 .* trireme$")])


def test_a_removed_set_of_house_rules_comes_back(phone):
    phone.go("#/rules/mwan")
    summary = phone.page.locator("summary", has_text="House rules:")
    phone.tap(summary, "Start a new set")
    phone.page.get_by_label("This set’s name").fill("Tuesdays")
    phone.tap("Remove this set")
    expect(summary).to_have_text("House rules: none")
    phone.check_accessible()
    phone.tap("Undo")
    phone.page.reload()
    expect(summary).to_contain_text("Tuesdays")
