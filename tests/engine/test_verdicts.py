"""A player's correction waits for the referee if it changes another seat's verdict. Wording has no say in that."""

import pytest
from trierarch.engine.battle.battle import Battle
from trierarch.engine.log.memory import BattleInMemory

from tests.engine.playing import BOOKS, Match, player
from tests.engine.random_play import RandomPlayer, statuses

ANNA, BORIS = player("red", name="Anna"), player("red", name="Boris")


@pytest.fixture
def match():
    """Anna has taken one of Blue 1's four hull boxes."""
    match = Match.between("mwan", *[[{"type": "trireme", "count": 4}]] * 2)
    match.enter(ram("red-1", damage=1) | {"id": "annas"}, ANNA)
    return match


def ram(ship, **dice):
    return {"type": "mwan.ram", "ship": ship, "target": "blue-1", "dice": dice}


def undo(match):
    entry = match.do("void", ANNA, entry_id="annas")
    revised = entry["problem"]["revised"] if entry["problem"] else entry["revised"]
    return entry["status"], [item["verdict_changed"] for item in revised]


def test_a_running_total_is_no_verdict_however_an_earlier_release_worded_it(match):
    boris = match.preview(ram("red-2", damage=2), BORIS)
    assert "Still afloat." in boris["summary"]
    match.accept(boris | {"summary": "She floats yet."})
    assert undo(match) == ("applied", [False])
    assert match["blue-1"]["hull"] == 2


def test_a_sinking_is_a_verdict_even_if_it_was_worded_like_staying_afloat(match):
    afloat = Match.between("mwan", *[[{"type": "trireme", "count": 4}]] * 2).enter(ram("red-2", damage=4))
    match.accept(match.preview(ram("red-2", damage=4, swamp=3), BORIS) | {"summary": afloat["summary"]})
    assert undo(match) == ("held", [True])


@pytest.mark.parametrize(("dice", "expected"), [({"damage": 2}, "applied"), ({"damage": 4, "swamp": 3}, "held")])
def test_a_group_has_the_verdicts_of_its_parts(match, dice, expected):
    parts = [{"type": "mwan.ram", "ship": f"red-{number + 1}", "target": f"blue-{number}"} for number in (2, 1)]
    match.do("group", BORIS, commands=parts, dice={"1.damage": 1} | {f"2.{die}": face for die, face in dice.items()})
    assert undo(match) == (expected, [expected == "held"])


def test_a_key_that_the_outcome_gained_since_is_no_change(match):
    boris = match.preview(ram("red-2", damage=2), BORIS)
    del boris["outcome"]["swamped"]
    match.accept(boris)
    assert undo(match) == ("applied", [False])


def reworded(value):
    if isinstance(value, list):
        return [reworded(item) for item in value]
    if isinstance(value, dict):
        sentences = {key: "In other words." for key in ("summary", "action", "detail") if key in value}
        if "steps" in value:
            sentences["steps"] = [step | {"text": "In other words."} for step in value["steps"]]
        return {
            key: item if key in ("command", "outcome", "changes") else reworded(item) for key, item in value.items()
        } | sentences
    return value


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_undo_goes_the_same_way_with_every_stored_sentence_reworded(book):
    playing = RandomPlayer(book, 3, corrections=True)
    list(playing.play(80))
    first = playing.match
    second = BattleInMemory(Battle.restore(book, first.battle.snapshot()), reworded(first.entries))

    def effect(battle, entry):
        undone = battle.preview({"type": "void", "entry_id": entry["id"], "hold": True, "force": True, "id": "undo"})
        return (
            undone["status"],
            undone["changes"],
            [(item["id"], item["verdict_changed"]) for item in undone["revised"]],
        )

    targets = [first.find(id) for id, status in statuses(first).items() if status != "voided"]
    effects = [effect(first, entry) for entry in targets]
    assert [effect(second, entry) for entry in targets] == effects
    assert any(revised for _, _, revised in effects)
