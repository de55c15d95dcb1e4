import json
from pathlib import Path

import pytest

from tests.engine.playing import BOOKS, odds_of

CASES = json.loads((Path(__file__).parents[1] / "data" / "worked-examples.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['ruleset']} {case['procedure']}: {case['case']}")
def test_a_worked_example(case):
    if "outcome" in case:
        assert BOOKS[case["ruleset"]].resolve(case["procedure"], case["request"], 0)["outcome"] == case["outcome"]
    else:
        assert str(odds_of(case["ruleset"], case["procedure"], case["event"], **case["request"])) == case["odds"]
