"""Who may send which command."""

from __future__ import annotations

from typing import cast

from ..problems import Forbidden
from ..records import Actor, CommandBody, FieldShape, Revision, is_live
from ..ships import Ship, changed_hands, side_of
from ..values import by_name, without
from .battle import Battle
from .moved_dice import moved_dice, parts_of, spender

REFEREE: Actor = {"seat": None, "name": "Referee", "role": "referee", "side": None, "squadrons": None}
"""The actor in a battle that lives on one phone."""
ACTING = ("ship", "ships")
"""The keys of a command that name who acts. A seat that may send it may do so with any ship under another key."""


class ShipLost(Forbidden):
    """The ship was the player's until she was taken or handed over, perhaps after a queued command was made."""

    holdable = True


def speaks_for(actor: Actor, side: str | None) -> bool:
    """Whether the seat is trusted with a side's secrets. A referee who plays has only their own side's."""
    if actor["side"] is None:
        return actor["role"] == "referee"
    return actor["side"] == side


def chooses_for(actor: Actor, side: str | None) -> bool:
    """Whether the seat may spend what is a side's own. A referee who plays may too, while that side has no seat."""
    return speaks_for(actor, side) or (actor["role"] == "referee" and side not in actor.get("seated_sides", [side]))


def permit(battle: Battle, actor: Actor, request: CommandBody, corrected: Revision | None) -> None:
    """Refuses a checked command that is not this seat's to send. `corrected` is what it voids or amends."""
    if speaks_for(actor, None):
        return
    if actor["role"] == "spectator":
        raise Forbidden("Spectators can watch but not play. Ask the referee for a player's code.")
    swayed = corrected and _swayed(battle, actor, request, corrected)
    if corrected and not swayed and not may_correct(actor, corrected):
        raise Forbidden(f"That was entered by {corrected['by']['name']}. They or the referee can correct it.")
    objection = _moves_their_dice(battle, actor, request, corrected)
    is_concerned = swayed and may_sway(battle, actor, swayed, in_group=swayed is not corrected)
    if not is_concerned or request["force"] or request["command"].get("force"):
        objection = objection or _objection(battle, actor, request)
    if objection:
        raise objection


def may_send(battle: Battle, actor: Actor, request: CommandBody) -> bool:
    """Whether `permit` lets a command through, other than a correction. Keys that the command lacks are no bar."""
    return speaks_for(actor, None) or (actor["role"] != "spectator" and _objection(battle, actor, request) is None)


def may_sway(battle: Battle, actor: Actor, entry: Revision, *, in_group: bool = False) -> bool:
    """Whether an entry is the seat's concern, so that it may spend on it. The entry may have cost it the ship."""
    if may_send(battle, actor, cast("CommandBody", without(entry["command"], ("force",)))):
        return True
    if battle.rulebook.commands[entry["command"]["type"]].referee_only:
        return False
    changed = [change["id"] for change in entry["changes"]["ships"]]
    named = [by_name(entry["command"]).get(key) or "" for key in ("ship", "target")]
    if in_group and actor["side"] in [side_of(id) for id in named]:
        # The group's other parts may have struck a teammate's ships.
        changed = [id for id in changed if id in named]
    return any(ship and commands_squadron(actor, ship["squadron"]) for ship in [battle.ship(id) for id in changed])


def may_correct(actor: Actor, entry: Revision) -> bool:
    return actor["role"] == "referee" or (actor["role"] == "player" and entry["by"]["seat"] == actor["seat"])


def plays_side(actor: Actor, side: str | None) -> bool:
    return actor["role"] == "referee" or (actor["role"] == "player" and actor["side"] == side)


def commands_squadron(actor: Actor, squadron: str) -> bool:
    """`squadrons` is None for a seat that commands its whole side."""
    squadrons = actor["squadrons"]
    return plays_side(actor, side_of(squadron)) if squadrons is None else squadron in squadrons


def holds(actor: Actor, ship: Ship) -> bool:
    controller = ship["controller"]
    if controller is None or (changed_hands(ship) and side_of(controller) == ship["side"]):
        # A prize of no known captor is anyone's on the side that took it.
        return actor["role"] == "referee" or (actor["role"] == "player" and actor["side"] != ship["side"])
    return commands_squadron(actor, controller)


def _was_handed_over(actor: Actor, ship: Ship) -> bool:
    former = actor.get("former_squadrons") or ()
    return ship["squadron"] in former or ship["controller"] in former


def _swayed(battle: Battle, actor: Actor, request: CommandBody, corrected: Revision) -> Revision | None:
    """The entry, or the part of a group, if a correction only moves the seat's own dice in it or makes its choice."""
    if request["type"] != "amend" or not is_live(corrected):
        return None
    amended, rolled = request["command"], [roll["name"] for roll in corrected["rolls"]]
    if any(name in rolled for keys in (request, amended) for name in keys.get("dice") or {}):
        return None
    parts, bodies = parts_of(corrected), amended["commands"] if amended["type"] == "group" else [amended]
    if amended["type"] != corrected["command"]["type"] or len(parts) != len(bodies):
        return None
    changed: list[tuple[Revision, CommandBody, CommandBody, FieldShape]] = []
    for part, body in zip(parts, bodies):
        was, now = [battle.rulebook.read_command(each)[1] for each in (part["command"], body)]
        if was["type"] != now["type"] or (part is not corrected and was["turn"] != now["turn"]):
            return None
        fields = battle.rulebook.command_pages[now["type"]]["inputs"]["fields"]
        changed += [
            (part, was, now, each) for each in fields if by_name(was)[each["name"]] != by_name(now)[each["name"]]
        ]
    return changed[0][0] if len(changed) == 1 and _is_own_change(battle, actor, *changed[0]) else None


def _is_own_change(
    battle: Battle, actor: Actor, entry: Revision, was: CommandBody, now: CommandBody, field: FieldShape
) -> bool:
    if field.get("chosen_by"):
        return chooses_for(actor, spender(battle, now, field["chosen_by"], entry))
    if not field.get("after_roll"):
        return False
    rolls = {roll["name"]: roll for roll in entry["rolls"]}
    old, new = [by_name(keys)[field["name"]] or {} for keys in (was, now)]
    moved = [name for name in old | new if old.get(name, 0) != new.get(name, 0)]
    return all(name in rolls and chooses_for(actor, rolls[name].get("side")) for name in moved)


def _moves_their_dice(
    battle: Battle, actor: Actor, request: CommandBody, corrected: Revision | None
) -> Forbidden | None:
    """A command must leave the other side's dice where that side has put them."""

    def theirs(command: CommandBody) -> list[tuple[str, str, str, int]]:
        return [move for move in moved_dice(battle, command, corrected) if not chooses_for(actor, move[0])]

    if request["type"] == "void":
        # Undoing a whole entry gives back all that was spent on it. Undoing their amendment would only move the dice.
        is_theirs = corrected and corrected["command"]["type"] == "amend" and corrected["by"]["seat"] != actor["seat"]
        was, now = theirs(corrected["command"]) if corrected and is_theirs and is_live(corrected) else [], []
    else:
        was, now = theirs(corrected["command"]) if corrected else [], theirs(request)
    if was == now:
        return None
    lost = [move for move in was if move not in now]
    owner = _side_name(battle, (lost or now)[0][0])
    if lost:
        return Forbidden(f"{owner} has paid to sway that entry, and only {owner} can change that.")
    return Forbidden(f"That is for {owner} to spend. You can sway only your own side's dice.")


def _side_name(battle: Battle, side: str) -> str:
    return next((each["name"] for each in battle.fields["sides"] if each["id"] == side), "The other side")


def _oversteps(battle: Battle, actor: Actor, request: CommandBody) -> Forbidden | None:
    """Why a referee who plays may not send a command: it would make the other side's choice for it."""
    command = battle.rulebook.commands[request["type"]]
    if command.id == battle.rulebook.battles.sealed_bids:
        return Forbidden("You play a side, so you cannot enter both bids. Seal your own, and they will seal theirs.")
    side = side_of(request.get("ship") or "")
    if command.owners_choice and not chooses_for(actor, side):
        return Forbidden(f"You play a side, so that is for {_side_name(battle, side)} to choose.")
    return None


def _objection(battle: Battle, actor: Actor, request: CommandBody) -> Forbidden | None:
    """Why a seat with a side may not send a command. It is returned, since cards ask this a thousand times."""
    command = battle.rulebook.commands[request["type"]]
    is_player = actor["role"] == "player"
    if is_player and command.referee_only:
        return Forbidden(f"“{command.title}” is for the referee.")
    if is_player and request.get("force"):
        return Forbidden("Only the referee can go past the rules.")
    if command.id == "group":
        found = [each for each in [_objection(battle, actor, part) for part in request["commands"]] if each]
        # A lost ship can be held, and nothing that is forbidden outright may reach the referee's inbox with it.
        found = [each for each in found if not each.holdable] or found
        return found[0] if found else None
    if command.id == "amend":
        return _objection(battle, actor, request["command"])
    if not is_player:
        return _oversteps(battle, actor, request)
    if request.get("side") and not plays_side(actor, request["side"]):
        return Forbidden("That is for the other side to enter.")
    squadron = request.get("squadron")
    if squadron and not commands_squadron(actor, squadron):
        return Forbidden("That is another player's squadron.")
    acting = ([request["ship"]] if request.get("ship") else []) + (request.get("ships") or [])
    ships = [ship for ship in [battle.ship(id) for id in acting] if ship]
    target = battle.ship(request["target"]) if request.get("target") else None
    if not command.first_owner and (all(holds(actor, ship) for ship in ships) or (target and holds(actor, target))):
        return None
    if all(commands_squadron(actor, ship["squadron"]) for ship in ships) or (
        target and commands_squadron(actor, target["squadron"])
    ):
        named = ships + ([target] if target else [])
        taken = [ship["id"] for ship in named if commands_squadron(actor, ship["squadron"]) and not holds(actor, ship)]
        return None if command.first_owner else ShipLost("That ship is no longer yours.", lost=taken)
    others = [ship for ship in ships if not holds(actor, ship)]
    for lost in (others, [target] if target else []):
        if lost and all(_was_handed_over(actor, ship) for ship in lost):
            name = f"{_side_name(battle, lost[0]['side'])} {lost[0]['number']}"
            return ShipLost(f"{name} has been handed to another player.")
    return Forbidden("That ship is another player's. You can act with your own ships, or enter what is done to them.")
