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
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Trierarch from source needs Node 20 or later, and npm is not on the PATH.")
        for arguments in (["ci", "--ignore-scripts"], ["run", "build"]):
            subprocess.run(
                [npm, *arguments], cwd=Path(self.root, "pwa"), env=os.environ | {"PYTHON": sys.executable}, check=True
            )
