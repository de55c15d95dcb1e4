"""An event of a battle's stream."""

from dataclasses import dataclass
from typing import Any, get_args


@dataclass(frozen=True)
class Event:
    """One event of a battle's stream. `types.StreamEvent` has the `data` that goes with each `name`."""

    name: str
    data: Any


class ByName(type):
    """Every event is a plain Event. This has `isinstance` and `match` agree with the type checker about its kind."""

    def __instancecheck__(cls, event: object) -> bool:
        known = [_name_of(kind) for kind in Event.__subclasses__() if isinstance(kind, ByName)]
        return isinstance(event, Event) and _name_of(cls) == (event.name if event.name in known else "OtherEvent")


def _name_of(kind: type) -> object:
    return get_args(kind.__annotations__["name"])[0]
