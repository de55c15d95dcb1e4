"""The example rule set, really installed with pip, in a scratch environment that only chosen servers see."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.serving import Server

REGATTA_SOURCE = Path(__file__).parents[1] / "examples/regatta"


class PlugIns:
    """An environment that starts empty. Its servers have what is installed in it at the moment when they start."""

    def __init__(self, folder):
        self.folder = Path(folder)
        venv.create(self.folder, symlinks=sys.platform != "win32")
        self.packages = Path(sysconfig.get_path("purelib", "venv", vars={"base": str(self.folder)}))
        self.env = {"PYTHONPATH": str(self.packages)}
        """For a `Server`, or any other process."""

    def install(self, source=REGATTA_SOURCE):
        # Its one dependency is this checkout, which the servers have already.
        return self._pip("install", "--no-deps", source)

    def uninstall(self, name="trierarch-regatta"):
        return self._pip("uninstall", "--yes", name)

    def server(self, folder, *options, **settings):
        return Server(folder, *options, env=self.env, **settings)

    def _pip(self, *arguments):
        subprocess.run([sys.executable, "-m", "pip", "--quiet", "--python", self.folder, *arguments], check=True)
        return self
