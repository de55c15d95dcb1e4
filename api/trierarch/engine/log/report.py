"""The after-action report: what the log, as corrected, says about the battle."""

from __future__ import annotations

from typing import TypedDict, cast

from ..battle.battle import Battle, Points
from ..records import Revision, Score, ShownCard
from ..ships import Ship, Status, changed_hands
from .history import History
from .past import course_of, turn_of, with_late, wound_back


class Moment(TypedDict):
    """A battle at some earlier point."""

    ships: list[Ship]
    cards: dict[str, ShownCard]
    score: Score


class Citation(TypedDict):
    """An entry that changed a ship's fate."""

    seq: int
    id: str
    turn: int
    action: str
    summary: str
    ship_status: Status | None


class CitedPoints(Points):
    entry: Citation | None


class Fate(TypedDict):
    ship: str
    entries: list[Citation]


class Strength(TypedDict):
    """A side's own ships by fate, and its score."""

    afloat: int
    sunk: int
    captured: int
    withdrawn: int
    score: int


class TurnEnd(TypedDict):
    turn: int
    sides: dict[str, Strength]


class Report(TypedDict):
    score: Score
    points: list[CitedPoints]
    turns: list[TurnEnd]
    fates: list[Fate]
    dice: dict[str, list[int]]


def as_it_stood(battle: Battle, history: History, turn: int) -> Moment:
    """The ships, their cards and the score at the end of a turn, with its late entries. Turn 0 is the set-up."""
    course = course_of(battle, history)
    if turn < 1:
        return _shown(wound_back(battle, course))
    ends = [place for place, entry in enumerate(course) if entry["command"]["type"] == "end-turn"]
    later = course[ends[turn - 1] :] if turn <= len(ends) else []
    return _shown(with_late(wound_back(battle, later), later[1:]))


def _shown(battle: Battle) -> Moment:
    return {"ships": battle.fleet(), "cards": battle.cards(), "score": battle.score()}


def report(battle: Battle, history: History) -> Report:
    course = course_of(battle, history)
    past = wound_back(battle, course)
    late = _late(course)
    sides = [side["id"] for side in battle.fields["sides"]]
    turns = [_strength(past, 0)]
    fates: dict[str, list[Citation]] = {}
    faces = {side: [0] * 6 for side in sides}
    for entry in course:
        if entry["command"]["type"] == "end-turn":
            turns.append(_strength(with_late(past, late.get(entry["turn"], [])), entry["turn"]))
        past.apply(entry["changes"])
        for change in entry["changes"]["ships"]:
            changed = cast("Ship", change["after"] if change["before"] else {})
            if "status" in changed or "controller" in changed:
                fates.setdefault(change["id"], []).append(_citation(entry, changed.get("status")))
        for roll in entry["rolls"]:
            if roll.get("side") in faces:
                faces[roll["side"]][roll["face"] - 1] += 1
    turns.append(_strength(past, battle.fields["turn"]))
    return {
        "score": battle.score(),
        "points": [CitedPoints(entry=_deciding(fates.get(item["ship"], [])), **item) for item in battle.points()],
        "turns": turns,
        "fates": [{"ship": ship["id"], "entries": fates[ship["id"]]} for ship in battle.fleet() if ship["id"] in fates],
        "dice": faces,
    }


def _late(course: list[Revision]) -> dict[int, list[Revision]]:
    """By turn, the entries that were made by its end and logged after it."""
    found: dict[int, list[Revision]] = {}
    ended = 0
    for entry in course:
        for turn in range(turn_of(entry), ended + 1):
            found.setdefault(turn, []).append(entry)
        if entry["command"]["type"] == "end-turn":
            ended = entry["turn"]
    return found


def _citation(entry: Revision, status: Status | None) -> Citation:
    return {
        "seq": entry["seq"],
        "id": entry["id"],
        "turn": turn_of(entry),
        "action": entry["action"],
        "summary": entry["summary"],
        "ship_status": status,
    }


def _deciding(entries: list[Citation]) -> Citation | None:
    """The entry that earned a ship's points: its last change of fate, short of a prize sailing off."""
    earning = [entry for entry in entries if entry["ship_status"] != "withdrawn"] or entries
    return earning[-1] if earning else None


def _strength(battle: Battle, turn: int) -> TurnEnd:
    scores = battle.score()["sides"]
    sides = {side: Strength(afloat=0, sunk=0, captured=0, withdrawn=0, score=scores[side]) for side in scores}
    for ship in battle.fleet():
        sides[ship["side"]]["captured" if ship["status"] != "sunk" and changed_hands(ship) else ship["status"]] += 1
    return {"turn": turn, "sides": sides}
