"""The problems that a route can answer with (RFC 9457)."""

from typing import Any

from marshmallow import fields

from trierarch.web.schemas.fields import Open, about, optional
from trierarch.web.schemas.results import DieSchema, RollSchema, StepSchema

PROBLEMS = {
    400: {"malformed": "The body is not JSON, or is nested too deep."},
    401: {"unauthorized": "The token is missing, revoked or another battle's, or the server's Create-Key is needed."},
    403: {"forbidden": "This seat may not do that."},
    404: {"not-found": "There is no such route, battle, seat or code."},
    409: {
        "against-rules": "The rules forbid it; `rule` says which.",
        "already-acted": "The log has this action already, as `entry_id`.",
        "id-reused": "The command's id, or the Idempotency-Key, was used for something else.",
        "turn-over": "That turn has already been ended.",
        "turn-not-started": "That turn has not begun.",
        "out-of-step": "The server's log is not the one that you were following.",
    },
    413: {"too-large": "The request, the battle or the server's storage is past a limit."},
    415: {"unsupported-media-type": "The Content-Type is not one that this route reads."},
    422: {
        "invalid": "A type, range, key, setting, ship or entry is wrong; `errors` points at each.",
        "needs-die": "Roll `die` at the table, and send the request again with its face.",
        "newer-format": "The file comes from a later release.",
    },
    429: {"too-many": "Wait for Retry-After seconds."},
    500: {"internal": "A fault in the server."},
    503: {"unavailable": "Storage has run out or cannot be reached. It is safe to send the request again."},
}


class FaultSchema(Open):
    pointer = fields.String(**about("A JSON Pointer into the body, or the name of a parameter.", "/hull"))
    detail = fields.String(**about("What is wrong there."))


class ProblemSchema(Open):
    """Why a request was refused. Nothing has changed."""

    status = fields.Integer(**about("The HTTP status.", 409))
    code = fields.String(**about("Stable, for programs. Each status lists its known codes.", "against-rules"))
    title = fields.String(**optional("The code in words."))
    detail = fields.String(**about("For a player to read."))
    rule = fields.String(**optional("With `against-rules`: the rule's id.", allow_none=True))
    entry_id = fields.String(**optional("With `already-acted`: the earlier entry, if there is one.", allow_none=True))
    errors = fields.List(fields.Nested(FaultSchema), **optional("With `invalid`."))
    die = fields.Nested(DieSchema, **optional("With `needs-die`: the die to roll."))
    rolls = fields.List(fields.Nested(RollSchema), **optional("With `needs-die`: the dice so far."))
    steps = fields.List(fields.Nested(StepSchema), **optional("With `needs-die`: the working so far."))


def response_name(status: int) -> str:
    return f"Problem{status}"


def response(status: int) -> dict[str, Any]:
    """The OpenAPI response for one status."""
    code, detail = next(iter(PROBLEMS[status].items()))
    content = {"schema": ProblemSchema, "example": {"status": status, "code": code, "detail": detail}}
    documented: dict[str, Any] = {
        "description": "\n\n".join(f"`{code}`: {meaning}" for code, meaning in PROBLEMS[status].items()),
        "content": {"application/problem+json": content},
    }
    if status in (429, 503):
        documented["headers"] = {"Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}}
    return documented
