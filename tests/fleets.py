"""A battle and some commands, for tests of everything but the rules."""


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
