"""A battle as it happens, in Server-Sent Events."""

from collections.abc import Iterator

import orjson
from flask import Response, request

from trierarch.store.seats.callers import Caller
from trierarch.store.stream.broadcaster import Subscriber
from trierarch.store.stream.follower import Event, check_in_step, follow
from trierarch.web.host import host, too_many
from trierarch.web.routing import ANY_SEAT, Blueprint
from trierarch.web.schemas.battles import StreamHeaders, StreamQuery

routes = Blueprint("stream", "Follow a battle live.")

ON_HANG_UP = "trierarch.on_hang_up"
"""A server may put a function under this key of the WSGI environment, to call us back when the client leaves."""

_EXAMPLE = 'event: heartbeat\ndata: {"seq":18}\n\n'


def _frames(batches: Iterator[list[Event]]) -> Iterator[bytes]:
    for events in batches:
        yield b"".join(
            b"event: %s\n%sdata: %s\n\n"
            % (
                name.encode(),
                b"id: %d\n" % seq if seq else b"",
                data if isinstance(data, bytes) else orjson.dumps(data),
            )
            for name, data, seq in events
        )


@routes.operation(
    "GET /battles/<battle>/stream",
    roles=ANY_SEAT,
    query=StreamQuery,
    headers=StreamHeaders,
    answers={200: ("Events, until either end closes.", {"type": "string", "examples": [_EXAMPLE]})},
    media_type="text/event-stream",
    problems=[409, 429],
)
def follow_battle(
    caller: Caller,
    presence: str,
    revisions: str,
    after: int | None = None,
    after_id: str | None = None,
    last_event_id: int | None = None,
) -> Response:
    """Follow the battle

    Each event's data is JSON. Ignore events that you do not know.

    | Event | Data |
    |---|---|
    | `hello` | The head `seq`, `engine`, `heartbeat_seconds` and your `seat` |
    | `entry` | An Entry as it was stored. Its `seq` is the event's id. |
    | `score` | `seq`, `turn`, `score` and `result`: after `hello`, and after an entry that changes any of them |
    | `presence` | Seats. Past 16 of them, it waits for a second's pause in their coming and going. |
    | `presence-changes` | With `presence=changes`: the `seats` that have changed, and the ids that are `gone` |
    | `bids` | Bids, without the numbers. It comes again when your own side's is replaced. |
    | `heartbeat` | The `seq` that you have reached |
    | `closed` | `reason`: `revoked`, `deleted`, or `restored` or `stopping`, after which you should reconnect |
    """
    server, address = host(), host().address()
    start = next(seq for seq in (last_event_id, after, caller.head.seq) if seq is not None)
    check_in_step(server.store, caller, start, after_id if start == after else None)
    if server.streams[address] >= server.limits.streams:
        raise too_many("This address has too many streams open. Close some tabs.", 5)
    subscriber = Subscriber(caller.seat)
    batches = follow(
        server.broadcaster,
        caller,
        subscriber,
        start,
        server.options.heartbeat_seconds,
        takes_changes=presence == "changes",
        takes_pages=revisions == "paged",
    )
    response = Response(_frames(batches), content_type="text/event-stream")
    response.headers.update({"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"})
    server.streams[address] += 1

    @response.call_on_close
    def release() -> None:
        server.streams[address] -= 1
        if not server.streams[address]:
            del server.streams[address]
        batches.close()

    if on_hang_up := request.environ.get(ON_HANG_UP):
        on_hang_up(subscriber.hang_up)
    return response
