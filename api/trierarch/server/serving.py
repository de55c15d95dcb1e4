"""Start the server, say where it is, and stop it cleanly."""

import gc
import logging
import signal
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from wsgiref.types import WSGIApplication

import gevent
from gevent.event import Event

from trierarch.server.wsgi import Server, Tls
from trierarch.web.host import Host

log = logging.getLogger(__name__)


class CannotServe(Exception):
    """The message is for whoever runs the server."""


def tls_context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, key)
    except OSError as error:
        raise CannotServe(f"{certificate} and {key} are not a PEM certificate and its key: {error}") from error
    return context


def listen(address: tuple[str, int], app: WSGIApplication, tls: Tls | None) -> Server:
    _allow_many_connections()
    try:
        server = Server(address, app, tls)
        server.start()
    except OSError as error:
        reason = f"Cannot listen on {address[0]} port {address[1]}: {str(error.strerror).partition(':')[0]}."
        raise CannotServe(f"{reason} Choose another with --host or --port.") from error
    return server


def _allow_many_connections() -> None:
    """macOS allows 256 open files unless asked for more, which is fewer than a hall has phones."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def serve_until_told(server: Server, host: Host, greeting: str) -> None:
    told = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, told.set)
    # What start-up made lives for good. Left to the collector, looking through it would pause every stream.
    gc.collect()
    gc.freeze()
    sys.setswitchinterval(0.0002)  # While a worker thread is busy, each send and each row read waits this long.
    print(greeting, flush=True)
    told.wait()
    log.info("Stopping.")
    host.broadcaster.stop()
    server.stop(timeout=1)
    host.store.database.close()
    log.info("Stopped.")
