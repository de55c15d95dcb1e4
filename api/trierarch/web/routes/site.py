"""Everything outside the API: the app, the explorer, the trust page and the health check."""

import gzip
import hashlib
import mimetypes
import os
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request
from werkzeug.security import safe_join

from trierarch.engine.problems import NotFound
from trierarch.web.answers import answer, takes_gzip
from trierarch.web.host import host

BUILT = Path(__file__).parents[1] / "built"
PAGES = Path(__file__).parents[1] / "pages"

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
# Windows reads media types from its registry, which often has these wrong.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}

routes = Blueprint("site", __name__, template_folder=PAGES)


@routes.after_request
def confine(response: Response) -> Response:
    response.headers.update({"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"})
    return response


@lru_cache(maxsize=256)
def _gzipped(file: Path, version: str) -> bytes:
    return gzip.compress(file.read_bytes(), mtime=0)


def _send(folder: Path, name: str) -> Response:
    """A file, in the build's Brotli or else gzipped once. Files under assets/ have their hash in their name."""
    path = safe_join(str(folder), name)
    if path is None or not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises if a name is too long)
        abort(404)
    file = Path(path)
    facts, media_type = file.stat(), _TYPES.get(file.suffix) or mimetypes.guess_type(name)[0]
    version = f"{facts.st_mtime_ns:x}-{facts.st_size:x}"
    brotli = file.with_name(f"{file.name}.br")
    if request.accept_encodings["br"] and brotli.is_file():
        body, encoding = brotli.read_bytes(), "br"
    elif takes_gzip(request.environ) and file.suffix != ".png":
        body, encoding = _gzipped(file, version), "gzip"
    else:
        body, encoding = file.read_bytes(), None
    response = Response(body, mimetype=media_type, headers={"Content-Encoding": encoding} if encoding else None)
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    response.headers["Vary"] = "Accept-Encoding"
    response.set_etag(version, weak=True)
    response.make_conditional(request)
    return response


@routes.get("/")
def app() -> Response:
    if not (BUILT / "index.html").exists():
        raise NotFound("The app has not been built: run `make app`. The API is working.")
    return _send(BUILT, "index.html")


@routes.get("/<built:name>")
def built_file(name: str) -> Response:
    return _send(BUILT, name)


@routes.get("/pages/<any('explorer.js', 'explorer.css', 'trust.css'):name>")
def page_file(name: str) -> Response:
    return _send(PAGES, name)


@routes.get("/docs")
def explorer() -> Response:
    return _send(PAGES, "explorer.html")


@routes.get("/healthz")
def health() -> Response:
    host().store.check_health()
    return answer({"status": "ok"})


def fingerprint(certificate: bytes) -> str:
    """As phones show it."""
    return hashlib.sha256(certificate).digest().hex(" ").upper()


def _root_certificate() -> bytes:
    return host().options.root_certificate or abort(404)


@routes.get("/trust")
def trust() -> str:
    return render_template("trust.html", fingerprint=fingerprint(_root_certificate()), host=request.host)


@routes.get("/trust/trierarch.crt")
def root_certificate() -> Response:
    return Response(_root_certificate(), content_type="application/x-x509-ca-cert")
