"""The events of a battle's stream."""

from collections.abc import Callable

from marshmallow import Schema, fields

from trierarch.engine.records import ScoreEvent
from trierarch.engine.values import Values
from trierarch.web.schemas.battles import EntrySchema
from trierarch.web.schemas.fields import Open, about
from trierarch.web.schemas.narrowing import none_of, only, record, tagged
from trierarch.web.schemas.records import schema_of
from trierarch.web.schemas.seats import BidsSchema, SeatSchema, SeatsSchema
from trierarch.web.schemas.shapes import camel


class HelloSchema(Open):
    seq = fields.Integer(**about("The end of the log.", 18))
    engine = fields.String(**about("The version of the rules engine."))
    heartbeat_seconds = fields.Float(**about("How often a `heartbeat` comes.", 10))
    seat = fields.Nested(SeatSchema, **about("Your own."))


class PresenceChangesSchema(Open):
    seats = fields.List(fields.Nested(SeatSchema), **about("Those that are new or different."))
    gone = fields.List(fields.String(), **about("The ids of those that have been revoked."))


class HeartbeatSchema(Open):
    seq = fields.Integer(**about("The last entry that you have been sent.", 18))


class ClosedSchema(Open):
    reason = fields.String(
        **about("Known values: `revoked` and `deleted`, which are final; `restored` and `stopping`.", "stopping")
    )


EVENTS: dict[str, type[Schema]] = {
    "hello": HelloSchema,
    "entry": EntrySchema,
    "score": schema_of(ScoreEvent),
    "presence": SeatsSchema,
    "presence-changes": PresenceChangesSchema,
    "bids": BidsSchema,
    "heartbeat": HeartbeatSchema,
    "closed": ClosedSchema,
}


def describe_events(schemas: dict[str, Values], refer_to: Callable[[type[Schema]], Values]) -> None:
    names = {event: f"{camel(event)}Event" for event in EVENTS}
    for event, data in EVENTS.items():
        schemas[names[event]] = record({"event": only(event), "data": refer_to(data)})
    schemas["OtherEvent"] = {
        "description": "An event that is newer than this document. Ignore it.",
        **record({"event": none_of(EVENTS), "data": {}}),
    }
    schemas["StreamEvent"] = {
        "description": "One event of the stream, with its `data` parsed as JSON.",
        **tagged("event", names, "OtherEvent"),
    }
