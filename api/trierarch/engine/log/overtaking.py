"""Two people may each put right an action that was entered twice. The second is refused if unaware of the first."""

from __future__ import annotations

from ..problems import Overtaken
from ..records import Entry, Revision, is_live
from ..resolution.rulebook import Rulebook
from .history import History, Logged, place_of
from .plans import is_correction
from .repeats import are_copies, repeated


class News:
    """What other seats have entered since a correction's sender last heard. With no `seen` there is none."""

    def __init__(self, rulebook: Rulebook, history: History, correction: Entry, seen: int | None) -> None:
        self.rulebook = rulebook
        self.history = history
        self.seat = correction["by"]["seat"]
        self.seen = correction["seq"] if seen is None else seen

    def refuse_void(self, target: Logged, stretch: list[Logged]) -> None:
        """The entry may have become the action's only record. `stretch` goes back to it, newest first."""
        entry, latest = target
        if is_live(latest) and entry["seq"] <= self.seen and self._as_known(entry, stretch)["status"] == "held":
            raise Overtaken(f"“{latest['action']}” is no longer held, so it stands.", entry_id=entry["id"])
        if repeated(latest["problem"]) and not is_correction(latest):
            return  # It would have been run again if the copy that it is held for no longer counted.
        for undone in self._undone(stretch):
            if are_copies(self.rulebook, target, undone):
                fate = "stands" if is_live(latest) else "waits for the referee"
                detail = f"The copy by {undone[0]['by']['name']} has just been taken back"
                raise Overtaken(f"{detail}, so “{latest['action']}” {fate}.", entry_id=entry["id"])

    def refuse_release(self, held: Revision, copy: Revision, stretch: list[Logged]) -> None:
        """`copy` is a live entry of the same action. One that the sender released is no news to them."""
        cause = next((entry for entry, _ in stretch if entry["seq"] == place_of(copy)), copy)
        if self._is_news(cause):
            detail = f"{copy['by']['name']} has just entered “{held['action']}” too, so this copy is still held."
            raise Overtaken(detail, entry_id=held["id"])

    def _is_news(self, revision: Revision) -> bool:
        return place_of(revision) > self.seen and revision["by"]["seat"] != self.seat

    def _undone(self, stretch: list[Logged]) -> list[Logged]:
        """The ordinary entries that the news took back, and that nobody has restored."""
        revised = [(entry, revision) for entry, _ in stretch for revision in entry.get("revisions", ())]
        undone = {revision["id"] for entry, revision in revised if self._is_news(entry) and _is_undone(revision)}
        latest = {revision["id"]: revision for _, revision in reversed(revised)}
        found = [(self.history.find(id), latest[id]) for id in sorted(undone) if _is_undone(latest[id])]
        return [(entry, now) for entry, now in found if entry]

    def _as_known(self, target: Entry, stretch: list[Logged]) -> Revision:
        """The entry before the news first revised it. What the sender's own corrections did after that is news too."""
        known: Revision = target
        for entry, _ in reversed(stretch):
            for revision in entry.get("revisions", ()):
                if revision["id"] == target["id"]:
                    if self._is_news(entry):
                        return known
                    known = revision
        return known


def _is_undone(revision: Revision) -> bool:
    return revision["status"] == "voided" and not is_correction(revision)
