"""Who may send which command."""

from __future__ import annotations

from ..problems import Forbidden
from ..records import Actor, CommandBody, Revision, is_live
from ..ships import Ship, changed_hands, side_of
from ..values import by_name
from .battle import Battle

REFEREE: Actor = {"seat": None, "name": "Referee", "role": "referee", "side": None, "squadrons": None}
"""The actor in a battle that lives on one phone."""


class ShipLost(Forbidden):
    """The ship was the player's until the enemy took it, perhaps after a queued command was made."""

    holdable = True


def permit(battle: Battle, actor: Actor, request: CommandBody, corrected: Revision | None) -> None:
    """Refuses a checked command that is not this seat's to send. `corrected` is what it voids or amends."""
    if actor["role"] == "referee":
        return
    if actor["role"] != "player":
        raise Forbidden("Spectators can watch but not play. Ask the referee for a player's code.")
    if (
        corrected
        and corrected["by"]["seat"] != actor["seat"]
        and not _moves_own_dice(battle, actor, request, corrected)
    ):
        raise Forbidden(f"That was entered by {corrected['by']['name']}. They or the referee can correct it.")
    # Last of all, since it can be held: nothing that is forbidden outright may reach the referee's inbox with it.
    if _uses_lost_ship(battle, actor, request):
        raise ShipLost("That ship is no longer yours.")


def _moves_own_dice(battle: Battle, actor: Actor, request: CommandBody, corrected: Revision) -> bool:
    """Whether a correction does nothing but use an `after_roll` key on dice that the player's own side rolled."""
    if request["type"] != "amend":
        return False
    kind = request["command"]["type"]
    if not is_live(corrected) or corrected["command"]["type"] != kind:
        return False
    was, now = [battle.rulebook.read_command(body)[1] for body in (corrected["command"], request["command"])]
    fields = battle.rulebook.command_pages[kind]["inputs"]["fields"]
    changed = [field for field in fields if by_name(was)[field["name"]] != by_name(now)[field["name"]]]
    if len(changed) != 1 or not changed[0].get("after_roll"):
        return False
    old, new = [by_name(keys)[changed[0]["name"]] or {} for keys in (was, now)]
    sides = {roll["name"]: roll.get("side") for roll in corrected["rolls"]}
    moved = [name for name in old | new if old.get(name, 0) != new.get(name, 0)]
    rolled_again = [name for keys in (request, now) for name in keys["dice"] or {} if name in sides]
    return not rolled_again and all(sides.get(name) == actor["side"] for name in moved)


def _uses_lost_ship(battle: Battle, actor: Actor, request: CommandBody) -> bool:
    """Raises Forbidden for whatever else is not the player's to send."""
    command = battle.rulebook.commands[request["type"]]
    if command.referee_only:
        raise Forbidden(f"“{command.title}” is for the referee.")
    if request.get("force"):
        raise Forbidden("Only the referee can go past the rules.")
    if command.id == "group":
        return True in [_uses_lost_ship(battle, actor, part) for part in request["commands"]]
    if command.id == "amend":
        return _uses_lost_ship(battle, actor, request["command"])
    if request.get("side") and request["side"] != actor["side"]:
        raise Forbidden("That is for the other side to enter.")
    squadron = request.get("squadron")
    if squadron and not _commands(actor, squadron):
        raise Forbidden("That is another player's squadron.")
    acting = ([request["ship"]] if request.get("ship") else []) + (request.get("ships") or [])
    ships = [battle.ships[id] for id in acting if id in battle.ships]
    target = battle.ship(request.get("target") or "")
    owned = all(_commands(actor, ship["squadron"]) for ship in ships) or (
        target and _commands(actor, target["squadron"])
    )
    held = all(_holds(actor, ship) for ship in ships) or (target and _holds(actor, target))
    if owned if command.first_owner else held:
        return False
    if owned:
        return True
    raise Forbidden("That ship is another player's. You can act with your own ships, or enter what is done to them.")


def _commands(actor: Actor, squadron: str) -> bool:
    """`squadrons` is None for a seat that commands its whole side."""
    squadrons = actor["squadrons"]
    return side_of(squadron) == actor["side"] if squadrons is None else squadron in squadrons


def _holds(actor: Actor, ship: Ship) -> bool:
    controller = ship["controller"]
    if controller is None or (changed_hands(ship) and side_of(controller) == ship["side"]):
        return actor["side"] != ship["side"]  # A prize of no known captor is anyone's on the side that took it.
    return _commands(actor, controller)
