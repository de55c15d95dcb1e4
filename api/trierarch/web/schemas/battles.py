"""Battles, their entries and their files."""

from typing import Any

from marshmallow import EXCLUDE, Schema, fields, validate

from trierarch.web.schemas.fields import LARGEST_SEQ, Open, about, nullable, one_line, optional
from trierarch.web.schemas.problems import ProblemSchema
from trierarch.web.schemas.results import Resolved
from trierarch.web.schemas.seats import InviteSchema

_A_SEQ = validate.Range(0, LARGEST_SEQ)


def _many(schema: type[Schema], description: str, **options: Any) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), **about(description, **options))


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


class LogQuery(Parameters):
    after = fields.Integer(validate=_A_SEQ, **about("Only entries past this `seq`.", load_default=0))
    before = fields.Integer(
        validate=validate.Range(1, LARGEST_SEQ), **optional("Page backwards: the last entries below this `seq`.")
    )
    limit = fields.Integer(validate=validate.Range(1, 1000), **about("The most entries to give.", load_default=200))
    ship = fields.String(validate=one_line(32), **optional("Only entries that name or change this ship."))


class StreamQuery(Parameters):
    after = fields.Integer(validate=_A_SEQ, **optional("The last `seq` that you have. By default, start now."))
    after_id = fields.String(validate=one_line(64), **optional("That entry's id, to be sure that it is the same log."))


class StreamHeaders(Parameters):
    after = fields.Integer(data_key="Last-Event-ID", validate=_A_SEQ, **optional("Overrides `after`."))


class BatchSchema(Schema):
    # Each command is checked in its turn, so that one bad one does not refuse the rest.
    commands = fields.List(fields.Raw(allow_none=True), **about("In the order to apply them."))


class CreatedSchema(Open):
    id = fields.String(**about("The battle's id.", "h3xk7q2m9wtd"))
    token = fields.String(**about("The referee's. Send it as `Authorization: Bearer`."))
    seat = fields.String(**about("The referee's seat.", "5d41402abc4b"))
    seq = fields.Integer(**about("How many entries the battle has.", 0))
    invites = _many(InviteSchema, "The referee's and the spectators', then the players' by side and squadron.")


class AuthorSchema(Open):
    seat = fields.String(**nullable("Null in a battle begun on one phone, and for opened bids.", "5d41402abc4b"))
    name = fields.String(**about("The seat's name.", "Marcus"))
    role = fields.String(**about("Known values: `referee`, `player`.", "player"))


class EntrySchema(Resolved):
    """One line of a battle's log."""

    seq = fields.Integer(**about("Counts from 1, with no gaps.", 18))
    id = fields.String(**about("The command's id.", "k3Vq8ZtR1mXo5bNa"))
    turn = fields.Integer(**about("The turn that it was made in.", 3))
    at = fields.String(**about("When it was entered.", "2027-03-06T14:02:11Z"))
    status = fields.String(**about("Known values: `applied`, `held`; in the log also `voided`, `amended`.", "applied"))
    forced = fields.Boolean(**about("Whether the referee went past the rules."))
    by = fields.Nested(AuthorSchema, **about("Who entered it."))
    command = fields.Dict(**about("As it was sent, without `id` and `hold`."))
    action = fields.String(**about("What was attempted.", "Rome 37 rams Carthage 52"))
    outcome = fields.Dict(**nullable("The command's outcome; null if it was held."))
    problem = fields.Dict(**nullable("Why it was held on arrival; null if it was applied."))
    changes = fields.Dict(**about("`ships` and `battle`, with the `before` and `after` of each changed field."))
    reads = fields.Dict(**about("The `ships` and `battle` fields that it depended on."))
    acts = fields.List(fields.String(), **about("The once-only things that it did."))
    revised = fields.List(fields.Dict(), **optional("On a correction: later entries whose status or outcome changed."))
    revisions = fields.List(fields.Dict(), **optional("On a correction: the new standing of each entry it touched."))
    revision = fields.Dict(**optional("In the log only: its latest revision, if it has one.", allow_none=True))


class LogSchema(Open):
    entries = _many(EntrySchema, "Oldest first.")
    more = fields.Boolean(**about("Whether there is another page."))


class BatchResultSchema(Open):
    status = fields.Integer(**about("What the command alone would have been answered with.", 201))
    entry = fields.Nested(EntrySchema, **optional("With 200, 201 and 202."))
    problem = fields.Nested(ProblemSchema, **optional("With any other status."))


class BatchResultsSchema(Open):
    results = _many(BatchResultSchema, "One for each command.")


class SideSchema(Open):
    id = fields.String(**about("The side's id.", "rome"))
    name = fields.String(**about("Its name.", "Rome"))


class SquadronSchema(Open):
    id = fields.String(**about("The squadron's id.", "rome-s1"))
    side = fields.String(**about("Its side.", "rome"))
    name = fields.String(**about("Its name.", "First"))


class ShipSchema(Open):
    """A ship. Its rule set adds fields of its own."""

    id = fields.String(**about("Its side and number.", "rome-37"))
    side = fields.String(**about("Its first owner's side.", "rome"))
    squadron = fields.String(**about("Its first owner.", "rome-s1"))
    controller = fields.String(**nullable("The squadron that holds it now; null for a prize of no known captor."))
    number = fields.Integer(**about("As on its base.", 37))
    name = fields.String(**nullable("Its name, if it has one."))
    type = fields.String(**about("Its type.", "quinquereme"))
    flagship = fields.Boolean(**about("Whether it is a flagship."))
    status = fields.String(**about("Known values: `afloat`, `sunk`, `captured`, `withdrawn`.", "afloat"))


class OwedSchema(Open):
    ship = fields.String(**nullable("The ship that owes it."))
    text = fields.String(**about("What is owed."))
    command = fields.Dict(**nullable("Ready to send; null for a reminder."))
    optional = fields.Boolean(**about("Whether the player may choose not to send it."))


class HeldSchema(Open):
    entry_id = fields.String(**about("The entry to release or void."))
    seq = fields.Integer(**about("Its place in the log."))
    action = fields.String(**about("What was attempted."))
    command = fields.Dict(**about("The command."))
    problem = fields.Dict(**about("Why it is held."))
    by = fields.Nested(AuthorSchema, **about("Who entered it."))


class ScoreSchema(Open):
    sides = fields.Dict(fields.String(), fields.Integer(), **about("Points by side.", {"rome": 3, "carthage": -3}))
    squadrons = fields.Dict(fields.String(), fields.Integer(), **about("Points by squadron."))


class Versioned(Open):
    engine = fields.String(**about("The version of the rules engine."))
    format = fields.Integer(**about("The version of the stored format.", 1))


class SnapshotSchema(Versioned):
    """A battle as it stands. Its rule set adds fields of its own."""

    id = fields.String(**about("The battle's id.", "h3xk7q2m9wtd"))
    ruleset = fields.String(**about("Its rule set's id."))
    name = fields.String(**about("Its name.", "Ecnomus"))
    seq = fields.Integer(**about("The last entry that this takes in.", 18))
    turn = fields.Integer(**about("The current turn.", 3))
    ended = fields.Boolean(**about("Whether the referee has ended it."))
    settings = fields.Dict(**about("The value of every setting."))
    sides = _many(SideSchema, "Two.")
    squadrons = _many(SquadronSchema, "In roster order.")
    ready = fields.Dict(fields.String(), fields.Integer(), **about("By squadron: the last turn it was ready to end."))
    ships = _many(ShipSchema, "By side, then by number.")
    owed = _many(OwedSchema, "Rolls to make, and reminders.")
    held = _many(HeldSchema, "Entries that wait for the referee.")
    score = fields.Nested(ScoreSchema, **about("Worked out from the ships."))


class ArchiveSchema(Versioned):
    """A whole battle, with no codes, tokens or unopened bids."""

    trierarch = fields.String(**about("What kind of file this is.", "battle"))
    battle = fields.Dict(**about("The battle's fields as they stand."))
    ships = _many(ShipSchema, "As they stand.")
    entries = _many(EntrySchema, "The whole log.")
