"""One transaction on one battle."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from peewee import PeeweeException

from trierarch.engine.battle.battle import Battle
from trierarch.engine.log.new_entry import enter
from trierarch.engine.problems import Problem, TooLarge
from trierarch.store import codes, log, seats
from trierarch.store.database import Connection, Json
from trierarch.store.problems import Internal

logger = logging.getLogger(__name__)

Entered = tuple[Json, bool]
"""An entry, and whether it is new."""


@dataclass
class Sent:
    """One request's commands, waiting their turn. Its results stop at the first that is the server's fault."""

    actor: Json
    commands: Sequence[object]
    results: list[Entered | Problem] | None = None


@dataclass
class Change:
    """A battle that is locked and up to date."""

    connection: Connection
    battle_id: str
    battle: Battle
    most_entries: int
    entries: list[tuple[int, bytes]] = field(default_factory=list)
    upsets: bool = False
    """Set when streams should look again at seats and bids."""
    is_dirty: bool = False

    def enter(self, command: object, actor: Json) -> Entered:
        return self._keep(self.decide(command, actor))

    def enter_each(self, sent: Sent) -> list[Entered | Problem]:
        results: list[Entered | Problem] = []
        for command in sent.commands:
            try:
                entered = self.decide(command, sent.actor)
            except Problem as problem:
                results.append(problem.with_traceback(None))
            except PeeweeException:
                raise
            except Exception:
                # Nothing has been written for it, so the commands that share its transaction need not suffer.
                logger.exception("Battle %s: the engine failed on a command.", self.battle_id)
                return [*results, Internal()]
            else:
                results.append(self._keep(entered))
        return results

    def decide(self, command: object, actor: Json) -> Entered:
        """Changes nothing."""
        history = log.StoredHistory(self.connection, self.battle_id, self.battle.seq)
        entry, is_new = enter(self.battle, history, command, actor, seats.timestamp(), codes.new_seed())
        if is_new and entry["seq"] > self.most_entries:
            raise TooLarge(f"This battle's log is full, at {self.most_entries:,} entries.")
        return entry, is_new

    def _keep(self, entered: Entered) -> Entered:
        entry, is_new = entered
        if is_new:
            self.is_dirty = True
            self.battle.accept(entry)
            self.entries.append((entry["seq"], log.save_entry(self.connection, self.battle_id, self.battle, entry)))
        return entered
