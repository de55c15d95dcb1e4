"""The catalogue: what each rule set declares, as JSON.

MicroPython ignores annotations, so they are read here, outside the engine, and the phone is sent the result.
"""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import trierarch.engine
from trierarch.engine.battle.commands import EVERY_BATTLE
from trierarch.engine.fields import LIMITS
from trierarch.engine.resolution.rulebook import Rulebook
from trierarch.engine.ruleset import RuleSet
from trierarch.engine.rulesets import RULESETS

from .pages import page


def rulebooks(
    rulesets: Iterable[RuleSet] = RULESETS,
    limits: Mapping[str, int] | None = None,
    versions: Mapping[str, str] | None = None,
) -> dict[str, Rulebook]:
    """A rulebook for each rule set, by id. `limits` overrides any of `trierarch.engine.fields.LIMITS`.

    `versions` has, by id, what stands for the engine's version in a rule set that changes apart from it.
    """
    bounds, own = {**LIMITS, **(limits or {})}, versions or {}
    return {
        each.id: Rulebook(each, page(each, own.get(each.id, engine_version()), bounds), EVERY_BATTLE.commands)
        for each in rulesets
    }


def engine_sources() -> dict[str, str]:
    """The engine's files, by their path from `trierarch`."""
    folder = Path(trierarch.engine.__file__).parent
    files = {path.relative_to(folder.parent.parent).as_posix(): path for path in folder.rglob("*.py")}
    return {name: files[name].read_text(encoding="utf-8") for name in sorted(files)}


@cache
def engine_version() -> str:
    """Changes with any change to the engine, so that a phone knows when its own differs from the server's."""
    return f"{trierarch.__version__}+{digest(engine_sources())}"


def digest(sources: Mapping[str, str]) -> str:
    return hashlib.sha256("".join(sources.values()).encode()).hexdigest()[:8]
