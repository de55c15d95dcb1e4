"""A battle's score, kept up from each entry's changes, so that it costs what the entry touched.

A rule set's `points` may read anything. So what it reads for each ship is noted, and the ship is scored again when
any of that changes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, cast

from trierarch.engine.battle.battle import Battle
from trierarch.engine.battle.dispatch import CorePlay
from trierarch.engine.battle.score import Points, count_in, points_of, result_of, score_of
from trierarch.engine.dice import RolledDice
from trierarch.engine.records import BattleFields, Entry, ScoreEvent
from trierarch.engine.ships import Ship
from trierarch.engine.values import Values, by_name

_Source = tuple[Literal["ship", "field", "fleet"], str]
_FLEET: _Source = ("fleet", "")


class _WatchedFields(Mapping[str, object]):
    def __init__(self, fields: BattleFields, read: set[_Source]) -> None:
        self._fields, self._read = by_name(fields), read

    def __getitem__(self, name: str) -> object:
        self._read.add(("field", name))
        return self._fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)


class _WatchedWorld:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self.read: set[_Source] = set()
        self.fields = cast(BattleFields, _WatchedFields(battle.fields, self.read))

    def ship(self, ship_id: str) -> Ship | None:
        self.read.add(("ship", ship_id))
        return self._battle.ship(ship_id)

    def fleet(self) -> list[Ship]:
        self.read.add(_FLEET)
        return self._battle.fleet()

    def count(self) -> int:
        self.read.add(_FLEET)
        return self._battle.count()

    def for_rules(self) -> object:
        return self.fields

    def put(self, ship_id: str, ship: Ship | None) -> None:
        raise TypeError("Counting the score changes nothing.")


class _WatchedPlay(CorePlay):
    """What a `Play` would copy from its world at the start, this asks for each time."""

    world: _WatchedWorld

    @property
    def fleet(self) -> list[Ship]:
        return self.world.fleet()

    @fleet.setter
    def fleet(self, _: list[Ship]) -> None: ...

    @property
    def turn(self) -> int:
        return self.world.fields["turn"]

    @turn.setter
    def turn(self, _: int) -> None: ...

    @property
    def settings(self) -> Values:
        return self.world.fields["settings"]

    @settings.setter
    def settings(self, _: Values) -> None: ...


class RunningScore:
    """It moves `battle` on, so give it a copy of its own."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self._view = _WatchedPlay(battle.rulebook, _WatchedWorld(battle), RolledDice({}, None), battle.fields["turn"])
        self._totals: dict[str, int] = {}
        self._points: dict[str, list[Points]] = {}
        self._sources: dict[str, tuple[_Source, ...]] = {}
        self._readers: defaultdict[_Source, set[str]] = defaultdict(set)
        self._score_again(battle.ships)
        self.latest = self._event()

    def accept(self, entry: Entry) -> bool:
        """Takes the next entry. Gives whether it changed the turn, the score or the result."""
        changes, was = entry["changes"], self.latest
        self.battle.apply(changes)
        self.battle.seq = entry["seq"]
        ships, fields = [change["id"] for change in changes["ships"]], changes["battle"]["after"]
        changed: list[_Source] = [_FLEET] if ships else []
        changed += [("ship", ship_id) for ship_id in ships]
        changed += [("field", name) for name in fields]
        has_moved = self._score_again(set(ships).union(*(self._readers.get(source, ()) for source in changed)))
        unchanged = was | {"seq": entry["seq"]}
        self.latest = self._event() if has_moved or fields else unchanged
        return self.latest != unchanged

    def _score_again(self, ship_ids: Iterable[str]) -> bool:
        """Gives whether any of their points are now different."""
        has_moved, read = False, self._view.world.read
        for ship_id in ship_ids:
            for source in self._sources.pop(ship_id, ()):
                self._readers[source].remove(ship_id)
            read.clear()
            ship = self.battle.ship(ship_id)
            was, now = self._points.pop(ship_id, []), points_of(self._view, ship) if ship else []
            if now:
                self._points[ship_id] = now
            if read:
                self._sources[ship_id] = tuple(read)
            for source in read:
                self._readers[source].add(ship_id)
            if now != was:
                has_moved = True
                count_in(self._totals, was, -1)
                count_in(self._totals, now)
        return has_moved

    def _event(self) -> ScoreEvent:
        fields = self.battle.fields
        score = score_of(fields, self._totals)
        return {"seq": self.battle.seq, "turn": fields["turn"], "score": score, "result": result_of(fields, score)}
