"""Exact odds, by running a procedure down every path that its dice can tell apart."""

from __future__ import annotations

import math
from typing import Callable, Generic, Hashable, Sequence, TypeVar, cast

from ..dice import FACES, Dice, Die
from ..problems import TooManyPaths
from ..records import Chance, Headline, Odds, OutcomeChance, Shape
from ..rules import Origin
from ..schema.shapes import written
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


def described(
    tally: Tally[Hashable],
    outcomes: dict[Hashable, object],
    shape: Shape | None,
    headlines: Sequence[tuple[str, Callable[[Json], object]]],
    origins: set[Origin],
) -> Odds:
    """`tally` counts the keys of `outcomes`."""

    def chance_of(test: Callable[[object], object]) -> Chance:
        return chance(sum([tally.weights[key] for key in tally.results if test(outcomes[key])]), tally.total)

    return {
        "outcomes": [
            OutcomeChance(outcome=written(shape, outcomes[key]) or {}, **chance(tally.weights[key], tally.total))
            for key in tally.results
        ],
        "headlines": [Headline(label=label, **chance_of(test)) for label, test in headlines],
        "origins": sorted(origins),
    }


class EnumeratedDice(Dice):
    """Runs a function again and again, answering each draw differently, until every path has been taken."""

    def __init__(self, most_paths: int | None = None) -> None:
        super().__init__()
        self.paths = 0
        self.most_paths = most_paths
        """The most different lists that `each` may give."""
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
        return self.until(state, once, finished)

    def until(self, state: T, once: Callable[[T], T], finished: Callable[[T], bool]) -> T:
        if self._depth == len(self._trail):
            endings = _endings(state, lambda before: self.tally(lambda: once(before)), finished)
            self._trail.append([endings, 0])
        return cast("T", self._follow())

    def stage(self, roll: Callable[[], T]) -> T:
        if self._depth == len(self._trail):
            results = self.tally(roll)
            self._trail.append([results, 0])
        return cast("T", self._follow())

    def each(self, count: int, roll: Callable[[int], T]) -> list[T]:
        if self._depth == len(self._trail):
            rolls = [self._tally_of(roll, index) for index in range(count)]
            self._trail.append([_together(rolls, self.most_paths), 0])
        return list(self._follow())

    def _tally_of(self, roll: Callable[[int], T], index: int) -> Tally[T]:
        return self.tally(lambda: roll(index))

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


def _together(rolls: list[Tally[T]], most: int | None) -> Tally[tuple[T, ...]]:
    """The results of independent rolls, with like results side by side."""
    kinds: list[T] = []
    for roll in rolls:
        kinds += [result for result in roll.results if result not in kinds]
    lists = 1
    for more in range(1, len(kinds)):
        lists = lists * (len(rolls) + more) // more
    if most is not None and lists > most:
        raise TooManyPaths()
    # How many have each kind of result is kept as one number, with a digit for each kind.
    base, weights, total = len(rolls) + 1, {0: 1}, 1
    for roll in rolls:
        before, weights, total = weights, {}, total * roll.total
        for result in roll.results:
            one, weight = base ** kinds.index(result), roll.weights[result]
            for counts, earlier in before.items():
                weights[counts + one] = weights.get(counts + one, 0) + earlier * weight
    together: Tally[tuple[T, ...]] = Tally(total)
    for counts in sorted(weights):
        results = [kind for place, kind in enumerate(kinds) for _ in range(counts // base**place % base)]
        together.add(tuple(results), weights[counts], total)
    return together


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
