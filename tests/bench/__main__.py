"""`make bench`, or `make bench ONLY="rates streams"`. Prints a Markdown table, and fails if a target is missed.

Each part is a module here whose `measure(folder)` yields `Row`s. The folder is on the disk that holds the checkout,
because /tmp is often memory, where a write is never durable.
"""

import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

PARTS = ["rates", "growth", "neighbours", "presence", "odds", "streams", "phone", "simulation"]


def main(wanted):
    if unknown := set(wanted) - set(PARTS):
        sys.exit(f"There is no {', '.join(unknown)}. The parts are: {', '.join(PARTS)}.")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Measure | Figure | Target | Detail |\n|---|---|---|---|", flush=True)
    missed = 0
    for part in wanted or PARTS:
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path(__file__).parents[2]) as folder:
            for row in importlib.import_module(f"tests.bench.{part}").measure(Path(folder)):
                print(row, flush=True)
                missed += not row.holds
    sys.exit(f"\n{missed} missed." if missed else 0)


main(sys.argv[1:])
