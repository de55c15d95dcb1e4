"""Real threads, so that a slow disk or a long job stalls no stream."""

import gc
from collections.abc import Callable
from traceback import clear_frames
from typing import cast

from gevent.threadpool import ThreadPool

from trierarch.store.db.database import T, Worker

_NEVER = 2**30


def worker_threads(count: int) -> Worker:
    pool = ThreadPool(count)

    def attempt(job: Callable[[], T]) -> tuple[T | None, Exception | None]:
        try:
            return job(), None
        except Exception as error:  # gevent would print each one, and most are ordinary refusals.
            clear_frames(error.__traceback__)  # Or all that a refused import parsed would wait for the collector.
            return None, error

    def run(job: Callable[[], T]) -> T:
        result, error = cast("tuple[T, Exception | None]", pool.spawn(attempt, job).get())
        if error:
            raise error
        return result

    return run


def without_full_collections(worker: Worker) -> Worker:
    """A full collection stops every thread, for a good part of a second while a long log is in memory."""
    usual, running = gc.get_threshold(), 0

    def run(job: Callable[[], T]) -> T:
        nonlocal running
        running += 1
        gc.set_threshold(*usual[:2], _NEVER)
        try:
            return worker(job)
        finally:
            running -= 1
            if not running:
                gc.set_threshold(*usual)

    return run
