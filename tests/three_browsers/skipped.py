"""Ends a run by naming the browsers that it skipped.

It is a plugin, named in pyproject.toml, because the process that reports a parallel run does not load this folder's
conftest.py.
"""

SKIPPED = "was skipped in tests/three_browsers"


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2].removeprefix("Skipped: ") for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reasons):
        if SKIPPED in reason:
            terminalreporter.write_line(reason, yellow=True)
