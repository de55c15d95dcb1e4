"""Whether two runs of an entry came out alike. Sentences are never compared: they may be reworded at any time."""

from __future__ import annotations

from typing import cast

from ..battle.commands import GroupOutcome
from ..records import CommandBody, Revision, is_live
from ..resolution.fates import fates
from ..resolution.rulebook import Rulebook
from ..values import Values


def outcome_changed(rulebook: Rulebook, before: Revision, after: Revision) -> bool:
    return before["status"] != after["status"] or _differ(rulebook, before, after, False)


def verdict_changed(rulebook: Rulebook, before: Revision, after: Revision) -> bool:
    """Whether the table would have to do something about it, as against a running total having moved."""
    return is_live(before) != is_live(after) or _differ(rulebook, before, after, True)


def _differ(rulebook: Rulebook, before: Revision, after: Revision, verdict_only: bool) -> bool:
    if before["outcome"] is None or after["outcome"] is None:
        return before["outcome"] is not after["outcome"]
    was, now = _parts(before["command"], before["outcome"]), _parts(after["command"], after["outcome"])
    if [kind for kind, _ in was] != [kind for kind, _ in now] or fates(rulebook, before) != fates(rulebook, after):
        return True
    # A key that the rule has gained since the entry was stored says nothing about what changed.
    return any(
        old[key] != new[key]
        for (kind, old), (_, new) in zip(was, now)
        for key in (rulebook.command_pages[kind]["verdict"] if verdict_only else new)
        if key in old and key in new
    )


def _parts(command: CommandBody, outcome: Values) -> list[tuple[str, Values]]:
    """The type and the outcome of the command, or of each command in a group."""
    if command["type"] != "group":
        return [(command["type"], outcome)]
    results = cast("GroupOutcome", outcome)["results"]
    return [(part["type"], result["outcome"]) for part, result in zip(command["commands"], results)]
