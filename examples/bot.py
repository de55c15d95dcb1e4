"""Plays one side of any game, by the best odds: python bot.py http://127.0.0.1:8000 <that side's code>"""

import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress

from trierarch.client import Battle, Client, Problem, TrierarchError


def attacks(battle: Battle, ship: str, ours: list[str]) -> Iterator[tuple[tuple[float, float], Mapping[str, object]]]:
    """Each of a ship's attacks with its worth: the ships it should win less those it should lose, then its chance."""
    for action in battle.actions(ship):
        command = dict[str, object](action["example"])
        if target := command.pop("target", None):
            with suppress(Problem):  # Too large: a great volley at a hundred different targets.
                for case in battle.odds_by_target(command, action["targets"] or [str(target)])["cases"]:
                    gain = sum(fate["probability"] * (-1 if fate["ship"] in ours else 1) for fate in case["fates"])
                    chance = case["headlines"][0]["probability"] if case["headlines"] else 0
                    yield (gain, chance), command | {"target": case["targets"][0]}


def send(battle: Battle, command: Mapping[str, object]) -> None:
    try:
        print("{action}: {summary}".format_map(battle.send(command)))
    except Problem as problem:  # Someone else got there first.
        print(f"Refused: {problem}", file=sys.stderr)


def play_turn(battle: Battle, side: str, turn: int) -> None:
    for owed in (now := battle.snapshot())["owed"]:
        if owed["side"] == side and owed["command"] and not owed["optional"] and owed in now["owed"]:
            send(battle, owed["command"])
            now = battle.snapshot()  # One roll may settle others.
    if (rules := battle.client.ruleset(now["ruleset"]))["sealed_bids"]:
        with suppress(Problem):  # The bids may be in already.
            battle.bid(turn, side, 0)
    ours = [ship["id"] for ship in now["ships"] if (ship["controller"] or "").startswith(side + "-")]
    for ship in ours:
        worth, command = max(attacks(battle, ship, ours), key=lambda each: each[0], default=((0, 0), {}))
        if worth > (0, 0):
            send(battle, command)
    if done := [{"type": "finish-phase", "phase": phase["id"], "side": side} for phase in rules["phases"][:-1]]:
        send(battle, {"type": "group", "commands": done, "turn": turn})
    send(battle, {"type": "ready", "side": side, "turn": turn})


def play(client: Client, code: str) -> None:
    invite = client.request("POST", "/join/preview", json={"code": code}).json()
    if not invite["side"] or invite["squadron"]:
        sys.exit("Give the code of a whole side.")
    battle, played = client.join(code, "Bot"), 0
    for event in battle.follow():
        if event.name == "score" and event.data["result"]:
            print(event.data["result"]["reason"])
            break
        if event.name == "score" and event.data["turn"] > played:
            play_turn(battle, invite["side"], played := event.data["turn"])


if __name__ == "__main__":
    url, code = sys.argv[1:] if len(sys.argv) == 3 else sys.exit(__doc__)
    try:
        play(Client(url), code)
    except TrierarchError as error:
        sys.exit(str(error))
