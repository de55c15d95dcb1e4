"""Runs a command on drafts that are thrown away, and notes what it read."""

from __future__ import annotations

from typing import Iterator, TypeVar, cast

from ..battle.battle import Battle
from ..battle.dispatch import CorePlay, run_command
from ..battle.drafts import Draft
from ..dice import RolledDice
from ..problems import NeedsDie, Problem
from ..records import CommandBody
from ..rules import Figures, Origin, Rule
from ..ships import Ship
from ..values import Json, Values, by_name, copied

T = TypeVar("T")


class _WatchedShip(dict[str, Json]):
    """A ship that notes which of her fields are read. Looking through them all counts as reading them all."""

    read: set[str]
    plain: Values

    def __getitem__(self, key: str) -> Json:
        self.read.add(key)
        return super().__getitem__(key)

    def get(self, key: str, default: Json = None) -> Json:
        self.read.add(key)
        return super().get(key, default)

    def setdefault(self, key: str, default: Json = None) -> Json:
        self.read.add(key)
        return super().setdefault(key, default)

    def copy(self) -> Values:
        return {key: self[key] for key in self.plain}

    def __iter__(self) -> Iterator[str]:
        return iter(self.copy())

    def __or__(self, other: Json) -> Json:
        return self.copy() | other

    def items(self) -> Json:
        return self.copy().items()

    def values(self) -> Json:
        return self.copy().values()


class _Unexplained(CorePlay):
    """Keeps no steps, only which origins they had."""

    origins: set[Origin]

    def step(self, rule: Rule, text: str, rests_on: Figures = ()) -> None:
        self.origins.add(self._origin(rule, rests_on))


class Trial:
    """One checked command. Over all its runs, it gathers what was read, field by field for the `watched` ship."""

    def __init__(self, battle: Battle, request: CommandBody, watched: str | None = None) -> None:
        self.battle = battle
        self.request = request
        self.command = battle.rulebook.commands[request["type"]]
        self.watched = watched
        self.watched_fields: set[str] = set()
        self.origins: set[Origin] = set()
        self._drafts_read: list[set[str]] = [set(), set()]
        self.draft = Draft(battle)
        """The latest run's."""

    def run(self, dice: RolledDice) -> object:
        """The outcome, as the command's function gives it."""
        self.draft = draft = Draft(self.battle)
        if self.watched:
            stored = by_name(self.battle.ships[self.watched])
            ship = _WatchedShip(copied(stored))
            ship.read, ship.plain = self.watched_fields, stored
            draft.put(self.watched, cast("Ship", ship))
        play = _Unexplained(self.battle.rulebook, draft, dice, self.request["turn"] or self.battle.fields["turn"])
        play.force, play.origins = self.request["force"], self.origins
        try:
            return run_command(play, self.command, self.request, "")
        finally:
            reads = draft.reads()
            self._drafts_read[0].update(reads["ships"])
            self._drafts_read[1].update(reads["battle"])

    def refusal(self) -> Problem | None:
        """Why the rules refuse the command before its first die, if they do."""
        try:
            self.run(RolledDice({}, None))
        except NeedsDie:
            return None
        except Problem as problem:
            return problem
        return None

    def all_else_read(self) -> list[Json]:
        """The ships but the watched one, and the battle's fields, that any run read."""
        ships, fields = self._drafts_read
        others = [self.battle.ship(id) for id in ships if id != self.watched]
        return others + [by_name(self.battle.fields)[key] for key in fields]
