"""Calls a command's function, with the ships that it names in place of their ids."""

from __future__ import annotations

from typing import NotRequired, TypedDict, cast

from ..play import Play
from ..problems import Gone, TurnNotStarted, below, invalid
from ..records import BattleFields, CommandBody, Shape
from ..resolution.rulebook import Rulebook
from ..rules import Rule
from ..ruleset import Command
from ..schema.shapes import written
from ..ships import Ship
from ..values import Json, Values, by_name
from ..words import titled

ENDED = Rule(
    "battle.ended",
    "The end of the battle",
    "The referee ends the battle, and nothing more happens until it is reopened.",
    "ruling",
)
ENDED_REFUSAL = "The battle has ended. The referee can reopen it."


class CorePlay(Play[Ship, BattleFields]):
    """A `Play` as the engine's own commands see it: with the whole rulebook, and no rule set's fields."""

    rulebook: Rulebook


class _Bound(TypedDict):
    """The keys of any command that say whose it is."""

    ship: NotRequired[Ship | None]
    target: NotRequired[Ship | None]
    side: NotRequired[str | None]


def perform(play: CorePlay, command: Command, request: CommandBody, pointer: str) -> Values:
    """The command's outcome, as JSON."""
    outcome = run_command(play, command, request, pointer)
    return written(play.rulebook.command_pages[command.id]["outcome"], outcome) or {}


def run_command(play: CorePlay, command: Command, request: CommandBody, pointer: str) -> object:
    page, fields, given = play.rulebook.command_pages[command.id], play.world.fields, by_name(request)
    play.action = command.title
    if play.turn > fields["turn"]:
        raise TurnNotStarted(f"Turn {play.turn} has not started. The battle is on turn {fields['turn']}.")
    keys = {
        field["name"]: _bound(play, field, given[field["name"]], f"{pointer}/{field['name']}")
        for field in page["inputs"]["fields"]
    }
    bound = cast("_Bound", keys)
    ship = bound.get("ship")
    if ship and ship is bound.get("target"):
        raise invalid(pointer + "/target", "Choose another ship as the target.")
    play.dice.sides, play.dice.nudges = _rollers(play, bound, command.first_owner), {}
    rollers = [(role, each) for role, each in (("ship", ship), ("target", bound.get("target"))) if each]
    play.dice.ships = {role: each["id"] for role, each in rollers}
    play.dice.owners = {role: play.name(each) for role, each in rollers if play.rulebook.battles.names_dice}
    if fields["ended"] and not command.after_the_end:
        play.action = titled(command.title, [play.name(each) for each in (ship, bound.get("target")) if each])
        play.require(False, ENDED, ENDED_REFUSAL)
    return command.run(play, **keys)


def _rollers(play: CorePlay, keys: _Bound, first_owner: bool) -> dict[str | None, str]:
    """The side behind each value of `Die.by`."""
    side = keys.get("side")
    sides: dict[str | None, str] = {"ship": side} if side else {}
    for role, ship in (("ship", keys.get("ship")), ("target", keys.get("target"))):
        if ship:
            sides[role] = ship["side"] if first_owner else play.holder(ship)
    return sides


def _bound(play: CorePlay, shape: Shape, value: Json, pointer: str) -> Json:
    """The value with ships in place of their ids, and its sides and squadrons known to exist."""
    if value is None:
        return None
    kind = shape["kind"]
    if kind == "ship":
        return play.ship(value, pointer)
    if kind == "ship-id":
        play.ship(value, pointer)
    elif kind == "side" and value not in play.sides:
        raise invalid(pointer, f"Choose {play.sides[0]} or {play.sides[1]}.")
    elif kind == "squadron" and not any(squadron["id"] == value for squadron in play.state["squadrons"]):
        raise Gone(pointer, f"This battle has no squadron “{value}”.")
    elif kind == "list":
        return [_bound(play, shape["item"], item, below(pointer, index)) for index, item in enumerate(value)]
    elif kind == "map":
        return {
            _bound(play, shape["key"], key, below(pointer, key)): _bound(
                play, shape["item"], value[key], below(pointer, key)
            )
            for key in sorted(value)
        }
    elif kind == "record":
        present = [field for field in shape["fields"] if field["name"] in value]
        return {
            field["name"]: _bound(play, field, value[field["name"]], below(pointer, field["name"])) for field in present
        }
    return value
