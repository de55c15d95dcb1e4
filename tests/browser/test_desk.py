"""The referee's desk, from a spreadsheet to the report."""

import csv
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.engine.playing import BOOKS
from tests.serving import wait_until

CLUB_SHEET = Path(__file__).parents[1] / "data/rosters/punic-club-sheet.csv"
LAPTOP = {"viewport": {"width": 1366, "height": 800}}
GREEK = "Ἀφροδίτη Εὔπλοια τῶν Κνιδίων καὶ Ποσειδῶνος Ἀσφαλείου ἡ Μεγάλη"


@pytest.fixture
def desk(sit):
    laptop = sit("referee", "Referee", **LAPTOP)
    laptop.tap("More", "Referee’s desk")
    return laptop


def call(laptop, line, news):
    laptop.page.get_by_label("Type a call").fill(line)
    laptop.page.keyboard.press("Enter")
    expect(laptop.page.locator("#outlook")).to_contain_text(news)
    expect(laptop.page.get_by_label("Type a call")).to_have_value("")


def line(laptop, ship):
    return laptop.page.locator(f"#line-{ship}")


@pytest.mark.own_server
def test_from_the_clubs_spreadsheet_to_a_finished_report(new_phone, server, tmp_path):
    laptop = new_phone(server.url, **LAPTOP)
    page = laptop.page
    laptop.tap("New battle", "MWAN Galleys", "Spreadsheet or saved fleet")
    laptop.sheet.locator("input[type=file]").set_input_files(CLUB_SHEET)
    laptop.sees("Rome, 24 ships")
    laptop.sees("Carthage, 22 ships")
    page.get_by_role("button", name="Use these fleets").tap()
    page.get_by_label("The battle’s name").fill("<b>Mylae</b>")
    laptop.tap("Start")
    laptop.link_is("Live")
    laptop.tap("More", "Referee’s desk")
    expect(page.locator(".ship-line")).to_have_count(46)

    call(laptop, "c1 shoot r14 fire 1", "On fire")
    laptop.tap("End turn 1")
    # Called late, it still counts in turn 1 of the chart, the slider and the saved file.
    call(laptop, "r1 ram c12 5 3 @1", "Rome 1 rams Carthage 12. Sunk.")
    call(laptop, "r13 grapple c13 corvus 4", "The corvus is down.")
    call(laptop, "r13 melee 4 3", "Carthage 13 is captured.")
    call(laptop, "c2 ram r15 6 2", "Sunk.")
    call(laptop, "c3 ram r16 6 2", "Rome 16. Sunk.")
    page.get_by_label("Type a call").fill("undo")
    page.keyboard.press("Enter")
    expect(line(laptop, "rome-16")).not_to_contain_text("Sunk")
    laptop.tap("More", "End the battle", "More", "Report")

    report = page.get_by_role("article")
    expect(report.get_by_role("heading", name="Rome wins")).to_be_visible()
    totals = ["Rome, First+1", "Rome, Second+1", "Carthage, Left wing+1", "Carthage, Right wing−3"]
    expect(report.locator(".points thead")).to_have_text(totals)
    expect(
        report.get_by_role("img", name="Ships afloat by turn. Rome: 24, 24, 23. Carthage: 22, 21, 20")
    ).to_be_visible()
    expect(report.get_by_role("img", name="Faces 1 to 6 came up 0, 0, 1, 2, 1, 0 times")).to_be_visible()
    laptop.tap("Turn 2, entry 5")
    expect(laptop.sheet).to_contain_text("Carthage 13 is captured.")
    laptop.tap("Close")

    for turn, sunk in ((0, 0), (1, 1), (2, 2)):
        page.get_by_role("slider").fill(str(turn))
        expect(report.locator(".fates tr.sunk")).to_have_count(sunk)

    page.get_by_role("slider").fill("1")
    file = laptop.download("Save as one file", tmp_path / "report.html")
    server.kill()
    page.goto(file.as_uri())
    laptop.sees("<b>Mylae</b> · MWAN Galleys")
    expect(page.locator(".points thead")).to_have_text(totals)
    expect(page.locator("button, [src], link")).to_have_count(0)
    expect(page.locator("script, input")).to_have_count(2)  # The slider's, and no other.
    for turn, sunk, title in ((None, 2, "Each ship’s fate"), (0, 0, "at the start"), (1, 1, "after turn 1")):
        if turn is not None:
            page.get_by_role("slider").fill(str(turn))
        expect(page.locator(".slider h2")).to_contain_text(title)
        expect(page.locator(".fates tbody tr:visible")).to_have_count(46)
        expect(page.locator(".fates tr.sunk:visible")).to_have_count(sunk)
    expect(page.locator(".chart polyline").first).to_have_css("fill", "none")


def test_a_late_joiners_report_reaches_back_through_a_long_log(sit, table):
    table.send("mwan.mark", ship="carthage-1", track="hull", boxes=7, by_ship="rome-1")
    for _ in range(3):
        table.call("POST", "/commands/batch", json={"commands": [{"type": "note", "text": "Calm"}] * 400})
    watcher = sit("spectator", "Polybius")
    watcher.tap("More", "Report")
    watcher.sees("Turn 1, entry 1: Carthage 1 is marked. Sunk.")


def test_a_faulty_list_imports_nothing_and_a_saved_fleet_comes_back(phone, tmp_path):
    phone.tap("New battle", "MWAN Galleys", "Spreadsheet or saved fleet")
    assert (
        phone.download("Template, CSV", tmp_path / "template.csv").read_text("utf-8-sig").startswith("side,squadron,")
    )
    phone.page.get_by_label("paste cells").fill("Fleet\tID\tClass\nRome\t24-Jan\ttrireme\n\t2\ttriream")
    phone.tap("Read these cells")
    expect(phone.page.get_by_role("alert").locator("p")).to_have_text(
        [re.compile("^Row 2, column B .*date"), re.compile("^Row 3, column C .*mean trireme")]
    )
    phone.page.get_by_label("paste cells").fill("Fleet\tID\tClass\nRome\t1-7\ttrireme")
    phone.tap("Read these cells", "Use Rome", "Save this fleet", "Clear both fleets")
    phone.page.reload()
    for _ in range(2):
        phone.tap("Spreadsheet or saved fleet", "Rome, 7 ships", "Use Rome")
    expect(phone.control("Start")).to_have_text("Start, 7 against 7")


def test_a_list_that_is_not_unicode_is_read_again_in_the_encoding_that_the_referee_picks(phone, tmp_path):
    (file := tmp_path / "fleet.csv").write_bytes("side,type,count\nŁódź,trireme,7\n".encode("windows-1250"))
    phone.tap("New battle", "MWAN Galleys", "Spreadsheet or saved fleet")
    phone.page.get_by_label("Open a CSV").set_input_files(file)
    phone.sees("The file is not Unicode")
    encoding = phone.page.get_by_label("Text encoding")
    encoding.select_option(label="Unicode (utf-8)")
    phone.sees("Nothing was imported")
    encoding.select_option(label="Central European (windows-1250)")
    phone.sees("Łódź, 7 ships")
    phone.tap("Use Łódź")


def test_a_list_that_no_usual_encoding_can_read_still_offers_the_choice(phone, tmp_path):
    (file := tmp_path / "fleet.csv").write_bytes("side,type,name\nGênes,trireme,Niccolò\n".encode("mac_roman"))
    phone.tap("New battle", "MWAN Galleys", "Spreadsheet or saved fleet")
    phone.page.get_by_label("Open a CSV").set_input_files(file)
    phone.sees("Nothing was imported")
    phone.page.get_by_label("Text encoding").select_option(label="Western, Mac (macintosh)")
    phone.sees("Niccolò")
    phone.tap("Use Gênes")


def test_a_call_is_completed_previewed_and_corrected_before_anything_is_entered(desk, table):
    box, outlook = desk.page.get_by_label("Type a call"), desk.page.locator("#outlook")
    box.press_sequentially("r7 rak")
    box.press("Tab")
    expect(box).to_have_value("r7 rake ")
    expect(outlook).to_contain_text("Next: target.")
    box.press_sequentially("c9 po 2")
    expect(outlook).to_contain_text("Rome 7 rakes Carthage 9 to port. The port oars break.")
    box.press_sequentially(" 5")
    expect(outlook).to_contain_text("more dice than are rolled")
    box.press("Enter")
    expect(outlook).to_contain_text("Not entered.")
    expect(box).to_have_value("r7 rake c9 po 2 5")
    box.press_sequentially("r8")
    expect(box).to_have_value("r8")
    expect(desk.page.get_by_role("alert")).to_contain_text("Not entered:r7 rake c9 po 2 5")
    assert table.log() == []

    box.fill("r7 ram r8 3")
    expect(outlook).to_contain_text("is a friend")
    box.press("Enter")
    desk.tap(desk.sheet.get_by_role("button", name=re.compile("Allow")))
    wait_until(lambda: table.ship("rome-8")["hull"] == 3)


def test_calls_dice_refusals_results_and_undo_need_only_the_keyboard(sit, table):
    table.ram("rome-9", "carthage-1", 1)
    desk = sit("referee", "Referee", **LAPTOP)
    desk.tap("More", "Real dice", "Referee’s desk")
    keys, outlook = desk.page.keyboard, desk.page.locator("#outlook")
    expect(outlook).to_be_visible()

    keys.type("r1 ram c1\n")
    expect(desk.sheet).to_contain_text("Ram damage")
    keys.type("62")
    expect(outlook).to_contain_text("Rome 1 rams Carthage 1. Sunk.")
    shown, fleets = desk.result.bounding_box(), desk.page.locator(".both-fleets").bounding_box()
    assert shown["x"] >= fleets["x"] + fleets["width"]
    keys.press("Escape")
    expect(desk.result).to_have_count(0)

    keys.type("undo")
    expect(outlook).to_contain_text("Takes back: Rome 1 rams Carthage 1.")
    keys.press("Enter")
    expect(outlook).to_contain_text("Undone: Rome 1 rams Carthage 1.")

    keys.type("r4 ram r5 3\n")
    expect(desk.sheet).to_contain_text("Rome 5 is a friend.")
    keys.type("r6 ram c6 2\n")
    keys.press("Escape")
    expect(outlook).to_contain_text("Rome 6 rams Carthage 6.")
    expect(desk.page.get_by_role("alert")).to_contain_text("Not entered:r4 ram r5 3")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        keys.press(key)
    expect(desk.sheet).to_contain_text("Rome 5 is a friend.")
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    expect(desk.sheet.locator("button:focus")).to_contain_text("Allow")
    keys.press("Enter")
    wait_until(lambda: [table.ship(id)["hull"] for id in ("carthage-1", "carthage-6", "rome-5")] == [5, 4, 3])
    expect(desk.page.get_by_text("Not entered")).to_have_count(0)


@pytest.mark.parametrize(
    ("ruleset", "calls"),
    [
        ("black-ships", {"command-points athens 6": "6 command points", "a1 combat c1 flank 6 1": "is disrupted"}),
        ("all-at-sea", {"wind 2": "east", "u1 ram g2 4 6 2 1": "Umbar 1 rams Gondor 2", "g1 batter 2": "2 Batter"}),
    ],
)
def test_calls_take_their_words_from_the_rule_set(ruleset, calls, new_phone, server):
    table = Table(server, body=BOOKS[ruleset].page["ready_made"])
    laptop = new_phone(server.url, **LAPTOP).join(table.code("referee"), "Referee")
    laptop.tap("More", "Referee’s desk")
    for line, news in calls.items():
        call(laptop, line, news)
    wait_until(lambda: len(table.log()) == len(calls))


def test_many_ships_change_as_one_step_with_one_undo(desk, table):
    line(desk, "rome-3").click()
    line(desk, "rome-6").click(modifiers=["Shift"])
    line(desk, "carthage-1").click()
    desk.sees("5 selected")
    desk.page.get_by_label("Squadron").select_option(label="Rome, Squadron 1")
    desk.page.get_by_label("Squadron").select_option(label="All")
    desk.sees("4 selected")
    desk.tap("Change", "Edit ship", "On fire")
    desk.sheet.get_by_role("checkbox").check()
    desk.tap("Set")
    desk.page.get_by_label("State").select_option(label="Fire")
    expect(desk.page.locator(".ship-line > b")).to_have_text(["3", "4", "5", "6"])
    desk.link_is("Live")
    assert len(table.log()) == 1
    desk.tap("Undo")
    expect(desk.page.locator(".ship-line")).to_have_count(0)
    desk.page.get_by_label("State").select_option(label="Any")
    desk.page.get_by_label("Squadron").select_option(label="Carthage, Squadron 2")
    expect(desk.page.locator(".ship-line .track i")).to_have_count(12 * 12)


def test_the_desk_shows_who_is_ready_away_or_owing_and_settles_the_turn(desk, sit, table):
    table.send("mwan.grapple", ship="carthage-1", target="rome-1", dice={"grapple": 1})
    sit("rome-s2", "Marcus").tap("To do", "Ready")
    sit("carthage-s1", "Hanno").page.close()
    players = desk.page.get_by_role("region", name="Players").get_by_role("listitem")
    expect(players.filter(has_text="Rome, Squadron 2")).to_contain_text("ReadyMarcus")
    hanno = players.filter(has_text="Carthage, Squadron 1")
    expect(hanno).to_contain_text("Hanno: out of touch")
    desk.tap("End turn 1, carrying 2 over")
    desk.tap(hanno.get_by_text("Owes 2"), "Roll for Carthage, Squadron 1")
    wait_until(
        lambda: [item["command"]["type"] for item in table.snapshot()["owed"] if item["command"]] == ["mwan.current"]
    )


def test_reinforcements_arrive_and_the_roster_is_saved(desk, table, tmp_path):
    desk.tap("Add ships", "Carthage, as a new squadron", "Choose the ships", "6 green biremes", "Done", "Add a fleet")
    desk.page.get_by_label("paste cells").fill("side,no,type,name\nAllies,24,trireme,=1+1\nAllies,30,trireme,Late")
    desk.tap("Read these cells", "Use Allies", "Rome, Squadron 2", "Bring them on")
    expect(desk.sheet).to_contain_text("Rome has already used 24. The list’s 24 will be 31")
    desk.tap("Renumber and bring them on", "Done")
    with desk.download("Save CSV", tmp_path / "roster.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["side"], row["squadron"], row["number"], row["name"], row["type"]) for row in csv.DictReader(file)]
    assert len(rows) == 48 + 6 + 2
    assert [row[2:4] for row in rows if row[0] == "Rome" and row[3]] == [("30", "Late"), ("31", "'=1+1")]
    assert rows[-1] == ("Carthage", "Squadron 3", "30", "", "bireme")


def test_the_board_follows_the_battle_fits_its_screen_and_shows_no_code(new_phone, server):
    table = Table(server, squadrons=10)
    board = new_phone(server.url, viewport={"width": 1280, "height": 720}).join(table.code("referee"), "Projector")
    board.tap("More", "Board", "Every ship")
    table.send("mwan.mark", ship="carthage-52", track="hull", boxes=1)
    table.ram("rome-37", "carthage-52", 6)
    board.sees("Rome 37 rams Carthage 52")
    expect(board.page.get_by_role("img", name=re.compile("^Carthage 52, .*Sunk"))).to_be_in_viewport(ratio=1)
    expect(board.page.get_by_role("img", name=re.compile("^Carthage 120,"))).to_be_in_viewport(ratio=1)
    expect(board.page.get_by_role("heading", name=re.compile("^Carthage"))).to_contain_text("119 of 120−1")
    assert not [invite for invite in table.invites if invite["code"] in board.page.content()]


def desk_of(ruleset, new_phone, server):
    table = Table(server, body=BOOKS[ruleset].page["ready_made"])
    laptop = new_phone(server.url, **LAPTOP).join(table.code("referee"), "Referee")
    laptop.tap("More", "Referee’s desk")
    return table, laptop


def test_the_builder_knows_a_reinforcements_side_and_a_refused_squadron_comes_back(new_phone, server):
    table, laptop = desk_of("all-at-sea", new_phone, server)
    laptop.tap("Add ships", "Gondor, as a new squadron", "Choose the ships", "Build my own", "Corsair captain: more")
    laptop.sees("Corsair captain does not serve Good.")
    laptop.tap("Done")
    laptop.sees("mark her as agreed")
    laptop.tap("Close")
    laptop.tap("Undo", within=laptop.page.get_by_role("region", name="Just done"))
    laptop.tap("Corsair captain: less", "Done")
    expect(laptop.result).to_be_visible()
    laptop.link_is("Live")
    assert table.ship("gondor-3")["captain"] == "captain"


def test_points_and_bids_are_called_from_the_keyboard(new_phone, server):
    _, laptop = desk_of("black-ships", new_phone, server)
    call(laptop, "command a 4", "4 command points.")
    call(laptop, "command c 3", "3 command points.")
    # A tie goes to the first bidder on 1 to 3, and both sides pay.
    call(laptop, "bids 2 2 5", "Corinth moves first.")
    expect(laptop.page.locator(".purse b")).to_have_text(["2", "1"])
    call(laptop, "end-turn", "Turn 2 begins.")


def test_might_is_called_with_the_die_that_it_moves(new_phone, server):
    table, laptop = desk_of("all-at-sea", new_phone, server)
    call(laptop, "g1 grapple u2", "Gondor 1 grapples Umbar 2")
    # The Corsair's better Fight would take 4 all. Strength 3 then needs a 4 against Defence 3.
    call(laptop, "g1 fight u2 human corsair 4+1 4 3+1", "Gondor wins. 1 slain.")
    laptop.link_is("Live")
    assert [table.ship(id)["might"] for id in ("gondor-1", "umbar-2")] == [0, 2]


def printed(laptop, paper, format, path):
    """The text of each page."""
    laptop.tap(paper)
    expect(laptop.control(paper)).to_have_attribute("aria-pressed", "true")
    expect(laptop.page.locator(".paper, .qr").first).to_be_visible()
    laptop.page.pdf(path=path, format=format)
    return (
        subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, check=True)
        .stdout.decode()
        .split("\f")[:-1]
    )


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext, from poppler")
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_squadrons_and_the_reference_fit_a4_or_letter_with_a_heading_on_each_page(book, new_phone, server, tmp_path):
    body = book.page["ready_made"]
    sides = [
        side
        | {"squadrons": [{"name": "Van", "ships": [side["squadrons"][0]["ships"][-1] | {"count": 24, "name": GREEK}]}]}
        for side in body["sides"]
    ]
    house = next(setting for setting in book.page["settings"] if setting["kind"] == "flag")
    table = Table(server, body=body | {"sides": sides, "settings": {house["id"]: not house["value"]}})
    laptop = new_phone(server.url, **LAPTOP).join(table.code("referee"), "Referee")
    laptop.tap("More", "Print")
    for format in ("A4", "Letter"):
        pages = printed(laptop, "Rosters now", format, tmp_path / "sheet.pdf")
        assert sum(page.count("Εὔπλοια") for page in pages) == 48
        assert all(", Van" in page and "Notes" in page for page in pages)
        assert len(pages) == 2 or book.id == "all-at-sea"  # Whose ships have a row for each profile aboard.
        (reference,) = printed(laptop, "Reference", format, tmp_path / "sheet.pdf")
        assert "overrule" in reference
    expect(laptop.page.locator(".house-rules")).to_contain_text(house["label"])
    cards = "".join(printed(laptop, "QR cards", "A4", tmp_path / "sheet.pdf"))
    assert all(invite["code"] in cards for invite in table.invites)


def test_a_sheet_has_the_marks_as_they_stand_and_a_blank_one_has_none(desk, table):
    table.send("mwan.mark", ship="rome-1", track="hull", boxes=1, cause="fire")
    table.send("mwan.mark", ship="rome-1", track="marines", boxes=6, cause="artillery")
    table.send("add-ships", side="rome", squadron="rome-s1", ships=[{"type": "bireme", "flagship": True}])
    desk.tap("Print")
    marks = desk.page.locator(".paper").first.locator(".tracks")
    expect(marks).to_have_text(["FAAAAAAC", *[""] * 11, "I"])
    desk.tap("Blank rosters")
    expect(marks).to_have_text([*[""] * 12, "I"])
    table.send("adjust", ship="rome-2", set={"crew": "green"})
    expect(desk.page.locator(".paper").first.locator("tbody").nth(1)).to_contain_text('green, corvus, artillery4"')


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height")))


def test_a_ships_company_is_on_her_sheet_and_nothing_covers_her_on_the_board(new_phone, server):
    body = BOOKS["all-at-sea"].page["ready_made"]
    gondor, umbar = body["sides"]
    table = Table(server, body=body | {"sides": [gondor | {"name": "Athens and the Delian League"}, umbar]})
    table.send("all-at-sea.casualties", ship="umbar-1", profile="corsair", count=3)
    table.send("all-at-sea.grapple", ship="umbar-1", target="gondor-1")
    laptop = new_phone(server.url, **LAPTOP).join(table.code("referee"), "Referee")
    laptop.tap("More", "Print")
    serpent = laptop.page.locator("tbody", has_text="Black Serpent")
    expect(serpent.get_by_role("img", name="14 × Corsair: 3 of 14 crossed")).to_have_text("✕✕✕")
    expect(serpent.get_by_role("img", name="Might").locator("i")).to_have_count(2)
    expect(serpent).to_contain_text(re.compile('Sail 8".*Row 5".*Bolt thrower'))

    laptop.tap("More", "Board", "Every ship")
    name, hull = laptop.page.locator(".side-name").first, laptop.page.locator(".hulls > .hull").first
    assert not overlap(name, laptop.page.locator(".board h2 b").first)
    assert name.evaluate("name => name.scrollHeight <= name.clientHeight + 2 && name.scrollWidth <= name.clientWidth")
    assert not overlap(hull.locator(".flags .icon").first, hull.get_by_text("25 aboard"))
