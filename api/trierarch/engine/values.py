"""JSON values, which are all that the engine takes, keeps and returns."""

from __future__ import annotations

from typing import Any, Hashable, Mapping, TypeAlias, cast

Json = Any
"""A JSON value whose form only a shape knows. Anything whose keys are known has a type in `records`."""

Values: TypeAlias = dict[str, Json]
"""Values by name, where the names are a rule set's or a user's."""


_NESTED = (dict, list)


def copied(value: Json) -> Json:
    """A copy that shares nothing changeable with the original."""
    if type(value) is dict:
        return {key: copied(item) if type(item) in _NESTED else item for key, item in value.items()}
    if type(value) is list:
        return [copied(item) if type(item) in _NESTED else item for item in value]
    return value


def frozen(value: Json) -> Hashable:
    """A hashable stand-in that is equal for equal values."""
    if type(value) is dict:
        return tuple([(key, frozen(value[key])) for key in sorted(value)])
    if type(value) is list:
        return tuple([frozen(item) for item in value])
    return cast("Hashable", value)


def by_name(record: Mapping[str, object]) -> Values:
    """The same record, for code that learns its keys only as it runs."""
    return cast("Values", record)


def without(record: Mapping[str, object], keys: tuple[str, ...]) -> Values:
    return {key: value for key, value in record.items() if key not in keys}
