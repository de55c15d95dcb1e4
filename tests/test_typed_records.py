"""A misspelt key is a type error. The keys are misspelt in a copy of the source, and mypy is run on that once."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

ROOT = Path(__file__).parents[1]
ENGINE = Path("api/trierarch/engine")


def keys_in(file):
    """The literal keys of `record["key"]`, `record.get("key")` and `"key" in record`."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Subscript(value=ast.Name(id=name)) if name[0].isupper() or name in ("list", "dict", "tuple"):
                pass  # A type.
            case (
                ast.Subscript(slice=ast.Constant(value=str()) as key)
                | ast.Call(func=ast.Attribute(attr="get"), args=[ast.Constant(value=str()) as key, *_])
                | ast.Compare(left=ast.Constant(value=str()) as key, ops=[ast.In() | ast.NotIn()])
            ) if key.value.isidentifier():
                yield key


def misspell(files, count, random):
    """At most one in a function, since one error can hide the next."""
    places = [(file, key) for file in files for key in keys_in(file)]
    random.shuffle(places)
    taken, spoiled = set(), []
    for file, key in places:
        functions = [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.FunctionDef)]
        owner = next((each.lineno for each in functions if each.lineno <= key.lineno <= each.end_lineno), None)
        if (file, owner) not in taken:
            taken.add((file, owner))
            lines = file.read_bytes().splitlines(keepends=True)
            # In 3.11, a key in an f-string has the whole string's place.
            spelt = re.compile(rb"""(?<=['"])%s(?=['"])""" % key.value.encode())
            start = key.col_offset if lines[key.lineno - 1][key.col_offset + 1 :].startswith(key.value.encode()) else 0
            line = lines[key.lineno - 1]
            lines[key.lineno - 1] = line[:start] + spelt.sub(key.value.encode() + b"x", line[start:], count=1)
            file.write_bytes(b"".join(lines))
            spoiled.append((file, key.value + "x", key.lineno))
        if len(spoiled) == count:
            return spoiled
    raise AssertionError("There are too few functions with keys.")


def test_mypy_catches_nearly_every_misspelt_key(tmp_path):
    shutil.copytree(ROOT / "api", tmp_path / "api", ignore=shutil.ignore_patterns("built", "__pycache__"))
    (tmp_path / "tests").mkdir()
    for name in ("pyproject.toml", "tests/mypy_plugin.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    files = sorted((tmp_path / ENGINE).rglob("*.py"))
    parts = {
        "core": misspell([file for file in files if "rulesets" not in file.parts], 40, Random(1)),
        "rule sets": misspell([file for file in files if "rulesets" in file.parts], 40, Random(1)),
    }
    report = subprocess.run([sys.executable, "-m", "mypy", ENGINE], cwd=tmp_path, capture_output=True, text=True).stdout
    for part, spoiled in parts.items():
        missed = [
            (str(file.relative_to(tmp_path)), line, key)
            for file, key, line in spoiled
            if not re.search(rf'^{re.escape(str(file.relative_to(tmp_path)))}:\d+: error: .*"{key}"', report, re.M)
        ]
        assert len(missed) <= 3, (part, missed)
