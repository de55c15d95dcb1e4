"""Asks one question about many ships, and works it out only for those that the command could tell apart."""

from __future__ import annotations

import json
from typing import Callable, Generic, Hashable, Sequence, TypeVar

from ..battle.battle import Battle
from ..battle.validation import checked
from ..ships import changed_hands
from ..values import Json, Values, by_name, frozen
from .trial import Trial

T = TypeVar("T")


def ids_in(value: Json, battle: Battle) -> set[str]:
    """The ships that a value mentions, as a key, a string or a word of one."""
    return {word for word in json.dumps(value).replace('"', " ").split() if word in battle.ships}


class _Case(Generic[T]):
    def __init__(self, answer: T, mentioned: set[str]) -> None:
        self.answer = answer
        self.mentioned = mentioned
        """Ships that the command met in some other way, as when they are grappled. Each is a case of its own."""


class Cases:
    """Two ships are one case if they agree in every field that the command read, and it met neither in another way.

    It keeps what it learns of the ships, so the battle must not change while it is in use.
    """

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._likenesses: dict[tuple[str, ...], dict[str, int]] = {}
        """By fields and then by ship, a number that ships share if they agree in those fields."""
        self._numbers: dict[Hashable, int] = {}

    def answers(self, ids: Sequence[str], command_for: Callable[[str], Values], ask: Callable[[Trial], T]) -> list[T]:
        """For each ship, what `ask` says of the command that names her. An answer must not depend on her name."""
        known: dict[tuple[str, ...], dict[int, _Case[T]]] = {}
        named = ids_in(command_for(""), self.battle)
        return [(self._find(known, id) or self._solve(known, named, id, command_for(id), ask)).answer for id in ids]

    def _find(self, known: dict[tuple[str, ...], dict[int, _Case[T]]], id: str) -> _Case[T] | None:
        for fields, cases in known.items():
            case = cases.get(self._likeness(id, fields))
            if case and id not in case.mentioned:
                return case
        return None

    def _solve(
        self,
        known: dict[tuple[str, ...], dict[int, _Case[T]]],
        named: set[str],
        id: str,
        command: Values,
        ask: Callable[[Trial], T],
    ) -> _Case[T]:
        trial = Trial(self.battle, checked(self.battle.rulebook, command), id)
        answer = ask(trial)
        case = _Case(answer, named | ids_in([trial.all_else_read(), answer], self.battle))
        if id not in case.mentioned:
            is_late = (trial.request["turn"] or self.battle.fields["turn"]) < self.battle.fields["turn"]
            ignored = set(() if is_late else self.battle.rulebook.battles.beside_the_point)
            fields = tuple(sorted(trial.watched_fields - ignored))
            known.setdefault(fields, {})[self._likeness(id, fields)] = case
        return case

    def _likeness(self, id: str, fields: tuple[str, ...]) -> int:
        found = self._likenesses.setdefault(fields, {})
        if id not in found:
            ship = self.battle.ships[id]
            # Her side is part of her id, so it can be read without a trace.
            allegiance = [ship["side"], changed_hands(ship)]
            values = _anonymous(frozen(allegiance + [by_name(ship).get(field) for field in fields]), id)
            found[id] = self._numbers.setdefault(values, len(self._numbers))
        return found[id]


def _anonymous(value: Hashable, id: str) -> Hashable:
    """A frozen value, with a mark wherever a ship's own id stood."""
    if type(value) is tuple:
        return tuple([_anonymous(item, id) for item in value])
    if type(value) is str and id in value:
        return " ".join(["\0" if word == id else word for word in value.split(" ")])
    return value
