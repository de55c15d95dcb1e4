"""Read a request's body without trusting its size, its type or its depth."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, NoReturn

import orjson
from flask import Request, request
from marshmallow import Schema, ValidationError
from marshmallow.exceptions import SCHEMA
from webargs.flaskparser import FlaskParser

from trierarch.engine.problems import Invalid, Problem, TooLarge, below, invalid
from trierarch.engine.records import Fault
from trierarch.engine.values import Values
from trierarch.limits import MEGABYTE, in_words
from trierarch.store.problems import WrongMediaType
from trierarch.web.host import host

_MOST_ERRORS = 20
_LARGEST_FOR_ORJSON = 4 * MEGABYTE
_ESCAPES = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(ud[89a-f]))", re.IGNORECASE)


def body_parts(most: int) -> Iterator[bytes]:
    """The body, if it is no more than `most` bytes. A chunked one declares no length, so it is measured."""
    declared = request.content_length
    if declared is None or declared <= most:
        size, stream = 0, request.stream
        try:
            while size <= most and (part := stream.read(min(MEGABYTE, most + 1 - size))):
                size += len(part)
                yield part
        except OSError as error:
            raise Problem("The request's body broke off.") from error
        if size <= most:
            return
    raise TooLarge(f"That is more than the {in_words(most)} that this server takes here.")


def raw_body(most: int) -> bytes:
    return b"".join(body_parts(most))


def json_parts(most: int) -> Iterator[bytes]:
    if request.environ.get("CONTENT_TYPE") != "application/json" and not request.is_json:
        raise WrongMediaType("Send JSON, with the header Content-Type: application/json.")
    return body_parts(most)


def parse(body: bytes, nesting: int) -> Values:
    try:
        text = body.decode("utf-8-sig")  # Windows editors put a byte order mark before UTF-8.
        value = orjson.loads(text) if len(body) <= _LARGEST_FOR_ORJSON else _load_frugally(text)
    except (ValueError, RecursionError) as error:
        raise Problem(f"The body is not JSON in UTF-8: {error}.") from error
    if body.count(b"{") + body.count(b"[") > nesting and _is_deeper(value, nesting):
        raise Problem(f"The body is nested more than {nesting} deep.")
    if not isinstance(value, dict):
        raise invalid("", "The body must be a JSON object.")
    return value


def _load_frugally(text: str) -> object:
    """orjson reserves twelve times a text's size, and the process dies if it cannot have that.

    The standard library lets through what orjson does not, and what could not be stored.
    """
    if any(escape[1] for escape in _ESCAPES.finditer(text)):
        raise ValueError("it has half of a character")
    return json.loads(text, parse_int=_whole, parse_float=_finite, parse_constant=_finite)


def _whole(digits: str) -> float:
    return int(digits) if len(digits) < 19 else _finite(digits)


def _finite(digits: str) -> float:
    if not math.isfinite(number := float(digits)):
        raise ValueError(f"{digits[:20]} is out of range")
    return number


def json_body() -> Values:
    limits = host().limits
    return parse(b"".join(json_parts(limits.body)), limits.nesting)


def _is_deeper(value: object, nesting: int) -> bool:
    level: list[dict[str, object] | list[object]] = [[value]]
    for _ in range(nesting + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) is dict or type(inner) is list
        ]
    return bool(level)


_Messages = list[str] | Mapping[str | int, "_Messages"]


def _errors(messages: _Messages, pointer: str) -> Iterator[Fault]:
    if isinstance(messages, Mapping):
        for key, inner in messages.items():
            yield from _errors(inner, pointer if key == SCHEMA else below(pointer, key))
    else:
        for message in messages:
            yield {"pointer": pointer, "detail": message}


@cache
def _defaults(query: Schema) -> object:
    """What an empty query loads as, or None if it is refused."""
    return None if query.validate({}) else query.load({})


class Parser(FlaskParser):
    """Gives marshmallow our reading of the body, and turns its complaints into a problem."""

    def parse(self, argmap: Schema, req: Request | None = None, **options: Any) -> object:  # type: ignore[override]
        # Most commands have no query, and loading an empty one would cost a tenth of their time.
        is_empty_query = options.get("location") == "query" and not request.query_string
        return (is_empty_query and _defaults(argmap)) or super().parse(argmap, req, **options)

    def load_json(self, req: Request, schema: Schema) -> Values:
        return json_body()

    def handle_error(self, error: ValidationError, req: Request, schema: Schema, **_: object) -> NoReturn:
        (messages,) = error.messages_dict.values()  # Keyed by where it looked: the body, the query or the headers.
        errors = list(islice(_errors(messages, ""), _MOST_ERRORS))
        raise Invalid(errors)
