"""Read a request's body without trusting its size, its type or its depth."""

from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

import orjson
from flask import Request, request
from marshmallow import Schema, ValidationError
from marshmallow.exceptions import SCHEMA
from webargs.flaskparser import FlaskParser

from trierarch.engine.problems import Invalid, Problem, TooLarge, invalid
from trierarch.limits import MEGABYTE
from trierarch.store.database import Json
from trierarch.store.problems import WrongMediaType
from trierarch.web.host import host

_MOST_ERRORS = 20


def raw_body(most: int) -> bytes:
    """The body, if it is no more than `most` bytes. A chunked one declares no length, so it is measured."""
    declared = request.content_length
    if declared is None or declared <= most:
        parts, size, stream = [], 0, request.stream
        try:
            while size <= most and (part := stream.read(min(MEGABYTE, most + 1 - size))):
                parts.append(part)
                size += len(part)
        except OSError as error:
            raise Problem("The request's body broke off.") from error
        if size <= most:
            return b"".join(parts)
    limit = f"{most / MEGABYTE:g} MB" if most >= MEGABYTE else f"{most:,} bytes"
    raise TooLarge(f"That is more than the {limit} that this server takes here.")


def json_bytes(most: int) -> bytes:
    if request.environ.get("CONTENT_TYPE") != "application/json" and not request.is_json:
        raise WrongMediaType("Send JSON, with the header Content-Type: application/json.")
    # Windows editors put a byte order mark before UTF-8.
    return raw_body(most).removeprefix(b"\xef\xbb\xbf")


def parse(text: bytes, nesting: int) -> Json:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Problem(f"The body is not JSON in UTF-8: {error}.") from error
    if text.count(b"{") + text.count(b"[") > nesting and _is_deeper(value, nesting):
        raise Problem(f"The body is nested more than {nesting} deep.")
    if not isinstance(value, dict):
        raise invalid("", "The body must be a JSON object.")
    return value


def json_body() -> Json:
    limits = host().limits
    return parse(json_bytes(limits.body), limits.nesting)


def _is_deeper(value: object, nesting: int) -> bool:
    level: list[Any] = [[value]]
    for _ in range(nesting + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) is dict or type(inner) is list
        ]
    return bool(level)


def _errors(messages: Any, pointer: str) -> Iterator[Json]:
    if isinstance(messages, Mapping):
        for key, inner in messages.items():
            step = "" if key == SCHEMA else "/" + str(key).replace("~", "~0").replace("/", "~1")
            yield from _errors(inner, pointer + step)
    else:
        for message in messages:
            yield {"pointer": pointer, "detail": message}


class Parser(FlaskParser):
    """Gives marshmallow our reading of the body, and turns its complaints into a problem."""

    def load_json(self, req: Request, schema: Schema) -> Json:
        return json_body()

    def handle_error(self, error: ValidationError, req: Request, schema: Schema, **_: Any) -> NoReturn:
        (messages,) = error.messages_dict.values()  # Keyed by where it looked: the body, the query or the headers.
        errors = list(_errors(messages, ""))[:_MOST_ERRORS]
        raise Invalid(errors)
