"""How formations are made, changed and lost."""

from __future__ import annotations

from typing import Literal

from .galley import BlackShipsPlay, Galley, Shape, best_first, group_of, leader_of, roll_of
from .late import note_change
from .ties import attacked_first, disengage, foes_of, rounds_fought, tie


def form_up(ships: list[Galley], name: str | None, shape: Shape | None, acting: bool = False) -> None:
    """Makes the ships one formation, led by the first. One ship by herself is no formation."""
    formed = len(ships) > 1
    for ship in ships:
        ship["leader"], ship["formation"], ship["shape"] = (ships[0]["id"], name, shape) if formed else (None,) * 3
        ship["followers"], ship["acting"] = [], False
    if formed:
        ships[0]["followers"], ships[0]["acting"] = [ship["id"] for ship in ships[1:]], acting


def break_up(play: BlackShipsPlay, ship: Galley) -> None:
    """A formation's tied fights end with it."""
    if ship["leader"]:
        ships = roll_of(play, ship)
        disengage(play, ships)
        note_change(play, ships, "formation")
        for each in ships:
            form_up([each], None, None)


def fall_out(play: BlackShipsPlay, ship: Galley) -> None:
    """The ship leaves her formation, and its fights. If she led it, the best seaman takes over."""
    if not ship["leader"]:
        return
    leader, group = leader_of(play, ship), group_of(play, ship)
    fights = [(foes, attacked_first(group, foes), rounds_fought(group, foes)) for foes in foes_of(play, group)]
    rest = [each for each in roll_of(play, ship) if each is not ship]
    form_up(
        best_first(rest) if leader is ship else rest,
        ship["formation"],
        ship["shape"],
        leader is ship or leader["acting"],
    )
    form_up([ship], None, None)
    note_change(play, [ship], "formation")
    disengage(play, [ship])
    for foes, attacking, turns in fights if len(group) > 1 else []:
        ours = group_of(play, group[1] if group[0] is ship else group[0])
        tie(play, ours if attacking else foes, foes if attacking else ours, turns)


def make_leader(play: BlackShipsPlay, ship: Galley) -> None:
    form_up([ship] + [each for each in roll_of(play, ship) if each is not ship], ship["formation"], ship["shape"])


def take_in(play: BlackShipsPlay, member: Galley, ship: Galley) -> None:
    leader = leader_of(play, member)
    form_up(roll_of(play, member) + [ship], leader["formation"], leader["shape"] or "line-ahead", leader["acting"])


def take_off(play: BlackShipsPlay, ship: Galley) -> None:
    fall_out(play, ship)
    disengage(play, [ship])
    ship["moving"], ship["inshore_since"], ship["may_close_on"] = False, None, []
    ship["aground"], ship["aground_since"] = False, None


def lose(play: BlackShipsPlay, ship: Galley, fate: Literal["rammed", "holed"], by: str | None) -> None:
    take_off(play, ship)
    ship["status"], ship["fate"], ship["lost_in"], ship["sunk_by"] = "sunk", fate, play.turn, by
