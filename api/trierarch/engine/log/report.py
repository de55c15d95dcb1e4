"""The after-action report: what the log, as corrected, says about the battle."""

from __future__ import annotations

from typing import TypedDict, cast

from ..battle.battle import Battle, Points
from ..problems import NeedsHistory
from ..records import Revision, Score, ShownCard, is_live
from ..ships import Ship, Status, changed_hands
from .history import History, in_order, place_of, with_latest
from .plans import is_correction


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


def _course(battle: Battle, history: History) -> list[Revision]:
    """The entries in force, as corrected, in the order in which they take effect."""
    every = [latest for _, latest in with_latest(history)]
    if len(every) < battle.seq:
        raise NeedsHistory("This phone does not have the whole log yet.")
    return in_order({place_of(each): each for each in every if is_live(each) and not is_correction(each)})


def _start(battle: Battle, course: list[Revision]) -> Battle:
    """A copy of the battle, wound back to before these entries."""
    past = Battle(battle.rulebook, battle.fields.copy(), battle.fleet())
    for entry in reversed(course):
        past.apply(entry["changes"], "before")
    return past


def as_it_stood(battle: Battle, history: History, turn: int) -> Moment:
    """The ships, their cards and the score at the end of a turn. Turn 0 is the set-up."""
    course = _course(battle, history)
    ends = [place for place, entry in enumerate(course) if entry["command"]["type"] == "end-turn"]
    later = course if turn < 1 else course[ends[turn - 1] :] if turn <= len(ends) else []
    return _shown(_start(battle, later))


def _shown(battle: Battle) -> Moment:
    return {"ships": battle.fleet(), "cards": battle.cards(), "score": battle.score()}


def report(battle: Battle, history: History) -> Report:
    course = _course(battle, history)
    past = _start(battle, course)
    sides = [side["id"] for side in battle.fields["sides"]]
    turns = [_strength(past, 0)]
    fates: dict[str, list[Citation]] = {}
    faces = {side: [0] * 6 for side in sides}
    for entry in course:
        if entry["command"]["type"] == "end-turn":
            turns.append(_strength(past, entry["turn"]))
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


def _citation(entry: Revision, status: Status | None) -> Citation:
    return {
        "seq": entry["seq"],
        "id": entry["id"],
        "turn": entry["turn"],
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
