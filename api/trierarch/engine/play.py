"""What a command works with: a table, and the battle around it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from .battle.state import Draft, State
from .dice import RolledDice
from .problems import AlreadyActed, Gone
from .rules import Rule
from .ships import Ship, changed_hands, on_table, side_of
from .table import Table
from .values import Json

if TYPE_CHECKING:
    from .resolution.rulebook import Rulebook


class Play(Table):
    dice: RolledDice

    def __init__(self, rulebook: Rulebook, world: State, dice: RolledDice, turn: int) -> None:
        super().__init__(dice, world.fields["settings"])
        self.rulebook = rulebook
        self.world = world
        self.state: Any = world if isinstance(world, Draft) else world.fields
        """The battle's fields, by name."""
        self.turn = turn
        """The turn that the command was made in. It governs once-a-turn and from-next-turn rules, and nothing else."""
        self.sides: list[str] = [side["id"] for side in world.fields["sides"]]
        self.action = ""
        """What is attempted, such as "Rome 37 rams Carthage 52". Set it first: a refused command is listed by it."""
        self.acts: list[str] = []
        self.fleet: list[Any] = []
        """Every ship, when the battle is only being looked at. A command reaches ships by id instead."""
        self.id_is_spent: Callable[[str], bool] = lambda id: False

    def ship(self, ship_id: str, pointer: str = "") -> Any:
        ship = self.world.ship(ship_id)
        if ship is None:
            raise Gone(pointer, f"This battle has no ship “{ship_id}”.")
        return ship

    def side(self, side_id: str) -> Any:
        return self.world.fields["sides"][self.sides.index(side_id)]

    def enemy_of(self, side_id: str) -> str:
        return self.sides[1 - self.sides.index(side_id)]

    def holder(self, ship: Ship) -> str:
        """The side that the ship now fights for."""
        return self.enemy_of(ship["side"]) if changed_hands(ship) else ship["side"]

    def name(self, ship: Ship | str) -> str:
        """Side and number together, since both fleets have a 37. Takes a ship or its id."""
        ship_id = ship if isinstance(ship, str) else ship["id"]
        return f"{self.side(side_of(ship_id))['name']} {ship_id.split('-')[1]}"

    def require_on_table(self, rule: Rule, *ships: Ship) -> None:
        for ship in ships:
            self.require(on_table(ship), rule, f"{self.name(ship)} has {ship['status']} and is out of the battle.")

    def once(self, act: str, done: bool, rule: Rule, refusal: str) -> None:
        """Refuses an act that is already done, naming the entry that did it. Call it before any other check.

        `act` is any text that is the same for the same act, such as `rome-37 ram 3`.
        """
        if done and not self.force:
            raise AlreadyActed(refusal, act)
        if done:
            self.overrule(rule, refusal)
        self.acts.append(act)

    def once_a_turn(self, turns: list[int], act: str, rule: Rule, refusal: str) -> None:
        """Adds this turn to a list of the turns in which an act was done, unless it is there already."""
        self.once(f"{act} {self.turn}", self.turn in turns, rule, refusal)
        if self.turn not in turns:
            turns.append(self.turn)
            turns.sort()

    def owe(self, ship: Ship | None, rule: Rule, text: str, command: Json, side: str | None = None) -> dict[str, Json]:
        """An item for the Owed list. The command is ready to send; give it its `turn`.

        Set `optional` on one that is the player's choice, and "Roll all" passes it over.
        """
        return {
            "ship": ship["id"] if ship else None,
            "side": self.holder(ship) if ship else side,
            "text": text,
            "rule": rule.id,
            "command": command,
            "optional": False,
        }

    def remind(self, ship: Ship | None, rule: Rule, text: str, side: str | None = None) -> dict[str, Json]:
        return self.owe(ship, rule, text, None, side)
