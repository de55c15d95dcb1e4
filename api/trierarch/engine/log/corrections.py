"""Void, amend and release. Each leaves the battle as if the mistake had never been made."""

from __future__ import annotations

from ..battle.battle import Battle
from ..battle.commands import CORRECTING
from ..battle.validation import dice_of
from ..problems import AgainstRules, AlreadyActed, Gone, NeedsHistory, TurnNotStarted, invalid
from ..schema.requests import check_names
from ..values import Json
from ..words import counted
from .attempt import ENDED, ENDED_REFUSAL, held_result, nothing_done
from .history import LIVE, History, SpentIds, place_of, standings
from .plans import Plans, is_correction
from .replay import Replay

_VERBS = {"void": "Undo", "amend": "Amend", "release": "Release"}


def correct(
    battle: Battle, history: History, entry: Json, request: dict[str, Json], fresh_seed: int
) -> dict[str, Json]:
    """The result of a correction: its net changes, and the new standing of each entry that it touches."""
    kind, by_player = request["type"], entry["by"]["role"] != "referee"
    if request["turn"] > battle.fields["turn"]:
        raise TurnNotStarted(f"Turn {request['turn']} has not started. The battle is on turn {battle.fields['turn']}.")
    chain = _chain(history, request["entry_id"])
    target, root = chain[0], chain[-1]
    if by_player and battle.fields["ended"]:
        raise AgainstRules(ENDED_REFUSAL, rule=ENDED.id)

    stretch = _stretch(history, min([link["seq"] for link in chain]))
    before = {standing["id"]: standing for _, standing in stretch}
    _check(kind, target, before[target["id"]], stretch)
    if kind == "release":
        check_names(request["dice"], dice_of(battle.rulebook, before[target["id"]]["command"]), "/dice")
    seed = fresh_seed if request["seed"] is None else request["seed"]
    replay = Replay(battle, stretch, entry, SpentIds(history), seed)
    after = {revision["id"]: revision for revision in replay.revisions}
    forced = _check_turn(root, before, after, request["force"] or kind == "release")
    if kind != "void" and root["id"] in replay.refusals:
        raise replay.refusals[root["id"]]

    action = f"{_VERBS[kind]}: {before[target['id']]['action']}"
    if kind == target["command"]["type"] == "void" and len(chain) == 2 and target["status"] == "applied":
        action = f"Restore: {before[root['id']]['action']}"
    links = [link["id"] for link in chain]
    revised = [
        _notice(before[revision["id"]], revision)
        for revision in replay.revisions
        if revision["id"] not in links
        and any(revision[key] != before[revision["id"]][key] for key in ("status", "outcome"))
    ]
    others = [item for item in revised if item["by"]["seat"] != entry["by"]["seat"] and item["verdict_changed"]]
    if by_player and others:
        detail = f"This would change “{others[0]['action']}” by {others[0]['by']['name']}, so the referee must agree."
        return held_result(action, AgainstRules(detail, rule=CORRECTING.id, revised=revised).body())

    result = nothing_done(action, "Dismissed." if before[target["id"]]["status"] == "held" else "Undone.")
    result["outcome"] = {}
    now = None if kind == "void" and target is root else after.get(root["id"])
    if now and now["status"] in LIVE:
        result.update({key: now[key] for key in ("summary", "outcome", "rolls", "steps", "seed", "forced")})
        result["summary"] = ("Restored. " if kind == "void" else "") + result["summary"]
    elif now and now["status"] == "held" and kind == "void":
        result["summary"] = "Held for the referee again."
    held = len([item for item in revised if item["status"] == "held"])
    if held:
        result["summary"] += f" {counted(held, 'later entry waits', 'later entries wait')} for the referee."
    return result | {
        "forced": forced or result["forced"],
        "changes": replay.changes,
        "revised": revised,
        "revisions": replay.revisions,
    }


def _chain(history: History, entry_id: str) -> list[Json]:
    """The entry, the one that it corrects, and so on down to an ordinary entry."""
    chain: list[Json] = []
    while not chain or is_correction(chain[-1]):
        found = history.find(chain[-1]["command"]["entry_id"] if chain else entry_id)
        if chain and chain[-1]["status"] == "held" and (found is None or found["seq"] >= chain[-1]["seq"]):
            return chain  # It was held for naming an entry that was not there. It can only be dismissed.
        if found is None:
            raise Gone("/entry_id", "This battle has no such entry.")
        chain.append(found)
    return chain


def _stretch(history: History, first: int) -> list[tuple[Json, Json]]:
    """Entries and their standings back to `first`, and further back to any entry that was released since."""
    stretch, moved = [], []
    for entry, standing in standings(history):
        stretch.append((entry, standing))
        moved += [each for each in entry.get("revisions", ()) if place_of(each) != each["seq"]]
        if entry["seq"] <= first:
            first = min([first] + [each["seq"] for each in moved if place_of(each) >= first])
            if entry["seq"] <= first:
                return stretch
    raise NeedsHistory("This phone does not have enough of the log to work that out.")


def _check(kind: str, target: Json, standing: Json, stretch: list[tuple[Json, Json]]) -> None:
    if kind == "amend" and (is_correction(target) or target["command"]["type"] == "end-turn"):
        raise invalid("/entry_id", "A correction or the end of a turn cannot be amended. Undo it instead.")
    if kind == "void" and standing["status"] == "voided":
        void: Json = Plans([entry for entry, _ in stretch]).voids[target["id"]]
        raise AlreadyActed(f"{void['by']['name']} has already undone that.", entry_id=void["id"])
    if kind == "amend" and standing["status"] == "voided":
        raise AgainstRules("That entry was undone. Restore it before amending it.", rule=CORRECTING.id)
    if kind == "release" and standing["status"] != "held":
        raise AgainstRules("That entry is not held.", rule=CORRECTING.id)
    if kind == "release" and is_correction(target):
        corrected = [
            entry
            for entry, _ in stretch
            if entry["id"] == target["command"]["entry_id"] and entry["seq"] < target["seq"]
        ]
        if not corrected:
            raise Gone("/entry_id", "That corrects an entry that this battle did not have. Dismiss it instead.")
        if target["command"]["type"] != "void":
            now = next(now for entry, now in stretch if entry is corrected[0])
            _check(target["command"]["type"], corrected[0], now, stretch)


def _check_turn(root: Json, before: dict[str, Json], after: dict[str, Json], force: bool) -> bool:
    """Refuses to take back the end of a turn that has been played past. Returns whether that was forced."""
    voided = root["id"] in after and after[root["id"]]["status"] == "voided"
    if root["command"]["type"] != "end-turn" or not voided:
        return False
    later = [
        standing
        for standing in before.values()
        if standing["turn"] > root["turn"] and standing["status"] in LIVE and not is_correction(standing)
    ]
    if later and not force:
        count = counted(len(later), "entry", "entries")
        raise AgainstRules(
            f"Play has gone on since. First undo the {count} after turn {root['turn']}.", rule=CORRECTING.id
        )
    return bool(later)


def _notice(before: Json, after: Json) -> dict[str, Json]:
    """A later entry that the correction altered, with what it said before."""
    was = {key: before[key] for key in ("status", "summary", "outcome")}
    changed = before["summary"] != after["summary"] or (before["status"] in LIVE) != (after["status"] in LIVE)
    now = {key: after[key] for key in ("seq", "id", "by", "action", "status", "summary", "outcome")}
    return now | {"was": was, "verdict_changed": changed}
