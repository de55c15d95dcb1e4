"""Programs that run for the length of a test, and leave nothing running after it."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

from tests.serving import wait_until


class Program:
    def __init__(self, process, log):
        self.process, self.log = process, log

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def wait_until(self, condition):
        """As `wait_until`, but it fails at once, and with the program's own words, if the program stops."""
        name = self.process.args[0]

        def met():
            assert self.process.poll() is None, f"{name} stopped:\n{self.output}"
            return condition()

        return wait_until(met, f"{name} to start")


@contextmanager
def running(command, log, env=None):
    """Start a program in a process group of its own, and end the whole group afterwards."""
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output, process_group=0
        )
    try:
        yield Program(process, log)
    finally:
        # Asked first, so that it can remove its sockets.
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
