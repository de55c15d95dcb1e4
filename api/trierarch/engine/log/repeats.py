"""Tells when a command repeats an entry: by a once-only rule, or because two seats entered one action unawares."""

from __future__ import annotations

from typing import Callable, Sequence, cast

from ..problems import AlreadyActed
from ..records import CommandBody, Earlier, Heading, ProblemBody, Revision, is_live
from ..resolution.rulebook import Rulebook
from ..values import Json, by_name
from .attempt import Attempt
from .history import Logged, Lookup, place_of


class _Action:
    """What one ship did, and in which turn. A group is several."""

    def __init__(self, rulebook: Rulebook, command: CommandBody, turn: int) -> None:
        self.ship = command["ship"]
        self.turn = command.get("turn") or turn
        # Two people may hear an attack's details differently. With no target, the details are all that there is.
        fields = [] if command.get("target") else rulebook.command_pages[command["type"]]["inputs"]["fields"]
        details = [
            by_name(command).get(field["name"], field.get("default"))
            for field in fields
            if not field.get("after_roll") and not field.get("chosen_by")
        ]
        self.key = [command["type"], self.ship, command.get("target"), details]


class _Match:
    """Another seat's live entry of an action: the turn in which it has it, and how far off that is."""

    def __init__(self, entry: Revision, turn: int, gap: int) -> None:
        self.entry = entry
        self.turn = turn
        self.gap = gap


class Release:
    """An entry's release, which lets it past only the copies that the referee knew would count beside it.

    `seen` is that of the entry as first sent, and `place` where it takes effect. `known` gives another entry as it
    was when the referee let both stand.
    """

    def __init__(self, seen: int | None, place: int, known: Callable[[Revision], Revision | None]) -> None:
        self.seen = seen
        self.place = place
        self.known = known


def _actions(rulebook: Rulebook, command: Json, turn: int) -> list[_Action]:
    """`command` may be one that has yet to be checked."""
    if type(command) is not dict:
        return []
    body = cast("CommandBody", command)
    turn = body.get("turn") or turn
    if body.get("type") == "group" and type(body.get("commands")) is list:
        return [action for part in body["commands"] for action in _actions(rulebook, part, turn)]
    is_known = type(body.get("type")) is str and body["type"] in rulebook.command_pages
    return [_Action(rulebook, body, turn)] if is_known and type(body.get("ship")) is str else []


def ships_acting(rulebook: Rulebook, revision: Revision) -> list[str]:
    return [action.ship for action in _actions(rulebook, revision["command"], revision["turn"])]


def _repeated_by(logged: Logged, place: int) -> str | None:
    """The id of the entry that this one is held for repeating at `place`, or was when knowingly dismissed."""
    entry, latest = logged
    if latest["status"] == "voided":
        return latest.get("dismissed_for")
    return repeated(entry["problem"] if entry["seq"] < place < place_of(latest) else latest["problem"])


def are_copies(rulebook: Rulebook, one: Logged, other: Logged) -> bool:
    """Whether one was ever held for repeating the other, or two seats entered one action in one turn unawares."""
    if one[1].get("retracted") or other[1].get("retracted"):
        return False
    if one[0]["id"] in _ever_repeated_by(other) or other[0]["id"] in _ever_repeated_by(one):
        return True
    earlier, later = sorted([one[1], other[1]], key=lambda each: each["seq"])
    seen = later["command"].get("seen")
    if seen is None or seen >= earlier["seq"] or earlier["by"]["seat"] == later["by"]["seat"]:
        return False
    actions = _actions(rulebook, later["command"], later["turn"])
    return any(action.turn in _turns(rulebook, earlier, action) for action in actions)


def _ever_repeated_by(logged: Logged) -> list[str | None]:
    entry, latest = logged
    return [repeated(entry["problem"])] + [repeated(hold["problem"]) for hold in latest.get("holds", [])]


def repeated(problem: ProblemBody | None) -> str | None:
    """The id of the entry that a refusal names as the same action."""
    is_repeat = problem and "earlier" in problem and problem["earlier"].get("same")
    return problem["entry_id"] if problem and is_repeat else None


def refuse_repeat(
    attempt: Attempt, heading: Heading, log: Lookup, following: Sequence[Json] = (), release: Release | None = None
) -> None:
    """Refuses an attempt that another seat has entered unseen, and names the earlier entry in any such refusal.

    `following` are the sender's next commands, where they are known.
    """
    twin = None if attempt.request["force"] else _twin(attempt, heading, log, following)
    if release and not twin:
        twin = _twin(attempt, heading, log, following, release)
    if twin:
        problem = AlreadyActed(f"{twin['by']['name']} has entered that too, in turn {twin['turn']}.")
        attempt.problem = problem
    elif isinstance(attempt.problem, AlreadyActed):
        problem = attempt.problem
    else:
        return
    first = twin or log.who_did(problem.act)
    if first:
        same = bool(twin) or _alike(attempt.request, first["command"])
        earlier = Earlier(
            by=first["by"], action=first["action"], summary=first["summary"], rolls=first["rolls"], same=same
        )
        problem.extras.update({"entry_id": first["id"], "earlier": earlier})


def other_copy(rulebook: Rulebook, held: Revision, log: Lookup) -> Revision | None:
    """Another seat's live entry of a held entry's action, which its sender had not seen. It may have come later."""
    seen = held["command"].get("seen")
    found = [
        match
        for action in _actions(rulebook, held["command"], held["turn"])
        for match in _matches(rulebook, action, log.about(action.ship, held["seq"] if seen is None else seen), held)
    ]
    return _nearest(found)


def _matches(rulebook: Rulebook, action: _Action, among: list[Logged], own: Heading) -> list[_Match]:
    return [
        _Match(latest, turn, abs(turn - action.turn))
        for _, latest in among
        if is_live(latest) and latest["by"]["seat"] != own["by"]["seat"]
        for turn in _turns(rulebook, latest, action)
    ]


def _nearest(matches: list[_Match]) -> Revision | None:
    return min(matches, key=lambda match: (match.gap, match.entry["seq"])).entry if matches else None


def _alike(command: CommandBody, first: CommandBody) -> bool:
    """Of two commands that need the same once-only act: whether they are one action. Either ship can enter a fight."""
    ours, theirs = [each["commands"] if each["type"] == "group" else [each] for each in (command, first)]
    return any(
        one["type"] == other["type"]
        and (one.get("target") == other.get("target") or one.get("target") == other.get("ship"))
        for one in ours
        for other in theirs
    )


def _twin(
    attempt: Attempt, heading: Heading, log: Lookup, following: Sequence[Json], release: Release | None = None
) -> Revision | None:
    """Another seat's entry of the same action, which the sender had not seen."""
    request, rulebook = attempt.request, attempt.play.rulebook
    seen, place = (release.seen, release.place) if release else (request.get("seen"), heading["seq"])
    if seen is None or seen >= place - 1 or attempt.is_idle():
        return None
    for action in _actions(rulebook, request, heading["turn"]):
        since = log.about(action.ship, seen)
        own = [each for each in since if each[0]["by"]["seat"] == heading["by"]["seat"]]
        answered = [
            _repeated_by(each, place)
            for each in own
            if each[0]["id"] != heading["id"]
            and (place_of(each[1]) if release else each[0]["seq"]) < place
            and _turns(rulebook, each[1], action)
        ]
        unseen = [
            match
            for match in _matches(rulebook, action, since, heading)
            if place_of(match.entry) < place and match.entry["id"] not in answered
            if not release or not _counts_as(rulebook, release.known(match.entry), action)
        ]
        if not unseen:
            continue
        later = [
            by_name(latest["command"]) | {"turn": latest["turn"]}
            for entry, latest in own
            if (place_of(latest) if release else entry["seq"]) > place
            and (latest["status"] != "voided" or _repeated_by((entry, latest), place))
        ] + _standing(following)
        # An entry answers for a command of its own turn before any other.
        found = [
            match
            for match in unseen
            if not match.gap or not any(_may_repeat(rulebook, body, action, match) for body in later)
        ]
        if found:
            return _nearest(found)
    return None


def _counts_as(rulebook: Rulebook, revision: Revision | None, action: _Action) -> bool:
    return bool(revision and is_live(revision) and _turns(rulebook, revision, action))


def _standing(commands: Sequence[Json]) -> list[Json]:
    """Less any that another of them undoes. They have yet to be checked."""
    bodies = [each for each in commands if type(each) is dict]
    undone = [each.get("entry_id") for each in bodies if each.get("type") == "void"]
    return [each for each in bodies if each.get("id") not in undone]


def _may_repeat(rulebook: Rulebook, command: Json, action: _Action, match: _Match) -> bool:
    """Whether a command does the action in the match's turn, and was made without knowing of it."""
    if not any(each.key == action.key and each.turn == match.turn for each in _actions(rulebook, command, 0)):
        return False
    seen = command.get("seen")
    return type(seen) is int and seen < match.entry["seq"]


def _turns(rulebook: Rulebook, revision: Revision, action: _Action) -> list[int]:
    """The turns in which the entry does this action: none, or one unless it is a group."""
    return [each.turn for each in _actions(rulebook, revision["command"], revision["turn"]) if each.key == action.key]
