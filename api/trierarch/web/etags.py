"""Answers that stay the same until a battle's next entry."""

import gzip
from collections.abc import Callable
from functools import lru_cache

from flask import Response, request

from trierarch.store.battles.cache import PackedAnswer
from trierarch.store.battles.log import Head
from trierarch.web.answers import Answer, answer, takes_gzip
from trierarch.web.host import host

IF_NONE_MATCH = {"in": "header", "name": "If-None-Match", "description": "An ETag.", "schema": {"type": "string"}}
NOT_MODIFIED = ("It has not changed.", None)

_HEADERS = [("Cache-Control", "private, no-cache"), ("Vary", "Accept-Encoding")]
_unzipped = lru_cache(maxsize=8)(gzip.decompress)


def with_etag(head: Head, make: Callable[[], PackedAnswer]) -> Response:
    """304, with nothing made, if the caller already has the answer for this `head`."""
    environ, engine = request.environ, host().rulebooks[head.ruleset].page["engine"]
    if (etag := _etag(head, engine))[2:] in environ.get("HTTP_IF_NONE_MATCH", ""):
        return Answer(status=304, headers=[*_HEADERS, ("ETag", etag)])
    made = make()
    headers = [*_HEADERS, ("ETag", _etag(made, engine))]
    if takes_gzip(environ):
        return answer(made.gzipped, 200, [*headers, ("Content-Encoding", "gzip")])
    return answer(_unzipped(made.gzipped), 200, headers)


def _etag(at: Head | PackedAnswer, engine: str) -> str:
    # The engine is part of it, because the score and what is owed are worked out and not stored.
    return f'W/"{at.edition}-{at.seq}-{engine}"'
