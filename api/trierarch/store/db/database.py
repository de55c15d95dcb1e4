"""What the store asks of a database."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol, TypeVar

import peewee
from playhouse.migrations import Runner

from trierarch.engine.problems import Problem
from trierarch.store.problems import Internal, Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")
Connection = peewee.Database

MIGRATIONS = Path(__file__).with_name("migrations")


class Worker(Protocol):
    """Runs a job somewhere else, and gives its result."""

    def __call__(self, job: Callable[[], T], /) -> T: ...


def at_once(job: Callable[[], T], /) -> T:
    """The worker of a program that has nothing else to get on with."""
    return job()


class Writer(Protocol):
    """Runs a job that writes, and gives its result."""

    def __call__(self, job: Callable[[Connection], T], /) -> T: ...


class Deferring:
    """A connection that can save up prepared statements, and send several at once."""

    def defer(self, statement: str, parameters: Sequence[object]) -> None:
        raise NotImplementedError

    def ask(self, statement: str, parameters: Sequence[object]) -> object:
        """Gives a cursor."""
        raise NotImplementedError


class CannotOpen(Exception):
    """The database cannot be used. The message is for whoever runs the server."""


def migration_runner(connection: Connection) -> Runner:
    return Runner(connection, str(MIGRATIONS))


def unavailable(error: Exception) -> Problem:
    if isinstance(error, peewee.IntegrityError | peewee.ProgrammingError | peewee.DataError):
        log.error("The database refused a query.", exc_info=error)
        return Internal()  # The fault is in our query, so sending it again will not help.
    log.error("The database failed: %s", error)
    detail = "The server cannot reach its storage, or the disk is full. It is safe to send this again."
    return Unavailable(detail)


class Database(ABC):
    name: str
    """Where it is, without any password."""

    @abstractmethod
    def read(self, *, frozen: bool = False) -> AbstractContextManager[Connection]:
        """Lend a connection. If `frozen`, all its queries see the same moment."""

    @abstractmethod
    def write(self, job: Callable[[Connection], T]) -> T:
        """Run a job as one transaction, which is on disk when this returns."""

    @abstractmethod
    def read_alone(self) -> AbstractContextManager[Connection]:
        """A frozen connection of the caller's own, for a long read on any thread."""

    @abstractmethod
    def write_in_steps(self) -> AbstractContextManager[Writer]:
        """For a long write to one battle, between whose steps other battles can write.

        Either each step is a transaction, or all are one. So the steps before the last must show nothing.
        """

    @abstractmethod
    def size(self) -> int:
        """Bytes in use."""

    @abstractmethod
    def announce(self, connection: Connection, message: str) -> None:
        """Tell the other processes something, if this transaction commits."""

    @abstractmethod
    def listen(self, receive: Callable[[str | None], None]) -> None:
        """Pass on what other processes announce from now on, or None when something may have been missed."""

    @abstractmethod
    def close(self) -> None: ...

    def _migrations_due(self, runner: Runner) -> list[str]:
        known = runner.status()
        if any(migration.path is None for migration in known):
            raise CannotOpen(f"{self.name} was written by a later release of Trierarch. Upgrade to open it.")
        return [migration.name for migration in known if not migration.applied]
