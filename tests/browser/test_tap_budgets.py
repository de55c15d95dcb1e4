"""What each everyday action may cost in taps from the Fleet screen. A real die adds one."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.engine.playing import BOOKS
from tests.serving import wait_until


class Player:
    """A phone at a table, whose real dice are the only taps that its budgets leave out."""

    def __init__(self, phone, table, real):
        self.phone, self.table, self.real, self.dice = phone, table, real, 0
        if real:
            phone.use_real_dice()

    @contextmanager
    def budget(self, taps):
        before = self.phone.taps - self.dice
        yield
        assert self.phone.taps - self.dice - before <= taps

    def roll(self, *faces):
        if self.real:
            self.phone.roll(*faces)
            self.dice += len(faces)

    def act(self, ship, target, *faces):
        """One action of a run."""
        self.phone.tap(self.phone.tile(ship), self.phone.tile(target))
        self.roll(*faces)
        expect(self.phone.result).to_contain_text(re.compile(f"{ship}\\b.* {target}\\b"))

    def go_on(self, phase, *faces):
        """Press the turn's button in a phase."""
        expect(self.phone.control("The turn")).to_have_accessible_name(re.compile(f"^The turn: {phase}"))
        entries = len(self.table.log())
        self.phone.tap(self.phone.page.locator(".next-step"))
        self.roll(*faces)
        wait_until(lambda: len(self.table.log()) > entries)

    def has_entered(self, *types):
        wait_until(lambda: [entry["command"]["type"] for entry in self.table.log()][-len(types) :] == list(types))
        return self.table.log()[-len(types) :]


@pytest.fixture(params=[False, True], ids=["app dice", "real dice"])
def seat(request, new_phone):
    return lambda table, code="referee": Player(
        new_phone(table.server.url).join(table.code(code), "Livia"), table, request.param
    )


def ready_made(server, ruleset, settings=None):
    return Table(server, body=BOOKS[ruleset].page["ready_made"] | {"settings": settings or {}})


def test_a_whole_turn_of_off_mylae_takes_36(seat, server):
    # The app's dice could leave no melee to fight, unless a corvus always grips.
    player = seat(ready_made(server, "mwan", {"roll.corvus": 6}))
    phone = player.phone
    with player.budget(36):
        player.go_on("Current", 2)
        player.go_on("First move", 1)
        with player.budget(2 * 3 + 1):
            phone.tap("Ram")
            for number in (1, 2, 3):
                player.act(f"Rome {number}", f"Carthage {number}", 2)
        phone.tap("Rake", "Starboard")
        player.act("Rome 4", "Carthage 4", 1)
        with player.budget(2 * 2 + 1):
            phone.tap("Grapple")
            player.act("Rome 5", "Carthage 5", 1)
            player.act("Rome 6", "Carthage 6", 1)
        player.go_on("Moves")
        player.go_on("Moves")
        with player.budget(2 * 6 + 1):
            phone.tap("Shoot")
            for number in (7, 8, 9):
                player.act(f"Rome {number}", f"Carthage {number}", 1)
                player.act(f"Carthage {number}", f"Rome {number}", 6)
        player.go_on("Artillery")
        player.go_on("Melee", 4, 3, 3, 4)
        player.go_on("End")
    phone.sees("Turn 2")
    commands = [entry["command"] for entry in player.table.log()]
    made = [command["type"].removeprefix("mwan.") for command in commands if command.get("ship")]
    assert made == ["ram"] * 3 + ["rake"] + ["grapple"] * 2 + ["artillery"] * 6 + ["melee"] * 2
    assert [command["bank"] for command in commands if "bank" in command] == ["starboard"]
    assert [command["corvus"] for command in commands if "corvus" in command] == [True, True]


def test_backing_off_drift_capture_and_the_score_take_none(seat, server):
    table = Table(server)
    table.send("mwan.current", dice={"current": 1})
    player = seat(table, "rome")
    with player.budget(0):
        table.ram("rome-1", "carthage-1", 1)
        table.send("mwan.lie-still", ship="rome-2")
        table.send("mwan.mark", ship="carthage-3", track="marines", boxes=5)
        table.send("mwan.grapple", ship="rome-3", target="carthage-3", dice={"grapple": 1})
        table.send("mwan.melee", ship="rome-3", target="carthage-3", dice={"attacker": 6, "defender": 1})
        table.send("end-turn", turn=1)
        for ship, state in (("Rome 1", "Backing off"), ("Rome 2", "Drifting"), ("Carthage 3", "Captured")):
            player.phone.tile_says(ship, state)
        expect(player.phone.page.get_by_role("group", name="Fleet and score")).to_contain_text("Rome 2 pts")
        table.send("end-turn", turn=2)
        player.phone.tile_says("Rome 1", '6"')


def test_a_run_of_attacks_from_the_flank_in_black_ships_takes_two_each(seat, server):
    rows = [{"count": 3, "type": "trireme", "seamanship": 3}]
    player = seat(Table(server, body={"ruleset": "black-ships", "sides": [{"squadrons": [{"ships": rows}]}] * 2}))
    with player.budget(2 * 2 + 1):
        player.phone.tap("Attack")
        player.act("Red 1", "Blue 1", 4, 3)
        player.act("Blue 2", "Red 2", 4, 3)
    with player.budget(1 + 2):
        player.phone.tap("Flank")
        player.act("Red 3", "Blue 3", 4, 3)
    entries = player.has_entered(*["black-ships.combat"] * 3)
    assert [entry["command"]["flank"] for entry in entries] == [False, False, True]


def test_runs_of_volleys_and_rams_in_all_at_sea_take_two_each(seat, server):
    player = seat(ready_made(server, "all-at-sea"))
    with player.budget(2 * 2 + 1):
        player.phone.tap("Shoot")
        player.act("Gondor 2", "Umbar 1", *[1] * 4)
        player.act("Umbar 1", "Gondor 1", *[1] * 4)
    with player.budget(2 * 1 + 1):
        player.phone.tap("Ram")
        player.act("Gondor 1", "Umbar 2", 1, 1)
    volley, _, ram = player.has_entered("all-at-sea.shoot", "all-at-sea.shoot", "all-at-sea.ram")
    assert (volley["command"]["count"], volley["command"]["target_profile"]) == (4, "corsair")
    assert ram["command"]["inches"] == 4


def test_six_like_duels_take_eight_and_one_undo(seat, server):
    table = ready_made(server, "all-at-sea")
    table.send("all-at-sea.grapple", ship="gondor-1", target="umbar-2")
    before = [table.ship(id)["models"] for id in ("gondor-1", "umbar-2")]
    player = seat(table, "gondor")
    phone = player.phone
    with player.budget(8):
        phone.tap("Fight", phone.tile("Gondor 1"), "6", "Fight × 6")
        player.roll(*[6, 1, 6] * 4, *[1, 6, 1] * 2)
        duels = player.has_entered(*["all-at-sea.fight"] * 6)
    assert {(duel["command"]["profile"], duel["command"]["target_profile"]) for duel in duels} == {
        ("human_sailor", "corsair")
    }
    if player.real:
        expect(phone.result).to_contain_text("4 × Gondor wins. 1 slain. · 2 × Umbar wins. Nobody is hurt.")
    with player.budget(1):
        phone.tap("Undo")
        player.has_entered(*["void"] * 6)
    assert [table.ship(id)["models"] for id in ("gondor-1", "umbar-2")] == before


def test_among_240_ships_a_ram_takes_six_and_any_ship_opens_in_four(seat, server):
    player = seat(Table(server, squadrons=10), "rome")
    phone = player.phone
    with player.budget(6):
        phone.tap("Ram", phone.tile("Rome 100"))
        phone.key_in(117)
        player.roll(3)
        expect(phone.result).to_contain_text("Rome 100 rams Carthage 117")
    # Her neighbours are in view in the picker, which starts at the last target.
    with player.budget(2):
        phone.tap(phone.tile("Rome 101"), "Carthage 118")
        player.roll(3)
        expect(phone.result).to_contain_text("Rome 101 rams Carthage 118")
    with player.budget(1):
        phone.tap("Undo")
        player.has_entered("mwan.ram", "mwan.ram", "void")
    assert player.table.ship("carthage-118")["hull"] == 6
    phone.tap("Ram")

    for number in (117, 11):
        with player.budget(4):
            phone.tap("Find")
            phone.key_in(number)
            expect(phone.page.get_by_role("heading", name=f"Carthage {number}", exact=True)).to_be_visible()
        phone.tap("Fleet")
    with player.budget(2):
        with player.budget(1):
            phone.tap(phone.tile("Rome 120"))
            expect(phone.page.get_by_role("heading", name="Rome 120")).to_be_visible()
        phone.tap("Hull box 1")
        wait_until(lambda: player.table.ship("rome-120")["hull"] == 5)


def test_all_of_my_fires_and_melees_take_two(seat, server):
    table = Table(server)
    table.send("mwan.current", dice={"current": 1})
    for number in (1, 2):
        table.send("mwan.artillery", ship=f"carthage-{number}", target=f"rome-{number}", aim="fire", dice={"shot": 1})
    table.send("end-turn", turn=1)
    for number in (3, 4):
        table.send("mwan.grapple", ship=f"rome-{number}", target=f"carthage-{number}", dice={"grapple": 1})
    player = seat(table, "rome")
    with player.budget(2):
        player.phone.tap("To do", "Roll all")
        player.roll(*[3] * 6)
        wait_until(lambda: not [item for item in table.snapshot()["owed"] if item["command"] and item["ship"]])
    rolled = sorted(entry["command"]["type"] for entry in table.log() if entry["by"]["name"] == "Livia")
    assert [type for type in rolled if type != "mwan.first-move"] == ["mwan.fire"] * 2 + ["mwan.melee"] * 2


def test_all_of_my_shore_rolls_take_two(seat, server):
    table = ready_made(server, "black-ships")
    for side in ("athens", "corinth"):
        table.send("black-ships.command-points", side=side, dice={"command": 3})
    table.send(BOOKS["black-ships"].page["sealed_bids"], bids={"athens": 1, "corinth": 0})
    for number in (9, 10):
        table.send("black-ships.inshore", ship=f"athens-{number}")
    player = seat(table, "athens")
    with player.budget(2):
        player.phone.tap("To do", "Roll all")
        player.roll(6, 6)
        player.has_entered(*["black-ships.grounding"] * 2)
