"""Named dice. A rule draws what it needs to know, and the answer comes from the table, a seed or the enumerator."""

from __future__ import annotations

import hashlib
from typing import Callable, Iterable, Sequence, TypeVar

from .problems import Invalid, NeedsDie, below
from .records import Roll, WantedDie
from .words import spelled

T = TypeVar("T")

FACES = (1, 2, 3, 4, 5, 6)
D3 = (1, 1, 2, 2, 3, 3)


class Die:
    """A D6 with a name.

    A `#` in a name stands for a count from `first` upwards, as in `round-#.attacker`.
    In a battle, `by` is the command's key (`ship` or `target`) whose side rolls it, or None for nobody's die.
    """

    def __init__(self, name: str, label: str, by: str | None = "ship", first: int = 1) -> None:
        self.name = name
        self.label = label
        self.by = by
        self.first = first

    def numbered(self, number: int) -> Die:
        return Die(self.name.replace("#", str(number)), self.label.replace("#", str(number)), self.by)

    def several(self, count: int) -> list[Die]:
        return [self.numbered(number) for number in range(self.first, self.first + count)]

    def after(self, rolled: int, caption: str) -> Die:
        """This die, counting on from those already rolled, with a caption that says whose it is."""
        return Die(self.name, caption + self.label, self.by, self.first + rolled)

    def of(self, owner: str) -> Die:
        """This die, with a label that says which ship it is rolled for, if any."""
        return self.after(0, owner + ": ") if owner else self

    def each(self, repeat: str, first: int = 1) -> Die:
        """This die as `Dice.repeat` names it, for a procedure's declaration."""
        return Die(f"{repeat}-#.{self.name}", f"{spelled(repeat)} #: {self.label}", self.by, first)

    def within(self, prefix: str) -> Die:
        return Die(prefix + self.name, self.label, self.by, self.first)

    def answers_to(self, name: str) -> bool:
        pieces = self.name.split("#")
        for piece in pieces[:-1]:
            if not name.startswith(piece):
                return False
            count = name[len(piece) :]
            name = count.lstrip("0123456789")
            count = count[: len(count) - len(name)]
            if not count or count[0] == "0" or int(count) < self.first:
                return False
        return name == pieces[-1]


def check_names(names: Iterable[str] | None, dice: Sequence[Die], pointer: str) -> None:
    """Refuses the name of a die that is never rolled."""
    unknown = sorted([name for name in names or () if not any(die.answers_to(name) for die in dice)])
    if unknown:
        known = ", ".join([die.name for die in dice[:40]])
        detail = f"No such die is rolled here. The dice are: {known}." if dice else "No dice are rolled here."
        raise Invalid([{"pointer": below(pointer, name), "detail": detail} for name in unknown[:50]])


def digest(text: str) -> int:
    """The first eight bytes of the text's SHA-256, big-endian."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


def _add(one: int, other: int) -> int:
    return one + other


def _subtract(one: int, other: int) -> int:
    return one - other


class Dice:
    """Ask for no more than the rule needs: the enumerator branches once for each answer that can be told apart."""

    def __init__(self) -> None:
        self.prefix = ""
        self.caption = ""
        self.nudges: dict[str, int] = {}
        """Signed changes to faces, by name, made before they are read. A face stays within 1 to 6."""

    def face(self, die: Die) -> int:
        return self.read(die, FACES)

    def d3(self, die: Die) -> int:
        return self.read(die, D3)

    def at_least(self, die: Die, target: int) -> bool:
        return self.read(die, tuple([face >= target for face in FACES]))

    def at_most(self, die: Die, target: int) -> bool:
        return self.read(die, tuple([face <= target for face in FACES]))

    def read(self, die: Die, chart: tuple[T, ...]) -> T:
        """The cell of a six-cell chart that the die picks."""
        return self.draw([die], chart, None)

    def best(self, dice: Sequence[Die], chart: tuple[int, ...] = FACES) -> int:
        return self.draw(dice, chart, max) if dice else 0

    def total(self, dice: Sequence[Die], chart: tuple[int, ...] = FACES) -> int:
        return self.draw(dice, chart, _add) if dice else 0

    def passes(self, dice: Sequence[Die], target: int) -> int:
        """How many of the dice show the target or more."""
        return self.total(dice, tuple([int(face >= target) for face in FACES]))

    def margin(self, one: Die, other: Die) -> int:
        """One die less the other."""
        return self.draw([one, other], FACES, _subtract)

    def draw(self, dice: Sequence[Die], chart: tuple[T, ...], combine: Callable[[T, T], T] | None) -> T:
        """Reads each die on the chart, and combines the readings from left to right."""
        raise NotImplementedError

    def repeat(self, name: str, state: T, once: Callable[[T], T], finished: Callable[[T], bool]) -> T:
        """Goes round until finished, naming the dice `{name}-1.…`, `{name}-2.…`.

        A state is hashable. It may lead back to itself, but not to any earlier state.
        """
        prefix, caption, number = self.prefix, self.caption, 0
        while not finished(state):
            number += 1
            self.prefix, self.caption = f"{prefix}{name}-{number}.", f"{caption}{spelled(name)} {number}: "
            state = once(state)
        self.prefix, self.caption = prefix, caption
        return state

    def until(self, state: T, once: Callable[[T], T], finished: Callable[[T], bool]) -> T:
        """As `repeat`, where `once` gives each of its dice a name of its own."""
        while not finished(state):
            state = once(state)
        return state

    def stage(self, roll: Callable[[], T]) -> T:
        """Calls `roll`, which changes no ship. The odds go on once for each hashable result, however it came about."""
        return roll()

    def each(self, count: int, roll: Callable[[int], T]) -> list[T]:
        """Calls `roll` with 0, 1, 2… for several models. The odds tell apart how many had each result, and not which.

        A result is hashable, and `roll` changes no ship.
        """
        return [roll(index) for index in range(count)]

    def nudged(self, die: Die, face: int) -> int:
        return max(1, min(6, face + self.nudges.get(die.name, 0)))


class RolledDice(Dice):
    """Faces rolled at the table, with the rest from a seed, or asked for when there is none."""

    def __init__(self, faces: dict[str, int], seed: int | None) -> None:
        super().__init__()
        self.faces = faces
        self.seed = seed
        self.seeded = False
        self.rolls: list[Roll] = []
        self.sides: dict[str | None, str] = {}
        """The side behind each value of `Die.by`."""
        self.owners: dict[str | None, str] = {}
        """The name that starts a die's label, for each value of `Die.by` that has one."""
        self.ships: dict[str | None, str] = {}
        """The id of the ship behind each value of `Die.by` that has one."""

    def draw(self, dice: Sequence[Die], chart: tuple[T, ...], combine: Callable[[T, T], T] | None) -> T:
        result = chart[self._roll(dice[0]) - 1]
        if combine:
            for die in dice[1:]:
                result = combine(result, chart[self._roll(die) - 1])
        return result

    def _roll(self, die: Die) -> int:
        owner = self.owners.get(die.by, "")
        # A group's caption names the acting ship, which is one name too many for a die that has an owner.
        caption = "" if owner and self.caption == f"{self.owners.get('ship')}: " else self.caption
        name, label = self.prefix + die.name, caption + die.of(owner).label
        if name in self.faces:
            roll: Roll = {"name": name, "label": label, "face": self.faces[name], "source": "table"}
        elif self.seed is None:
            wanted: WantedDie = {"name": name, "label": label}
            if die.by in self.ships:
                wanted["ship"] = self.ships[die.by]
            raise NeedsDie(f"Roll a die for “{label}”.", die=wanted)
        else:
            roll = {"name": name, "label": label, "face": 1 + digest(f"{self.seed}:{name}") % 6, "source": "app"}
            self.seeded = True
        if die.by in self.sides:
            roll["side"] = self.sides[die.by]
        if self.nudges.get(die.name):
            roll["read_as"] = self.nudged(die, roll["face"])
        self.rolls.append(roll)
        return self.nudged(die, roll["face"])
