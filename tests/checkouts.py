"""This checkout, as someone who had just cloned it would have it."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]


def source_files():
    listed = subprocess.check_output(["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"], cwd=ROOT)
    return [name for name in listed.decode().split("\0") if (ROOT / name).is_file()]


def copy_checkout(folder):
    for name in source_files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder
