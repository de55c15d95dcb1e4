"""One transaction on one battle."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from peewee import PeeweeException

from trierarch.engine.battle.battle import Battle
from trierarch.engine.log.new_entry import enter
from trierarch.engine.log.plans import is_correction
from trierarch.engine.problems import Problem, TooLarge
from trierarch.engine.records import Actor, Entry
from trierarch.store import codes
from trierarch.store.battles import bid_rows, log, writes
from trierarch.store.db.database import Connection
from trierarch.store.problems import Internal
from trierarch.store.timestamps import timestamp

logger = logging.getLogger(__name__)

Entered = tuple[Entry, bool]
"""An entry, and whether it is new."""


@dataclass
class Submission:
    """One request's commands, waiting their turn. Its results stop at the first that is the server's fault."""

    actor: Actor
    commands: Sequence[object]
    following: Sequence[object] = ()
    """The rest of the request's commands, which come in later submissions."""
    results: list[Entered | Problem] | None = None


@dataclass
class Transaction:
    """A battle that is locked and up to date."""

    connection: Connection
    battle_id: str
    battle: Battle
    most_entries: int
    entries: list[tuple[int, bytes]] = field(default_factory=list)
    invalidates: bool = False
    """Set when something that is not in the log has changed: seats, bids, or the battle's existence."""
    is_dirty: bool = False

    def enter(self, command: object, actor: Actor) -> Entered:
        return self._save(self.decide(command, actor))

    def announce(self, text: str, actor: Actor) -> None:
        """Write in the log something that every seat must see. The app knows such a note by its id."""
        longest = self.battle.rulebook.page["limits"]["note"]
        self.enter({"type": "note", "id": f"announced-{codes.new_code(12)}", "text": text[:longest]}, actor)

    def enter_each(self, submission: Submission) -> list[Entered | Problem]:
        results: list[Entered | Problem] = []
        batch = [*submission.commands, *submission.following]
        for index, command in enumerate(submission.commands):
            try:
                entered = self.decide(command, submission.actor, batch[index + 1 :])
            except Problem as problem:
                results.append(problem.with_traceback(None))
            except PeeweeException:
                raise
            except Exception:
                # Nothing has been written for it, so the commands that share its transaction need not suffer.
                logger.exception("Battle %s: the engine failed on a command.", self.battle_id)
                return [*results, Internal()]
            else:
                results.append(self._save(entered))
        return results

    def decide(self, command: object, actor: Actor, following: Sequence[object] = ()) -> Entered:
        """Changes nothing."""
        history = log.StoredHistory(self.connection, self.battle_id, self.battle)
        entry, is_new = enter(self.battle, history, command, actor, timestamp(), codes.new_seed(), following)
        if is_new and entry["seq"] > self.most_entries:
            raise TooLarge(f"This battle's log is full, at {self.most_entries:,} entries.")
        return entry, is_new

    def _save(self, entered: Entered) -> Entered:
        entry, is_new = entered
        if is_new:
            self.is_dirty = True
            self._accept(entry)
            body = writes.save_entry(self.connection, self.battle_id, self.battle, entry)
            self.entries.append((entry["seq"], body))
        return entered

    def _accept(self, entry: Entry) -> None:
        if self.battle.rulebook.battles.sealed_bids and is_correction(entry):
            with bid_rows.correcting(self.connection, self.battle_id, self.battle):
                self.battle.accept(entry)
            self.invalidates = True  # It may also have undone the opening of the bids.
        else:
            self.battle.accept(entry)
