"""Fate on the phones. A captain has 2 Wounds, 2 Might and 1 Fate, which saves on 4+."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.engine.playing import BOOKS

# Strength 9 wounds Defence 4 on 3+.
BOLT = {"ship": "umbar-1", "engine": "bolt-thrower", "target": "gondor-1", "profile": "captain"}
BOLT_WOUNDS = {"hit-1": 6, "scatter-1": 6, "wound-1": 3}
WOUNDED = "Ship's captain of Gondor 1 is wounded, and has 1 Fate."
ROLLED = re.compile("Fate (saves|fails)")


@pytest.fixture
def table(server):
    table = Table(server, body=BOOKS["all-at-sea"].page["ready_made"])
    table.send("all-at-sea.grapple", ship="umbar-1", target="gondor-1")
    return table


def captain(table):
    """Gondor 1's captain on the server: the wounds that he has, and the Fate that he has spent."""
    ship = table.ship("gondor-1")
    [wounds] = [party["wounds"] for party in ship["models"] if party["profile"] == "captain"]
    return wounds, sum(ship["fate_spent"].values())


def has_no(phone, button):
    expect(phone.page.get_by_role("button", name=button)).to_have_count(0)


def umbar_fires(phone):
    phone.tap("Umbar 1", "Fire bolt thrower", "Gondor 1", "Ship's captain", "Siege shot")
    phone.roll(*BOLT_WOUNDS.values())
    expect(phone.result).to_contain_text("1 wound")


@pytest.fixture
def host(table, sit):
    table.call("PUT", "/seat/side", json={"side": "umbar"})
    phone = sit("referee", "Referee")
    phone.use_real_dice()
    return phone


def test_a_host_with_no_signal_spends_the_fate_and_might_of_a_side_on_paper(table, host):
    host.wait_until_kept_offline()
    host.set_offline()
    host.page.reload()
    umbar_fires(host)
    host.tap("Use Fate")
    host.roll(3)
    expect(host.result).to_contain_text("Fate fails.")
    host.tap("Use Might", "Fate 1: raise", "Spend 1 Might")
    expect(host.result).to_contain_text("Fate saves 1 wound.")
    host.set_offline(False)
    host.link_is("Live")
    assert (captain(table), table.ship("gondor-1")["might"]) == ((0, 1), 1)


def test_the_offer_passes_from_the_host_to_an_opponent_who_joins(table, host, sit):
    umbar_fires(host)
    expect(host.control("Use Fate")).to_be_visible()
    gondor = sit("gondor", "Beregond")
    gondor.sees(WOUNDED)
    has_no(host, "Use Fate")
    gondor.double_tap("Use Fate")
    expect(gondor.result).to_contain_text(ROLLED)
    gondor.link_is("Live")
    assert captain(table)[1] == 1
    assert [entry["command"]["type"] for entry in table.log()].count("amend") == 1


def test_fate_in_a_group_takes_a_real_die_though_the_server_rolled_the_rest(table, sit):
    gondor = sit("gondor", "Beregond")
    gondor.use_real_dice()
    volley = {"type": "all-at-sea.shoot", "ship": "umbar-1", "profile": "corsair_archer"}
    commands = [
        volley | {"target": "gondor-2", "target_profile": "elf_captain"},
        volley | {"target": "gondor-1", "target_profile": "captain"},
        volley | {"target": "gondor-1", "target_profile": "human_sailor"},
    ]
    dice = {f"{part}.{die}-1": 6 for part in (1, 2) for die in ("hit", "wound")}
    table.send("group", commands=commands, dice=dice, seed=1)
    gondor.sees("Elf captain of Gondor 2 is wounded")
    gondor.tap("Let it stand")
    gondor.sees(WOUNDED)
    gondor.tap("Use Fate")
    expect(gondor.sheet).to_contain_text(WOUNDED)
    gondor.check_accessible()
    gondor.roll(4)
    expect(gondor.result).to_contain_text("Fate saves 1 wound.")
    gondor.link_is("Live")
    assert captain(table) == (0, 1)
    rolls = {roll["name"]: roll for roll in table.log()[-1]["rolls"]}
    assert (rolls["2.defender.fate-1"]["face"], rolls["2.defender.fate-1"]["source"]) == (4, "table")
    assert rolls["3.hit-1"]["source"] != "table"

    gondor.tap("Log", "Shoot, 3 in all")
    expect(gondor.control("Use Fate")).to_contain_text("Elf captain of Gondor 2")
    gondor.check_accessible()
    gondor.tap("Use Fate")
    gondor.roll(1)
    expect(gondor.sheet).to_contain_text("Fate fails.")
    has_no(gondor, "Use Fate")


def test_fate_is_offered_among_fights_rolled_together(table, sit):
    gondor = sit("gondor", "Beregond")
    gondor.use_real_dice()
    gondor.tap("Gondor 1", "Fight on Umbar 1", gondor.sheet.get_by_text("Others with ours"), "Ship's captain: more")
    gondor.tap("How many of them: more", gondor.control("2", gondor.sheet.get_by_role("group", name="Fights like")))
    gondor.tap("Fight × 2")
    # Two Corsairs win the first, and wound the sailor and then the captain. They win the second and hurt nobody.
    gondor.roll(1, 1, 1, 6, 6, 6, 6)
    gondor.roll(1, 1, 1, 6, 6, 1, 1)
    gondor.sees(WOUNDED)
    gondor.tap("Use Fate")
    gondor.roll(4)
    expect(gondor.result).to_contain_text("Fate saves 1 wound.")
    expect(gondor.result).to_contain_text("Nobody is hurt.")
    gondor.link_is("Live")
    assert captain(table) == (0, 1)


@pytest.fixture
def last_stand(table):
    """The wounded captain is alone on his deck, with the Troll aboard."""
    table.send("all-at-sea.board", ship="umbar-1", deck="gondor-1", profile="troll")
    table.send("all-at-sea.casualties", ship="gondor-1", profile="human_sailor", count=24)
    table.send("all-at-sea.casualties", ship="gondor-1", profile="captain", wounds_only=True)


def test_the_last_defenders_fate_saves_the_ship_with_no_signal(table, last_stand, sit):
    gondor = sit("gondor", "Beregond")
    gondor.use_real_dice()
    gondor.tap("Let it stand")
    table.send("all-at-sea.siege-shot", dice=BOLT_WOUNDS, **BOLT)
    gondor.sees("Ship's captain of Gondor 1 is slain, and has 1 Fate.")
    assert table.ship("gondor-1")["status"] == "captured"
    gondor.set_offline()
    gondor.tap("Use Fate")
    gondor.roll(4)
    expect(gondor.result).to_contain_text("Fate saves 1 wound.")
    gondor.set_offline(False)
    gondor.link_is("Live")
    assert (table.ship("gondor-1")["status"], captain(table)) == ("afloat", (1, 1))


def test_fate_that_would_change_a_later_result_waits_for_the_referee_and_is_rolled_once(table, sit):
    gondor = sit("gondor", "Beregond")
    gondor.use_real_dice()
    table.send("all-at-sea.siege-shot", dice=BOLT_WOUNDS, **BOLT)
    duel = {"attacker-1": 6, "defender-1": 1, "defender-2": 1, "attacker.wound-1": 6}
    fighters = {"ship": "umbar-1", "profile": "corsair", "target": "gondor-1", "target_profile": "captain"}
    table.send("all-at-sea.fight", dice=duel, **fighters)
    gondor.sees("is slain, and has 1 Fate.")
    gondor.tap(gondor.page.get_by_role("alert").filter(has_text=WOUNDED).get_by_role("button", name="Use Fate"))
    gondor.roll(4)
    expect(gondor.result).to_contain_text("the referee must agree")
    expect(gondor.page.get_by_text(WOUNDED)).to_have_count(0)
    gondor.link_is("Live")
    table.send("release", entry_id=table.log()[-1]["id"])
    assert captain(table) == (1, 1)


def test_fate_spent_for_a_side_that_has_joined_meanwhile_is_not_accepted(table, host):
    umbar_fires(host)
    host.link_is("Live")
    host.set_offline()
    table.seat("gondor", "Beregond")
    host.tap("Use Fate")
    host.roll(4)
    expect(host.result).to_contain_text("Fate saves 1 wound.")
    host.set_offline(False)
    host.tap("See why")
    host.sees("That is for Gondor to spend.")
    assert captain(table) == (1, 0)


def test_a_referee_who_plays_no_side_is_asked_for_one_on_paper(table, sit):
    referee, umbar = sit("referee", "Referee"), sit("umbar", "Castamir")
    umbar.use_real_dice()
    umbar_fires(umbar)
    referee.sees(WOUNDED)
    has_no(umbar, "Use Fate")
    referee.tap("Use Fate")
    umbar.sees(ROLLED)
    assert captain(table)[1] == 1


def test_fate_on_one_phone_can_be_backed_out_of_and_undone(phone):
    phone.tap("Corsairs off Pelargir")
    phone.use_real_dice()
    umbar_fires(phone)
    phone.tap("Use Fate", "Close", "Use Fate")
    phone.roll(4)
    expect(phone.result).to_contain_text("Fate saves 1 wound.")
    phone.tap("Undo", "Fleet", phone.tile("Gondor 1"))
    phone.sees("Wounds 1 · Might 2 · Fate 1")
    phone.tap("Log", "Umbar 1 fires", "Use Fate")
    phone.roll(3)
    expect(phone.sheet).to_contain_text("Fate fails.")
