"""Everything outside the API: the app, the explorer, the trust page and the health check."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request, send_from_directory
from werkzeug.security import safe_join

from trierarch.engine.problems import NotFound
from trierarch.web.answers import answer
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


def _send(folder: Path, name: str) -> Response:
    """A file, compressed if the build left a .gz beside it. Files under assets/ have their hash in their name."""
    media_type = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    packed = safe_join(str(folder), f"{name}.gz")
    try:
        is_packed = bool(packed and request.accept_encodings["gzip"] and Path(packed).is_file())
    except OSError:
        abort(404)  # The name is too long for the file system.
    response = send_from_directory(folder, f"{name}.gz" if is_packed else name, mimetype=media_type)
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    response.headers["Vary"] = "Accept-Encoding"
    del response.headers["Content-Disposition"]
    if is_packed:
        response.content_encoding = "gzip"
    return response


@routes.get("/")
def app() -> Response:
    if not (BUILT / "index.html").exists():
        raise NotFound("The app has not been built: run `make app`. The API is working.")
    return _send(BUILT, "index.html")


@routes.get("/<built:name>")
def built_file(name: str) -> Response:
    return _send(BUILT, name)


@routes.get("/pages/<any('explorer.js', 'trust.css'):name>")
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
