"""A rule set joined to its page of the catalogue: all that is needed to resolve its rules."""

from __future__ import annotations

from ..battle.commands import EVERY_BATTLE
from ..problems import NeedsDie, NotFound, invalid
from ..rules import Figures, Rule
from ..ruleset import Command, Procedure, RuleSet
from ..schema.requests import check_names, dice_for, seed_of
from ..schema.shapes import read, written
from ..table import Table
from ..values import Json, frozen
from .odds import EnumeratedDice, chance


def _joined(*records: Json) -> dict[str, Json]:
    """One record with the fields of several. Of two with one name, the earlier stands."""
    fields: list[Json] = []
    for record in records:
        taken = [field["name"] for field in fields]
        fields += [field for field in record["fields"] if field["name"] not in taken]
    return {"kind": "record", "fields": fields}


class Rulebook:
    def __init__(self, ruleset: RuleSet, page: dict[str, Json]) -> None:
        self.ruleset = ruleset
        self.page = page
        self.id = ruleset.id
        self.battles = ruleset.battles
        self.procedures = {procedure.id: procedure for procedure in ruleset.procedures}
        self.commands = {command.id: command for command in ruleset.commands + EVERY_BATTLE.commands}
        self.default_settings = {setting.id: setting.value for setting in ruleset.settings}
        self.procedure_pages = {entry["id"]: entry for entry in page["procedures"]}
        self.command_pages = {entry["id"]: entry for entry in page["commands"]}
        self._shapes: dict[tuple[str, str], Json] = {}

    def shape(self, use: str, id: str) -> Json:
        """The whole body of a procedure's `resolve` or `odds`, or of a `command` or a group's `part`."""
        if (use, id) not in self._shapes:
            keys = self.page["keys"]
            if use in ("resolve", "odds"):
                own = [self.procedure_pages[id]["inputs"]]
            else:
                own = [
                    {"fields": [{"name": "type", "kind": "text", "required": True}]},
                    self.command_pages[id]["inputs"],
                ]
            self._shapes[use, id] = _joined(*(own + [keys[name] for name in _KEYS[use]]))
        return self._shapes[use, id]

    def resolve(self, procedure_id: str, body: Json, fresh_seed: int) -> dict[str, Json]:
        procedure = self._procedure(procedure_id)
        request = read(self.shape("resolve", procedure_id), body)
        check_names(request["dice"], procedure.dice, "/dice")
        dice = dice_for(request, fresh_seed)
        table = Table(dice, request["settings"] or {})
        try:
            outcome = procedure.run(table, **self._inputs(procedure_id, request))
        except NeedsDie as problem:
            problem.extras.update({"rolls": dice.rolls, "steps": table.steps})
            raise
        return {
            "outcome": written(self.procedure_pages[procedure_id]["outcome"], outcome),
            "summary": table.verdict,
            "rolls": dice.rolls,
            "steps": table.steps,
            "seed": seed_of(request, dice),
        }

    def odds(self, procedure_id: str, body: Json, dice: EnumeratedDice | None = None) -> dict[str, Json]:
        procedure = self._procedure(procedure_id)
        request = read(self.shape("odds", procedure_id), body)
        inputs = self._inputs(procedure_id, request)
        dice = dice or EnumeratedDice()
        table = _Unexplained(dice, request["settings"] or {})
        outcomes: dict[Json, Json] = {}

        def run() -> Json:
            table.dice.nudges = {}
            outcome = procedure.run(table, **inputs)
            key = frozen(outcome)
            outcomes[key] = outcome
            return key

        tally = dice.tally(run)
        shape = self.procedure_pages[procedure_id]["outcome"]
        return {
            "outcomes": [
                {"outcome": written(shape, outcomes[key])} | chance(tally.weights[key], tally.total)
                for key in tally.results
            ],
            "headlines": [
                {"label": label}
                | chance(sum([tally.weights[key] for key in tally.results if test(outcomes[key])]), tally.total)
                for label, test in procedure.headlines
            ],
            "origins": sorted(table.origins),
        }

    def read_command(self, body: Json, use: str = "command", pointer: str = "") -> tuple[Command, dict[str, Json]]:
        """A command's declaration, and its keys as checked."""
        if type(body) is not dict:
            raise invalid(pointer, "Give a command as an object.")
        kind = body.get("type")
        if type(kind) is not str or kind not in self.commands:
            known = ", ".join([entry["id"] for entry in self.page["commands"]])
            raise invalid(pointer + "/type", f"Choose a command of this battle: {known}.")
        return self.commands[kind], read(self.shape(use, kind), body, pointer)

    def _procedure(self, procedure_id: str) -> Procedure:
        if procedure_id not in self.procedures:
            raise NotFound(f"{self.ruleset.title} has no such procedure.")
        return self.procedures[procedure_id]

    def _inputs(self, procedure_id: str, request: dict[str, Json]) -> dict[str, Json]:
        return {
            field["name"]: request[field["name"]] for field in self.procedure_pages[procedure_id]["inputs"]["fields"]
        }


_KEYS = {
    "resolve": ("dice", "settings"),
    "odds": ("settings",),
    "command": ("dice", "turn", "command"),
    "part": ("turn",),
}


class _Unexplained(Table):
    """Keeps no steps, only which origins they had, so that odds can show that they rest on a stand-in."""

    def __init__(self, dice: EnumeratedDice, settings: dict[str, Json]) -> None:
        super().__init__(dice, settings)
        self.origins: set[str] = set()

    def step(self, rule: Rule, text: str, rests_on: Figures = ()) -> None:
        self.origins.add(self._origin(rule, rests_on))
