"""Lists typed as in a blog or an email."""

import pytest

from tests.rosters.lists import PUNIC, asked, club, launched, read, refusal, rows, strengths, warned, workbook

TYPED = club("typed.txt")

THE_SAME_FLEETS = {
    "as published": TYPED,
    "from Windows": TYPED.replace("\n", "\r\n").encode("utf-16"),
    "down a column": workbook(List=[[line] for line in TYPED.splitlines()]),
    "quoted in a reply": "".join(f"> {line}\n" for line in TYPED.splitlines()),
    "an email": f"Subject: Saturday\n\nHi all,\n\nHere is our list. Bring dice!\n\n{TYPED}\nCheers,\nBob\n",
    "Markdown": "# Battle of Mylae\n## Rome (24 ships)\n- **First:** 12 quinqueremes\n- **Second:** 12x raw threes\n"
    "---\n## Carthage\n* Left – a veteran seven and nine elite fours.\nTotal: 10 ships",
    "a line for each kind": "Rome:\nFirst\n• Quinqueremes x12\nSecond\n• Triremes (green): 12\n"
    "Carthage:\nLeft\n1. Hepteres, experienced\n2. 9 × quadriremes, experienced crews",
    "side and squadron on each line": "Rome, First: twelve fives\nRome, Second: a dozen poor triremes\n"
    "Carthage - Left: one expert seven; 9 expert tetrereis",
    "base numbers": "Rome\nFirst: R1-R12 quinqueremes\nSecond: 12 green triremes (nos. 13 to 24)\n"
    "Carthage\nLeft: #1 veteran hepteres, 2-10 veteran quadriremes",
    "a commander": TYPED.replace("quadriremes", "quadriremes commanded by Hannibal Gisco"),
    "names alone": "Rome\nFirst\n12 fives\nSecond\n12 raw threes\n\nCarthage\nLeft\n1 vet seven\n9 vet fours",
    "no colons": "Rome\nFirst 12 quinqueremes\nSecond has 12 green triremes\nCarthage\nLeft 1 vet seven + 9 vet fours",
}


@pytest.mark.parametrize("how", THE_SAME_FLEETS)
def test_a_typed_list_means_the_same_however_it_is_typed(how):
    assert launched(read(THE_SAME_FLEETS[how])) == PUNIC


@pytest.mark.parametrize(
    ("game", "line", "meant"),
    [
        ("mwan", "2 fives with corvus", [{"count": 2, "corvus": True}]),
        (
            "mwan",
            "2 fives with a corvus and engine, 3 threes",
            [{"corvus": True, "artillery": True}, {"corvus": False}],
        ),
        ("mwan", "2 fives with corvi, flagship", [{"corvus": True, "flagship": True}]),
        ("mwan", "2 fives without corvus or engine", [{"corvus": False, "artillery": False}]),
        ("mwan", "2 fives, no artillery, with corvus", [{"corvus": True, "artillery": False}]),
        ("mwan", "3 x 5s, hull 7, 4 marines", [{"count": 3, "type": "quinquereme", "hull": 7, "marines": 4}]),
        ("mwan", "Flagship: hepteres “Victoria”", [{"count": 1, "name": "Victoria", "flagship": True}]),
        ("mwan", "1 trireme named Spes Nova with corvus", [{"name": "Spes Nova", "corvus": True}]),
        ("mwan", "twenty-four threes", [{"count": 24, "type": "trireme"}]),
        ("mwan", "6 green and 5 veteran triremes", [{"count": 6, "type": "trireme", "crew": "green"}, {"count": 5}]),
        ("black-ships", "9 Athenian triremes, seamanship 5", [{"count": 9, "athenian": True, "seamanship": 5}]),
        ("black-ships", "4 veteran fifties", [{"count": 4, "type": "penteconter", "seamanship": 4}]),
        (
            "all-at-sea",
            "2 large Corsair ships with 20 corsairs, a corsair captain and a ballista, 1 small rowed boat with ram",
            [
                {"umbar": True, "complement": {"corsair": 20, "corsair_captain": 1}, "engines": ["bolt-thrower"]},
                {"count": 1, "size": "small", "rig": "oars", "fitted_ram": True},
            ],
        ),
        (
            "all-at-sea",
            "1 medium ship, sails and oars\n  - 1 captain\n  - 12 sailors",
            [{"count": 1, "rig": "both", "complement": {"captain": 1, "human_sailor": 12}}],
        ),
    ],
)
def test_fittings_and_the_like_may_follow(game, line, meant):
    found = read(f"North\n{line}", game)
    assert [{key: row[key] for key in keys} for row, keys in zip(rows(found), meant, strict=True)] == meant
    assert not warned(found, "left out")


def test_a_name_under_a_sides_name_is_a_squadron():
    found = read("Rome\nScipio\n2 fives\nAgrippa\n3 threes\n\nCarthage\nHanno\n9 fours")
    assert [[each["name"] for each in side["squadrons"]] for side in found["sides"]] == [
        ["Scipio", "Agrippa"],
        ["Hanno"],
    ]


def test_names_before_the_ships_are_sides_when_none_is_named_above():
    lines = "Rome: 12 fives, 2 threes\nCarthage: 9 fours"
    assert strengths(read(lines)) == strengths(read(f"Battle of Mylae\n{lines}")) == {"Rome": 14, "Carthage": 9}
    assert asked(refusal(f"Mylae\n{lines}")) == {"layout:labels": None}
    assert strengths(read(f"Mylae\n{lines}", answers={"layout:labels": "sides"})) == {"Rome": 14, "Carthage": 9}
    assert strengths(read(f"Mylae\n{lines}", answers={"layout:labels": "squadrons"})) == {"Mylae": 23}


@pytest.mark.parametrize(
    "prose",
    ["Rome lost 3 triremes last time.", "12 triremes were lost in the storm", "14 March 2026", "Bring dice"],
)
def test_prose_is_left_out_by_name(prose):
    found = read(TYPED.replace("Second:", f"{prose}\nSecond:"))
    assert launched(found) == PUNIC
    assert warned(found, "Line 3", prose)


def test_a_sentence_is_read_for_its_ships_if_the_referee_says_so():
    text = "Rome\n2 fives\nWe also bring 3 triremes."
    assert strengths(read(text)) == {"Rome": 2}
    assert strengths(read(text, answers={"line:3": "ships"})) == {"Rome": 5}


def test_a_word_that_is_not_known_is_named_and_can_be_given_a_meaning():
    text = "Rome\n3 rusty biremes (240 pts)"
    assert warned(read(text), "Line 2", "rusty")
    assert warned(read(text), "Line 2", "240 pts")
    assert rows(read(text, answers={"word:rusty": "crew:green"}))[0]["crew"] == "green"


def test_an_unknown_type_is_asked_about():
    text = "Illyria\n2 threes, 6 lemboi"
    assert asked(refusal(text)) == {"word:type:lemboi": None}
    assert [row["type"] for row in rows(read(text, answers={"word:type:lemboi": "bireme"}))] == ["trireme", "bireme"]


@pytest.mark.parametrize(
    "line",
    ["12 triremes (4 green)", "12 triremes, 4 with corvus", "triremes", "2 green veteran triremes", "2 fives or fours"],
)
def test_a_line_that_could_mean_two_things_is_refused(line):
    (error,) = refusal(f"Rome\n1 hepteres\n{line}")["errors"]
    assert error["detail"].startswith("Line 3: ")


def test_cells_without_headings_are_not_taken_for_a_typed_list():
    assert "headings" in refusal("Rome,12,quinquereme\nCarthage,9,trireme")["detail"]
