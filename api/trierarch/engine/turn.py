"""What a rule set says of its turn: the phases, and the advice that each has for the table."""

from __future__ import annotations

from typing import Callable, Mapping, Sequence

from .records import Owed

END = "end"
"""The id of the phase that closes every turn. The engine adds it."""


class Advice:
    """What to do now, in one sentence, with the words on its button. Make it with one of the functions below."""

    def __init__(self, text: str, label: str) -> None:
        self.text = text
        self.label = label
        self.command: Mapping[str, object] | None = None
        self.due: Sequence[Owed] = ()
        self.finishes = False
        self.sides: Sequence[str] | None = None


class Phase:
    """`advise(play, side, due)` gives an `Advice`, or None if the phase has nothing in it.

    `side` is whose go it is, in a phase that the sides take `in_turn`; otherwise it is empty. `due` is what is owed of
    the phase's `commands`. A phase in the `same_go` follows the one before it, before the other side begins either.
    """

    def __init__(
        self,
        id: str,
        title: str,
        advise: Callable[..., Advice | None],
        commands: Sequence[str],
        in_turn: bool,
        same_go: bool,
    ) -> None:
        self.id = id
        self.title = title
        self.advise = advise
        self.commands = commands
        self.in_turn = in_turn or same_go
        self.same_go = same_go


def roll_due(due: Sequence[Owed], label: str, text: str = "") -> Advice | None:
    """The rolls that are owed, if there are any. By default its sentence is the first one's."""
    if not due:
        return None
    advice = Advice(text or due[0]["text"] + (f" Then {len(due) - 1} more." if len(due) > 1 else ""), label)
    advice.command, advice.due = due[0]["command"], due
    return advice


def send(text: str, label: str, command: Mapping[str, object]) -> Advice:
    """A command that nobody owes, after which the phase has other advice or none."""
    advice = Advice(text, label)
    advice.command = command
    return advice


def finish(text: str, label: str, sides: Sequence[str] | None = None) -> Advice:
    """Play at the table, which lasts until the players say that it is over. By default both `sides` must."""
    advice = Advice(text, label)
    advice.finishes, advice.sides = True, sides
    return advice


def choose(text: str, label: str) -> Advice:
    """People must decide something first, so no command is ready."""
    return Advice(text, label)
