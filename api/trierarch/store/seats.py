"""Invites, seats and tokens. There are no accounts: a seat is an invite and a name."""

import time
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import orjson

from trierarch.engine.problems import Forbidden, NotFound, Problem, TooLarge, invalid
from trierarch.store import codes
from trierarch.store.database import Connection, Json, sql, to_text
from trierarch.store.models import BattleRow, Invite, SeatRow, Token
from trierarch.store.problems import Unauthorized

REFEREE, PLAYER, SPECTATOR = ROLES = ("referee", "player", "spectator")
FOUNDER = "Referee"
"""The name of the seat that makes a battle."""
_TOKENS_A_SEAT = 20
_SEAT = "seat.id, seat.name, seat.role, seat.side, seat.squadron, seat.squadrons"


class Visit(NamedTuple):
    """Who is asking, and where their battle stood when they asked."""

    battle: str
    ruleset: str
    seq: int
    edition: str
    digest: str
    actor: Json


def find_visit(connection: Connection, battle: str, digest: str) -> Visit:
    row = sql(
        connection,
        f"""SELECT battle.ruleset, battle.seq, battle.edition, {_SEAT} FROM token
        JOIN seat ON seat.battle = token.battle AND seat.id = token.seat JOIN battle ON battle.id = token.battle
        WHERE token.digest = ? AND token.battle = ?""",
        digest,
        battle,
    ).fetchone()
    if row is None:
        if not BattleRow.select().where(BattleRow.id == battle).count(connection):
            raise no_such_battle()
        raise Unauthorized("You have no seat in this battle. Join it with a code from the referee.")
    ruleset, seq, edition, seat, name, role, side, squadron, squadrons = row
    actor = {"seat": seat, "name": name, "role": role, "side": side, "squadron": squadron}
    return Visit(battle, ruleset, seq, edition, digest, actor | {"squadrons": orjson.loads(squadrons)})


def no_such_battle() -> Problem:
    return NotFound("This server has no such battle. It may have been deleted.")


def invite_everyone(connection: Connection, battle: str, fields: Json) -> list[Json]:
    """The battle's invites in roster order. Squadrons that have arrived since the last call get theirs now."""
    wanted: list[tuple[str, str, str | None, str | None]] = [(role, role, None, None) for role in (REFEREE, SPECTATOR)]
    for side in fields["sides"]:
        wanted.append((f"side-{side['id']}", PLAYER, side["id"], None))
        for squadron in fields["squadrons"]:
            if squadron["side"] == side["id"]:
                wanted.append((f"squadron-{squadron['id']}", PLAYER, side["id"], squadron["id"]))
    made = {row.id: row for row in Invite.select().where(Invite.battle == battle).execute(connection)}
    for invite, role, side_id, squadron_id in wanted:
        if invite not in made:
            row = {"id": invite, "code": _unused_code(connection, role), "role": role}
            made[invite] = Invite(**row, side=side_id, squadron=squadron_id)
            Invite.insert(**row, battle=battle, side=side_id, squadron=squadron_id).execute(connection)
    return [_shown(made[invite]) for invite, *_ in wanted]


def _unused_code(connection: Connection, role: str) -> str:
    while True:
        code = codes.new_code(16 if role == REFEREE else 8)
        if sql(connection, "SELECT 1 FROM invite WHERE code = ?", code).fetchone() is None:
            return code


def _shown(invite: Invite) -> Json:
    code = codes.show_code(invite.code)
    return {"id": invite.id, "code": code, "role": invite.role, "side": invite.side, "squadron": invite.squadron}


def find_invite(connection: Connection, battle: str, invite: str) -> Invite:
    row = Invite.select().where(Invite.battle == battle, Invite.id == invite).get_or_none(connection)
    if row is None:
        raise NotFound("This battle has no such invite.")
    return row


def invite_with_code(connection: Connection, typed: str) -> Invite:
    row = Invite.select().where(Invite.code == codes.read_code(typed)).get_or_none(connection)
    if row is None:
        raise NotFound("No battle here has that code. Check it, or ask the referee for a new one.")
    return row


def replace_code(connection: Connection, battle: str, invite: str) -> Json:
    """Those already seated stay."""
    row = find_invite(connection, battle, invite)
    row.code = _unused_code(connection, row.role)
    Invite.update(code=row.code).where(Invite.battle == battle, Invite.id == invite).execute(connection)
    return _shown(row)


def _seat_id(invite: str, name: str) -> str:
    # Derived, not drawn, so that players still own their entries after rejoining or in an imported battle.
    return codes.digest(f"{invite} {unicodedata.normalize('NFKC', name).casefold()}")[:12]


def sit(connection: Connection, invite: Invite, name: str, most_seats: int) -> Json:
    """Take a seat, or take it again, with a new token. Its other phones keep theirs."""
    battle, name = invite.battle, " ".join(name.split())
    seat_id = _seat_id(invite.id, name)
    seats = {seat["id"]: seat for seat in list_seats(connection, battle)}
    if seat_id not in seats:
        if len(seats) >= most_seats and invite.role != REFEREE:
            raise TooLarge(f"This battle has all its {most_seats} seats. Ask the referee to revoke one.")
        seat: Json = {"name": name, "role": invite.role, "side": invite.side, "squadron": invite.squadron}
        seats[seat_id] = seat | {"squadrons": [invite.squadron] if invite.squadron else None}
        squadrons = to_text(seats[seat_id]["squadrons"])
        SeatRow.insert(battle=battle, id=seat_id, invite=invite.id, squadrons=squadrons, **seat).execute(connection)
    token, mine = codes.new_token(), (Token.battle == battle) & (Token.seat == seat_id)
    Token.insert(digest=codes.digest(token), battle=battle, seat=seat_id, issued=time.time_ns()).execute(connection)
    newest = Token.select(Token.digest).where(mine).order_by(Token.issued.desc()).limit(_TOKENS_A_SEAT)
    Token.delete().where(mine, Token.digest.not_in(newest)).execute(connection)
    shown = {key: seats[seat_id][key] for key in ("name", "role", "side", "squadron", "squadrons")}
    return {"battle": battle, "seat": seat_id, "token": token, **shown}


def list_seats(connection: Connection, battle: str) -> list[Json]:
    rows = sql(connection, f"SELECT {_SEAT}, present_until FROM seat WHERE battle = ?", battle).fetchall()
    seats, now = [], time.time()
    for seat, name, role, side, squadron, squadrons, until in rows:
        is_present = until is not None and until > now
        seats.append(
            {
                "id": seat,
                "name": name,
                "role": role,
                "side": side,
                "squadron": squadron,
                "squadrons": orjson.loads(squadrons),
                "present": is_present,
                "last_seen": None if is_present or until is None else timestamp(until),
            }
        )
    return sorted(seats, key=lambda seat: (ROLES.index(seat["role"]), seat["side"] or "", seat["name"], seat["id"]))


def timestamp(seconds: float | None = None) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def mark_present(connection: Connection, seats: Iterable[tuple[str, str]], until: int) -> None:
    for battle, seat in sorted(seats):  # In one order, or two processes could deadlock.
        sql(connection, "UPDATE seat SET present_until = ? WHERE battle = ? AND id = ?", until, battle, seat)


def revoke(connection: Connection, battle: str, seat: str) -> Json:
    """End a seat, and give its invite with the code that replaces the one it knew."""
    this_seat = (SeatRow.battle == battle) & (SeatRow.id == seat)
    row = SeatRow.select().where(this_seat).get_or_none(connection)
    if row is None:
        raise NotFound("This battle has no such seat.")
    SeatRow.delete().where(this_seat).execute(connection)
    if seat == _seat_id(REFEREE, FOUNDER):
        # Repeating the request that made the battle would be a way back in.
        BattleRow.update(creation_key=None).where(BattleRow.id == battle).execute(connection)
    return replace_code(connection, battle, row.invite)


def hand_over(connection: Connection, visit: Visit, fields: Json, squadron: str, heir: str) -> list[Json]:
    """Give a squadron to one player, and take it from the others who had it. A whole side's seats keep it."""
    side = next((each["side"] for each in fields["squadrons"] if each["id"] == squadron), None)
    if side is None:
        raise NotFound("This battle has no such squadron.")
    seats = {seat["id"]: seat for seat in list_seats(connection, visit.battle)}
    giver = visit.actor
    commands_it = giver["side"] == side and (giver["squadrons"] is None or squadron in giver["squadrons"])
    if giver["role"] != REFEREE and not commands_it:
        raise Forbidden("Only the referee, or a player who commands a squadron, can hand it over.")
    if heir not in seats or seats[heir]["side"] != side:
        raise invalid("/seat", "A squadron can only go to a player who has joined its side.")
    for seat in seats.values():
        if seat["squadrons"] is not None:
            kept = [each for each in seat["squadrons"] if each != squadron]
            seat["squadrons"] = [*kept, squadron] if seat["id"] == heir else kept
            this_seat = (SeatRow.battle == visit.battle) & (SeatRow.id == seat["id"])
            SeatRow.update(squadrons=to_text(seat["squadrons"])).where(this_seat).execute(connection)
    return list(seats.values())
