"""import-linter compares siblings. This also finds a circle between a package and its own modules."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def in_import_order(package):
    """Imports under `TYPE_CHECKING` and inside functions count too."""
    graph = grimp.build_graph(package, exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    return list(TopologicalSorter(imports).static_order())


def test_no_modules_import_each_other_in_a_circle():
    order = in_import_order("trierarch")
    assert order.index("trierarch.engine.records") < order.index("trierarch.web.app")


def test_a_circle_that_only_the_type_checker_would_follow_is_found(tmp_path, monkeypatch):
    package = tmp_path / "circular"
    package.mkdir()
    (package / "__init__.py").write_text("from .part import Part\nclass Whole: ...")
    (package / "part.py").write_text("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from . import Whole")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CycleError):
        in_import_order("circular")
