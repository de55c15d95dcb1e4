"""What is ambiguous is asked about, and the same file is read again with the answers."""

import pytest

from tests.rosters.lists import asked, club, launched, read, refusal, rows, strengths, warned, workbook

ALLY, COUNT_OR_NUMBER = club("ask-ally-and-type.csv"), club("ask-count-or-number.csv")


@pytest.mark.parametrize("game", ["mwan", "black-ships"])
def test_a_third_fleet_and_an_unknown_type_are_each_asked_about_once(game):
    body = refusal(ALLY + "Athens,2,Lembos\n", game)
    assert {(error["row"], error["column"], error["question"]) for error in body["errors"]} == {
        (4, "Side", "side:athens"),
        (4, "Type", "word:type:lembos"),
        (5, "Type", "word:type:lembos"),
    }
    assert [question["text"] for question in body["questions"]] == [
        "Treat lembos as what?",
        "Athens fights for which side?",
    ]


def test_allies_join_their_side_as_a_squadron():
    found = read(ALLY, answers={"side:athens": "corcyra", "word:type:lembos": "bireme"})
    assert strengths(found) == {"Corinth": 14, "Corcyra": 15}
    assert launched(found)[-6:] == [("Corcyra", "Athens", number, "bireme", "regular") for number in range(10, 16)]


def test_one_answer_leaves_the_other_question_open():
    assert asked(refusal(ALLY, answers={"side:athens": "corinth"})) == {
        "side:athens": "corinth",
        "word:type:lembos": None,
    }


@pytest.mark.parametrize("question", ["side:athens", "word:type:lembos"])
def test_ships_that_are_left_out_are_named_and_raise_no_more_questions(question):
    found = read(ALLY, answers={question: "leave-out"})
    assert (strengths(found), asked(found)) == ({"Corinth": 14, "Corcyra": 9}, {question: "leave-out"})
    assert warned(found, "left out, as you chose")


def test_the_ally_need_not_be_listed_last():
    text = "Corinth\nType,Qty\nthree,14\nMegara\nType,Qty\nthree,2\nCorcyra\nType,Qty\nthree,9"
    answers = {"side:corcyra": "own-side"}
    assert asked(refusal(text, answers=answers)) == answers | {"side:megara": None}
    assert strengths(read(text, answers=answers | {"side:megara": "corinth"})) == {"Corinth": 16, "Corcyra": 9}


def test_an_allys_numbers_give_way_with_a_warning():
    text = "Side,ID,Type\nCorinth,1-4,three\nCorcyra,1-3,three\nAthens,1-2,three\nAthens,9,three"
    found = read(text, answers={"side:athens": "corcyra"})
    assert [number for _, squadron, number, *_ in launched(found) if squadron == "Athens"] == [4, 5, 9]
    assert warned(found, "Row 4", "start at 4")


def test_no_stays_a_base_number_with_a_warning_until_it_is_said_to_be_a_count():
    found = read(COUNT_OR_NUMBER)
    assert [(row["number"], row["count"]) for row in rows(found)] == [(12, 1), (6, 1), (10, 1)]
    assert warned(found, "“No.”", "count")
    counted = read(COUNT_OR_NUMBER, answers={"column:no": "count"})
    assert (strengths(counted), counted["warnings"]) == ({"Rome": 18, "Carthage": 10}, [])


def test_numbers_that_run_in_order_raise_no_doubt_and_those_that_repeat_need_an_answer():
    assert asked(read("Side,No.,Type\nRome,1,five\nRome,2,five\nCarthage,1,four\nCarthage,2,four")) == {}
    assert asked(refusal(COUNT_OR_NUMBER.replace(",6,", ",12,"))) == {"column:no": None}


@pytest.mark.parametrize(
    ("data", "question", "answer", "meant"),
    [
        ("Type,Qty,,Type,Qty\nfive,12,,four,9", "layout:tables", "sides", {"Fleet 1": 12, "Fleet 2": 9}),
        ("Type,Qty,,Type,Qty\nfive,12,,four,9", "layout:tables", "one-side", {None: 21}),
        ("ID,Type\nR1-12,five\nC1-9,four", "layout:letters", "sides", {"R": 12, "C": 9}),
        ("Side,ID,Type\nRome,A1-12,five\nRome,B1-9,four", "numbers:rome", "renumber", {"Rome": 21}),
        ("Type,Qty\nfive,12\nCarthage\nType,Qty\nfour,9", "side:noname", "own-side", {None: 12, "Carthage": 9}),
        ("Side,Type,Class\nRome,five,green", "column:class:again", "crew", {"Rome": 1}),
        ("Side,Type,Crew\nRome,five,heroic", "word:crew:heroic", "experienced", {"Rome": 1}),
        ("Side,Type,Corvus\nRome,five,maybe", "word:corvus:maybe", "no", {"Rome": 1}),
        (workbook(A="Side,Type\nRome,five", B="Side,Type\nRome,four"), "sheet:b", "read", {"Rome": 2}),
    ],
)
def test_a_refusal_names_the_question_whose_answer_mends_it(data, question, answer, meant):
    body = refusal(data)
    assert (asked(body), [error["question"] for error in body["errors"]]) == ({question: None}, [question])
    assert strengths(read(data, answers={question: answer})) == meant


@pytest.mark.parametrize(
    ("text", "question", "answer", "assumed", "meant"),
    [
        ("Side,Type,Stück\nRome,five,3", "column:stuck", "count", {"Rome": 1}, {"Rome": 3}),
        ("Rome\nType,Qty\nfive,3", "layout:title:rome", "side", {None: 3}, {"Rome": 3}),
    ],
)
def test_what_was_left_out_can_be_given_a_meaning(text, question, answer, assumed, meant):
    assert (strengths(read(text)), asked(read(text))) == (assumed, {question: "leave-out"})
    assert strengths(read(text, answers={question: answer})) == meant


def test_an_answer_that_is_not_an_option_is_refused_and_the_question_put_again():
    body = refusal(ALLY, answers={"side:athens": "sparta", "word:type:lembos": "bireme"})
    assert [error["pointer"] for error in body["errors"]] == ["/answer"]
    assert "corinth, corcyra" in body["detail"]
    assert asked(body)["side:athens"] is None


def test_a_flood_of_unknown_words_is_asked_about_fifty_at_a_time():
    body = refusal("type\n" + "".join(f"lembos{n}\n" for n in range(80)))
    assert (len(body["errors"]), len(body["questions"])) == (80, 50)
