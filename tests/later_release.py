"""A copy of the product as a later release might be, edited as a rule set's author would edit it.

Each rule set gains a ship field, a battle field, a setting, and a command that needs all three.
"""

import inspect
import os
import shutil
import subprocess
import sys
from pathlib import Path

from trierarch.engine.rulesets import RULESETS

ROOT = Path(__file__).parents[1]
FAVOUR, PORTENTS, AUGURY = 3, 10, 2

OMENS = '''
from __future__ import annotations

from typing import TypedDict

from ...play import Play
from .book import {book} as BOOK

OMENS = BOOK.rule("omens", "Omens", "The first ship gains favour.", "ruling", "It is a new rule.")
AUGURY = BOOK.setting("augury", "Augury", {augury}, "ruling", "It is a new setting.", low=1, high=9)


class Omens(TypedDict):
    favour: int
    portents: int


@BOOK.command("read-omens", "Read the omens")
def read_omens(play: Play) -> Omens:
    """The first ship gains favour, and the battle a portent."""
    ship = play.ship(play.sides[0] + "-1")
    ship["favour"] += play.value(AUGURY)
    play.state["portents"] += 1
    play.action = "The omens are read"
    play.verdict = "Favour " + str(ship["favour"]) + ", portents " + str(play.state["portents"]) + "."
    return Omens(favour=ship["favour"], portents=play.state["portents"])
'''


def in_copy(folder, source):
    return folder / Path(inspect.getsourcefile(source)).relative_to(ROOT)


def add_field(folder, record, name, default):
    file = in_copy(folder, record)
    declared = "".join(inspect.getsourcelines(record)[0])
    field = f"    {name}: Annotated[int, Field(low=0, high=99, default={default})]\n"
    imports = "\nfrom typing import Annotated\nfrom ...fields import Field\n"
    file.write_text(file.read_text("utf-8").replace(declared, declared + field) + imports, "utf-8")


def copy_api(folder):
    """Returns the environment in which a server runs the copy."""
    shutil.copytree(ROOT / "api", folder / "api", ignore=shutil.ignore_patterns("built", "__pycache__"))
    for ruleset in RULESETS:
        add_field(folder, ruleset.battles.ship, "favour", FAVOUR)
        add_field(folder, ruleset.battles.state, "portents", PORTENTS)
        package = in_copy(folder, type(ruleset.battles)).parent
        (package / "omens.py").write_text(OMENS.format(book=package.name.upper(), augury=AUGURY), "utf-8")
        with (package / "__init__.py").open("a", encoding="utf-8") as file:
            file.write("from . import omens\n")
    return {"PYTHONPATH": str(folder / "api")}


def build_app(folder):
    """Builds the app, with the engine that `copy_api` left in the folder."""
    shutil.copytree(ROOT / "pwa", folder / "pwa", ignore=shutil.ignore_patterns("node_modules", "generated"))
    shutil.copy(ROOT / "openapi.yaml", folder)
    (folder / "pwa/node_modules").symlink_to(ROOT / "pwa/node_modules")
    env = os.environ | {"PYTHON": sys.executable}
    built = subprocess.run(["npm", "run", "build"], cwd=folder / "pwa", env=env, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout + built.stderr
