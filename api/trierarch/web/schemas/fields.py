"""What schemas are made of."""

from typing import Any

from marshmallow import INCLUDE, Schema, validate

LARGEST_SEQ = 2**31 - 1


class Open(Schema):
    """A response. Later releases may add to it."""

    class Meta:
        unknown = INCLUDE


def about(description: str, example: object = None, **options: Any) -> dict[str, Any]:
    """The options of a field, which is required unless they say otherwise."""
    metadata = {"description": description} | ({} if example is None else {"examples": [example]})
    return {"required": "load_default" not in options, "metadata": metadata} | options


def optional(description: str, example: object = None, **options: Any) -> dict[str, Any]:
    return about(description, example, required=False, **options)


def nullable(description: str, example: object = None, **options: Any) -> dict[str, Any]:
    return about(description, example, allow_none=True, **options)


def one_line(longest: int | None) -> list[validate.Validator]:
    """Text that is not blank, and that a database column and a terminal can both hold."""
    return [
        validate.Length(1, longest),
        validate.Regexp(r"^(?=.*\S)[^\x00-\x1f\x7f-\x9f]*$(?!\n)", error="Give one line of text."),
    ]
