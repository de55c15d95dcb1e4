"""JSON values, which are all that the engine takes, keeps and returns."""

from __future__ import annotations

from typing import Any

Json = Any
"""Any JSON value."""

_NESTED = (dict, list)


def copied(value: Json) -> Json:
    """A copy that shares nothing changeable with the original."""
    if type(value) is dict:
        return {key: copied(item) if type(item) in _NESTED else item for key, item in value.items()}
    if type(value) is list:
        return [copied(item) if type(item) in _NESTED else item for item in value]
    return value


def frozen(value: Json) -> Json:
    """A hashable stand-in that is equal for equal values."""
    if type(value) is dict:
        return tuple([(key, frozen(value[key])) for key in sorted(value)])
    if type(value) is list:
        return tuple([frozen(item) for item in value])
    return value


def without(record: dict[str, Json], keys: tuple[str, ...]) -> dict[str, Json]:
    return {key: value for key, value in record.items() if key not in keys}
