"""Runs one checked command against a state, and says what it did."""

from __future__ import annotations

from typing import Callable

from ..battle.dispatch import CorePlay, perform
from ..battle.drafts import Draft
from ..battle.state import State, no_changes
from ..problems import NeedsDie, Problem
from ..records import CommandBody, ProblemBody, Result
from ..resolution.rulebook import Rulebook
from ..schema.requests import dice_for, rolls_missing, seed_of
from ..values import Values


def nothing_done(action: str, summary: str = "") -> Result:
    """The result of an entry that has had no effect."""
    return {
        "action": action,
        "summary": summary,
        "outcome": None,
        "rolls": [],
        "steps": [],
        "seed": None,
        "forced": False,
        "problem": None,
        "changes": no_changes(),
        "reads": {"ships": [], "battle": []},
        "acts": [],
    }


def held_result(action: str, problem: ProblemBody) -> Result:
    return nothing_done(action, "Held for the referee.") | {"problem": problem}


class Attempt:
    """`problem` is set if the command was refused, and `result()` is then what to log in its place."""

    def __init__(
        self,
        rulebook: Rulebook,
        state: State,
        request: CommandBody,
        fresh_seed: int,
        id_is_spent: Callable[[str], bool],
    ) -> None:
        self.request = request
        self.draft = Draft(state)
        turn = request["turn"] or state.fields["turn"]
        self.play = play = CorePlay(rulebook, self.draft, dice_for(request, fresh_seed), turn)
        play.force = request["force"]
        play.id_is_spent = id_is_spent
        self.problem: Problem | None = None
        self._outcome: Values = {}
        try:
            self._outcome = perform(play, rulebook.commands[request["type"]], request, "")
        except NeedsDie as problem:
            problem.extras.update({"rolls": play.dice.rolls, "steps": play.steps})
            self.problem = problem
        except Problem as problem:
            self.problem = problem

    def is_idle(self) -> bool:
        """Whether it went through and changed nothing, so that it cannot count twice."""
        return not self.problem and not self.play.dice.rolls and self.draft.changes() == no_changes()

    def result(self) -> Result:
        play = self.play
        if self.problem:
            # It keeps the seed, so that a release rolls the same dice, and its reads, to know when to try again.
            seed = play.dice.seed if rolls_missing(self.request) else self.request["seed"]
            return held_result(play.action, self.problem.body()) | {"seed": seed, "reads": self.draft.reads()}
        return {
            "action": play.action,
            "summary": play.verdict,
            "outcome": self._outcome,
            "rolls": play.dice.rolls,
            "steps": play.steps,
            "seed": seed_of(self.request, play.dice),
            "forced": play.forced,
            "problem": None,
            "changes": self.draft.changes(),
            "reads": self.draft.reads(),
            "acts": play.acts,
        }
