"""Void, amend and release. Each leaves the battle as if the mistake had never been made."""

from __future__ import annotations

from ..battle.battle import Battle
from ..battle.commands import CORRECTING, UNAMENDABLE
from ..battle.dispatch import ENDED, ENDED_REFUSAL
from ..battle.validation import dice_of
from ..dice import check_names
from ..problems import AgainstRules, AlreadyActed, Gone, NeedsHistory, TurnNotStarted, invalid
from ..records import CommandBody, Entry, Revised, Revision, is_live
from ..resolution.rulebook import Rulebook
from ..values import by_name
from ..words import counted
from .attempt import held_result
from .history import History, place_of, with_latest
from .overtaking import News
from .plans import Plans, is_correction
from .repeats import other_copy
from .replay import Replay, Stretch
from .verdicts import outcome_changed, verdict_changed

_VERBS = {"void": "Undo", "amend": "Amend", "release": "Release"}
_MOST_SHOWN = 100
"""Of the entries that a held correction would change. Its problem goes into every snapshot."""


def correct(battle: Battle, history: History, entry: Entry, request: CommandBody) -> None:
    """Fills in a correction's entry: its net changes, and a new revision of each entry that it touches."""
    kind, by_player = request["type"], entry["by"]["role"] != "referee"
    if entry["turn"] > battle.fields["turn"]:
        raise TurnNotStarted(f"Turn {entry['turn']} has not started. The battle is on turn {battle.fields['turn']}.")
    chain = _chain(history, request["entry_id"])
    target, root = chain[0], chain[-1]
    if by_player and battle.fields["ended"]:
        raise AgainstRules(ENDED_REFUSAL, rule=ENDED.id)

    stretch = _stretch(history, min([link["seq"] for link in chain]))
    before = {latest["id"]: latest for _, latest in stretch}
    news = News(battle.rulebook, history, entry, request["seen"])
    _check(kind, target, before[target["id"]], stretch, request["seen"])
    if kind == "release":
        check_names(request["dice"], dice_of(battle.rulebook, before[target["id"]]["command"]), "/dice")
    replay = Replay(battle, history, stretch, entry, root, request["seed"])
    after = {revision["id"]: revision for revision in replay.revisions}
    was, now = before[root["id"]], after.get(root["id"])
    if kind == "void":
        # Undoing a restoring takes the ordinary entry back as well.
        taken = root if now and now["status"] == "voided" and was["status"] != "voided" else target
        news.refuse_void((taken, before[taken["id"]]), stretch)
    forced = _check_turn(root, before, after, request["force"] or kind == "release")
    undoes = kind == "void" or (kind == "release" and target["command"]["type"] == "void")
    # A queued amendment of an entry that was held meanwhile waits with it, as one thing for the referee.
    may_stay_held = undoes or (kind == "amend" and request["hold"] and was["status"] == "held")
    if root["id"] in replay.refusals and not may_stay_held:
        raise replay.refusals[root["id"]]

    is_superseded = _is_superseded(chain, replay.plans)
    action, summary = _headline(kind, before[target["id"]], after.get(target["id"]), was, now, is_superseded)
    # Whatever it was held for, the referee must know if applying it counts one action twice.
    copy = other_copy(battle.rulebook, was, history) if kind == "release" and target is root else None
    if copy:
        news.refuse_release(was, copy, stretch)
        summary += f" {copy['by']['name']} has entered that too, in turn {copy['turn']}, and both count."
    links = [link["id"] for link in chain]
    revised = [
        _revised(battle.rulebook, before[revision["id"]], revision)
        for revision in replay.revisions
        if revision["id"] not in links and outcome_changed(battle.rulebook, before[revision["id"]], revision)
    ]
    # Letting another seat's held entry through is only what they asked for.
    others = [
        item
        for item in revised
        if item["by"]["seat"] != entry["by"]["seat"] and item["verdict_changed"] and item["was"]["status"] != "held"
    ]
    if by_player and others:
        detail = f"This would change “{others[0]['action']}” by {others[0]['by']['name']}, so the referee must agree."
        shown = revised if len(revised) <= _MOST_SHOWN else others[:_MOST_SHOWN]
        by_name(entry).update(held_result(action, AgainstRules(detail, rule=CORRECTING.id, revised=shown).body()))
        return

    entry.update({"action": action, "summary": summary + _knock_on(revised), "outcome": {}, "changes": replay.changes})
    if now and is_live(now) and not is_correction(now):
        entry.update({"outcome": now["outcome"], "rolls": now["rolls"], "steps": now["steps"], "seed": now["seed"]})
        forced = forced or now["forced"]
    entry.update({"forced": forced, "revised": revised, "revisions": replay.revisions})


def _headline(
    kind: str, target: Revision, target_now: Revision | None, was: Revision, now: Revision | None, is_superseded: bool
) -> tuple[str, str]:
    """The action, and the summary under it. `was` and `now` are the ordinary entry at the root."""
    is_undone = bool(target_now and target_now["status"] == "voided")
    of_target = f"{_VERBS[kind]}: {target['action']}"
    if is_undone and target["status"] == "held":
        return f"Dismiss: {target['action']}", "Dismissed."
    if now is None or is_correction(now) or (now["status"] == "voided" and was["status"] == "voided"):
        return of_target, "Undone." if is_undone else "Applied."
    if now["status"] == "voided" and was["status"] == "held":
        return f"Dismiss: {was['action']}", "Dismissed."
    if now["status"] == "voided":
        return f"Undo: {was['action']}", "Undone."
    verb = "Restore" if kind == "void" else _VERBS["amend" if target["command"]["type"] == "amend" else kind]
    if now["status"] == "held":
        summary = "Still held for the referee." if was["status"] == "held" else "Held for the referee again."
        return of_target if is_undone and is_live(was) else f"{verb}: {now['action']}", summary
    if is_superseded:
        return of_target, f"A later amendment stands: {now['action']}. {now['summary']}"
    return f"{verb}: {now['action']}", ("Restored. " if is_undone else "") + now["summary"]


def _is_superseded(chain: list[Entry], plans: Plans) -> bool:
    """Whether the chain leads to its root through an amendment that a later one has replaced."""
    if len(chain) < 2 or chain[-2]["command"]["type"] != "amend":
        return False
    return any(amend["seq"] > chain[-2]["seq"] for amend in plans.amends.get(chain[-1]["id"], []))


def _knock_on(revised: list[Revised]) -> str:
    held = len([item for item in revised if item["status"] == "held"])
    freed = len([item for item in revised if item["was"]["status"] == "held"])
    waiting = f" {counted(held, 'later entry waits', 'later entries wait')} for the referee." if held else ""
    return waiting + (f" {counted(freed, 'held entry now counts', 'held entries now count')}." if freed else "")


def _chain(history: History, entry_id: str) -> list[Entry]:
    """The entry, the one that it corrects, and so on down to an ordinary entry."""
    chain: list[Entry] = []
    while not chain or is_correction(chain[-1]):
        found = history.find(chain[-1]["command"]["entry_id"] if chain else entry_id)
        if chain and chain[-1]["status"] == "held" and (found is None or found["seq"] >= chain[-1]["seq"]):
            return chain  # It was held for naming an entry that was not there. It can only be dismissed.
        if found is None:
            raise Gone("/entry_id", "This battle has no such entry.")
        chain.append(found)
    return chain


def _stretch(history: History, first: int) -> Stretch:
    """Entries back to `first`, and further back to any entry that was released since."""
    stretch, moved = [], []
    for entry, latest in with_latest(history):
        stretch.append((entry, latest))
        moved += [each for each in entry.get("revisions", ()) if place_of(each) != each["seq"]]
        if entry["seq"] <= first:
            first = min([first] + [each["seq"] for each in moved if place_of(each) >= first])
            if entry["seq"] <= first:
                return stretch
    raise NeedsHistory("This phone does not have enough of the log to work that out.")


def _check(kind: str, target: Entry, latest: Revision, stretch: Stretch, seen: int | None = None) -> None:
    if kind == "amend" and target["command"]["type"] in UNAMENDABLE:
        raise invalid("/entry_id", "A correction or the end of a turn cannot be amended. Undo it instead.")
    if kind == "void" and latest["status"] == "voided":
        void = Plans([entry for entry, _ in stretch]).voids[target["id"]]
        problem = AlreadyActed(f"{void['by']['name']} has already undone that.", entry_id=void["id"])
        problem.holdable = seen is None  # A sender who says what they had seen leaves the referee nothing to decide.
        raise problem
    if kind == "amend" and latest["status"] == "voided":
        raise AgainstRules("That entry was undone. Restore it before amending it.", rule=CORRECTING.id)
    if kind == "release" and latest["status"] != "held":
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


def _check_turn(root: Entry, before: dict[str, Revision], after: dict[str, Revision], force: bool) -> bool:
    """Refuses to take back the end of a turn that has been played past. Returns whether that was forced."""
    voided = root["id"] in after and after[root["id"]]["status"] == "voided"
    if root["command"]["type"] != "end-turn" or not voided:
        return False
    later = [
        latest
        for latest in before.values()
        if latest["turn"] > root["turn"] and is_live(latest) and not is_correction(latest)
    ]
    if later and not force:
        count = counted(len(later), "entry", "entries")
        raise AgainstRules(
            f"Play has gone on since. First undo the {count} after turn {root['turn']}.", rule=CORRECTING.id
        )
    return bool(later)


def _revised(rulebook: Rulebook, before: Revision, after: Revision) -> Revised:
    return {
        "seq": after["seq"],
        "id": after["id"],
        "by": after["by"],
        "action": after["action"],
        "status": after["status"],
        "summary": after["summary"],
        "outcome": after["outcome"],
        "was": {"status": before["status"], "summary": before["summary"], "outcome": before["outcome"]},
        "verdict_changed": verdict_changed(rulebook, before, after),
    }
