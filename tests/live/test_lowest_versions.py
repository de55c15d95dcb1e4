"""Trierarch with the lowest version of each library that pyproject.toml allows."""

import os
import re
import subprocess
import sys
import tomllib

import pytest

from tests.checkouts import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PROJECT = PYPROJECT["project"]
TEST_TOOLS = ["pytest", "pytest-timeout", "jsonschema-rs", "psutil", "pyyaml"]
# Between them these use every library: the API, its document, spreadsheets, TLS, streams, the client and the commands.
TESTS = [
    "tests/web",
    "tests/rosters",
    "tests/store",
    "tests/live/test_addresses.py",
    "tests/live/test_client.py",
    "tests/live/test_command_line.py",
    "tests/live/test_https.py",
]


def lowest(requirement):
    floor = re.fullmatch(r"([\w\[\]-]+)>=([\d.]+)(,<[\d.]+)?", requirement)
    assert floor, f"{requirement} needs a lowest version."
    return f"{floor[1]}=={floor[2]}"


@pytest.mark.skipif(
    PROJECT["requires-python"] != ">={}.{}".format(*sys.version_info),
    reason="The oldest libraries have wheels only for the oldest Python.",
)
@pytest.mark.timeout(1800)  # It is several hundred tests.
def test_it_works_with_the_lowest_version_of_every_library(tmp_path):
    python = tmp_path / "venv/bin/python"
    pins = map(lowest, [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["postgres"]])
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    subprocess.run([python, "-m", "pip", "install", "-q", "--editable", ROOT, *pins, *TEST_TOOLS], check=True)
    alone = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    options = ["-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'inner'}"]
    subprocess.run([python, "-m", "pytest", *options, *TESTS], cwd=ROOT, env=alone, check=True)
