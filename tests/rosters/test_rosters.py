import csv
import io
import zipfile
from datetime import datetime
from random import Random

import openpyxl
import pytest
from trierarch.engine.problems import Problem
from trierarch.rosters import ENCODINGS, FORMATS, read_roster, roster_file, template_file

from tests.engine.playing import BOOKS, Match, refused
from tests.engine.random_play import RandomPlayer
from tests.rosters.lists import DATA, read, refusal, workbook

CLEAN = (DATA / "punic.csv").read_text()
ROWS = list(csv.reader(io.StringIO(CLEAN)))
MWAN = BOOKS["mwan"]


def faults(data):
    return {(error.get("row"), error.get("column")): error["detail"] for error in refusal(data)["errors"]}


def joined(rows, separator=","):
    return "".join(separator.join(row) + "\r\n" for row in rows)


def test_the_clean_list_is_24_roman_ships_and_22_carthaginian():
    found = read(CLEAN)
    match = Match({"ruleset": "mwan", "sides": found["sides"]})
    assert found["warnings"] == []
    assert [ship["id"] for ship in match.battle.fleet()] == [f"rome-{n}" for n in range(1, 25)] + [
        f"carthage-{n}" for n in range(1, 23)
    ]
    keys = ("squadron", "name", "type", "crew", "hull", "marines", "corvus", "artillery", "flagship")
    assert [match["rome-13"][key] for key in keys] == [
        "rome-s2",
        "Fides",
        "quinquereme",
        "regular",
        6,
        6,
        True,
        True,
        True,
    ]
    assert [match["carthage-2"][key] for key in keys] == [
        "carthage-s1",
        None,
        "quinquereme",
        "experienced",
        6,
        4,
        False,
        False,
        False,
    ]


AS_PEOPLE_SAVE_IT = {
    "the club's own sheet": (DATA / "punic-club-sheet.csv").read_bytes(),
    "pasted cells": joined(ROWS, "\t"),
    "Excel's Unicode text": joined(ROWS, "\t").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "a side spelled two ways": CLEAN.replace("Rome,Second", "ROME.,Second"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "a separator hint": "sep=;\n" + joined(ROWS, ";"),
    "all in quotes, with spaces": joined([[f'"{cell}"' for cell in row] for row in ROWS], ", "),
    "columns reversed": joined([row[::-1] for row in ROWS]),
    "shouted": CLEAN.replace(",yes", ",TRUE")
    .replace(",no", ",FALSE")
    .replace("trireme", "TRIREMES")
    .replace("side,", "SIDE,"),
    "titles, gaps, a second heading and a total": "Fleet list\n\n"
    + joined([*ROWS[:5], [], ROWS[0], *ROWS[5:], ["Total", "", "", "", "46"]]),
    "a column of our own": joined([[*row, "painter" if row is ROWS[0] else "me"] for row in ROWS]),
    "a workbook": workbook(Notes=[["Bring dice"]], Fleets=[["Saturday"], [], *ROWS]),
    "a sheet for each side": workbook(
        Rome=[row[1:] for row in ROWS[:5]], Carthage=[row[1:] for row in ROWS[:1] + ROWS[5:]]
    ),
}


@pytest.mark.parametrize("how", AS_PEOPLE_SAVE_IT)
def test_the_same_list_saved_another_way_gives_the_same_fleets(how):
    assert read(AS_PEOPLE_SAVE_IT[how])["sides"] == read(CLEAN)["sides"]


@pytest.mark.parametrize(("name", "encoding"), [("Félicité d’or", "cp1252"), ("Σαλαμινία και Πάραλος", "cp1253")])
def test_names_survive_windows_encodings(name, encoding):
    assert (
        read(f"side,name,type\nRome,{name},trireme".encode(encoding))["sides"][0]["squadrons"][0]["ships"][0]["name"]
        == name
    )


def first_name(found):
    return found["sides"][0]["squadrons"][0]["ships"][0]["name"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Fides", "Łódź Νίκη 🐘", "→★"])
def test_unicode_is_read_with_no_warning_however_bare_the_sheet(name, encoding):
    found = read(f"side;name;type\nRome;{name};trireme\nCarthage;;trireme\n{';' * 30}\n".encode(encoding))
    assert (first_name(found), found["warnings"], found["encoding"]) == (name, [], None)


@pytest.mark.parametrize("name", ["扩滇冻峰扩滇冻峰", "→★", "ÉÉÉ", "Roma Ⅳ"])
def test_an_unusual_name_in_utf_8_is_not_taken_for_a_code_page(name):
    for text in (
        CLEAN.replace("Victoria", name),
        f"name,type\n{name},trireme",
        "name\ttype" + f"\n{name}\ttrireme" * 80,
    ):
        found = read(text)
        assert (first_name(found), found["encoding"]) == (name, None)


@pytest.mark.parametrize(("name", "encoding"), [("Félicité", "windows-1252"), ("Святой Павел", "windows-1251")])
def test_a_code_page_is_named_in_a_warning(name, encoding):
    found = read(CLEAN.replace("Fides", name).encode(encoding))
    assert name in str(found["sides"])
    (warning,) = found["warnings"]
    assert found["encoding"] == encoding
    assert encoding in warning


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_referees_choice_of_encoding_is_followed(encoding):
    own = {"windows-1250": "Łódź", "windows-1251": "Слава", "windows-1253": "Νίκη", "windows-1254": "Kılıç"}
    name = (own | {"windows-1257": "Šiaulių"}).get(encoding, "Félicité über")
    assert first_name(read_roster(MWAN, f"name,type\n{name},trireme".encode(encoding), encoding)) == name


def test_a_choice_of_encoding_that_cannot_be_right_is_refused():
    with refused("invalid") as raised:
        read_roster(MWAN, "name,type\nFélicité,trireme".encode("windows-1252"), "utf-8")
    assert "utf-8" in raised.value.detail


def test_a_nickname_may_be_in_quotes_but_does_not_hide_a_quote_left_open():
    text = 'name,type\n"Lucky" Fides,trireme\n'
    assert first_name(read(text)) == "Lucky Fides"
    for rest in ('"Spes,trireme\nVirtus,trireme\n', '"', "x" * 200_000):
        assert "Row 3 opens" in " ".join(faults(text + rest).values())


def test_a_blank_is_no_but_a_column_left_out_takes_its_default():
    def ship(text):
        return read(text)["sides"][0]["squadrons"][0]["ships"][0]

    assert ship("type,artillery\ntrireme,")["artillery"] is False
    assert ship("type\ntrireme")["artillery"] is True


def test_each_rule_set_has_its_own_columns():
    text = "side,size,rig,Corsair,Corsair captain,fitted ram\nUmbar,Med.,sail,12,1,y"
    (ship,) = read_roster(BOOKS["all-at-sea"], text.encode())["sides"][0]["squadrons"][0]["ships"]
    assert (ship["size"], ship["rig"], ship["fitted_ram"]) == ("medium", "sails", True)
    assert ship["complement"] == {"corsair": 12, "corsair_captain": 1}
    text = "class\tqty\tseamanship\tformation\nPenteconters\t4\t5\tVan"
    (ship,) = read_roster(BOOKS["black-ships"], text.encode())["sides"][0]["squadrons"][0]["ships"]
    assert [ship[key] for key in ("type", "count", "seamanship", "formation")] == ["penteconter", 4, 5, "Van"]


def test_an_unknown_column_and_a_missing_side_are_warnings():
    first, second = read("side,type,painter\nRome,trireme,me")["warnings"]
    assert "“painter”" in first
    assert "only one side" in second


def test_ships_with_no_number_keep_clear_of_those_with_one():
    (side,) = read("no,qty,type\n,3,trireme\n2,,trireme\n10 to 12,3,trireme\n,,trireme")["sides"]
    assert [(row["number"], row["count"]) for row in side["squadrons"][0]["ships"]] == [
        (1, 1),
        (3, 2),
        (2, 1),
        (10, 3),
        (13, 1),
    ]


def test_a_sheet_is_numbered_as_the_same_rows_are_in_a_set_up():
    (side,) = read("no,qty,type\n3,2,trireme\n1,,trireme\n,3,trireme")["sides"]
    runs = [(row["number"], row["count"]) for row in side["squadrons"][0]["ships"]]
    assert [first + step for first, count in runs for step in range(count)] == [3, 4, 1, 2, 5, 6]


def test_every_faulty_row_and_column_is_named():
    found = faults(
        "Fleet,ID,Class,Quality,Crow,Qty\n"
        "Rome,1-4,trireme,,,\n"
        ",3,trireme,,,\n"
        ",24-Jan,trireme,,,\n"
        ",30,quinquerime,,,\n"
        ",31,trireme,heroic,maybe,\n"
        "Carthage,1-4,trireme,,,5\n"
        ",,,green,,\n"
        ',,trireme,,,"1,000"\n'
        "Syracuse,1,trireme,,,\n"
        ",2,trireme,,,,surplus\n"
    )
    assert set(found) == {
        (3, "ID"),
        (4, "ID"),
        (5, "Class"),
        (6, "Quality"),
        (6, "Crow"),
        (7, "ID"),
        (8, "Class"),
        (9, "Qty"),
        (10, "Fleet"),
        (11, None),
    }
    assert found[3, "ID"] == "Row 3, column B (ID): Number 3 is on row 2 too."
    assert "date" in found[4, "ID"]
    assert "Did you mean quinquereme?" in found[5, "Class"]
    assert "third side" in found[10, "Fleet"]


def test_a_workbooks_date_in_place_of_a_range_is_refused():
    assert "date" in faults(workbook(Fleet=[["ID", "type"], [datetime(2027, 1, 24), "trireme"]]))[2, "ID"]


def test_a_side_on_two_sheets_is_not_doubled():
    assert "earlier sheet" in faults(workbook(Fleets=ROWS, Copy=ROWS))[2, "side"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "headings"),
        (b"side,type\n", "no ships"),
        (b'side,name,type\nRome,"Fides,trireme\nRome,,trireme\n', "never closes"),
        (b"side,type,class\nRome,trireme,trireme", "means the same"),
        (b"\xd0\xcf\x11\xe0 old", ".xls"),
        (b"PK\x03\x04 broken", "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(data, cause):
    assert cause in " ".join(faults(data).values())


def test_too_many_ships_cells_or_unzipped_bytes_are_refused():
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 30 * 2**20)
    for data in ("no,type\n1-5001,trireme", "type\n" + "trireme\n" * 20_001, "type" + ",x" * 300, bomb.getvalue()):
        with refused("too-large"):
            read(data)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_the_template_and_an_exported_roster_both_import_as_the_ships_first_launched(book, format):
    playing = RandomPlayer(book, 1, by_hand=False)
    playing.types.remove("add-ships")
    battle, first = playing.match.battle, playing.match.battle.fleet()

    def launched(file):
        sides = read_roster(book, file)["sides"]
        return Match(
            playing.body
            | {"sides": [side | {"id": was["id"]} for side, was in zip(sides, battle.fields["sides"], strict=True)]}
        ).battle.fleet()

    assert launched(template_file(book, format)) == first
    assert launched(roster_file(book, battle.fields, first, format)) == first
    list(playing.play(150))
    assert [ship["id"] for ship in launched(roster_file(book, battle.fields, battle.fleet(), format))] == [
        ship["id"] for ship in first
    ]


@pytest.mark.parametrize("format", FORMATS)
def test_a_ships_own_profiles_and_chart_come_back_from_a_spreadsheet(format):
    book, hero, knight = BOOKS["all-at-sea"], "Imrahil, “the Fair”", "=Knight: 2"
    own = {"size": "medium", "engines": ["catapult", "bolt-thrower"], "agreed": True, "chart": {"defence": 5}}
    own["profiles"] = [{"name": hero, "role": "named-hero", "might": 3}, {"name": knight, "defence": 6}]
    own["complement"] = {hero: 1, knight: 3, "human_sailor": 9}
    battle = Match.between(book.id, [own], [{"size": "small"}]).battle
    sides = read_roster(book, roster_file(book, battle.fields, battle.fleet(), format))["sides"]
    assert Match({"ruleset": book.id, "sides": sides}).battle.fleet() == battle.fleet()


@pytest.mark.parametrize("format", FORMATS)
def test_names_stay_text_through_a_spreadsheet(format):
    names = ["=1+1", "+44", "-x", "@home", "'=quoted", 'Νίκη, "the <b>bold</b>" 🐘', "Tanit’s; own"]
    match = Match.between("mwan", [{"type": "trireme", "name": name} for name in names], [{"type": "trireme"}])
    match.do("mwan.mark", ship="red-1", track="hull", boxes=3)
    file = roster_file(MWAN, match.battle.fields, match.battle.fleet(), format)
    assert [row["name"] for row in read(file)["sides"][0]["squadrons"][0]["ships"]] == names
    if format == "csv":
        rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))
        assert (rows[0]["name"], rows[0]["hull"], rows[0]["hull now"]) == ("'=1+1", "4", "1")
    else:
        sheet = openpyxl.load_workbook(io.BytesIO(file)).active
        assert "f" not in {cell.data_type for row in sheet.iter_rows() for cell in row}


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_a_mangled_file_gives_fleets_that_start_a_battle_or_a_problem(book):
    random, accepted = Random(book.id), 0
    scraps = [
        b'"',
        b",",
        b"\n",
        b";",
        b"\0",
        b"-",
        b"99999999999",
        b"\xff\xfe",
        b"1-3",
        b"[",
        b"{}",
        b"#",
        b"0",
        "é²٣".encode(),
    ]
    for file, rounds in ((template_file(book, "csv"), 400), (template_file(book, "xlsx"), 40)):
        for _ in range(rounds):
            data = bytearray(file)
            for _ in range(random.randint(1, 3)):
                at = random.randrange(len(data))
                data[at : at + random.choice([0, 0, 1, 8])] = random.choice(scraps)
            try:
                sides = read_roster(book, bytes(data))["sides"]
            except Problem as problem:
                assert problem.status in (409, 413, 422)
                continue
            if len(sides) == 2:
                accepted += bool(Match({"ruleset": book.id, "sides": sides}).battle.ships)
    assert accepted


def test_a_name_that_xml_cannot_hold_does_not_spoil_the_workbook():
    battle = Match.between("mwan", *[[{"type": "trireme", "name": "Ar\x07g\ufffeo\uffffs"}]] * 2).battle
    book = openpyxl.load_workbook(io.BytesIO(roster_file(MWAN, battle.fields, battle.fleet(), "xlsx")))
    assert "Ar g o s" in list(book.active.values)[1]
