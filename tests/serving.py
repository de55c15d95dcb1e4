"""The real server, in a process of its own, on a loopback port."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import requests

PATIENCE = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what="the condition"):
    """Poll until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


class Server:
    """`trierarch serve`, which keeps its port and its database when killed and started again.

    `options` are more command-line arguments. `program` is what follows `python` in place of `-m trierarch`.
    """

    def __init__(self, folder, *options, database=None, env=None, program=("-m", "trierarch"), loop=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = str(database or self.folder / "battles.sqlite3")
        self.port = free_port()
        self.options = [str(option) for option in options]
        scheme = "https" if {"--https", "--cert"} & set(self.options) else "http"
        self.url = f"{scheme}://127.0.0.1:{self.port}"
        self.api = f"{self.url}/api/v1"
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("TRIERARCH_")}
        self.env |= {"TRIERARCH_DATA": str(self.folder), "PYTHONUNBUFFERED": "1"} | (env or {})
        if loop:
            self.env["GEVENT_LOOP"] = loop
        self.program = program
        self.process = None
        self._log = self.folder / f"server-{self.port}.log"

    def start(self):
        arguments = ["serve", "--host", "127.0.0.1", "--port", str(self.port), "--database", self.database]
        starts = self.output.count("Ctrl-C")
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, *self.program, *arguments, *self.options],
                cwd=Path(__file__).parents[1],
                env=self.env,
                stdout=log,
                stderr=log,
            )

        def listening():
            assert self.process.poll() is None, f"The server did not start:\n{self.output}"
            return self.output.count("Ctrl-C") > starts

        wait_until(listening, "the server to start")
        return self

    def kill(self):
        """Pull the plug."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self):
        """Ask it to stop, and give its exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        return self.start()

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace") if self._log.exists() else ""

    def request(self, method, path, token=None, headers=None, **options):
        """Call a route under /api/v1."""
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        return requests.request(method, self.api + path, headers=headers, timeout=PATIENCE, **options)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
