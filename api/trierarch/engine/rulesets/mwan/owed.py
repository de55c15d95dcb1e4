"""The rolls that a battle is waiting for, and the moves that are easy to forget."""

from __future__ import annotations

from ...compass import NAMES
from ...records import Owed
from ...ships import changed_hands, on_table
from ...words import INCH, inches
from .book import BACKING, CURRENT, DRIFT, FIRE, MELEE, PRIZES, SPEED
from .galley import Galley, Link, MwanPlay, backing, cannot_move


def owed(play: MwanPlay) -> list[Owed]:
    rolls, reminders = [], []
    if not play.state["current"]:
        rolls.append(play.owe(None, CURRENT, "Roll for the current.", {"type": "mwan.current", "turn": play.turn}))
    for ship in play.fleet:
        if on_table(ship):
            for link in ship["links"]:
                rolls += _melees(play, ship, link)
            if ship["burning"]:
                rolls += _fires(play, ship)
            reminders += _reminders(play, ship)
    return rolls + reminders


def _when(play: MwanPlay, turn: int) -> str:
    return "." if turn == play.turn else f", from turn {turn}."


def _melees(play: MwanPlay, ship: Galley, link: Link) -> list[Owed]:
    """A pair's rounds are listed once, under the ship that grappled."""
    other = play.ship(link["ship"])
    if not link["boarder"] or not on_table(other) or play.holder(other) == play.holder(ship):
        return []
    return [
        play.owe(
            ship,
            MELEE,
            f"Melee: {play.name(ship)} against {play.name(other)}{_when(play, turn)}",
            {"type": "mwan.melee", "ship": ship["id"], "target": other["id"], "turn": turn},
        )
        for turn in range(link["since"], play.turn + 1)
        if turn not in ship["fought_in"].get(other["id"], ())
    ]


def _fires(play: MwanPlay, ship: Galley) -> list[Owed]:
    first = ship["burning_since"] + 1 if ship["burning_since"] else play.turn
    return [
        play.owe(
            ship,
            FIRE,
            f"Fight the fire on {play.name(ship)}{_when(play, turn)}",
            {"type": "mwan.fire", "ship": ship["id"], "turn": turn},
        )
        for turn in range(first, play.turn + 1)
        if turn not in ship["doused_in"]
    ]


def drifting(ship: Galley, turn: int) -> bool:
    still_since = ship["still_since"] or (0 if cannot_move(ship) else turn)
    return still_since < turn or any(link["since"] < turn for link in ship["links"])


def _reminders(play: MwanPlay, ship: Galley) -> list[Owed]:
    items = []
    if backing(ship, play.turn):
        distance = inches(play.value(SPEED["backing"]) * INCH)
        items.append(play.remind(ship, BACKING, f"Back {play.name(ship)} off {distance} after its ram."))
    if drifting(ship, play.turn):
        distance, current = inches(play.value(SPEED["drift"]) * INCH), play.state["current"]
        way = NAMES[current] if current else "with the current"
        items.append(play.remind(ship, DRIFT, f"Drift {play.name(ship)} {distance} {way}."))
    if changed_hands(ship):
        text = f"Row the prize {play.name(ship)} off the table, then open her and tap Retire to say so."
        items.append(play.remind(ship, PRIZES, text))
    return items
