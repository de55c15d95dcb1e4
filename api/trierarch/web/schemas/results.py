"""Dice, working and odds."""

from marshmallow import fields

from trierarch.web.schemas.fields import Open, about, nullable

ORIGINS = "Known values: `printed`, `base-game`, `ruling`, `stand-in`, `house`."


class DieSchema(Open):
    name = fields.String(**about("Its key in `dice`.", "damage"))
    label = fields.String(**about("What to call it at the table.", "Ram damage"))


class RollSchema(DieSchema):
    face = fields.Integer(**about("1 to 6.", 4))
    source = fields.String(**about("Who rolled it. Known values: `table`, `app`.", "table"))


class StepSchema(Open):
    """One line of the working."""

    text = fields.String(**about("The line.", "The ram does 4 damage."))
    rule = fields.String(**about("The id of the rule that it applies."))
    origin = fields.String(**about(f"Where its numbers come from. {ORIGINS}", "printed"))


class Resolved(Open):
    summary = fields.String(**about("The verdict.", "Sunk. The rammer stays afloat."))
    rolls = fields.List(fields.Nested(RollSchema), **about("The dice, in the order that they were rolled."))
    steps = fields.List(fields.Nested(StepSchema), **about("The working."))
    seed = fields.Integer(**nullable("The seed of the dice that the app rolled."))


class Chance(Open):
    fraction = fields.String(**about("Exact.", "1/12"))
    probability = fields.Float(**about("The nearest floating-point number.", 1 / 12))


class HeadlineSchema(Chance):
    label = fields.String(**about("What it is the chance of.", "Target sunk"))
