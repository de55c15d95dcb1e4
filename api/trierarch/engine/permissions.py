"""Who may send which command."""

from __future__ import annotations

from .battle import Battle
from .problems import Forbidden
from .ships import changed_hands, side_of
from .values import Json

REFEREE = {"seat": None, "name": "Referee", "role": "referee", "side": None, "squadrons": None}
"""The actor in a battle that lives on one phone."""


class ShipLost(Forbidden):
    """The ship was the player's until the enemy took it, perhaps after a queued command was made."""

    holdable = True


def permit(battle: Battle, actor: Json, request: dict[str, Json]) -> None:
    """Refuses a checked command that is not this seat's to send."""
    if actor["role"] == "referee":
        return
    if actor["role"] != "player":
        raise Forbidden("Spectators can watch but not play. Ask the referee for a player's code.")
    command = battle.rulebook.commands[request["type"]]
    if command.referee_only:
        raise Forbidden(f"“{command.title}” is for the referee.")
    if request.get("force"):
        raise Forbidden("Only the referee can go past the rules.")
    if command.id == "group":
        for part in request["commands"]:
            permit(battle, actor, part)
    elif command.id == "amend":
        permit(battle, actor, request["command"])
    else:
        _permit_ships(battle, actor, request)


def _permit_ships(battle: Battle, actor: Json, request: dict[str, Json]) -> None:
    if request.get("side") and request["side"] != actor["side"]:
        raise Forbidden("That is for the other side to enter.")
    if request.get("squadron") and not _commands(actor, request["squadron"]):
        raise Forbidden("That is another player's squadron.")
    acting = ([request["ship"]] if request.get("ship") else []) + (request.get("ships") or [])
    ships = [battle.ships[id] for id in acting if id in battle.ships]
    target = battle.ship(request.get("target") or "")
    if all(_holds(actor, ship) for ship in ships) or (target and _holds(actor, target)):
        return
    if all(_commands(actor, ship["squadron"]) for ship in ships) or (target and _commands(actor, target["squadron"])):
        if battle.rulebook.commands[request["type"]].first_owner:
            return
        raise ShipLost("That ship is no longer yours.")
    raise Forbidden("That ship is another player's. You can act with your own ships, or enter what is done to them.")


def _commands(actor: Json, squadron: str) -> bool:
    """`squadrons` is None for a seat that commands its whole side."""
    squadrons = actor.get("squadrons")
    return bool(side_of(squadron) == actor["side"] if squadrons is None else squadron in squadrons)


def _holds(actor: Json, ship: Json) -> bool:
    controller = ship["controller"]
    if changed_hands(ship) and side_of(controller or ship["side"]) == ship["side"]:
        return bool(actor["side"] != ship["side"])  # A prize of no known captor is anyone's on the side that took it.
    return _commands(actor, controller)
