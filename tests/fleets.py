"""A battle and some commands, for tests of everything but the rules."""

from itertools import count


def setup(ships=4, *, name="Mylae", **ship):
    """Rome and Carthage, each with two squadrons of quinqueremes: six hull boxes, and six of marines."""
    rows = [{"count": ships // 2, "type": "quinquereme", **ship}]
    squadrons = [{"name": "First", "ships": rows}, {"name": "Second", "ships": rows}]
    sides = [{"id": side, "squadrons": squadrons} for side in ("rome", "carthage")]
    return {"ruleset": "mwan", "name": name, "sides": sides}


def mark(ship="rome-1", boxes=1, **keys):
    return {"type": "mwan.mark", "ship": ship, "track": "hull", "boxes": boxes, **keys}


def ram(ship="rome-1", target="carthage-1", damage=4, **keys):
    return {"type": "mwan.ram", "ship": ship, "target": target, "dice": {"damage": damage, "swamp": 6}, **keys}


def note(text="A remark", **keys):
    return {"type": "note", "text": text, **keys}


def hulls(snapshot):
    return {ship["id"]: ship["hull"] for ship in snapshot["ships"]}


def bidding_setup():
    """Athens and Sparta, in the rule set that has sealed bids."""
    squadrons = [{"ships": [{"count": 3, "type": "trireme", "seamanship": 3}]}]
    return {"ruleset": "black-ships", "sides": [{"id": side, "squadrons": squadrons} for side in ("athens", "sparta")]}


def command_points(side, points):
    return {"type": "black-ships.command-points", "side": side, "dice": {"command": points}}


HOUSE_RULE = {"id": "house-rule", "type": "change-settings", "settings": {"roll.shot": 1}}
UNDO_HOUSE_RULE = {"type": "void", "entry_id": "house-rule"}


def misses(ships, face=6):
    """Turn after turn, every ship shoots. A 6 always misses, and a 2 misses only under `HOUSE_RULE`."""
    for turn in count(1):
        for number in range(1, ships + 1):
            for side, enemy in (("rome", "carthage"), ("carthage", "rome")):
                ends = {"ship": f"{side}-{number}", "target": f"{enemy}-{number}"}
                yield {"type": "mwan.artillery", **ends, "aim": "hull", "dice": {"shot": face}}
        yield {"type": "end-turn", "turn": turn}
