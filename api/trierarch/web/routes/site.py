"""Everything outside the API: the app, the explorer, the trust page, problem types and the health check."""

import hashlib
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request

from trierarch.engine.problems import NotFound
from trierarch.web.answers import answer
from trierarch.web.host import host
from trierarch.web.schemas.problems import PROBLEMS
from trierarch.web.static_files import send_static

BUILT = Path(__file__).parents[1] / "built"
PAGES = Path(__file__).parents[1] / "pages"

DIALLED = "trierarch.dialled"
"""A server with roots of its own puts a function under this key of the WSGI environment: which address was called?"""

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)

routes = Blueprint("site", __name__, template_folder=PAGES)


@routes.after_request
def confine(response: Response) -> Response:
    response.headers.update({"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"})
    return response


@routes.get("/")
def app() -> Response:
    if not (BUILT / "index.html").exists():
        raise NotFound("The app has not been built: run `make app`. The API is working.")
    return send_static(BUILT, "index.html")


@routes.get("/<built:name>")
def built_file(name: str) -> Response:
    return send_static(BUILT, name)


@routes.get("/pages/<any('explorer.js', 'explorer.css', 'trust.css'):name>")
def page_file(name: str) -> Response:
    return send_static(PAGES, name)


@routes.get("/docs")
def explorer() -> Response:
    return send_static(PAGES, "explorer.html")


@routes.get("/healthz")
def health() -> Response:
    host().store.check_health()
    return answer({"status": "ok"})


def fingerprint(certificate: bytes) -> str:
    """As phones show it."""
    return hashlib.sha256(certificate).digest().hex(" ").upper()


def _root_certificate() -> bytes:
    root_for = host().options.root_certificate or abort(404)
    return root_for(request.environ[DIALLED]())


@routes.get("/trust")
def trust() -> str:
    return render_template("trust.html", fingerprint=fingerprint(_root_certificate()), host=request.host)


@routes.get("/trust/trierarch.crt")
def root_certificate() -> Response:
    return Response(_root_certificate(), content_type="application/x-x509-ca-cert")


@routes.get("/problems/<code>")
def problem_type(code: str) -> Response:
    """Where a problem's `type` leads."""
    status = next((status for status, codes in PROBLEMS.items() if code in codes), None) or abort(404)
    return Response(f"{code} ({status}): {PROBLEMS[status][code]}\n", content_type="text/plain; charset=utf-8")
