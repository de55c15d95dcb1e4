"""Responses, and the problems that stand in for them."""

import gzip
import logging
from collections.abc import Iterable
from functools import lru_cache, partial
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Flask, Response, request
from werkzeug.datastructures import Headers
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestedRangeNotSatisfiable
from werkzeug.http import parse_accept_header

from trierarch.engine.problems import NotFound, Problem, TooLarge
from trierarch.engine.records import ProblemBody
from trierarch.limits import MEGABYTE
from trierarch.store.problems import Internal, WrongMethod
from trierarch.web.host import host

log = logging.getLogger(__name__)


class Answer(Response):
    """A response that is whole and has no Location. Werkzeug's last pass over it would cost a tenth of a request."""

    default_mimetype = None

    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        return self.headers


def answer(body: object, status: int = 200, headers: Iterable[tuple[str, str]] = ()) -> Response:
    """JSON, from a value or from bytes that are JSON already. Dumping through marshmallow takes fifty times as long."""
    data = body if isinstance(body, bytes) else orjson.dumps(body)
    described = [("Content-Type", "application/json"), ("Content-Length", str(len(data))), *headers]
    return Answer([data], status, described, direct_passthrough=True)


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, MethodNotAllowed):
        return WrongMethod(f"This route takes {', '.join(sorted(error.valid_methods or ()))}.")
    if isinstance(error, HTTPException) and error.code == 404:
        return NotFound("There is nothing at this address. The routes are listed at /docs.")
    if isinstance(error, HTTPException) and error.code == 413:
        return TooLarge("That is more than this server takes.")
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return Problem("The request could not be read.")
    log.error("%s %r failed", request.method, request.path, exc_info=error)
    return Internal()


def problem_body(problem: Problem) -> ProblemBody:
    """With its `type`, which is an address on this server and so is no part of what a log keeps."""
    body = problem.body()
    body["type"] = f"/problems/{problem.code}"
    return body


def _answer_problem(error: Exception) -> Response:
    problem = _as_problem(error)
    body = problem_body(problem)
    response = Response(orjson.dumps(body), problem.status, content_type="application/problem+json")
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or ()))
    elif problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif problem.status in (429, 503):
        response.headers["Retry-After"] = str(body.get("retry_after", 1))
    return response


def answer_errors_as_problems(app: Flask) -> None:
    # Only a file's download meets this one, and it looks for the status and Content-Range.
    app.register_error_handler(RequestedRangeNotSatisfiable, lambda error: error)
    app.register_error_handler(HTTPException, _answer_problem)
    app.register_error_handler(Exception, _answer_problem)


def takes_gzip(environ: WSGIEnvironment) -> bool:
    return _names_gzip(environ.get("HTTP_ACCEPT_ENCODING", ""))


@lru_cache(maxsize=32)
def _names_gzip(accept_encoding: str) -> bool:
    return bool(parse_accept_header(accept_encoding)["gzip"])


def compressed(response: Response) -> Response:
    """A log shrinks to a tenth, which matters on a hall's Wi-Fi."""
    response.vary.add("Accept-Encoding")
    body = response.get_data()
    if len(body) > 1024 and takes_gzip(request.environ):
        pack = partial(gzip.compress, body, compresslevel=3, mtime=0)
        response.set_data(host().options.aside(pack) if len(body) > 4 * MEGABYTE else pack())
        response.content_encoding = "gzip"
    return response
