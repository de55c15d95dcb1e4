"""A player at a shared battle loses the signal. Every ship has 6 hull boxes and 6 of marines."""

import pytest


@pytest.fixture
def marcus(new_phone, table):
    phone = new_phone().join(table.code("rome"), "Marcus")
    phone.use_real_dice()
    # A ship's speed comes from the phone's engine, which has therefore arrived.
    phone.tile_says("Rome 1", '6"')
    return phone


def entries_of(name, table):
    """Each one's action and dice, as the server has them."""
    theirs = [entry for entry in table.log() if entry["by"]["name"] == name]
    return [(entry["action"], [roll["face"] for roll in entry["rolls"]]) for entry in theirs]


def test_play_goes_on_with_no_signal_and_reaches_the_server_afterwards(marcus, table):
    marcus.wifi.cut()
    marcus.link_is("Offline")
    table.ram("carthage-1", "rome-4", 2)
    marcus.attack("Rome 1", "Ram", 15, 4)
    marcus.result_is("4 damage")
    # 3 damage against the 2 boxes left sinks her, and only a 1 would drag the rammer down.
    marcus.attack("Rome 2", "Ram", 15, 3, 6)
    marcus.result_is("Sunk.")
    marcus.score_is("Rome 1 pt Carthage −1 pt")
    marcus.link_is("2 unsent")
    marcus.tile_says("Rome 4", "hull 6 of 6")
    assert entries_of("Marcus", table) == []

    marcus.wifi.restore()
    marcus.link_is("Live")
    marcus.tile_says("Rome 4", "hull 4 of 6")
    assert entries_of("Marcus", table) == [("Rome 1 rams Carthage 15", [4]), ("Rome 2 rams Carthage 15", [3, 6])]
    assert table.ship("carthage-15")["status"] == "sunk"


def test_a_reload_with_no_signal_keeps_the_battle_and_what_is_unsent_and_still_knows_the_rules(marcus, table):
    table.ram("carthage-1", "rome-4", 2)
    marcus.tile_says("Rome 4", "hull 4 of 6")
    marcus.wait_until_kept_offline()
    marcus.wifi.cut()
    marcus.attack("Rome 1", "Ram", 15, 5)
    marcus.link_is("1 unsent")

    marcus.reload()
    marcus.link_is("1 unsent")
    marcus.tile_says("Rome 4", "hull 4 of 6")
    # She has 1 box left only if the unsent ram was kept. The second die of 1 takes the rammer down with her.
    marcus.attack("Rome 2", "Ram", 15, 2, 1)
    marcus.result_is("Sunk, and the rammer is dragged under.")
    marcus.tile_says("Rome 2", "Sunk")
    marcus.link_is("2 unsent")
    assert entries_of("Marcus", table) == []

    marcus.wifi.restore()
    marcus.link_is("Live")
    assert entries_of("Marcus", table) == [("Rome 1 rams Carthage 15", [5]), ("Rome 2 rams Carthage 15", [2, 1])]
    assert [table.ship(id)["status"] for id in ("carthage-15", "rome-1", "rome-2")] == ["sunk", "afloat", "sunk"]
