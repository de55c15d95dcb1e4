"""A rule's summary gives the numbers that the table plays by."""

import re

import pytest
from trierarch.engine import door
from trierarch.engine.rules import Rule
from trierarch.engine.rulesets import RULESETS
from trierarch.engine.words import low_faces, signed

from tests.engine.playing import BOOKS, Match


def reworded(ruleset, settings):
    name = ruleset.replace("-", "_")
    door.load(f"trierarch.engine.rulesets.{name}", name.upper(), BOOKS[ruleset].page)
    return door.rule_texts(ruleset, settings)


@pytest.mark.parametrize("ruleset", RULESETS, ids=lambda each: each.id)
def test_every_mark_names_a_setting_and_shows_its_usual_value(ruleset):
    usual = {setting.id: setting.value for setting in ruleset.settings}
    marks = [mark.split("|") for rule in ruleset.rules for mark in re.findall("{(.*?)}", rule.marked)]
    assert len(marks) > 10
    for words, id, *instead in marks:
        assert any(key.startswith(id) for key in usual) if id.endswith(".") else id in usual
        if not instead:
            assert words in (str(usual[id]), signed(usual[id]), low_faces(usual[id]))
    assert not any("{" in rule["text"] for rule in BOOKS[ruleset.id].page["rules"])


@pytest.mark.parametrize(
    ("rule", "settings", "words"),
    [
        ("mwan.movement", {"speed.green": 5}, '6" with a regular one and 5" with a green one'),
        (
            "mwan.grappling",
            {"roll.grapple": 3},
            "grapples it on 1 to 3. From the next turn, it is cut loose on a 1 or 2",
        ),
        ("mwan.grappling", {"range.grapple": 2}, 'within 2" of an enemy'),
        ("mwan.artillery", {"range.artillery": 5}, 'reach 5"'),
        ("mwan.sinking", {"sinks_at_zero": True}, "A ship sinks when it loses its last box."),
        ("black-ships.seamanship", {"seamanship_target": 8}, "passes on 8 or more"),
        ("black-ships.factors", {"factor.flank": -1}, "−1 from the flank"),
        ("all-at-sea.fitted-ram", {"recoil.fitted_ram": 5}, "hit only on 5+."),
        ("all-at-sea.swimming", {"swim.2": "drowns"}, "this table's chart"),
    ],
)
def test_a_house_rule_rewords_the_summaries_that_it_touches(rule, settings, words):
    texts = reworded(rule.split(".")[0], settings)
    assert list(texts) == [rule]
    assert words in texts[rule]


def test_a_setting_at_its_usual_value_rewords_nothing():
    assert reworded("mwan", {"speed.green": 4, "sinks_at_zero": False}) == {}


def test_braces_that_mark_nothing_are_text():
    assert Rule("id", "Title", "A {set} of {", "printed").text == "A {set} of {"


def test_the_measures_are_those_of_the_texts():
    assert BOOKS["mwan"].page["measures"] == {"ram_arc": 45}
    angles = {"bow_on_under": 45, "astern_over": 135, "sharpest_turn": 45}
    assert BOOKS["all-at-sea"].page["measures"] == angles | {"stretch_inches": 10}


def test_a_changed_range_is_on_the_buttons_that_vouch_for_it():
    ships = [{"type": "trireme"}]
    match = Match.between("mwan", ships, ships, settings={"range.grapple": 2, "range.artillery": 5})
    hints = {action["label"]: action["hint"] for action in match.battle.cards()["red-1"]["actions"]}
    assert (hints["Grapple"], hints["Shoot hull"]) == ('Within 2"', 'Within 5"')


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_each_chapter_is_a_phase_and_no_rule_is_in_two(book):
    chapters = book.page["chapters"]
    assert set(chapters) <= {"set-up", "winning"} | {phase["id"] for phase in book.page["phases"]}
    filed = [rule for rules in chapters.values() for rule in rules]
    assert len(filed) == len(set(filed))
