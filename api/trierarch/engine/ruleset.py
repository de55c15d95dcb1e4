"""How a rule set declares itself: its rules, settings, procedures and commands, and how its battles run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable, Sequence, TypeVar

from .card import Card
from .rules import Origin, Rule, Setting
from .ships import Ship, ShipOrder, SideOrder
from .values import Json

if TYPE_CHECKING:
    from .dice import Die
    from .play import Play

T = TypeVar("T")
F = TypeVar("F", bound="Callable[..., Any]")


class Procedure:
    """`run(table, *, inputs…)` returns a TypedDict. Its annotations and docstring describe it everywhere."""

    def __init__(
        self,
        id: str,
        title: str,
        run: Callable[..., Any],
        dice: Sequence[Die],
        headlines: Sequence[tuple[str, Callable[[Any], object]]],
    ) -> None:
        self.id = id
        self.title = title
        self.run = run
        self.dice = dice
        self.headlines = headlines


class Command:
    """`run(play, *, keys…)` changes ships and the battle, and returns a TypedDict or None.

    A player may send it if they hold its `ship`, its `target` or all its `ships`, or if its `side` or `squadron` is
    theirs. With none of those keys, any player may. A `first_owner` command concerns what a ship's first owner keeps
    when she is taken, so they may still send it.
    """

    def __init__(
        self,
        id: str,
        title: str,
        run: Callable[..., Any],
        dice: Sequence[Die],
        referee_only: bool,
        after_the_end: bool,
        first_owner: bool,
    ) -> None:
        self.id = id
        self.title = title
        self.run = run
        self.dice = dice
        self.referee_only = referee_only
        self.after_the_end = after_the_end
        self.first_owner = first_owner


class Battles:
    """A rule set's part in a battle. Each overrides what it needs."""

    ship: Any = Ship
    ship_order: Any = ShipOrder
    side_order: Any = SideOrder
    """Keys that a rule set adds here are kept on the battle's `sides`."""
    options: Any = None
    """A TypedDict of further keys of a new battle, which `opening` receives."""
    state: Any = None
    """A TypedDict of the battle's own fields."""
    launch_dice: Sequence[Die] = ()
    """What `launch` may roll. Each is named for its ship, as in `red-7.crew`."""
    sealed_bids: str | None = None
    """The command, with the key `bids` (points by side), that two sealed bids become."""

    def opening(self, order: dict[str, Json], sides: list[str]) -> dict[str, Json]:
        """The battle's own fields at the start."""
        return {}

    def launch(self, play: Play, order: Any) -> dict[str, Json]:
        """A new ship's `type` and own fields. A Problem's pointers start at the order."""
        return {"type": "ship"}

    def muster(self, play: Play, launched: list[tuple[Any, Any]]) -> None:
        """Sees a side's new ships together, each with its order."""

    def order_of(self, ship: Any) -> dict[str, Json]:
        """The set-up keys, beyond those of every rule set, that would launch this ship anew."""
        return {}

    def withdraw(self, play: Play, ship: Any) -> None:
        """Checks that the ship may leave, and unties it from the others."""

    def faults(self, ship: Any) -> list[tuple[str, str]]:
        """What is impossible about a ship that was set by hand or imported: each field, and why."""
        return []

    def check_bid(self, play: Play, side: str, points: int) -> None:
        """Refuses a sealed bid that the side cannot make."""

    def owed(self, play: Play) -> list[dict[str, Json]]:
        """Rolls and reminders, from `play.owe` and `play.remind`."""
        return []

    def points(self, play: Play, ship: Any) -> list[tuple[str, int, str]]:
        """What one ship's fate is worth: to which squadron (or whole side), how much, and why."""
        return []

    def card(self, play: Play, ship: Any) -> Card:
        """What a screen shows of a ship beyond its fields."""
        return Card(ship)


class RuleSet:
    def __init__(self, id: str, title: str, about: str, credit: str, commonest: Sequence[str] = ()) -> None:
        self.id = id
        self.title = title
        self.about = about
        self.credit = credit
        self.commonest = commonest
        """Procedures to list first."""
        self.rules: list[Rule] = []
        self.settings: list[Setting[Any]] = []
        self.procedures: list[Procedure] = []
        self.commands: list[Command] = []
        self.battles = Battles()
        self.templates: list[dict[str, Json]] = []
        """Squadrons for set-up: `{"title", "ships"}`."""
        self.ready_made: dict[str, Json] | None = None
        """The body of a battle to start with one tap."""

    def rule(
        self, id: str, title: str, text: str, origin: Origin = "printed", reason: str = "", source: str | None = None
    ) -> Rule:
        self.rules.append(Rule(f"{self.id}.{id}", title, text, origin, reason, source))
        return self.rules[-1]

    def setting(self, id: str, label: str, value: T, origin: Origin, reason: str, **facts: Json) -> Setting[T]:
        self.settings.append(Setting(id, label, value, origin, reason, facts))
        return self.settings[-1]

    def procedure(
        self,
        id: str,
        title: str,
        dice: Sequence[Die] = (),
        headlines: Sequence[tuple[str, Callable[[Any], object]]] = (),
    ) -> Callable[[F], F]:
        """Declares a procedure. Each headline is an event to show odds for: a label, and a test of the outcome."""

        def declare(run: F) -> F:
            self.procedures.append(Procedure(id, title, run, dice, headlines))
            return run

        return declare

    def command(
        self,
        id: str,
        title: str,
        dice: Sequence[Die] = (),
        referee_only: bool = False,
        after_the_end: bool = False,
        first_owner: bool = False,
    ) -> Callable[[F], F]:
        def declare(run: F) -> F:
            self.commands.append(
                Command(self.command_type(id), title, run, dice, referee_only, after_the_end, first_owner)
            )
            return run

        return declare

    def command_type(self, id: str) -> str:
        return f"{self.id}.{id}"
