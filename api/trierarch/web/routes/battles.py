"""Battles: making them, playing them and reading them."""

from typing import NotRequired, TypedDict

import orjson
from flask import Response

from trierarch.engine.battle.setup import create_battle, rulebook_for
from trierarch.engine.problems import Problem, TooLarge
from trierarch.engine.records import Entry, ProblemBody
from trierarch.store import codes
from trierarch.store.battles.transaction import Entered
from trierarch.store.creation import pack, store_battle
from trierarch.store.roles import PLAYER, REFEREE
from trierarch.store.seats.callers import Caller
from trierarch.web.answers import answer, compressed, problem_body
from trierarch.web.bodies import json_body
from trierarch.web.etags import IF_NONE_MATCH, NOT_MODIFIED, with_etag
from trierarch.web.host import host
from trierarch.web.routing import ANY_SEAT, REFEREE_ONLY, Blueprint
from trierarch.web.schemas.battles import (
    BatchResultsSchema,
    BatchSchema,
    CommandQuery,
    CreatedSchema,
    CreationHeaders,
    EntrySchema,
    LogQuery,
    LogSchema,
    RevisionsQuery,
    RevisionsSchema,
    SnapshotSchema,
)

routes = Blueprint("battles", "A battle is a log of commands, with its ships as they stand beside it.")

_END_TURN = {"id": "k3Vq8ZtR1mXo5bNa", "type": "end-turn", "turn": 1}
_LARGEST_PLAIN = 2**16


@routes.operation(
    "POST /battles",
    name="create_battle",
    headers=CreationHeaders,
    engine_body="Setup",
    answers={201: ("The battle, with the referee's token.", CreatedSchema)},
    problems=[401, 409, 429, 503],
)
def set_up(idempotency_key: str | None = None, create_key: str = "") -> Response:
    """Set up a battle"""
    server = host()
    server.admit_new_battle(create_key)
    body = json_body()
    rulebook = rulebook_for(server.rulebooks, body)
    packed = server.options.aside(lambda: pack(create_battle(rulebook, body, codes.new_seed())))
    fingerprint = codes.digest(orjson.dumps(body, option=orjson.OPT_SORT_KEYS))
    return answer(store_battle(server.store, packed, idempotency_key, fingerprint), 201)


@routes.operation(
    "GET /battles/<battle>",
    roles=ANY_SEAT,
    answers={200: ("The battle, with an ETag.", SnapshotSchema), 304: NOT_MODIFIED},
    parameters=[IF_NONE_MATCH],
)
def get_battle(caller: Caller) -> Response:
    """See the battle as it stands"""
    return with_etag(caller.head, lambda: host().store.snapshot(caller.battle, caller.head))


@routes.operation(
    "DELETE /battles/<battle>", roles=REFEREE_ONLY, needs_rules=False, answers={204: ("It is gone for good.", None)}
)
def delete_battle(caller: Caller) -> Response:
    """Delete the battle"""
    host().store.delete(caller.battle)
    return Response(status=204)


@routes.operation(
    "POST /battles/<battle>/commands",
    roles=(REFEREE, PLAYER),
    query=CommandQuery,
    engine_body="Command",
    example=_END_TURN,
    answers={
        200: ("A preview, or the first entry of a command that was sent before.", EntrySchema),
        201: ("Applied, and on disk.", EntrySchema),
        202: ("Held for the referee.", EntrySchema),
    },
    problems=[409],
)
def send_command(caller: Caller, preview: bool) -> Response:
    """Send a command"""
    if preview:
        return _as_entry(host().store.preview(caller.battle, caller.actor, json_body()), 200)
    (outcome,) = host().store.commands(caller.battle, caller.actor, [json_body()])
    if isinstance(outcome, Problem):
        raise outcome
    return _as_entry(host().store.whole(caller.battle, outcome[0]), _status(*outcome))


def _as_entry(body: bytes, status: int) -> Response:
    return compressed(answer(body, status)) if len(body) > _LARGEST_PLAIN else answer(body, status)


def _status(entry: Entry, is_new: bool) -> int:
    return 200 if not is_new else 202 if entry["status"] == "held" else 201


@routes.operation(
    "POST /battles/<battle>/commands/batch",
    roles=(REFEREE, PLAYER),
    body=BatchSchema,
    example={"commands": [_END_TURN]},
    answers={200: ("What became of each.", BatchResultsSchema)},
)
def send_batch(caller: Caller, commands: list[object], revisions: str) -> Response:
    """Send commands in order

    A refusal stops nothing. After a 429 or a 5xx, the rest get that status untried.
    """
    store = host().store
    if len(commands) > store.limits.batch:
        raise TooLarge(f"A batch may have {store.limits.batch} commands at most.")
    results = [_result(outcome) for outcome in store.commands(caller.battle, caller.actor, commands)]
    # Resending one large correction 500 times must not take all the server's memory.
    room = store.limits.import_body if revisions == "whole" else 0
    for result in results:
        if room > 0 and isinstance(entry := result.get("entry"), dict) and "revisions_left_out" in entry:
            body = store.whole(caller.battle, entry)
            result["entry"], room = orjson.Fragment(body), room - len(body)
    return answer({"results": results})


class BatchResult(TypedDict):
    status: int
    entry: NotRequired[Entry | orjson.Fragment]
    problem: NotRequired[ProblemBody]


def _result(outcome: Entered | Problem) -> BatchResult:
    if isinstance(outcome, Problem):
        return {"status": outcome.status, "problem": problem_body(outcome)}
    return {"status": _status(*outcome), "entry": outcome[0]}


@routes.operation(
    "GET /battles/<battle>/log",
    roles=ANY_SEAT,
    needs_rules=False,
    query=LogQuery,
    answers={200: ("A page.", LogSchema)},
)
def get_log(
    caller: Caller, after: int, limit: int, revisions: str, before: int | None = None, ship: str | None = None
) -> Response:
    """Read the log"""
    page = host().store.log_page(
        caller.battle,
        caller.head.ruleset,
        after=after,
        before=before,
        ship=ship,
        limit=limit,
        whole=revisions == "whole",
    )
    return compressed(answer(page))


@routes.operation(
    "GET /battles/<battle>/log/<int(min=1,max=2147483647):seq>/revisions",
    roles=ANY_SEAT,
    needs_rules=False,
    query=RevisionsQuery,
    answers={200: ("A page.", RevisionsSchema)},
)
def get_revisions(caller: Caller, seq: int, after: int) -> Response:
    """Read a correction's revisions

    An entry that has `revisions_left_out` is whole once these pages are added to it.
    """
    return compressed(answer(host().store.revision_page(caller.battle, caller.head.ruleset, seq, after)))
