"""Runs one checked command against a state, and says what it did."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from ..battle.state import Draft, State, no_changes
from ..play import Play
from ..problems import Gone, NeedsDie, Problem, TurnNotStarted, invalid
from ..rules import Rule
from ..ruleset import Command
from ..schema.requests import dice_for, rolls_missing, seed_of
from ..schema.shapes import below, written
from ..values import Json

if TYPE_CHECKING:
    from ..resolution.rulebook import Rulebook

ENDED = Rule(
    "battle.ended",
    "The end of the battle",
    "The referee ends the battle, and nothing more happens until it is reopened.",
    "ruling",
)
ENDED_REFUSAL = "The battle has ended. The referee can reopen it."


def nothing_done(action: str, summary: str = "") -> dict[str, Json]:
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


def held_result(action: str, problem: dict[str, Json]) -> dict[str, Json]:
    return nothing_done(action, "Held for the referee.") | {"problem": problem}


class Run:
    """One attempt at a command. `result` is set if it went through, and `problem` if it did not."""

    def __init__(
        self,
        rulebook: Rulebook,
        state: State,
        request: dict[str, Json],
        fresh_seed: int,
        id_is_spent: Callable[[str], bool],
    ) -> None:
        self.request = request
        self.draft = Draft(state)
        self.play = play = Play(rulebook, self.draft, dice_for(request, fresh_seed), request["turn"])
        play.force = request["force"]
        play.id_is_spent = id_is_spent
        self.problem: Problem | None = None
        self.result: dict[str, Json] = {}
        try:
            self.result = self._done(perform(play, rulebook.commands[request["type"]], request, ""))
        except NeedsDie as problem:
            problem.extras.update({"rolls": play.dice.rolls, "steps": play.steps})
            self.problem = problem
        except Problem as problem:
            self.problem = problem

    def held(self, problem: Problem) -> dict[str, Json]:
        """The result to log in place of a refusal. It keeps the seed, so that a release rolls the same dice."""
        seed = self.play.dice.seed if rolls_missing(self.request) else self.request["seed"]
        return held_result(self.play.action, problem.body()) | {"seed": seed}

    def _done(self, outcome: Json) -> dict[str, Json]:
        play = self.play
        return {
            "action": play.action,
            "summary": play.verdict,
            "outcome": outcome,
            "rolls": play.dice.rolls,
            "steps": play.steps,
            "seed": seed_of(self.request, play.dice),
            "forced": play.forced,
            "problem": None,
            "changes": self.draft.changes(),
            "reads": self.draft.reads(),
            "acts": play.acts,
        }


def perform(play: Play, command: Command, request: dict[str, Json], pointer: str) -> Json:
    """Calls a command's function with the ships that it names, and returns the outcome as JSON."""
    page, fields = play.rulebook.command_pages[command.id], play.world.fields
    play.action = command.title
    if play.turn > fields["turn"]:
        raise TurnNotStarted(f"Turn {play.turn} has not started. The battle is on turn {fields['turn']}.")
    keys = {
        field["name"]: _bound(play, field, request[field["name"]], f"{pointer}/{field['name']}")
        for field in page["inputs"]["fields"]
    }
    if keys.get("ship") and keys["ship"] is keys.get("target"):
        raise invalid(pointer + "/target", "Choose another ship as the target.")
    play.dice.sides, play.dice.nudges = _rollers(play, keys, command.first_owner), {}
    if fields["ended"] and not command.after_the_end:
        if keys.get("ship"):
            play.action = f"{play.name(keys['ship'])}: {command.title}"
        play.require(False, ENDED, ENDED_REFUSAL)
    outcome = command.run(play, **keys)
    return written(page["outcome"], outcome) if page["outcome"] else {}


def _rollers(play: Play, keys: dict[str, Json], first_owner: bool) -> dict[str | None, str]:
    sides: dict[str | None, str] = {
        key: keys[key]["side"] if first_owner else play.holder(keys[key]) for key in ("ship", "target") if keys.get(key)
    }
    if "ship" not in sides and keys.get("side"):
        sides["ship"] = keys["side"]
    return sides


def _bound(play: Play, shape: Json, value: Json, pointer: str) -> Json:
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
