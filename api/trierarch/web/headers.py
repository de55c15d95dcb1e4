"""The headers on every response. As WSGI middleware they reach errors too, at next to no cost."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

if TYPE_CHECKING:
    from _typeshed import OptExcInfo

_EVERYWHERE = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Retry-After, Content-Disposition"),
    ("X-Content-Type-Options", "nosniff"),
]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Cache-Control, Content-Type, Create-Key, Idempotency-Key, If-None-Match, Last-Event-ID",
    ),
    ("Access-Control-Max-Age", "7200"),
]


def with_open_cors(app: WSGIApplication) -> WSGIApplication:
    """Any page may call the API: it has no cookies, so a page can do only what its own tokens allow."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            start_response("204 No Content", _EVERYWHERE + _PREFLIGHT)
            return []

        def start(
            status: str, headers: list[tuple[str, str]], exc_info: "OptExcInfo | None" = None, /
        ) -> Callable[[bytes], object]:
            return start_response(status, headers + _EVERYWHERE, exc_info)

        return app(environ, start)

    return middleware
