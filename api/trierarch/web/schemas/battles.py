"""Battles, their entries and their files."""

from marshmallow import EXCLUDE, Schema, fields, validate

from trierarch.engine.records import Archive, Entry, Revised, Revision, Snapshot
from trierarch.web.schemas.fields import LARGEST_SEQ, Open, about, one_line, optional
from trierarch.web.schemas.problems import ProblemSchema
from trierarch.web.schemas.records import schema_of
from trierarch.web.schemas.seats import InviteSchema

_A_SEQ = validate.Range(0, LARGEST_SEQ)


def _many(schema: type[Schema], description: str) -> fields.List[object]:
    return fields.List(fields.Nested(schema), **about(description))


class Parameters(Schema):
    """A query or headers. Those that we do not know are someone else's, such as a proxy's."""

    class Meta:
        unknown = EXCLUDE


class CreationHeaders(Parameters):
    idempotency_key = fields.String(
        data_key="Idempotency-Key",
        validate=validate.Length(16, 200),
        **optional("A long secret. Sent again, it gives the same battle and a new token."),
    )
    create_key = fields.String(data_key="Create-Key", **optional("The host's key, on a server that has one."))


class CommandQuery(Parameters):
    preview = fields.Boolean(
        truthy={"true", "True", "1"},
        falsy={"false", "False", "0"},
        **about("Give the entry that the command would make, and change nothing.", load_default=False),
    )


def _how_to_send_revisions() -> fields.String:
    meaning = "With `paged`, a large correction comes with `revisions_left_out` in place of `revisions` and `revised`."
    return fields.String(validate=validate.OneOf(["whole", "paged"]), **about(meaning, load_default="whole"))


class LogQuery(Parameters):
    after = fields.Integer(validate=_A_SEQ, **about("Only entries past this `seq`.", load_default=0))
    before = fields.Integer(
        validate=validate.Range(1, LARGEST_SEQ), **optional("Page backwards: the last entries below this `seq`.")
    )
    limit = fields.Integer(validate=validate.Range(1, 1000), **about("The most entries to give.", load_default=200))
    ship = fields.String(validate=one_line(32), **optional("Only entries that name or change this ship."))
    revisions = _how_to_send_revisions()


class RevisionsQuery(Parameters):
    after = fields.Integer(validate=_A_SEQ, **about("Only revisions of entries past this `seq`.", load_default=0))


class StreamQuery(Parameters):
    after = fields.Integer(validate=_A_SEQ, **optional("The last `seq` that you have. By default, start now."))
    after_id = fields.String(validate=one_line(64), **optional("That entry's id, to be sure that it is the same log."))
    presence = fields.String(
        validate=validate.OneOf(["whole", "changes"]),
        **about("With `changes`, `presence` comes once, and `presence-changes` after it.", load_default="whole"),
    )
    revisions = _how_to_send_revisions()


class StreamHeaders(Parameters):
    last_event_id = fields.Integer(data_key="Last-Event-ID", validate=_A_SEQ, **optional("Overrides `after`."))


class BatchSchema(Schema):
    # Each command is checked in its turn, so that one bad one does not refuse the rest.
    commands = fields.List(fields.Raw(allow_none=True), **about("In the order to apply them."))
    revisions = _how_to_send_revisions()


class CreatedSchema(Open):
    id = fields.String(**about("The battle's id.", "h3xk7q2m9wtd"))
    token = fields.String(**about("The referee's. Send it as `Authorization: Bearer`."))
    seat = fields.String(**about("The referee's seat.", "5d41402abc4b"))
    seq = fields.Integer(**about("How many entries the battle has.", 0))
    invites = _many(InviteSchema, "The referee's and the spectators', then the players' by side and squadron.")


EntrySchema, ArchiveSchema = schema_of(Entry), schema_of(Archive)


class LogSchema(Open):
    entries = _many(EntrySchema, "Oldest first.")
    more = fields.Boolean(**about("Whether there is another page."))


class RevisionsSchema(Open):
    revisions = _many(schema_of(Revision), "Oldest first.")
    revised = _many(schema_of(Revised), "Those of them whose status or outcome changed.")
    more = fields.Boolean(**about("Whether there is another page."))


class BatchResultSchema(Open):
    status = fields.Integer(**about("What the command alone would have been answered with.", 201))
    entry = fields.Nested(EntrySchema, **optional("With 200, 201 and 202."))
    problem = fields.Nested(ProblemSchema, **optional("With any other status."))


class BatchResultsSchema(Open):
    results = _many(BatchResultSchema, "One for each command.")


SnapshotSchema = schema_of(Snapshot).from_dict(
    {"id": fields.String(**about("The battle's id.", "h3xk7q2m9wtd"))}, name="Snapshot"
)
