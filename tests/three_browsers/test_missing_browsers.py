"""A parallel run, as `make test` makes, on a machine that has none of the browsers."""

import os
import subprocess
import sys

import pytest

from tests.checkouts import ROOT

ADVICE = {"Chromium": "chromium-driver", "Firefox": "firefox-esr", "WebKit": "webkit2gtk-driver"}


def run_with_no_browsers(folder, **variables):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "TRIERARCH_"))}
    options = ["-q", "--numprocesses=1", "-p", "no:cacheprovider", f"--basetemp={folder / 'inner'}"]
    command = [sys.executable, "-m", "pytest", *options, "tests/three_browsers/test_stepper.py"]
    return subprocess.run(
        command, cwd=ROOT, env=env | {"PATH": str(folder)} | variables, capture_output=True, text=True
    )


def test_each_is_skipped_and_named_with_what_to_install(tmp_path):
    run = run_with_no_browsers(tmp_path)
    assert run.returncode == pytest.ExitCode.OK, run.stdout
    for browser, package in ADVICE.items():
        [line] = [line for line in run.stdout.splitlines() if line.startswith(f"{browser} was skipped")]
        assert f"apt install {package}" in line


def test_each_fails_where_all_are_required(tmp_path):
    run = run_with_no_browsers(tmp_path, TRIERARCH_TEST_ALL_BROWSERS="1")
    assert run.returncode == pytest.ExitCode.TESTS_FAILED, run.stdout
    for browser in ADVICE:
        assert f"{browser} is required" in run.stdout
