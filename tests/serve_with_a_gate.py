"""`trierarch`, in which a replay, a look back or the check of an import waits for a file `open` in its data folder."""

import os
from pathlib import Path

from gevent import monkey

monkey.patch_all()

from trierarch.cli import trierarch  # noqa: E402
from trierarch.engine import archive  # noqa: E402
from trierarch.engine.log import corrections, past  # noqa: E402

FOLDER = Path(os.environ["TRIERARCH_DATA"])
block_the_thread = monkey.get_original("time", "sleep")


def gated(function):
    def wait_and_call(*arguments):
        (FOLDER / "at-the-gate").touch()
        while not (FOLDER / "open").exists():
            block_the_thread(0.01)
        return function(*arguments)

    return wait_and_call


corrections.Replay, archive.read = gated(corrections.Replay), gated(archive.read)
past.in_order = gated(past.in_order)
trierarch()
