"""The engine as the phone gets it. `python -m trierarch.bundle` prints it as JSON for the app's build."""

import ast
import json
import sys
from collections.abc import Iterable
from typing import TypedDict

from trierarch.catalogue import engine_sources, engine_version, rulebooks
from trierarch.catalogue.typescript import declarations
from trierarch.engine.records import Page
from trierarch.engine.ruleset import RuleSet
from trierarch.engine.rulesets import RULESETS

# As much of `typing` as the engine touches while it runs. A TypedDict is called to make a plain dict.
_TYPING = """
class _Anything:
    def __getitem__(self, key): return self
    def __or__(self, other): return self
class Protocol: pass
class TypedDict:
    def __new__(cls, **keys): return keys
TYPE_CHECKING = False
def cast(kind, value): return value
def TypeVar(name, **bounds): return _Anything()
ParamSpec = TypeVar
def __getattr__(name): return _Anything()
"""


class _Lightener(ast.NodeTransformer):
    """Drops docstrings and types. They are a third of the bytes, and MicroPython cannot run `Play[Galley, …]`."""

    _has_typings_cast = False

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if node.module == "typing" and any(name.name == "cast" and not name.asname for name in node.names):
            self._has_typings_cast = True
        return None if node.module == "__future__" else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        # On a phone `TypeAlias` stands in for any type. Another name for a class is kept, since it may be called.
        is_type = ast.unparse(node.annotation) == "TypeAlias" and not isinstance(node.value, ast.Name | ast.Attribute)
        value = node.annotation if is_type else node.value
        return value and ast.Assign([node.target], value, lineno=node.lineno)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        node.bases = [base for base in bases if ast.unparse(base) != "Generic"]
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        is_cast = self._has_typings_cast and isinstance(node.func, ast.Name) and node.func.id == "cast"
        return node.args[1] if is_cast and len(node.args) == 2 else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.body:
            node.body = [ast.Pass()]
        return node


def _light(source: str) -> str:
    lines = ast.unparse(_Lightener().visit(ast.parse(source))).splitlines()
    return "\n".join(" " * ((len(line) - len(line.lstrip(" "))) // 4) + line.lstrip(" ") for line in lines if line)


class Bundle(TypedDict):
    engine: str
    files: dict[str, str]
    catalogue: list[Page]
    types: str


def bundle(rulesets: Iterable[RuleSet] = RULESETS) -> Bundle:
    files = {"typing.py": _TYPING, "trierarch/__init__.py": ""}
    files |= {path: _light(source) for path, source in engine_sources().items()}
    return {
        "engine": engine_version(),
        "files": files,
        "catalogue": [book.page for book in rulebooks(rulesets).values()],
        "types": declarations(),
    }


if __name__ == "__main__":
    sys.stdout.buffer.write(json.dumps(bundle(), ensure_ascii=False, separators=(",", ":")).encode())
