"""gevent's WSGI server, fitted for phones that vanish in mid-sentence."""

import logging
import socket
import ssl
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import TracebackType
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent import pywsgi
from gevent.pool import Pool
from werkzeug.wsgi import get_host

from trierarch.server import addresses
from trierarch.web.routes.site import DIALLED
from trierarch.web.routes.stream import ON_HANG_UP

log = logging.getLogger(__name__)
access_log = logging.getLogger("trierarch.access")

STALLED_SECONDS = 75
"""How long a client may neither send nor read. Longer than proxies keep an idle connection, so they close first."""
_UNACKNOWLEDGED_MILLISECONDS = 30_000
_TLS_HANDSHAKE = b"\x16"

Tls = Callable[[str], ssl.SSLContext]
"""Gives the context for a client that has dialled one of this computer's addresses."""


class Handler(pywsgi.WSGIHandler):
    _watcher: "gevent.Greenlet[..., None] | None" = None

    def get_environ(self) -> WSGIEnvironment:
        environ = super().get_environ()
        environ["wsgi.url_scheme"] = "https" if isinstance(self.socket, ssl.SSLSocket) else "http"
        environ[ON_HANG_UP] = self._watch
        environ[DIALLED] = lambda: addresses.dialled(self.socket)
        return environ

    def _watch(self, hang_up: Callable[[], None]) -> None:
        self._watcher = gevent.spawn(self._wait_for_hang_up, hang_up)

    def _wait_for_hang_up(self, hang_up: Callable[[], None]) -> None:
        """A client says nothing while it reads a stream, so a read ends only when it has closed.

        It takes a real read: libuv can call a socket readable when it is not.
        """
        while True:
            try:
                self.socket.recv(1)
            except OSError as error:
                if isinstance(error, TimeoutError) and error.errno is None:
                    continue  # Only our own STALLED_SECONDS. The system's timeout has a number, and is final.
            return hang_up()

    def run_application(self) -> None:
        try:
            super().run_application()
        finally:
            if self._watcher is not None:
                self._watcher.kill()
                self._watcher, self.close_connection = None, True

    def handle_one_response(self) -> None:
        super().handle_one_response()
        gevent.sleep(0)  # Or one busy connection starves the rest.

    def handle_error(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self.close_connection = True
        if not isinstance(error, OSError | gevent.GreenletExit):
            super().handle_error(kind, error, traceback)

    def log_error(self, message: str, *arguments: object) -> None:
        # gevent's message quotes the request, which could hold a token.
        log.debug("Could not read a request from %s.", self.client_address[0])

    def log_request(self) -> None:
        if access_log.isEnabledFor(logging.INFO):
            path = quote((self.path or "").partition("?")[0], safe="/%")
            milliseconds = (self.time_finish - self.time_start) * 1000
            line = "%s %s %s %s %.1f ms"
            access_log.info(line, self.client_address[0], quote(self.command or ""), path, self.code, milliseconds)


class Server(pywsgi.WSGIServer):
    """With `tls`, one port answers both HTTPS and the plain HTTP that a typed address gives."""

    def __init__(self, address: tuple[str, int], app: WSGIApplication, tls: Tls | None) -> None:
        app = _insist_on_https(app) if tls else app
        super().__init__(address, app, backlog=1024, spawn=Pool(), log=None, handler_class=Handler)
        self._tls = tls

    def handle(self, sock: socket.socket, address: Any) -> None:  # gevent's stubs take it for text.
        with suppress(OSError):  # A phone that walks away, or refuses our certificate, is no fault of ours.
            sock.settimeout(STALLED_SECONDS)
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if hasattr(socket, "TCP_USER_TIMEOUT"):
                # Without this, a phone that is out of range counts as present for a quarter of an hour.
                with suppress(OSError):
                    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MILLISECONDS)
            if self._tls and sock.recv(1, socket.MSG_PEEK) == _TLS_HANDSHAKE:
                sock = self._tls(addresses.dialled(sock)).wrap_socket(sock, server_side=True)
            super().handle(sock, address)


def _insist_on_https(app: WSGIApplication) -> WSGIApplication:
    """Plain HTTP serves only what a phone needs before it trusts us."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if environ["wsgi.url_scheme"] == "https" or path.startswith(("/trust", "/pages/", "/healthz")):
            return app(environ, start_response)
        query = environ["QUERY_STRING"] and f"?{environ['QUERY_STRING']}"
        location = f"https://{get_host(environ)}{quote(path.encode('latin-1'))}{query}"
        start_response("307 Temporary Redirect", [("Location", location)])
        return []

    return middleware
