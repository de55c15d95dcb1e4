"""A user's program, which test_typed_consumers.py checks with mypy and then runs. It is given a server's URL."""

import sys
from typing import assert_type

from trierarch.client import Client, Problem
from trierarch.client.types import Command, Entry, MwanShip

client = Client(sys.argv[1])
assert_type(client.resolve("mwan", "ram", hull=3, dice={"damage": 1})["outcome"]["sunk"], bool)
assert_type(client.odds("mwan", "ram", hull=3)["headlines"][0]["fraction"], str)

fleet = [{"ships": [{"count": 2, "type": "trireme"}]}]
battle = client.create_battle("mwan", [{"id": side, "squadrons": fleet} for side in ("rome", "carthage")])
snapshot = battle.snapshot()
assert snapshot["ruleset"] == "mwan"
assert_type(snapshot["ships"], list[MwanShip])
hulls = {ship["id"]: ship["hull"] for ship in snapshot["ships"]}
assert_type(hulls, dict[str, int])

owed: list[Command] = [each["command"] for each in snapshot["owed"] if each["command"]]
print("Owed:", battle.send(owed[0])["command"]["type"])

actions = battle.actions(squadron="rome-s1")
ready: list[Command] = [action["command"] for action in actions if action["kind"] == "ready"]
examples: list[Command] = [action["example"] for action in actions]
assert ready and all(command in examples for command in ready)
assert {action["ship"] for action in actions} == {"rome-1", "rome-2"}

battle.command("adjust", ship="carthage-2", set={"hull": 1})
(ram,) = [action for action in battle.actions("rome-1") if action["command"]["type"] == "mwan.ram"]
assert ram["kind"] == "targeted"
assert_type(ram["targets"], list[str])
cases = battle.odds_by_target(ram["command"])["cases"]
sinking = [sum(each["probability"] for each in case["outcomes"] if each["outcome"]["sunk"]) for case in cases]
best = cases[sinking.index(max(sinking))]
(target,) = best["targets"]
assert battle.odds_by_target(ram["command"], [target])["cases"] == [best]
odds = battle.odds("mwan.ram", ship="rome-1", target=target)
print(f"Odds of sinking {target}:", next(fate["fraction"] for fate in odds["fates"] if fate["ship"] == target))

trial = battle.preview("mwan.ram", ship="rome-1", target=target, dice={"damage": 6, "swamp": 6})
assert trial["outcome"] and assert_type(trial["outcome"]["sunk"], bool)
battle.send({**ram["command"], "target": target, "dice": {"damage": 6, "swamp": 6}})
try:
    battle.send(ram["example"])
except Problem as problem:
    print("Again:", assert_type(problem.body["code"], str))
battle.command("end-battle")


def show(entry: Entry) -> None:
    if entry["command"]["type"] == "mwan.ram" and entry["outcome"]:
        assert_type(entry["outcome"]["sunk"], bool)
        print(entry["command"]["ship"], "sinks" if entry["outcome"]["sunk"] else "holes", entry["command"]["target"])
    for change in entry["changes"]["ships"]:
        if change["after"] and "hull" in change["after"]:
            hulls[change["id"]] = change["after"]["hull"]


for event in battle.follow(after=0):
    if event.name == "score" and event.data["result"]:
        print("Won by", event.data["result"]["winner"])
    elif event.name == "entry":
        show(event.data)
        if event.data["command"]["type"] == "end-battle":
            break

print("Hulls:", *hulls.values())
print("At the start:", *(ship["hull"] for ship in battle.turn(0)["ships"]))
print("Lost:", *(fate["ship"] for fate in battle.report()["fates"]))
