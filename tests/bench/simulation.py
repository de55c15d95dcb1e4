"""The long run of `pwa/tests/simulation.test.ts`: ten phones on bad Wi-Fi."""

import json
import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.bench.rows import Row
from tests.browser.phone import ROOT

COMMANDS = 10_000
SEEDS = (1, 2)


def run(folder, seed):
    report = folder / f"report-{seed}.json"
    settings = {
        "PYTHON": sys.executable,
        "SIMULATED_COMMANDS": str(COMMANDS // len(SEEDS)),
        "SIMULATION_SEED": str(seed),
        "SIMULATION_REPORT": str(report),
    }
    # The test fails if an action is lost or doubled, or if any phone ends unlike the server.
    command = ["npx", "vitest", "run", "simulation", "--reporter=verbose"]
    subprocess.run(command, cwd=ROOT / "pwa", env=os.environ | settings, stdout=sys.stderr, check=True)
    return Counter(json.loads(report.read_text()))


def measure(folder):
    with ThreadPoolExecutor() as pool:
        counts = sum(pool.map(partial(run, folder), SEEDS), Counter())
    detail = (
        "{battles} battles, {deeds:,} actions, {copies:,} of them also entered by the referee, {heldOnArrival:,} "
        "entries held on arrival, {waiting} left waiting; {requestsLost:,} requests and {repliesLost:,} replies lost, "
        "{repeated:,} repeated, {streamsBroken:,} streams broken, {reloads:,} reloads, {kills} kills"
    )
    counts["copies"] = counts["copiedInTurn"] + counts["copiedLater"]
    measure = "Commands from ten phones on bad Wi-Fi, with each action counted once"
    yield Row(measure, counts["commands"], at_least=COMMANDS, detail=detail.format_map(counts))
