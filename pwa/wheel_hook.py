"""Build the phone app into the wheel, so that an installed Trierarch needs no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildApp(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # In a checkout, the Makefile rebuilds the app when its sources change.
        node, npm, pwa = shutil.which("node"), shutil.which("npm"), Path(self.root, "pwa")
        if node is None or npm is None:
            sys.exit("Building Trierarch's app needs Node and npm, which are not both installed. See nodejs.org.")
        for command in ([node, "scripts/checkNode.cjs"], [npm, "ci", "--ignore-scripts"], [npm, "run", "build"]):
            if status := subprocess.call(command, cwd=pwa, env=os.environ | {"PYTHON": sys.executable}):
                sys.exit(status)  # It has said why, and a traceback would bury that.
