"""Exact odds, by running a procedure down every path that its dice can tell apart."""

from __future__ import annotations

import math
from typing import Callable, Generic, Hashable, Sequence, TypeVar, cast

from ..dice import FACES, Dice, Die
from ..records import Chance
from ..values import Json

T = TypeVar("T")


def _euclid(one: int, other: int) -> int:
    while other:
        one, other = other, one % other
    return one


gcd = cast("Callable[[int, int], int]", getattr(math, "gcd", _euclid))


def _lcm(one: int, other: int) -> int:
    return one if one % other == 0 else one * other // gcd(one, other)


def chance(weight: int, total: int) -> Chance:
    """A probability as an exact fraction and as the nearest float, worked out alike in both runtimes."""
    common = gcd(weight, total)
    shift = 4 * (len(hex(total)) - len(hex(weight))) + 60
    bits = (weight << shift) // total
    while bits >= 1 << 54:
        bits, shift = bits >> 1, shift - 1
    return {"fraction": f"{weight // common}/{total // common}", "probability": math.ldexp((bits + 1) >> 1, 1 - shift)}


class Tally(Generic[T]):
    """Whole-number weights by result, in the order first met, out of one total."""

    def __init__(self, total: int = 1) -> None:
        self.total = total
        self.results: list[T] = []
        self.weights: dict[T, int] = {}

    def add(self, result: T, weight: int, total: int) -> None:
        if self.total % total:
            scale = _lcm(self.total, total) // self.total
            self.total *= scale
            self.weights = {key: earlier * scale for key, earlier in self.weights.items()}
        if result not in self.weights:
            self.results.append(result)
            self.weights[result] = 0
        self.weights[result] += weight * (self.total // total)


class EnumeratedDice(Dice):
    """Runs a function again and again, answering each draw differently, until every path has been taken."""

    def __init__(self) -> None:
        super().__init__()
        self.paths = 0
        self._trail: list[list[Json]] = []
        """For each draw on the present path: its Tally, and the index of the result taken."""
        self._depth = 0
        self._draws: dict[Hashable, Tally[Json]] = {}

    def tally(self, run: Callable[[], T]) -> Tally[T]:
        """The weight of each hashable result of `run`."""
        outer = self._trail, self._depth
        trail: list[list[Json]] = []
        tally: Tally[T] = Tally()
        while True:
            self._trail, self._depth = trail, 0
            self.paths += 1
            result = run()
            weight = total = 1
            for branches, taken in trail:
                weight *= branches.weights[branches.results[taken]]
                total *= branches.total
            tally.add(result, weight, total)
            while trail and trail[-1][1] + 1 == len(trail[-1][0].results):
                trail.pop()
            if not trail:
                self._trail, self._depth = outer
                return tally
            trail[-1][1] += 1

    def draw(self, dice: Sequence[Die], chart: tuple[T, ...], combine: Callable[[T, T], T] | None) -> T:
        if self._depth == len(self._trail):
            key = (chart, combine, tuple([self.nudges.get(die.name, 0) for die in dice]))
            if key not in self._draws:
                self._draws[key] = self._spread(dice, chart, combine)
            self._trail.append([self._draws[key], 0])
        return cast("T", self._follow())

    def repeat(self, name: str, state: T, once: Callable[[T], T], finished: Callable[[T], bool]) -> T:
        if self._depth == len(self._trail):
            endings = _endings(state, lambda before: self.tally(lambda: once(before)), finished)
            self._trail.append([endings, 0])
        return cast("T", self._follow())

    def _follow(self) -> Json:
        branches, taken = self._trail[self._depth]
        self._depth += 1
        return branches.results[taken]

    def _spread(self, dice: Sequence[Die], chart: tuple[T, ...], combine: Callable[[T, T], T] | None) -> Tally[T]:
        spread: Tally[T] = Tally()
        for face in FACES:
            spread.add(chart[self.nudged(dice[0], face) - 1], 1, 6)
        if combine:
            for die in dice[1:]:
                before, spread = spread, Tally()
                for result in before.results:
                    for face in FACES:
                        reading = chart[self.nudged(die, face) - 1]
                        spread.add(combine(result, reading), before.weights[result], before.total * 6)
        return spread


def _endings(start: T, one_round: Callable[[T], Tally[T]], finished: Callable[[T], bool]) -> Tally[T]:
    """Where a repeated round ends up, from each state's one-round odds. A round that changes nothing is left out."""
    rounds: dict[T, Tally[T] | None] = {}
    height: dict[T, int] = {}
    order: list[T] = []
    scale = 1
    stack = [start]
    while stack:
        state = stack[-1]
        if state not in rounds:
            rounds[state] = None if finished(state) else _moving_on(one_round(state), state)
        odds = rounds[state]
        onward = odds.results if odds else []
        unseen = [after for after in onward if after not in rounds]
        if unseen:
            stack.extend(unseen)
        elif stack.pop() not in height:
            height[state] = 1 + max([height[after] for after in onward]) if odds else 0
            scale = _lcm(scale, odds.total) if odds else scale
            order.append(state)

    # With this much to share out, every division on the longest path is exact.
    endings: Tally[T] = Tally(scale ** height[start])
    shares = {start: endings.total}
    for state in reversed(order):
        odds = rounds[state]
        if odds is None:
            endings.add(state, shares[state], endings.total)
            continue
        unit = shares[state] // odds.total
        for after in odds.results:
            shares[after] = shares.get(after, 0) + unit * odds.weights[after]
    return endings


def _moving_on(odds: Tally[T], state: T) -> Tally[T]:
    if state in odds.weights:
        odds.total -= odds.weights.pop(state)
        odds.results.remove(state)
    return odds
