"""The snapshot, which other people's apps poll. Sending it again is less work than Flask's own way to a view."""

import gzip
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from trierarch.catalogue import engine_version
from trierarch.store.battles import Store
from trierarch.store.seats import Visit
from trierarch.web.answers import takes_gzip
from trierarch.web.routing import PREFIX, BattleId, authenticate

_PATH = re.compile(f"{PREFIX}/battles/({BattleId.regex})")
_HEADERS = [("Content-Type", "application/json"), ("Cache-Control", "private, no-cache"), ("Vary", "Accept-Encoding")]
_unzipped = lru_cache(maxsize=8)(gzip.decompress)


def snapshot_answer(store: Store, visit: Visit, environ: WSGIEnvironment) -> tuple[bytes, str, list[tuple[str, str]]]:
    """The body, the status and the headers."""
    if (etag := _etag(visit.edition, visit.seq))[2:] in environ.get("HTTP_IF_NONE_MATCH", ""):
        return b"", "304 Not Modified", [("ETag", etag)]
    snapshot = store.snapshot(visit)
    headers = [*_HEADERS, ("ETag", _etag(snapshot.edition, snapshot.seq))]
    if takes_gzip(environ):
        return snapshot.gzipped, "200 OK", [*headers, ("Content-Encoding", "gzip")]
    return _unzipped(snapshot.gzipped), "200 OK", headers


def _etag(edition: str, seq: int) -> str:
    # The engine is part of it, because the score and what is owed are worked out and not stored.
    return f'W/"{edition}-{seq}-{engine_version()}"'


def with_quick_snapshots(app: WSGIApplication, store: Callable[[], Store]) -> WSGIApplication:
    """Answer ahead of Flask. If anything goes wrong, the route tries again and says what."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "GET" and (path := _PATH.fullmatch(environ["PATH_INFO"])):
            with suppress(Exception):
                body, status, headers = snapshot_answer(store(), authenticate(store(), path[1], environ), environ)
                start_response(status, headers)
                return [body]
        return app(environ, start_response)

    return middleware
