"""Cells that look filled in a spreadsheet program, and have no text in the file; and cells far down a sheet."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.styles import PatternFill

from tests.engine.playing import refused
from tests.rosters.lists import PUNIC, launched, read, refusal, strengths, warned, workbook

HEADINGS = "Side,Squadron,Qty,Type,Crew\n"


def edited(lines, merge=(), **cells):
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(Fleets=lines))), io.BytesIO()
    for area in merge:
        book.active.merge_cells(area)
    for place, value in cells.items():
        if isinstance(value, PatternFill):
            book.active[place].fill = value
        else:
            book.active[place] = value
    book.save(file)
    return file.getvalue()


def with_xml(data, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_a_merged_crew_is_the_crew_of_every_row_that_it_spans():
    lines = (
        "Rome,First,12,quinquereme,regular\n,Second,12,trireme,green\nCarthage,Left,1,hepteres,experienced\n,,9,four"
    )
    found = read(edited(HEADINGS + lines, ["A2:A3", "A4:A5", "B4:B5", "E4:E5"]))
    assert launched(found) == PUNIC
    assert found["warnings"] == []


def test_a_merged_type_and_fitting_are_shared_and_a_blank_below_them_is_not():
    data = edited("Qty,Type,Corvus\n1,trireme,x\n1\n1,bireme", ["B2:B3", "C2:C3"])
    ships = read(data)["sides"][0]["squadrons"][0]["ships"]
    assert [(each["type"], each["corvus"]) for each in ships] == [("trireme", True)] * 2 + [("bireme", False)]


def test_a_ship_that_is_two_rows_tall_is_one_ship():
    lines = "Side,Type,Crew,Notes\n,,,\nRome,trireme,green,red sails\n,,,needs a base\nCarthage,bireme,green"
    found = read(edited(lines, ["A1:A2", "B1:B2", "C1:C2", "A3:A4", "B3:B4", "C3:C4"]))
    assert strengths(found) == {"Rome": 1, "Carthage": 1}


def test_a_merged_count_may_be_each_rows_or_their_sum_so_it_is_refused():
    (error,) = refusal(edited(HEADINGS + "Rome,First,12,trireme\n,,,bireme", ["C2:C3"]))["errors"]
    assert (error["row"], error["column"]) == (3, "Qty")
    assert "merged with row 2" in error["detail"]


@pytest.mark.parametrize(("place", "column"), [("A2", "Side"), ("C2", "Qty"), ("D2", "Type"), ("E2", "Crew")])
def test_a_formula_with_no_saved_value_is_named_and_not_taken_for_a_blank(place, column):
    (error,) = refusal(edited(HEADINGS + "Rome,First,12,trireme,green", **{place: "=Other!A1"}))["errors"]
    assert (error["row"], error["column"]) == (2, column)
    assert "no saved value" in error["detail"]


def test_a_row_of_nothing_but_unsaved_formulas_is_not_lost():
    (error,) = refusal(edited(HEADINGS + "Rome,First,12,trireme", C3="=C2", D3="=D2"))["errors"]
    assert (error["row"], error["column"]) == (3, "Type")


def test_unsaved_totals_and_points_are_named_and_stop_nothing():
    found = read(edited("Side,Qty,Type,Points\nRome,12,trireme\nCarthage,9,bireme", D2="=B2*5", B4="=SUM(B2:B3)"))
    assert strengths(found) == {"Rome": 12, "Carthage": 9}
    assert warned(found, "no saved value", "D2 and B4")


@pytest.mark.parametrize(("saved", "crew"), [(b"<v>green</v>", "green"), (b"<v></v>", "regular")])
def test_a_formulas_saved_value_is_read_even_if_it_is_empty_text(saved, crew):
    data = edited(HEADINGS + "Rome,First,1,trireme\nCarthage,Left,1,bireme", E2="=Z1")
    found = read(with_xml(data, b'<c r="E2"><f>Z1</f><v /></c>', b'<c r="E2" t="str"><f>Z1</f>%s</c>' % saved))
    assert launched(found)[0] == ("Rome", "First", 1, "trireme", crew)
    assert found["warnings"] == []


@pytest.mark.parametrize("place", ["D20001", "D25000", "GS2", "XFD2"])
def test_a_cell_past_the_limits_is_refused_however_far_past(place):
    with refused("too-large"):
        read(edited(HEADINGS + "Rome,First,12,trireme", **{place: "bireme"}))


def test_colour_past_the_limits_is_no_cell():
    red = PatternFill("solid", "FF0000")
    found = read(edited(HEADINGS + "Rome,First,12,trireme", XFD2=red, A1048576=red))
    assert strengths(found) == {"Rome": 12}


def test_a_workbook_that_is_too_large_is_refused_without_being_read_to_its_end():
    with refused("too-large"):
        read(with_xml(edited(HEADINGS, A20001="Rome", A20002="Rome"), b'<row r="20002">', b" " * 2**16 + b"<<"))
