"""Exact odds for a command, by running it down every path of its dice from the battle as it stands."""

from __future__ import annotations

from typing import Callable, Hashable, Sequence, TypeVar, cast

from ..battle.battle import Battle
from ..battle.commands import CORRECTIONS
from ..battle.validation import checked
from ..dice import Die, RolledDice
from ..problems import Problem, TooManyPaths, below, invalid
from ..records import CommandBody, Roll
from ..resolution.odds import EnumeratedDice, Tally, chance, described
from ..ships import Status
from ..values import Json, Values, frozen
from .cases import Cases
from .records import BattleOdds, CommandOdds, FateChance, OddsByTarget, RefusedTarget, TargetCase
from .targets import aimed_at, ask_of_targets, on_side
from .trial import Trial

T = TypeVar("T")

MOST_PATHS = 10_000
"""For one request about two ships at a time. A path that reads more ships, or runs a group, counts as several."""
_WORK_A_PATH = 8
"""What running a command costs, where copying a ship for it costs 1, and so does a path through one of its stages."""


class _BattleDice(EnumeratedDice):
    """With as much of `RolledDice` as a command may look at. A moved die shows as moved all the way, to be paid for."""

    def __init__(self, most_paths: int) -> None:
        super().__init__(most_paths)
        self.rolls: list[Roll] = []
        self._rolled_by: dict[Tally[Json], list[Roll]] = {}
        self.work_left = most_paths * (1 + _WORK_A_PATH + 2)

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise TooManyPaths()

    def tally(self, run: Callable[[], T]) -> Tally[T]:
        def counted() -> T:
            self.spend(1)
            return run()

        return super().tally(counted)

    def _follow(self) -> Json:
        """A stage is run on the first path that reaches it, and later paths must pay for its moved dice too."""
        stage = self._trail[self._depth][0]
        if self.nudges and stage not in self._draws.values():
            rolled = self._rolled_by.setdefault(stage, list(self.rolls))
            self.rolls.extend([roll for roll in rolled if roll not in self.rolls])
        return super()._follow()

    def draw(self, dice: Sequence[Die], chart: tuple[T, ...], combine: Callable[[T, T], T] | None) -> T:
        for die in dice if self.nudges else ():
            name, face = self.prefix + die.name, 1 if self.nudges.get(die.name, 0) > 0 else 6
            if not any(roll["name"] == name for roll in self.rolls):
                self.rolls.append(Roll(name=name, label="", face=face, source="app", read_as=self.nudged(die, face)))
        return super().draw(dice, chart, combine)


def command_odds(battle: Battle, command: Json, most_paths: int = MOST_PATHS) -> BattleOdds:
    """It raises any refusal that the command could meet."""
    return BattleOdds(seq=battle.seq, **_odds(Trial(battle, _unrolled(battle, command, "")), _BattleDice(most_paths)))


def odds_by_target(
    battle: Battle, command: Values, targets: Sequence[str] | None = None, most_paths: int = MOST_PATHS
) -> OddsByTarget:
    """The odds of a command that lacks its `target`, against each of these ships, or else each enemy on the table."""
    view, dice = battle.view(), _BattleDice(most_paths)
    request = _lacking_target(battle, command)
    ship = view.ship(request["ship"], "/command/ship")
    if targets is None:
        first_owner = battle.rulebook.commands[request["type"]].first_owner
        targets = on_side(view, view.enemy_of(ship["side"] if first_owner else view.holder(ship)))
    for index, id in enumerate(targets):
        view.ship(id, below("/targets", index))
    numbers: dict[Hashable, int] = {}

    def numbered(odds: CommandOdds) -> tuple[int, CommandOdds]:
        return numbers.setdefault(frozen(odds), len(numbers)), odds

    def ask(trial: Trial) -> tuple[int, CommandOdds] | None:
        odds = _odds_or_refusal(trial, dice)
        return None if isinstance(odds, Problem) else numbered(odds)

    answer: OddsByTarget = {"seq": battle.seq, "cases": [], "refused": []}
    cases: dict[tuple[int, str | None], TargetCase] = {}
    aims = aimed_at(view, request, targets)
    for target, aim, found in zip(targets, aims, ask_of_targets(Cases(battle), command, aims, ask)):
        if found is None:
            # A refusal names its ships, so it is not shared.
            alone = _odds_or_refusal(Trial(battle, request | {"target": target}, target), dice)
            if isinstance(alone, Problem):
                answer["refused"].append(RefusedTarget(target=target, problem=alone.body()))
                continue
            aim, found = target, numbered(alone)
        number, odds = found
        struck = aim if aim != target and any(fate["ship"] is None for fate in odds["fates"]) else None
        if (number, struck) not in cases:
            case = cases[number, struck] = TargetCase(targets=[], **odds)
            case["fates"] = [fate | {"ship": fate["ship"] or struck} for fate in odds["fates"]]
            answer["cases"].append(case)
        cases[number, struck]["targets"].append(target)
    return answer


def _unrolled(battle: Battle, command: Json, pointer: str) -> CommandBody:
    request = checked(battle.rulebook, command, pointer)
    if request["type"] in CORRECTIONS:
        raise invalid(pointer + "/type", "A correction has no odds. Preview it instead.")
    if request["dice"] or request["seed"] is not None:
        key = "dice" if request["dice"] else "seed"
        raise invalid(f"{pointer}/{key}", f"Odds are for dice that have yet to be rolled. Leave out “{key}”.")
    return request


def _lacking_target(battle: Battle, command: Values) -> CommandBody:
    if "target" in command:
        raise invalid("/command/target", "Leave the target out of the command, and list any in “targets”.")
    page = battle.rulebook.command_pages.get(command["type"]) if type(command.get("type")) is str else None
    keys = [field["name"] for field in page["inputs"]["fields"]] if page else []
    if page and not ("ship" in keys and "target" in keys):
        raise invalid("/command/type", f"“{page['title']}” is not one ship's action against a target.")
    return _unrolled(battle, command | {"target": battle.fleet()[0]["id"]}, "/command")


def _odds_or_refusal(trial: Trial, dice: _BattleDice) -> CommandOdds | Problem:
    try:
        return _odds(trial, dice)
    except TooManyPaths:
        raise
    except Problem as problem:
        return problem


def _odds(trial: Trial, dice: _BattleDice) -> CommandOdds:
    battle, parts = trial.battle, len(trial.request.get("commands") or ()) or 1
    outcomes: dict[Hashable, object] = {}

    def run() -> tuple[Hashable, tuple[tuple[str, Status], ...]]:
        dice.rolls, dice.prefix, dice.caption = [], "", ""
        outcome = trial.run(cast("RolledDice", dice))
        touched = trial.draft.touched
        dice.spend(parts * _WORK_A_PATH + len(touched))
        key = frozen(outcome)
        outcomes[key] = outcome
        now = [(id, ship["status"]) for id, ship in touched.items() if ship and id in battle.ships]
        return key, tuple(sorted([(id, status) for id, status in now if status != battle.ships[id]["status"]]))

    both = dice.tally(run)
    by_outcome: Tally[Hashable] = Tally(both.total)
    by_fate: Tally[tuple[str, Status]] = Tally(both.total)
    for key, fates in both.results:
        by_outcome.add(key, both.weights[key, fates], both.total)
        for fate in fates:
            by_fate.add(fate, both.weights[key, fates], both.total)
    shape = battle.rulebook.command_pages[trial.command.id]["outcome"]
    # The watched ship comes first, so that like targets have like lists whatever their numbers.
    in_order = sorted(by_fate.results, key=lambda fate: (fate[0] != trial.watched, fate))
    return CommandOdds(
        fates=[
            FateChance(
                ship=None if id == trial.watched else id, status=to, **chance(by_fate.weights[id, to], both.total)
            )
            for id, to in in_order
        ],
        **described(by_outcome, outcomes, shape, trial.command.headlines, trial.origins),
    )
