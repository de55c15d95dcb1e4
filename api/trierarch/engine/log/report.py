"""The after-action report: what the log, as corrected, says about the battle."""

from __future__ import annotations

from ..battle.battle import Battle
from ..problems import NeedsHistory
from ..ships import changed_hands
from ..values import Json
from .history import LIVE, History, in_order, place_of, standings
from .plans import is_correction

_FATE_FIELDS = ("status", "controller")


def _course(battle: Battle, history: History) -> list[Json]:
    """The entries in force, as they stand, in the order in which they take effect."""
    every = [standing for _, standing in standings(history)]
    if len(every) < battle.seq:
        raise NeedsHistory("This phone does not have the whole log yet.")
    return in_order({place_of(each): each for each in every if each["status"] in LIVE and not is_correction(each)})


def _start(battle: Battle, course: list[Json]) -> Battle:
    """A copy of the battle, wound back to before these entries."""
    past = Battle(battle.rulebook, dict(battle.fields), battle.fleet())
    for standing in reversed(course):
        past.apply(standing["changes"], "before")
    return past


def as_it_stood(battle: Battle, history: History, turn: int) -> dict[str, Json]:
    """The ships, their cards and the score at the end of a turn. Turn 0 is the set-up."""
    course = _course(battle, history)
    ends = [place for place, standing in enumerate(course) if standing["command"]["type"] == "end-turn"]
    later = course if turn < 1 else course[ends[turn - 1] :] if turn <= len(ends) else []
    return _shown(_start(battle, later))


def as_launched(battle: Battle, history: History) -> dict[str, Json]:
    """The same, with every ship as it first came on to the table, reinforcements too."""
    course = _course(battle, history)
    fresh = _start(battle, course)
    for standing in course:
        for change in standing["changes"]["ships"]:
            if change["before"] is None:
                fresh.put(change["id"], change["after"])
    return _shown(fresh)


def _shown(battle: Battle) -> dict[str, Json]:
    return {"ships": battle.fleet(), "cards": battle.cards(), "score": battle.score()}


def report(battle: Battle, history: History) -> dict[str, Json]:
    course = _course(battle, history)
    past = _start(battle, course)
    sides = [side["id"] for side in battle.fields["sides"]]
    turns = [_strength(past, 0)]
    fates: dict[str, Json] = {}
    faces = {side: [0] * 6 for side in sides}
    for standing in course:
        if standing["command"]["type"] == "end-turn":
            turns.append(_strength(past, standing["turn"]))
        past.apply(standing["changes"])
        for change in standing["changes"]["ships"]:
            if change["before"] and any(field in change["after"] for field in _FATE_FIELDS):
                fates.setdefault(change["id"], []).append(_citation(standing, change["after"].get("status")))
        for roll in standing["rolls"]:
            if roll.get("side") in faces:
                faces[roll["side"]][roll["face"] - 1] += 1
    turns.append(_strength(past, battle.fields["turn"]))
    return {
        "score": battle.score(),
        "points": [item | {"entry": _deciding(fates.get(item["ship"], []))} for item in battle.points()],
        "turns": turns,
        "fates": [{"ship": ship["id"], "entries": fates[ship["id"]]} for ship in battle.fleet() if ship["id"] in fates],
        "dice": faces,
    }


def _citation(standing: Json, status: str | None) -> dict[str, Json]:
    return {key: standing[key] for key in ("seq", "id", "turn", "action", "summary")} | {"ship_status": status}


def _deciding(entries: list[Json]) -> Json:
    """The entry that earned a ship's points: its last change of fate, short of a prize sailing off."""
    earning = [entry for entry in entries if entry["ship_status"] != "withdrawn"] or entries
    return earning[-1] if earning else None


def _strength(battle: Battle, turn: int) -> dict[str, Json]:
    """Each side's own ships by fate, and its score."""
    scores = battle.score()["sides"]
    sides = {side: {"afloat": 0, "sunk": 0, "captured": 0, "withdrawn": 0, "score": scores[side]} for side in scores}
    for ship in battle.fleet():
        sides[ship["side"]]["captured" if ship["status"] != "sunk" and changed_hands(ship) else ship["status"]] += 1
    return {"turn": turn, "sides": sides}
