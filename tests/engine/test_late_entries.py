"""Commands that arrive after their turn, or after another seat has entered the same action."""

import pytest
from trierarch.engine.log.report import as_it_stood, report
from trierarch.engine.values import without

from tests.engine.playing import BOOKS, Match, player, refused
from tests.engine.random_play import RandomPlayer, statuses

MARCUS = player("red")


@pytest.fixture
def match():
    """Every ship has 6 hull boxes."""
    return Match.between("mwan", *[[{"count": 3, "type": "quinquereme"}]] * 2)


def ram(damage, ship="red-1", target="blue-1", **keys):
    return {"type": "mwan.ram", "ship": ship, "target": target, "dice": {"damage": damage, "swamp": 2}, **keys}


def shot(turn, **keys):
    aim = {"ship": "red-1", "target": "blue-1", "aim": "hull", "dice": {"shot": 1}}
    return {"type": "mwan.artillery", "turn": turn, **aim, **keys}


def hulls(match, turn):
    return {ship["id"]: ship["hull"] for ship in as_it_stood(match.battle, match, turn)["ships"]}


@pytest.mark.parametrize("turns_between", [0, 1, 3])
def test_an_action_that_another_seat_entered_unseen_is_a_repeat_whatever_the_turns(match, turns_between):
    for _ in range(turns_between):
        match.end_turn()
    first = match.enter(ram(2))
    with refused("already-acted", entry_id=first["id"]) as raised:
        match.enter(ram(3, turn=1, seen=0), MARCUS)
    assert raised.value.body()["earlier"]["same"]


def test_an_action_is_no_repeat_of_one_that_was_seen_or_has_another_target_or_is_the_seats_own(match):
    match.end_turn()
    match.end_turn()
    match.enter(shot(3))
    match.enter(shot(1, seen=3), MARCUS)
    match.enter(shot(2, seen=0, target="blue-2"), MARCUS)
    match.enter(shot(1, seen=5, ship="red-2"), MARCUS)
    match.enter(shot(2, seen=5, ship="red-2"), MARCUS)
    assert (match["blue-1"]["hull"], match["blue-2"]["hull"]) == (2, 5)


def test_a_second_try_at_another_target_is_not_called_the_same_action(match):
    match.enter(shot(1))
    with refused("already-acted") as raised:
        match.enter(shot(1, target="blue-2"))
    assert raised.value.body()["earlier"]["same"] is False


@pytest.mark.parametrize(("theirs", "held"), [(1, 1), (2, 2), (3, 3), (4, 1)])
def test_an_entry_answers_for_one_command_and_of_its_own_turn_first(match, theirs, held):
    for _ in range(3):
        match.end_turn()
    match.enter(shot(theirs))
    batch = [shot(turn, seen=0, hold=True) for turn in (1, 2, 3)]
    entries = [match.enter(command, MARCUS, following=batch[place + 1 :]) for place, command in enumerate(batch)]
    assert [entry["turn"] for entry in entries if entry["status"] == "held"] == [held]
    assert match["blue-1"]["hull"] == 3


def test_a_held_repeat_stays_held_though_its_sender_has_since_knowingly_done_the_same_again(match):
    mark = {"type": "mwan.mark", "ship": "red-1", "track": "hull", "boxes": 1}
    unrelated = match.enter(mark | {"track": "marines"})
    match.end_turn()
    match.enter(mark)
    copy = mark | {"id": "copy", "turn": 1, "seen": 1, "hold": True}
    another = mark | {"turn": 2, "seen": 3}
    assert match.enter(copy, MARCUS, following=[another])["status"] == "held"
    match.enter(another, MARCUS)
    match.do("void", entry_id=unrelated["id"])
    assert (match["red-1"]["hull"], statuses(match)["copy"]) == (4, "held")


@pytest.mark.parametrize("was_asked", [False, True])
def test_a_copy_that_was_undone_before_it_was_sent_leaves_the_question_to_the_next(match, was_asked):
    """A shot that hits costs one box. Marcus, out of touch, undoes his to put its die right, and enters it again."""
    match.end_turn()
    match.end_turn()
    first = match.enter(shot(3))
    copy = match.enter(shot(1, seen=0, hold=True), MARCUS)
    match.do("void", MARCUS, entry_id=copy["id"], seen=copy["seq"] if was_asked else 0)
    again = match.enter(shot(2 if was_asked else 1, seen=0, hold=True), MARCUS)
    if was_asked:
        assert (again["status"], match["blue-1"]["hull"]) == ("applied", 4)
    else:
        assert (again["problem"]["entry_id"], match["blue-1"]["hull"]) == (first["id"], 5)


def test_a_command_that_its_batch_goes_on_to_undo_has_no_first_claim_on_an_entry(match):
    match.end_turn()
    first = match.enter(shot(2))
    rest = [shot(2, id="slip", seen=0), {"type": "void", "entry_id": "slip", "seen": 0}]
    with refused("already-acted", entry_id=first["id"]):
        match.enter(shot(1, seen=0), MARCUS, following=rest)


def test_a_dismissed_copy_keeps_its_claim_when_the_rest_of_its_backlog_is_run_again(match):
    """Marcus shot in turns 1 and 2, and the referee entered the second shot too. Each hit costs one box."""
    unrelated = match.enter(ram(1, "red-2"))
    match.end_turn()
    match.enter(shot(2))
    early, copy = (shot(turn, id=f"turn-{turn}", seen=1, hold=True) for turn in (1, 2))
    match.enter(early, MARCUS, following=[copy])
    match.enter(copy, MARCUS)
    match.do("void", MARCUS, entry_id="turn-2", seen=match.battle.seq)
    match.do("void", entry_id=unrelated["id"])
    assert (match["blue-1"]["hull"], statuses(match)["turn-1"]) == (4, "applied")


def test_releasing_a_copy_does_not_leave_its_senders_next_to_be_held_by_an_unrelated_undo(match):
    mark = {"type": "mwan.mark", "ship": "red-1", "track": "hull", "boxes": 1}
    unrelated = match.enter(mark | {"track": "marines"})
    match.enter(mark)
    copy, another = (match.enter(mark | {"seen": 1, "hold": True}, MARCUS) for _ in range(2))
    match.do("release", entry_id=copy["id"])
    match.do("void", entry_id=unrelated["id"])
    assert (match["red-1"]["hull"], statuses(match)[another["id"]]) == (3, "applied")


def test_whichever_copy_is_taken_back_first_the_other_stands(match):
    match.end_turn()
    first = match.enter(ram(2))
    second = match.enter(ram(2, turn=1, seen=0, hold=True), MARCUS)
    seen = match.battle.seq
    for (one, by_one), (other, by_other) in ([(first, None), (second, MARCUS)], [(second, MARCUS), (first, None)]):
        match.do("void", by_one, entry_id=one["id"], seen=seen)
        with refused("overtaken", entry_id=other["id"]):
            match.do("void", by_other, entry_id=other["id"], seen=seen)
        assert (match["blue-1"]["hull"], statuses(match)[other["id"]], match.battle.held) == (4, "applied", [])
        match.rewind(seen)


def test_the_last_copy_is_not_dropped_unawares_by_undoing_its_restoring(match):
    first = match.enter(ram(2))
    second = match.enter(ram(2, seen=0, hold=True), MARCUS)
    restoring = match.do("void", entry_id=match.do("void", entry_id=first["id"])["id"])
    match.do("void", MARCUS, entry_id=second["id"], seen=restoring["seq"])
    with refused("overtaken", entry_id=first["id"]):
        match.do("void", entry_id=restoring["id"], seen=restoring["seq"])
    assert match["blue-1"]["hull"] == 4


def test_the_last_copy_is_not_dropped_unawares_though_it_is_now_held_for_another_reason():
    """A ship cannot be found to have run aground in a turn before one in which she attacked."""
    match = Match.between("black-ships", *[[{"count": 1, "type": "trireme", "seamanship": 3}]] * 2)
    roll = {"type": "black-ships.grounding", "ship": "red-1", "turn": 1, "dice": {"seamanship": 1}}
    tie = {"attacker": 3, "defender": 3}
    first = match.enter(roll)
    match.end_turn()
    match.enter({"type": "black-ships.combat", "ship": "red-1", "target": "blue-1", "force": True, "dice": tie})
    second = match.enter(roll | {"seen": 0, "hold": True}, MARCUS)
    assert second["problem"]["entry_id"] == first["id"]
    match.do("void", entry_id=first["id"])
    with refused("overtaken", entry_id=second["id"]):
        match.do("void", MARCUS, entry_id=second["id"], seen=second["seq"])
    assert statuses(match)[second["id"]] == "held"
    match.do("void", MARCUS, entry_id=second["id"], seen=match.battle.seq)
    assert statuses(match)[second["id"]] == "voided"


def test_the_last_copy_stands_though_its_senders_own_correction_has_run_it_again(match):
    other = match.enter(ram(1, "red-2"), MARCUS)
    first = match.enter(ram(2))
    second = match.enter(ram(2, seen=1, hold=True), MARCUS)
    match.do("void", entry_id=first["id"])
    match.do("void", MARCUS, entry_id=other["id"], seen=second["seq"])
    with refused("overtaken", entry_id=second["id"]):
        match.do("void", MARCUS, entry_id=second["id"], seen=second["seq"])
    assert match["blue-1"]["hull"] == 4


def test_two_copies_that_are_both_held_are_not_both_dismissed_unawares(match):
    withdrawal = match.enter({"type": "withdraw", "ship": "red-1"})
    restoring = match.do("void", entry_id=withdrawal["id"])
    first = match.enter(ram(2))
    second = match.enter(ram(2, seen=2, hold=True), MARCUS)
    match.do("void", entry_id=restoring["id"])
    assert [statuses(match)[each["id"]] for each in (first, second)] == ["held", "held"]
    seen = match.battle.seq
    match.do("void", MARCUS, entry_id=second["id"], seen=second["seq"])
    with refused("overtaken", entry_id=first["id"]):
        match.do("void", entry_id=first["id"], seen=seen)


def test_two_spare_copies_may_both_be_dismissed_unawares_while_a_third_counts(match):
    match.enter(ram(2))
    copies = [(seat, match.enter(ram(2, seen=0, hold=True), seat)) for seat in (MARCUS, player("blue"))]
    seen = match.battle.seq
    for seat, copy in copies:
        match.do("void", seat, entry_id=copy["id"], seen=seen)
    assert (match["blue-1"]["hull"], match.battle.held) == (4, [])


@pytest.mark.parametrize("referee_is_first", [False, True])
def test_two_copies_that_were_never_held_for_each_other_are_not_both_taken_back_unawares(match, referee_is_first):
    match.do("end-battle")
    theirs = match.enter(ram(2, seen=0, hold=True), MARCUS)
    match.do("reopen-battle")
    ours = match.enter(ram(2, seen=1))
    seen = match.battle.seq
    (one, by_one), (other, by_other) = [(ours, None), (theirs, MARCUS)][:: 1 if referee_is_first else -1]
    match.do("void", by_one, entry_id=one["id"], seen=seen)
    with refused("overtaken", entry_id=other["id"]):
        match.do("void", by_other, entry_id=other["id"], seen=seen)


@pytest.mark.parametrize("other", [shot(1, seen=2), shot(2, seen=1, target="blue-2")], ids=["seen", "other target"])
def test_two_people_may_each_undo_an_action_of_one_ship_that_are_no_copies(match, other):
    match.end_turn()
    ours = match.enter(shot(3 - other["turn"]))
    theirs = match.enter(other, MARCUS)
    match.do("void", entry_id=ours["id"], seen=theirs["seq"])
    match.do("void", MARCUS, entry_id=theirs["id"], seen=theirs["seq"])
    assert (match["blue-1"]["hull"], match["blue-2"]["hull"]) == (6, 6)


def test_a_copy_that_counted_when_it_was_undone_leaves_the_question_to_the_next(match):
    mark = {"type": "mwan.mark", "ship": "red-1", "track": "hull", "boxes": 1}
    ours = match.enter(mark)
    first, second = (match.enter(mark | {"seen": 0, "hold": True}, MARCUS) for _ in range(2))
    undo = match.do("void", entry_id=ours["id"])
    match.do("void", entry_id=first["id"])
    match.do("void", entry_id=undo["id"])
    assert (statuses(match)[second["id"]], match["red-1"]["hull"]) == ("held", 5)


def test_restoring_a_copy_and_undoing_that_is_no_dismissal_of_it(match):
    mark = {"type": "mwan.mark", "ship": "red-1", "track": "hull", "boxes": 1}
    first, _ = (match.enter(mark, MARCUS) for _ in range(2))
    dismissal = match.do("void", entry_id=match.enter(mark | {"seen": 0, "hold": True})["id"])
    match.do("void", entry_id=first["id"])
    last = match.enter(mark | {"seen": 0, "hold": True})
    match.do("void", entry_id=match.do("void", entry_id=dismissal["id"])["id"])
    assert (last["status"], statuses(match)[last["id"]], match["red-1"]["hull"]) == ("held", "held", 5)


def test_an_amendment_that_is_held_as_a_copy_is_not_dismissed_unawares_once_the_other_has_gone(match):
    ours = match.enter(ram(2))
    slip = match.enter(ram(2, "red-2"), MARCUS)
    amendment = match.do("amend", MARCUS, entry_id=slip["id"], command=ram(2), seen=0, hold=True)
    assert amendment["problem"]["entry_id"] == ours["id"]
    match.do("void", entry_id=ours["id"])
    with refused("overtaken", entry_id=amendment["id"]):
        match.do("void", MARCUS, entry_id=amendment["id"], seen=amendment["seq"])


def test_a_held_undo_of_an_amendment_can_be_applied_though_its_entry_is_then_held(match):
    withdrawal = match.enter({"type": "withdraw", "ship": "red-1"})
    restoring = match.do("void", entry_id=withdrawal["id"])
    first = match.enter(ram(2), MARCUS)
    amendment = match.do("amend", MARCUS, entry_id=first["id"], command=ram(2, "red-2"))
    match.do("void", entry_id=restoring["id"])
    match.do("end-battle")
    undo = match.do("void", MARCUS, entry_id=amendment["id"], hold=True)
    match.do("release", entry_id=undo["id"])
    assert (statuses(match)[first["id"]], match["blue-1"]["hull"]) == ("held", 6)


def test_a_held_entry_is_not_applied_on_top_of_a_copy_that_the_referee_had_not_seen(match):
    match.do("end-battle")
    held = match.enter(ram(2, seen=0, hold=True))
    match.do("reopen-battle")
    seen = match.battle.seq
    match.enter(ram(2, seen=0), MARCUS)
    with refused("overtaken", entry_id=held["id"]):
        match.do("release", entry_id=held["id"], seen=seen)
    assert match["blue-1"]["hull"] == 4
    match.do("release", entry_id=held["id"], seen=match.battle.seq)
    assert match["blue-1"]["hull"] == 2


@pytest.mark.parametrize("released", [0, 1])
def test_a_released_entry_gives_way_to_a_copy_that_comes_to_count_afterwards(match, released):
    """Both copies are held, since the ship has rammed another by a slip. The ram costs two boxes."""
    slip = match.enter(ram(1, target="blue-2"))
    copies = [match.enter(ram(2, seen=1, hold=True), seat) for seat in (None, MARCUS)]
    ours, other = copies[released]["id"], copies[1 - released]["id"]
    match.do("release", entry_id=ours, seen=match.battle.seq)
    undo = match.do("void", entry_id=slip["id"])
    assert match["blue-1"]["hull"] == 4
    assert [(held["entry_id"], held["problem"]["entry_id"]) for held in match.battle.held] == [(ours, other)]

    restoring = match.do("void", entry_id=undo["id"])
    assert (statuses(match)[ours], statuses(match)[other], match["blue-1"]["hull"]) == ("applied", "held", 4)
    match.do("void", entry_id=restoring["id"])
    match.do("release", entry_id=ours)
    assert match["blue-1"]["hull"] == 2


def test_a_released_entry_gives_way_to_a_copy_that_is_restored(match):
    first = match.enter(ram(2), MARCUS)
    undo = match.do("void", MARCUS, entry_id=first["id"])
    match.do("end-battle")
    held = match.enter(ram(2, seen=0, hold=True))
    match.do("reopen-battle")
    match.do("release", entry_id=held["id"])
    match.do("void", entry_id=undo["id"])
    assert (statuses(match)[held["id"]], match["blue-1"]["hull"]) == ("held", 4)


def test_an_entry_that_was_released_beside_its_copy_still_counts_when_that_is_undone_and_restored(match):
    first = match.enter(ram(2))
    match.do("release", entry_id=match.enter(ram(2, seen=0, hold=True), MARCUS)["id"])
    match.do("void", entry_id=match.do("void", entry_id=first["id"])["id"])
    assert (match["blue-1"]["hull"], match.battle.held) == (2, [])


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_revived_copy_answers_only_for_the_released_entry_of_its_own_turn(match, order):
    match.enter(shot(1, target="blue-2"))
    match.end_turn()
    slip = match.enter(shot(2, target="blue-2"))
    match.enter(shot(2, seen=3, hold=True))
    for turn in (1, 2):
        match.enter(shot(turn, id=f"turn-{turn}", seen=0, hold=True), MARCUS)
    for turn in order:
        match.do("release", entry_id=f"turn-{turn}")
    match.do("void", entry_id=slip["id"])
    assert (match["blue-1"]["hull"], [held["entry_id"] for held in match.battle.held]) == (4, ["turn-2"])


@pytest.mark.parametrize("step", [1, -1])
def test_a_restored_mark_answers_for_one_of_two_released_marks(match, step):
    mark = {"type": "mwan.mark", "ship": "red-1", "track": "hull", "boxes": 1}
    undo = match.do("void", entry_id=match.enter(mark)["id"])
    match.do("end-battle")
    marks = [match.enter(mark | {"seen": 0, "hold": True}, MARCUS) for _ in range(2)]
    match.do("reopen-battle")
    for each in marks[::step]:
        match.do("release", entry_id=each["id"])
    match.do("void", entry_id=undo["id"])
    assert (match["red-1"]["hull"], len(match.battle.held)) == (4, 1)


def test_both_copies_count_if_the_earlier_is_knowingly_released_after_the_later(match):
    undo = match.do("void", entry_id=match.enter(ram(1, target="blue-2"))["id"])
    first, second = (match.enter(ram(2, seen=2, hold=True), seat) for seat in (None, MARCUS))
    match.do("void", entry_id=undo["id"])
    match.do("release", entry_id=second["id"])
    assert "both count" in match.do("release", entry_id=first["id"])["summary"]
    assert (match["blue-1"]["hull"], match.battle.held) == (2, [])


def test_a_released_entry_gives_way_to_a_slip_that_is_amended_into_the_same_action(match):
    slip = match.enter(ram(2, target="blue-2"))
    held = match.enter(ram(2, seen=0, hold=True), MARCUS)
    match.do("release", entry_id=held["id"])
    match.do("amend", entry_id=slip["id"], command=ram(2))
    assert (statuses(match)[held["id"]], match["blue-1"]["hull"]) == ("held", 4)


def test_a_released_entry_still_gives_way_after_its_die_is_amended(match):
    slip = match.enter(ram(1, target="blue-2"))
    ours, _ = (match.enter(ram(2, seen=1, hold=True), seat) for seat in (None, MARCUS))
    match.do("release", entry_id=ours["id"])
    match.do("amend", entry_id=ours["id"], command=ram(3), seen=match.battle.seq)
    match.do("void", entry_id=slip["id"])
    assert (statuses(match)[ours["id"]], match["blue-1"]["hull"]) == ("held", 4)


def test_an_entry_is_not_held_for_what_a_released_one_was_before_its_amendment_was_undone(match):
    """Two shots and a ram cost one box each."""
    match.enter(shot(1))
    second = match.enter(shot(1, seen=0, hold=True), MARCUS)
    amendment = match.do("amend", entry_id=second["id"], command=ram(1))
    match.end_turn()
    match.enter(ram(1, seen=0, hold=True))
    undo = match.do("void", entry_id=amendment["id"])
    match.do("release", entry_id=second["id"])
    match.do("void", entry_id=match.do("void", entry_id=undo["id"])["id"])
    assert (match["blue-1"]["hull"], match.battle.held) == (3, [])


def test_the_referees_own_queued_release_of_one_copy_is_no_news_to_that_of_the_other(match):
    match.do("end-battle")
    copies = [match.enter(ram(2, seen=0, hold=True), seat) for seat in (MARCUS, player("blue"))]
    seen = match.do("reopen-battle")["seq"]
    releases = [match.do("release", entry_id=copy["id"], seen=seen) for copy in copies]
    assert releases[1]["summary"].endswith("and both count.")
    assert match["blue-1"]["hull"] == 2


def test_a_ram_that_arrives_after_the_battle_has_ended_is_held_under_the_names_of_both_ships(match):
    match.do("end-battle")
    held = match.enter(ram(2, hold=True), MARCUS)
    assert (held["action"], held["problem"]["rule"]) == ("Ram: Red 1 and Blue 1", "battle.ended")


@pytest.mark.parametrize("theirs_is_first", [False, True])
def test_applying_an_entry_held_for_another_reason_says_if_it_then_counts_twice(match, theirs_is_first):
    match.do("end-battle")
    if theirs_is_first:
        match.enter(ram(2, force=True))
    held, other = (match.enter(ram(2, ship, seen=0, hold=True), MARCUS) for ship in ("red-1", "red-2"))
    match.do("reopen-battle")
    if not theirs_is_first:
        match.enter(ram(2))
    assert [match.preview({"type": "release", "entry_id": each["id"]})["summary"] for each in (held, other)] == [
        "2 damage. Still afloat. Referee has entered that too, in turn 1, and both count.",
        "2 damage. Still afloat.",
    ]


def test_a_late_sinking_is_in_its_own_turn_of_the_report(match):
    match.enter(ram(1, "red-2"))
    match.end_turn()
    match.end_turn()
    match.enter(ram(6, turn=1))
    assert [as_it_stood(match.battle, match, turn)["ships"][3]["status"] for turn in (0, 1, 2)] == [
        "afloat",
        "sunk",
        "sunk",
    ]
    assert as_it_stood(match.battle, match, 1)["score"]["sides"] == {"red": 1, "blue": -1}
    assert [end["sides"]["blue"]["sunk"] for end in report(match.battle, match)["turns"]] == [0, 1, 1, 1]


def test_late_damage_is_in_its_own_turn_without_that_of_later_ones(match):
    match.end_turn()
    match.end_turn()
    match.enter(ram(3, "red-2"))
    match.enter(ram(1, turn=2))
    match.do("group", commands=[without(shot(1), ("dice",))], dice={"1.shot": 1})
    assert [hulls(match, turn)["blue-1"] for turn in (0, 1, 2, 3)] == [6, 5, 4, 1]


def test_a_carried_over_roll_is_in_the_turn_that_owed_it(match):
    match.enter(shot(1, aim="fire"))
    match.end_turn()
    match.end_turn()
    for command in match.owed_commands("mwan.fire"):
        match.enter(command | {"dice": {"douse": 6}})
    assert [hulls(match, turn)["blue-1"] for turn in (1, 2, 3)] == [5, 4, 3]


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
@pytest.mark.parametrize("seed", range(3))
def test_every_turn_of_a_battle_with_late_entries_can_be_shown_and_agrees_with_the_chart(book, seed):
    playing = RandomPlayer(book, seed, corrections=True, late=0.4)
    list(playing.play(220))
    match = playing.match
    for end in report(match.battle, match)["turns"]:
        moment = as_it_stood(match.battle, match, end["turn"])
        assert moment["score"]["sides"] == {side: strength["score"] for side, strength in end["sides"].items()}
        assert set(moment["cards"]) == {ship["id"] for ship in moment["ships"]}
