"""The guided turn, runs of actions and their odds, and how a battle looks from its colours to its end."""

from tests.browser.table import Table
from tests.engine.playing import BOOKS

# An announcement stays until `release()`, however slow the machine.
HOLD_MOMENTS = """const later = window.setTimeout;
window.setTimeout = (work, delay, ...rest) =>
    delay === 3200 ? void (window.release = work) : later(work, delay, ...rest)"""
IN_VIEW = """return [...document.querySelectorAll(arguments[0])].map(each => each.getBoundingClientRect())
    .filter(box => box.height && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)
    .length"""
LOOKS = """return [...document.querySelectorAll(arguments[0])]
    .map(mark => [getComputedStyle(mark).backgroundColor, mark.firstChild.getAttribute("d")])"""


def press(phone, *labels):
    phone.tap(*labels, among=".next-step")


def test_a_guided_turn_with_a_run_of_rams_and_the_end_of_the_battle(new_phone):
    phone = new_phone()
    phone.run(HOLD_MOMENTS)
    phone.sees("Ready to play")
    phone.check_accessible()
    phone.tap("Off Mylae")
    phone.use_real_dice()
    phone.tap("Legend")
    phone.sees("Flagship", "dialog")
    phone.check_accessible()
    phone.tap("Close")
    press(phone, "Roll the current")
    phone.roll(2)
    phone.sees("Rome first 50%", ".next-step")
    press(phone, "Roll first move")
    phone.roll(1)
    phone.sees("Rome moves", ".turn-bar")
    phone.check_accessible()
    phone.tap("The turn")
    phone.sees("To win.", "dialog")
    phone.check_accessible()

    # A ram sinks when its die is more than the boxes left, which are 6 and 5.
    phone.tap("Close", "Ram", "Rome 2")
    phone.chance_is("Carthage 3", "Target sunk 0%")
    phone.chance_is("Carthage 8", "Target sunk 17%")
    phone.check_accessible()
    phone.tap("Carthage 8")
    phone.sees("Sunk 17%", "dialog")
    phone.check_accessible()
    phone.roll(6, 2)
    phone.sees("Carthage 8 SUNK", ".moment")
    assert phone.run(IN_VIEW, ".moment") == 1
    phone.check_accessible()
    phone.tap("Rome 3", "Carthage 3")
    phone.roll(4)
    phone.result_is("4 damage")
    phone.run("release()")
    phone.tile_says("Rome 3", "has acted")

    press(phone, "Finish moves")
    phone.sees("Carthage moves", ".turn-bar")
    press(phone, "Finish moves", "Finish shooting", "End turn 1")
    phone.sees("Turn 2", "h1")
    phone.tap("More", "End the battle")
    phone.sees("Rome wins.", "[aria-label='The end']")
    phone.check_accessible()
    phone.go("#/")
    phone.sees("Rome won")
    phone.check_accessible()


def test_like_duels_are_rolled_together_and_fate_saves_a_hero(new_phone, server):
    table = Table(server, body=BOOKS["all-at-sea"].page["ready_made"])
    table.send("all-at-sea.grapple", ship="gondor-1", target="umbar-2")
    phone = new_phone().join(table.code("gondor"), "Beregond")
    phone.use_real_dice()
    phone.tap("Ram")
    phone.sees('She ran 4"', ".run-guide")
    phone.check_accessible()
    phone.tap("Fight", "Gondor 1")
    phone.tap("3", among="dialog button")
    # A sailor's Fight is less than a corsair's, so he needs the higher die: 15 in 36.
    phone.sees("Wins 42%", "dialog .primary")
    phone.check_accessible()
    phone.tap("Fight × 3")
    phone.roll(*[6, 1, 6] * 2, 1, 6, 1)
    phone.result_is("2 × Gondor wins. 1 slain. · 1 × Umbar wins. Nobody is hurt.")
    phone.tap("2 × Gondor", among="[aria-label=Result] button")
    phone.sees("Nobody is hurt.", "dialog")
    phone.check_accessible()
    phone.tap("Done")

    # The Troll wins, and wounds Defence 4 on 3+: twice, which is all that a captain has.
    table.send("all-at-sea.grapple", ship="umbar-1", target="gondor-1")
    duel = {"attacker-1": 6, "attacker-2": 1, "attacker-3": 1, "defender-1": 1, "defender-2": 1}
    dice = duel | {"attacker.wound-1": 3, "attacker.wound-2": 3, "attacker.wound-3": 2}
    table.send(
        "all-at-sea.fight", ship="umbar-1", profile="troll", target="gondor-1", target_profile="captain", dice=dice
    )
    phone.sees("is slain, and has 1 Fate.")
    phone.check_accessible()
    phone.tap("Use Fate")
    phone.roll(4)
    phone.result_is("Fate saves 1 wound.")
    phone.tap("Stop", "Gondor 1")
    phone.sees("Wounds 1 · Might 2 · Fate 0")
    phone.check_accessible()


def test_among_96_ships_a_target_is_picked_and_the_board_tells_of_it(new_phone, server):
    table = Table(server, squadrons=4)
    table.ram("rome-1", "carthage-47", 4)
    phone = new_phone().join(table.code("rome"), "Marcus")
    phone.run(HOLD_MOMENTS)
    phone.use_real_dice()
    phone.tap("Ram", "Rome 40")
    phone.key_in(4)
    # She has 2 boxes left, so 3 or more sinks her.
    phone.chance_is("Carthage 47", "Target sunk 67%")
    phone.check_accessible()
    phone.key_in(7)
    phone.roll(3, 2)
    phone.result_is("Rome 40 rams Carthage 47")

    phone.tap("More", "Board")
    phone.sees("Carthage 47 SUNK", ".board ~ .moments")
    phone.sees("Carthage 47", ".latest-fates")
    phone.sees("11 of 12", ".side-1 .squadrons")
    phone.check_accessible()
    phone.run("release()")
    phone.tap("Every ship")
    phone.reads(".hulls")
    phone.check_accessible()


def test_a_side_sails_under_the_colour_and_emblem_that_it_chose(new_phone):
    phone = new_phone()
    phone.tap("New battle", "Black Ships")
    for side in ("First side", "Second side"):
        phone.tap("Add a squadron", among=f"[aria-label='{side}'] button")
        phone.tap(BOOKS["black-ships"].page["templates"][0]["title"])
    usual = phone.run(LOOKS, ".livery .side-mark")[0]
    phone.tap("Colours of Red")
    sheet = phone.sizes("dialog")
    phone.tap("Green", "Owl")
    phone.sees("Owl", "dialog [aria-pressed=true]")
    assert phone.sizes("dialog") == sheet, "It moved under the finger."
    phone.check_accessible()
    phone.tap("Done")
    chosen = phone.run(LOOKS, ".livery .side-mark")[0]
    assert not set(chosen) & set(usual)
    phone.tap("Start")
    phone.reads(".fleet .tile")
    assert phone.run(LOOKS, ".fleet.side-0 .tile .side-mark")[0] == chosen
    phone.check_accessible()
