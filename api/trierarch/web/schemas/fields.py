"""What schemas are made of."""

from typing import TypedDict, Unpack

from marshmallow import INCLUDE, Schema, validate

LARGEST_SEQ = 2**31 - 1


class Open(Schema):
    """A response. Later releases may add to it."""

    class Meta:
        unknown = INCLUDE


class Described(TypedDict, total=False):
    """The options of a field that say what it is, and whether it must be there."""

    required: bool
    allow_none: bool
    load_default: object
    metadata: dict[str, object]


def about(description: str, example: object = None, **options: Unpack[Described]) -> Described:
    """The options of a field, which is required unless they say otherwise."""
    metadata: dict[str, object] = {"description": description}
    if example is not None:
        metadata["examples"] = [example]
    return Described(required="load_default" not in options, metadata=metadata) | options


def optional(description: str, example: object = None) -> Described:
    return about(description, example, required=False)


def nullable(description: str, example: object = None) -> Described:
    return about(description, example, allow_none=True)


def one_line(longest: int | None) -> list[validate.Validator]:
    """Text that is not blank, and that a database column and a terminal can both hold."""
    return [
        validate.Length(1, longest),
        validate.Regexp(r"^(?=.*\S)[^\x00-\x1f\x7f-\x9f]*$(?!\n)", error="Give one line of text."),
    ]
