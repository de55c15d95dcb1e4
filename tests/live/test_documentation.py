"""The examples in the documentation, run against a real server.

A `json` block right after an example is part of what it prints, and a `text` block is all of it.
"""

import json
import os
import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest
from trierarch.limits import Limits
from trierarch.web.schemas.problems import PROBLEMS

from tests.serving import PATIENCE
from tests.web.calling import operations

ROOT = Path(__file__).parents[2]
RUNNERS = {
    "sh": (["bash", "-euo", "pipefail", "-c"], "printf '\\n\\f'"),
    "python": ([sys.executable, "-c"], "print('\\f')"),
}


def examples(page, language):
    pattern = rf"^```{language}\n(.*?)^```\n(?:\n```(json|text)\n(.*?)^```)?"
    return re.findall(pattern, (ROOT / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def holds(actual, shown):
    if isinstance(shown, dict):
        return all(key in actual and holds(actual[key], value) for key, value in shown.items())
    if isinstance(shown, list):
        return len(actual) >= len(shown) and all(map(holds, actual, shown))
    return actual == shown


def run(server, language, blocks, folder):
    """The blocks share one shell or one interpreter. Gives what each printed."""
    command, separator = RUNNERS[language]
    script = f"{separator}\n".join(code for code, _, _ in blocks)
    script = re.sub(r"(http://)?(127\.0\.0\.1|localhost):8000", server.url, script)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [*command, script], cwd=folder, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 0, done.stderr
    printed = [output.strip() for output in done.stdout.split("\f")]
    for (code, kind, shown), output in zip(blocks, printed, strict=True):
        if kind:
            assert holds(json.loads(output), json.loads(shown)) if kind == "json" else output == shown.strip(), (
                code,
                output,
            )
    return printed


@pytest.mark.parametrize("language", RUNNERS)
def test_the_api_guides_examples_print_what_it_says(server, language, tmp_path):
    blocks = examples("docs/api.md", language)
    assert sum(bool(kind) for _, kind, _ in blocks) >= 3
    run(server, language, blocks, tmp_path)


def test_the_readmes_curl_example_resolves_a_rule(server, tmp_path):
    blocks = [block for block in examples("README.md", "sh") if block[0].startswith("curl")]
    assert blocks
    assert all("outcome" in json.loads(output) for output in run(server, "sh", blocks, tmp_path))


def test_the_guides_name_every_route_problem_and_limit():
    api, hosting = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("api.md", "hosting.md"))
    for method, path, _ in operations():
        if not re.match(r"/api/v1/rulesets/[\w-]+/", path):
            assert f"`{method} {path.removeprefix('/api/v1').replace('/battles/{battle}/', '…/')}`" in api
    assert all(f"`{code}`" in api for codes in PROBLEMS.values() for code in codes)
    assert all(f"`--max-{limit.name.replace('_', '-')}`" in hosting for limit in fields(Limits))
