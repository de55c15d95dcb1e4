"""Whose token a request has."""

from typing import NamedTuple

from trierarch.engine.records import Actor, Role
from trierarch.store.battles import log
from trierarch.store.battles.log import Head
from trierarch.store.db.database import Connection
from trierarch.store.db.models import BattleRow, SeatRow, TokenRow
from trierarch.store.db.prepared import Prepared, slot
from trierarch.store.problems import Unauthorized
from trierarch.store.roles import REFEREE
from trierarch.store.seats.squadrons import Squadrons

_WITH_TOKEN = Prepared[tuple[int, str, str, int, str, str, Role, str | None, str | None, str]](
    TokenRow.select(BattleRow.seq, BattleRow.edition, BattleRow.ruleset, BattleRow.size)
    .select_extend(SeatRow.id, SeatRow.name, SeatRow.role, SeatRow.side, SeatRow.squadron, SeatRow.squadrons)
    .join(SeatRow, on=(SeatRow.battle == TokenRow.battle) & (SeatRow.id == TokenRow.seat))
    .join(BattleRow)
    .where(TokenRow.digest == slot("digest"), TokenRow.battle == slot("battle"))
)
_SEATED_SIDES = Prepared[tuple[str]](
    SeatRow.select(SeatRow.side).where(SeatRow.battle == slot("battle"), SeatRow.side.is_null(False)).distinct()
)


class Caller(NamedTuple):
    """Who is asking, and where their battle stood when they asked."""

    battle: str
    head: Head
    digest: str
    seat: str
    actor: Actor


def find_caller(connection: Connection, battle: str, digest: str) -> Caller:
    row = _WITH_TOKEN.run(connection, battle=battle, digest=digest).fetchone()
    if row is None:
        log.head(connection, battle)  # A battle that is gone is not found, whatever the token.
        raise Unauthorized("You have no seat in this battle. Join it with a code from the referee.")
    seq, edition, ruleset, size, seat, name, role, side, squadron, squadrons = row
    commanded = Squadrons.read(squadrons)
    actor = Actor(seat=seat, name=name, role=role, side=side, squadron=squadron, squadrons=commanded.now)
    actor["former_squadrons"] = commanded.former(squadron)
    if role == REFEREE and side:  # No other seat's rights turn on it.
        actor["seated_sides"] = [each for (each,) in _SEATED_SIDES.run(connection, battle=battle).fetchall()]
    return Caller(battle, Head(seq, edition, ruleset, size), digest, seat, actor)
