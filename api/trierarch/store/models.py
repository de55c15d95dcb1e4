"""The tables. The models are bound to no database, so every query is given its own: a move has two open.

A `body` is JSON kept as text, because PostgreSQL's own JSON reorders keys and refuses NUL.
"""

from peewee import BigIntegerField, CompositeKey, IntegerField, Model, TextField


class BattleRow(Model):
    """The head of a battle's log. Locking this row gives the sole right to change the battle."""

    id = TextField(primary_key=True)
    ruleset = TextField()
    seq = IntegerField()
    # Changes when a backup is restored, so that no process goes on trusting what it had cached.
    edition = TextField()
    created_at = TextField()
    played_at = TextField()
    # Digests of the Idempotency-Key that made the battle, and of what was asked for.
    creation_key = TextField(null=True)
    fingerprint = TextField()

    class Meta:
        table_name = "battle"


class OfBattle(Model):
    battle = TextField()


class Current(OfBattle):
    """A piece of the battle as it is now. Each has its own row, so that a command writes only what it changed."""

    id = TextField()
    body = TextField()

    class Meta:
        primary_key = CompositeKey("battle", "id")


class Part(Current):
    """One of the battle's fields, such as `turn` or `settings`."""


class Ship(Current):
    pass


class Held(Current):
    """An entry that waits for the referee."""


class Entry(OfBattle):
    """The log. A row never changes."""

    seq = IntegerField()
    id = TextField()
    body = TextField()

    class Meta:
        primary_key = CompositeKey("battle", "seq")


class Revision(OfBattle):
    """An index of the log: the last word that a correction had on an entry."""

    seq = IntegerField()
    body = TextField()

    class Meta:
        primary_key = CompositeKey("battle", "seq")


class Mention(OfBattle):
    """An index of the log: the entries that concern each ship."""

    ship = TextField()
    seq = IntegerField()

    class Meta:
        primary_key = CompositeKey("battle", "ship", "seq")


class Invite(OfBattle):
    """Codes are kept readable, because the referee prints them."""

    id = TextField()
    code = TextField()
    role = TextField()
    side = TextField(null=True)
    squadron = TextField(null=True)

    class Meta:
        primary_key = CompositeKey("battle", "id")


class SeatRow(OfBattle):
    id = TextField()
    invite = TextField()
    name = TextField()
    role = TextField()
    side = TextField(null=True)
    squadron = TextField(null=True)
    # JSON: the squadrons that it commands now, or null for a whole side.
    squadrons = TextField()
    # Unix seconds. An open stream keeps this in the future.
    present_until = BigIntegerField(null=True)

    class Meta:
        table_name = "seat"
        primary_key = CompositeKey("battle", "id")


class Token(OfBattle):
    digest = TextField(primary_key=True)
    seat = TextField()
    issued = BigIntegerField()


class Bid(OfBattle):
    """Sealed until it has the id of the entry that opened it."""

    turn = IntegerField()
    side = TextField()
    points = IntegerField()
    entry_id = TextField(null=True)

    class Meta:
        primary_key = CompositeKey("battle", "turn", "side")


OF_A_BATTLE = (Part, Ship, Held, Entry, Revision, Mention, Invite, SeatRow, Token, Bid)
