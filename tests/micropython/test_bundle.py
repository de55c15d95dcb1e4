"""The bundle drops a module's types, and nothing that the module does."""

import json
import subprocess
from pathlib import Path

import pytest
from trierarch import bundle

SOURCES = {
    "a cast of its own": "def cast(net, times):\n    return net * times\nfound = cast(2, 3)",
    "a cast with one argument": "def cast(net):\n    return net * 3\nfound = cast(2)",
    "typing's cast": "from typing import cast\nfound = cast(list[int], [6])[0]",
    "another name for a record": """
from typing import TypeAlias, TypedDict
class Haul(TypedDict):
    fish: int
Catch: TypeAlias = Haul
found = Catch(fish=6)["fish"]
""",
    "a type made from an alias": """
from typing import Annotated, TypeAlias
Small: TypeAlias = list[int]
Maybe = Annotated[Small | None, "note"]
found = 6
""",
    "types from modules that MicroPython lacks": """
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypedDict
if TYPE_CHECKING:
    from decimal import Decimal
class Haul(TypedDict, total=False):
    fish: Sequence[Decimal]
found = Haul(fish=6)["fish"]
""",
    "typing's decorators and new types": """
from typing import NewType, final, overload
Fish = NewType("Fish", int)
@final
class Net:
    @overload
    def haul(self, fish: Fish) -> Fish: ...
    def haul(self, fish):
        return fish * 2
found = Net().haul(Fish(3))
""",
    "a block with nothing in it": "try:\n    found = 6\n    {}[0]\nexcept KeyError:\n    ...",
}


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_a_module_works_out_the_same_on_a_phone(source, monkeypatch):
    door = source + "\ndef call(text):\n    return str(found)"
    sources = {"trierarch/engine/__init__.py": "", "trierarch/engine/door.py": door}
    monkeypatch.setattr(bundle, "engine_sources", lambda: sources)
    job = json.dumps({"files": bundle.core_files(), "calls": [""]})
    node = subprocess.run(["node", Path(__file__).with_name("run.mjs")], input=job, capture_output=True, text=True)
    assert node.stdout == "6\n", node.stderr[-1000:]
