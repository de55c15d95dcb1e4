"""The long run of `pwa/tests/simulation.test.ts`: ten phones on bad Wi-Fi."""

import json
import os
import subprocess
import sys

from tests.bench.rows import Row
from tests.browser.phone import ROOT

COMMANDS = 10_000


def measure(folder):
    report = folder / "report.json"
    settings = {"PYTHON": sys.executable, "SIMULATED_COMMANDS": str(COMMANDS), "SIMULATION_REPORT": str(report)}
    # The test fails if an action is lost or doubled, or if any phone ends unlike the server.
    subprocess.run(
        ["npm", "test", "--", "simulation"], cwd=ROOT / "pwa", env=os.environ | settings, stdout=sys.stderr, check=True
    )
    counts = json.loads(report.read_text())
    detail = (
        "{battles} battles, {deeds:,} actions, {copies:,} of them also entered by the referee, {heldOnArrival:,} "
        "entries held on arrival, {waiting} left waiting; {requestsLost:,} requests and {repliesLost:,} replies lost, "
        "{repeated:,} repeated, {streamsBroken:,} streams broken, {reloads:,} reloads, {kills} kills"
    )
    copies = counts["copiedInTurn"] + counts["copiedLater"]
    measure = "Commands from ten phones on bad Wi-Fi, with each action counted once"
    yield Row(measure, counts["commands"], at_least=COMMANDS, detail=detail.format(copies=copies, **counts))
