"""Which Python files a rule set needs, found by following its imports. Nothing is run."""

import ast
from collections.abc import Collection, Iterator
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name

BUILT_IN = "trierarch.engine.rulesets"


def sources_for(module: str, packages: Collection[str] = ()) -> dict[str, str]:
    """By path, the source of `module` and of all that it imports from `packages` and the built-in rule sets.

    A module with no source, such as a compiled one, is left out.
    """
    within = (*(f"{name}." for name in packages), f"{BUILT_IN}.")
    found: dict[str, str] = {}
    seen: set[str] = set()
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name in seen or name == BUILT_IN or not f"{name}.".startswith(within):
            continue
        seen.add(name)
        spec = _spec(name)
        source = _source(spec) if spec else None
        if spec is None or source is None:
            continue
        is_package = spec.submodule_search_locations is not None
        found[name.replace(".", "/") + ("/__init__.py" if is_package else ".py")] = source
        waiting += [name.rpartition(".")[0], *_imported(source, spec.parent or "")]
    return dict(sorted(found.items()))


def _spec(name: str) -> ModuleSpec | None:
    if "." not in name:
        return find_spec(name)
    parent = _spec(name.rpartition(".")[0])
    folders = parent.submodule_search_locations if parent else None
    return PathFinder.find_spec(name, list(folders)) if folders else None


def _source(spec: ModuleSpec) -> str | None:
    if spec.origin is None:  # A folder with no __init__.py.
        return ""
    read = getattr(spec.loader, "get_source", None)
    return read(spec.name) if read else None


def _imported(source: str, package: str) -> Iterator[str]:
    """The names that may be modules."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (base, *(f"{base}.{each.name}" for each in node.names))
