"""The ships that a command might be aimed at."""

from __future__ import annotations

from typing import Callable, Sequence, TypeVar

from ..battle.dispatch import CorePlay
from ..records import CommandBody
from ..ships import on_table
from ..values import Values
from .cases import Cases
from .trial import Trial

T = TypeVar("T")


def on_side(view: CorePlay, side: str) -> list[str]:
    """The ships on the table that now fight for a side."""
    return [ship["id"] for ship in view.fleet if on_table(ship) and view.holder(ship) == side]


def aimed_at(view: CorePlay, command: CommandBody, ids: Sequence[str]) -> list[str]:
    """For each target, the ship that the command would in effect be aimed at."""
    target_as = view.rulebook.commands[command["type"]].target_as
    if not target_as:
        return list(ids)
    own = command["ship"]
    aims = [target_as(view, view.ship(id))["id"] for id in ids]
    # No ship may be her own target, though another of her body may be, by force.
    return [id if own in (id, aim) else aim for id, aim in zip(ids, aims)]


def ask_of_targets(cases: Cases, command: Values, ids: Sequence[str], ask: Callable[[Trial], T]) -> list[T]:
    """What `ask` says of the command with each of these as its `target`. An id may come more than once."""
    distinct = sorted(set(ids))
    answers = dict(zip(distinct, cases.answers(distinct, lambda id: command | {"target": id}, ask)))
    return [answers[id] for id in ids]
