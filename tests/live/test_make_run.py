"""A referee's first `make run`."""

import os
import re
import shutil
import signal
import subprocess
import sys
from collections import Counter

import pytest
import requests

from tests.checkouts import copy_checkout, source_files
from tests.serving import free_port

# Not those of the `make test` that may be running this.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "TRIERARCH_"))}
MAKE_RUN = [shutil.which("make"), "--silent", "run", "HOST=127.0.0.1"]


@pytest.fixture
def checkout(tmp_path):
    return copy_checkout(tmp_path / "My Games" / "trierarch")


@pytest.fixture
def laptop(tmp_path):
    """A folder to use as the whole PATH. It has no Python or Node until one is put there."""
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/find").symlink_to(shutil.which("find"))
    return tmp_path / "bin"


def install(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def install_python_3_9(path):
    pretence = "import sys; sys.version_info = (3, 9, 6)"
    install(path, f'[ "$1" = --version ] && echo Python 3.9.6 || "{sys.executable}" -c "{pretence}; $2"')


def complaint(checkout, laptop):
    done = subprocess.run(MAKE_RUN, cwd=checkout, env={"PATH": str(laptop)}, capture_output=True, text=True)
    assert done.returncode != 0
    return done.stderr.splitlines()[0]


def test_it_serves_the_app_from_a_folder_with_a_space_in_its_name(checkout, tmp_path):
    port = free_port()
    with subprocess.Popen(
        [*MAKE_RUN, f"PORT={port}", f"PYTHON3={sys.executable}"],
        cwd=checkout,
        env=ENVIRONMENT | {"TRIERARCH_DATA": str(tmp_path / "My Data")},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as make:
        try:
            assert "Ctrl-C stops it.\n" in make.stdout
            assert requests.get(f"http://127.0.0.1:{port}/").text == (
                checkout / "api/trierarch/web/built/index.html"
            ).read_text(encoding="utf-8")
        finally:
            if make.poll() is None:
                os.killpg(make.pid, signal.SIGINT)


def test_a_python_that_is_missing_or_too_old_is_named(checkout, laptop):
    assert "needs Python 3.11 or later, and python3 is not installed" in complaint(checkout, laptop)
    install_python_3_9(laptop / "python3")
    assert "needs Python 3.11 or later, and python3 is Python 3.9.6" in complaint(checkout, laptop)
    assert not (checkout / ".venv").exists()


def test_an_environment_that_an_old_python_left_behind_is_named(checkout, laptop):
    install_python_3_9(checkout / ".venv/bin/python")
    install(checkout / "pwa/node_modules/.package-lock.json", "")
    assert "is Python 3.9.6. Delete the .venv folder" in complaint(checkout, laptop)


@pytest.mark.parametrize(
    ("version", "is_new_enough"),
    [
        ("18.20.4", False),
        ("20.18.3", False),
        ("21.7.0", False),
        ("22.11.0", False),
        ("20.19.0", True),
        ("24.0.0", True),
    ],
)
def test_a_node_that_is_missing_or_too_old_is_named(checkout, laptop, version, is_new_enough):
    install(checkout / ".venv/bin/python", "")
    assert "needs Node and npm" in complaint(checkout, laptop)
    pretence = laptop / "pretence.cjs"
    pretence.write_text(f'Object.defineProperty(process.versions, "node", {{ value: "{version}" }});')
    node = subprocess.check_output(["node", "--print", "process.execPath"], text=True).strip()
    install(laptop / "node", f'exec "{node}" --require "{pretence}" "$@"')
    install(laptop / "npm", "echo npm was reached >&2; exit 1")
    expected = "npm was reached" if is_new_enough else f"or 22.12 or later, and this is {version}."
    assert expected in complaint(checkout, laptop)


def test_no_two_modules_differ_only_in_case_which_windows_and_macos_ignore():
    modules = {re.sub(r"\.(tsx?|js)$", "", name) for name in source_files()}  # An import leaves these endings off.
    assert [name for name, count in Counter(map(str.lower, modules)).items() if count > 1] == []
