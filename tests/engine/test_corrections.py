import pytest
from trierarch.engine.battle.battle import Battle
from trierarch.engine.log.memory import BattleInMemory

from tests.engine.playing import Match, player, refused
from tests.engine.random_play import statuses

ANNA, BORIS = player("red", name="Anna"), player("red", name="Boris")


@pytest.fixture
def match():
    return Match.between("mwan", *[[{"type": "trireme", "count": 4}]] * 2)


def ram(ship, target, **dice):
    return {"type": "mwan.ram", "ship": ship, "target": target, "dice": dice}


def test_a_void_takes_back_one_entry_and_later_dice_stay_as_rolled(match):
    match.enter(ram("red-1", "blue-1", damage=3) | {"id": "a"})
    match.enter(ram("red-2", "blue-1", damage=2, swamp=4) | {"id": "b"})
    match.enter(ram("red-3", "blue-2", damage=1) | {"id": "unrelated"})
    void = match.do("void", entry_id="a")
    assert (match["blue-1"]["status"], match["blue-1"]["hull"], match["red-1"]["rammed_in"]) == ("afloat", 2, [])
    assert [(item["id"], item["was"]["outcome"]["sunk"], item["outcome"]["sunk"]) for item in void["revised"]] == [
        ("b", True, False)
    ]
    assert [revision["id"] for revision in void["revisions"]] == ["a", "b"]


def test_an_entry_that_read_nothing_different_is_not_run_again(match):
    """So a rules fix in a later release leaves unrelated history alone."""
    match.enter(ram("red-1", "blue-1", damage=3) | {"id": "a"})
    under_old_rules = match.preview(ram("red-2", "blue-2", damage=1))
    under_old_rules["changes"]["ships"][0]["after"]["hull"] = 1
    match.accept(under_old_rules)
    match.do("void", entry_id="a")
    assert match["blue-2"]["hull"] == 1


def test_an_amendment_keeps_the_turn_and_seed_and_merges_dice(match):
    first = match.enter(ram("red-1", "blue-1", swamp=1) | {"id": "a", "seed": 1991})
    assert (first["outcome"]["damage"], match["red-1"]["status"]) == (5, "sunk")
    match.end_turn()
    match.do("amend", entry_id="a", command=ram("red-2", "blue-2"))
    assert [match[id]["status"] for id in ("red-1", "blue-1", "red-2", "blue-2")] == [
        "afloat",
        "afloat",
        "sunk",
        "sunk",
    ]
    latest = match.do("amend", entry_id="a", command=ram("red-2", "blue-2", damage=1))
    assert (match["blue-2"]["hull"], match["red-2"]["rammed_in"], statuses(match)["a"]) == (3, [1], "amended")
    match.do("void", entry_id=latest["id"])
    assert match["blue-2"]["status"] == "sunk"


def test_an_amendment_that_the_rules_refuse_fails_unless_forced(match):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"})
    with refused("against-rules"):
        match.do("amend", entry_id="a", command=ram("red-1", "red-2"))
    with refused("needs-die"):
        match.do("amend", entry_id="a", command=ram("red-1", "blue-1", damage=6))
    assert match.do("amend", entry_id="a", command=ram("red-1", "red-2"), force=True)["forced"]
    assert match["red-2"]["hull"] == 3


def test_a_later_entry_that_needs_a_die_nobody_rolled_is_held_and_released_in_its_old_place(match):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"})
    match.enter(ram("red-2", "blue-1", damage=3) | {"id": "b"})
    match.enter(ram("blue-1", "red-3", damage=2) | {"id": "c"})
    match.do("amend", entry_id="a", command=ram("red-1", "blue-1", damage=2))
    assert [(item["entry_id"], item["problem"]["code"]) for item in match.battle.held] == [("b", "needs-die")]
    with refused("needs-die"):
        match.do("release", entry_id="b")
    match.do("release", entry_id="b", dice={"swamp": 5})
    assert (match["blue-1"]["status"], match["red-3"]["hull"]) == ("sunk", 4)
    assert [item["entry_id"] for item in match.battle.held] == ["c"]


def test_an_entry_held_on_arrival_applies_when_it_is_released(match):
    match.enter(ram("red-1", "red-2", damage=3) | {"id": "held", "hold": True})
    match.do("adjust", ship="red-2", set={"hull": 3}, id="later")
    release = match.do("release", entry_id="held")
    assert (match["red-2"]["hull"], release["forced"], match.battle.held) == (0, True, [])
    match.do("void", entry_id="later")
    assert match["red-2"]["hull"] == 1
    match.do("void", entry_id=release["id"])
    assert (match["red-2"]["hull"], statuses(match)["held"]) == (4, "held")
    assert match.do("void", entry_id="held")["summary"] == "Dismissed."
    assert match.battle.held == []


def test_a_held_entry_revives_when_any_correction_removes_the_cause(match):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"})
    match.enter(ram("blue-1", "red-2", damage=2) | {"id": "b"})
    match.do("amend", entry_id="a", command=ram("red-1", "blue-1", damage=6, swamp=2))
    assert statuses(match)["b"] == "held"
    assert match.do("void", entry_id="a")["summary"] == "Undone. 1 held entry now counts."
    assert (statuses(match)["b"], match["red-2"]["hull"]) == ("applied", 2)


def test_a_turns_end_is_voided_only_while_no_later_turn_has_a_live_entry(match):
    end = match.end_turn()
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"})
    match.enter(ram("red-2", "blue-2", damage=1) | {"turn": 1})
    with refused("against-rules", rule="battle.correcting"):
        match.do("void", entry_id=end["id"])
    match.do("void", entry_id="a")
    match.do("void", entry_id=end["id"])
    assert (match.battle.fields["turn"], match["blue-2"]["hull"]) == (1, 3)


def test_two_people_undo_one_entry_once(match):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"})
    void = match.do("void", entry_id="a")
    with refused("already-acted", entry_id=void["id"]):
        match.do("void", entry_id="a")
    assert match.do("void", entry_id=void["id"])["action"] == "Restore: Red 1 rams Blue 1"


def test_taking_back_a_dismissal_says_that_the_entry_is_held_again(match):
    held = match.enter(ram("red-1", "red-2", damage=1) | {"hold": True})
    dismissal = match.do("void", entry_id=held["id"])
    assert match.do("void", entry_id=dismissal["id"])["summary"] == "Held for the referee again."


def test_a_players_undo_leaves_anothers_move_standing(match):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"}, ANNA)
    match.enter(ram("red-2", "blue-1", damage=2) | {"id": "b"}, BORIS)
    with refused("forbidden"):
        match.do("void", ANNA, entry_id="b")
    assert match.do("void", ANNA, entry_id="a")["status"] == "applied"
    assert match["blue-1"]["hull"] == 2


def test_a_players_undo_that_changes_anothers_verdict_waits_for_the_referee(match):
    match.enter(ram("red-1", "blue-1", damage=3) | {"id": "a"}, ANNA)
    match.enter(ram("red-2", "blue-1", damage=2, swamp=2), BORIS)
    undo = match.do("void", ANNA, entry_id="a")
    assert (undo["status"], match["blue-1"]["status"]) == ("held", "sunk")
    match.do("release", entry_id=undo["id"])
    assert (match["blue-1"]["hull"], statuses(match)["a"], match.battle.held) == (2, "voided", [])


def test_a_player_cannot_amend_their_entry_into_anothers_command(match):
    match.do("note", ANNA, text="Hm", id="a")
    with refused("forbidden"):
        match.do("amend", ANNA, entry_id="a", command={"type": "withdraw", "ship": "blue-1"})


def test_a_held_correction_of_an_entry_that_was_not_there_can_only_be_dismissed(match):
    match.do("void", entry_id="later", hold=True, id="early")
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "later"})
    with refused("invalid"):
        match.do("release", entry_id="early")
    match.do("void", entry_id="early")
    assert (match.battle.held, match["blue-1"]["hull"]) == ([], 3)


def test_releasing_a_held_release_is_refused_if_that_release_would_be(match):
    match.do("release", entry_id="later", hold=True, id="early")
    match.enter(ram("red-1", "red-2", damage=1) | {"id": "later", "hold": True})
    match.do("release", entry_id="early", hold=True, id="again")
    with refused("invalid"):
        match.do("release", entry_id="again")
    assert (statuses(match)["later"], match["red-2"]["hull"]) == ("held", 4)


@pytest.mark.parametrize("kept", [1, 2])
def test_a_phone_asks_for_more_of_the_log_to_undo_a_correction_of_an_entry_that_it_lacks(match, kept):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "ram"})
    match.enter({"type": "void", "entry_id": "ram", "id": "undo"})
    match.enter({"type": "void", "entry_id": "undo", "id": "restore"})
    phone = BattleInMemory(Battle.restore(match.battle.rulebook, match.battle.snapshot()), match.entries[-kept:])
    with refused("needs-history"):
        phone.enter({"type": "void", "entry_id": "restore", "hold": True})


def test_a_phone_with_the_end_of_the_log_undoes_what_it_has_and_asks_for_more(match):
    for number in (1, 2):
        match.enter(ram(f"red-{number}", f"blue-{number}", damage=1) | {"id": f"r{number}"})
    phone = BattleInMemory(Battle.restore(match.battle.rulebook, match.battle.snapshot()), match.entries[1:])
    with refused("needs-history"):
        phone.enter({"type": "void", "entry_id": "r1", "hold": True})
    phone.assume_turn(4)
    phone.enter({"type": "void", "entry_id": "r2"})
    assert phone.battle.ships["blue-2"]["hull"] == 4
    phone.rewind(2)
    assert phone.battle.snapshot() == match.battle.snapshot()


def test_an_amendments_headline_names_the_ship_that_its_summary_tells_of(match):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"})
    amended = match.do("amend", entry_id="a", command=ram("red-1", "blue-2", damage=6, swamp=2))
    assert (amended["action"], amended["summary"][:5]) == ("Amend: Red 1 rams Blue 2", "Sunk.")
    assert match.do("void", entry_id=amended["id"])["action"] == "Restore: Red 1 rams Blue 1"


def test_dice_given_in_one_amendment_are_there_in_the_next(match):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"})
    match.do("amend", entry_id="a", command=ram("red-1", "blue-1", damage=6, swamp=1))
    second = match.do("amend", entry_id="a", command={"type": "mwan.ram", "ship": "red-1", "target": "blue-2"})
    assert [roll["face"] for roll in second["rolls"]] == [6, 1]


def test_a_held_undo_that_the_referee_applies_says_so(match):
    marcus = player("red")
    match.enter(ram("red-1", "blue-1", damage=3) | {"id": "a"}, marcus)
    match.enter(ram("red-2", "blue-1", damage=2, swamp=2))
    held = match.do("void", marcus, entry_id="a")
    applied = match.do("release", entry_id=held["id"])
    assert (held["status"], applied["action"], applied["summary"]) == ("held", "Undo: Red 1 rams Blue 1", "Undone.")


def test_a_player_amends_the_mistyped_die_that_lost_their_ship_and_no_more(match):
    match.do("adjust", ship="red-1", set={"marines": 1})
    match.do("mwan.mark", ship="red-2", track="marines", boxes=9)
    match.do("mwan.grapple", ANNA, ship="red-1", target="blue-1", dice={"grapple": 1})
    melee = {"type": "mwan.melee", "ship": "red-1", "target": "blue-1"}
    match.enter(melee | {"id": "a", "dice": {"attacker": 1, "defender": 6}}, ANNA)
    assert match["red-1"]["status"] == "captured"
    for other in (melee | {"ship": "red-2"}, {"type": "withdraw", "ship": "red-1"}):
        with refused("forbidden"):
            match.do("amend", ANNA, entry_id="a", command=other)
    match.do("amend", ANNA, entry_id="a", command=melee, dice={"attacker": 6, "defender": 1})
    assert (match["red-1"]["status"], match["red-1"]["marines"]) == ("afloat", 1)


def test_a_player_cannot_amend_their_way_past_having_lost_a_ship(match):
    match.do("mwan.mark", ship="red-1", track="marines", boxes=9)
    match.do("withdraw", ANNA, ship="red-1", id="a", hold=True)
    with refused("forbidden"):
        match.do("amend", ANNA, entry_id="a", command={"type": "withdraw", "ship": "red-1"})


def test_a_die_that_an_amendment_calls_for_falls_as_it_did_in_the_preview(match):
    match.do("mwan.anastrophe", ship="red-1", id="a")
    amend = {"type": "amend", "entry_id": "a", "command": {"type": "mwan.ram", "ship": "red-1", "target": "blue-1"}}
    previews = [match.preview(amend, fresh_seed=seed)["rolls"] for seed in range(12)]
    assert previews[0] and previews == [match.enter(amend, fresh_seed=99)["rolls"]] * 12


def test_a_headline_tells_a_dismissal_and_an_undone_release_or_amendment_from_an_undo(match):
    def voiding(entry):
        void = match.do("void", entry_id=entry["id"])
        return f"{void['action']}. {void['summary']}"

    first = match.enter(ram("red-1", "blue-1", damage=1))
    held = match.enter(ram("red-1", "blue-2", damage=1) | {"hold": True})
    release = match.do("release", entry_id=held["id"])
    assert voiding(release) == "Undo: Release: Red 1 rams Blue 2. Held for the referee again."
    assert voiding(held) == "Dismiss: Red 1 rams Blue 2. Dismissed."
    earlier, _ = [match.do("amend", entry_id=first["id"], command=ram("red-1", id)) for id in ("blue-3", "blue-4")]
    assert voiding(earlier) == (
        "Undo: Amend: Red 1 rams Blue 3. A later amendment stands: Red 1 rams Blue 4. 1 damage. Still afloat."
    )


def test_a_correction_that_is_held_on_arrival_names_what_it_corrects(match):
    match.enter(ram("red-1", "blue-1", damage=1) | {"id": "a"}, ANNA)
    held = match.do("amend", ANNA, entry_id="a", command=ram("red-1", "red-2"), hold=True)
    assert (held["status"], held["action"]) == ("held", "Amend: Red 1 rams Blue 1")
