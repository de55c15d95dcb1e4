"""A battle at the end of an earlier turn, with each late entry counted in the turn that it was made in.

No rule runs again. A late entry's changes are laid over the ships as they then stood, so the past agrees with the log.
"""

from __future__ import annotations

from typing import Annotated, TypedDict, cast

from ..battle.battle import Battle
from ..fields import Field
from ..problems import NeedsHistory, TurnNotStarted
from ..records import Revision, Score, is_live
from ..ships import Ship
from ..values import Json, by_name, without
from .history import History, in_order, place_of, with_latest
from .plans import is_correction


class PastTurn(TypedDict):
    """A battle at the end of a turn, as corrected, with a late entry counted in its own turn."""

    ships: Annotated[list[Ship], Field(doc="By side, then by number.")]
    score: Annotated[Score, Field(doc="By the house rules of the time.")]


def past_turn(battle: Battle, history: History, turn: int) -> PastTurn:
    now = battle.fields["turn"]
    if turn > now:
        raise TurnNotStarted(f"Turn {turn} has not started. The battle is on turn {now}.")
    past = battle if turn == now else at_end_of(battle, history, turn)
    return {"ships": past.fleet(), "score": past.score()}


def at_end_of(battle: Battle, history: History, turn: int) -> Battle:
    """Turn 0 is the set-up."""
    course = course_of(battle, history)
    if turn < 1:
        return wound_back(battle, course)
    ends = [place for place, entry in enumerate(course) if entry["command"]["type"] == "end-turn"]
    later = course[ends[turn - 1] :] if turn <= len(ends) else []
    return with_late(wound_back(battle, later), later[1:])


def course_of(battle: Battle, history: History) -> list[Revision]:
    """The entries in force, as corrected, in the order in which they take effect."""
    every = [latest for _, latest in with_latest(history)]
    if len(every) < battle.seq:
        raise NeedsHistory("This phone does not have the whole log yet.")
    return in_order({place_of(each): each for each in every if is_live(each) and not is_correction(each)})


def wound_back(battle: Battle, course: list[Revision]) -> Battle:
    """A copy of the battle from before these entries, which are the last of its course."""
    past = Battle(battle.rulebook, battle.fields.copy(), battle.fleet())
    for entry in reversed(course):
        past.apply(entry["changes"], "before")
    return past


def turn_of(entry: Revision) -> int:
    """A group may be entered now for parts that were all made earlier."""
    parts = entry["command"]["commands"] if entry["command"]["type"] == "group" else [entry["command"]]
    return max([part.get("turn") or entry["turn"] for part in parts])


def with_late(past: Battle, later: list[Revision]) -> Battle:
    """`past` is the battle as a turn was ended. The result also has those of the `later` entries made by then."""
    late = [entry for entry in later if turn_of(entry) <= past.fields["turn"]]
    if not late:
        return past
    whole = Battle(past.rulebook, past.fields.copy(), past.fleet())
    for entry in late:
        if all(whole.ship(change["id"]) or not change["before"] for change in entry["changes"]["ships"]):
            _lay_over(whole, entry)
    return whole


def _lay_over(battle: Battle, entry: Revision) -> None:
    for change in entry["changes"]["ships"]:
        ship, before, after = by_name(battle.ship(change["id"]) or {}), change["before"], change["after"]
        if after is not None:
            # What sank or took her is told whole, though it was helped by damage of a later turn.
            is_whole = before is None or "status" in after
            battle.put(change["id"], cast("Ship", ship | after if is_whole else _merged(ship, before, after)))
    fields = entry["changes"]["battle"]
    before, after = without(fields["before"], ("turn",)), without(fields["after"], ("turn",))
    by_name(battle.fields).update(_merged(by_name(battle.fields), before, after))


def _merged(value: Json, before: Json, after: Json) -> Json:
    """`value`, changed in the way that `before` became `after`."""
    if before == after:
        return value
    kinds = {type(each) for each in (value, before, after)}
    if value == before or len(kinds) > 1:
        return after
    if type(value) is int:
        return max(0, value + after - before)
    if type(value) is dict:
        kept = {key: each for key, each in value.items() if key in after or key not in before}
        changed = [key for key in after if key not in before or before[key] != after[key]]
        return kept | {key: _merged(value.get(key), before.get(key), after[key]) for key in changed}
    return _merged_list(value, before, after) if type(value) is list else after


def _merged_list(items: list[Json], before: list[Json], after: list[Json]) -> list[Json]:
    if len(items) == len(before) == len(after):
        return [_merged(items[index], before[index], after[index]) for index in range(len(items))]
    gone, come = _less(before, after), _less(after, before)
    # A record that was altered, and that a later turn had put there, stays out.
    strangers = len([item for item in _less(gone, items) if type(item) is dict])
    return _less(items, gone) + come[strangers:]


def _less(items: list[Json], taken: list[Json]) -> list[Json]:
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return left
