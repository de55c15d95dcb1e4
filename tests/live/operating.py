"""Running `trierarch` as its operator does."""

import os
import subprocess
import sys

from tests.serving import PATIENCE

# Root may write anywhere, unless it gives that up.
_AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []


def run(*arguments, fails=False, encoding="utf-8", obeying_modes=False, env=None):
    """What the command prints, to an output that has this encoding. If it `fails`, its complaint."""
    done = subprocess.run(
        [*(_AS_A_USER if obeying_modes else []), sys.executable, "-m", "trierarch", *map(str, arguments)],
        env=os.environ | {"PYTHONIOENCODING": encoding} | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding=encoding,
        timeout=PATIENCE,
    )
    assert (done.returncode != 0) == fails and "Traceback" not in done.stderr, done.stderr
    return done.stderr if fails else done.stdout
