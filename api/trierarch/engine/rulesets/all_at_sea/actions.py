"""A ship's actions for programs: her own buttons, and each order that her card's bands of models could be given."""

from __future__ import annotations

from ...card import Card
from ...records import CardAction
from ...ships import on_table
from ...words import spelled
from .bands import Band, company_bands, foes_in_reach
from .book import ALL_AT_SEA
from .card import card
from .company import place_name, title_of
from .vessel import AllAtSeaPlay, Vessel

_BY_BAND = [ALL_AT_SEA.command_type(id) for id in ("shoot", "fight", "board")]


def actions(play: AllAtSeaPlay, ship: Vessel) -> list[CardAction]:
    offers = Card(ship)
    for band in company_bands(play, ship):
        # Her holders' models on her deck, and her own elsewhere unless she is a prize.
        if band["foe_of"] != play.holder(ship) or not on_table(ship):
            _orders(offers, play, band)
    buttons = [action for action in card(play, ship).shown["actions"] if action["command"]["type"] not in _BY_BAND]
    return buttons + offers.shown["actions"]


def _orders(offers: Card, play: AllAtSeaPlay, band: Band) -> None:
    who = f"{band['name']} {place_name(play, band['at'])}"

    def offer(id: str, label: str, hint: str, targets: list[str] | None = None, **keys: object) -> None:
        command = {"type": ALL_AT_SEA.command_type(id), "ship": band["ship"], "profile": band["profile"]}
        if command["type"] in band["orders"]:
            offers.action(label, f"{who}: {hint}", command | {"at": band["at"]} | keys, targets)

    keys: dict[str, object]
    for foe in foes_in_reach(play, play.ship(band["ship"])):
        keys = {"target": foe["ship"], "target_profile": foe["profile"], "target_at": foe["at"]}
        offer("fight", f"Fight {foe['name']} of {play.name(foe['ship'])}", "one against one, in contact", None, **keys)
    marks = _marks(play, band["foe_of"]) if band["shots"] else {}
    for at, profile in sorted(marks):
        label = "Shoot " + title_of(profile) + (" " + place_name(play, at) if at else "")
        keys = {"count": band["shots"], "target_profile": profile} | ({"target_at": at} if at else {})
        offer("shoot", label, f"{band['shots']} in range, with a clear view", marks[at, profile], **keys)
    for way in sorted(band["ways"]):
        keys = {"count": band["ways"][way]} | ({} if band["climbs"] else {"how": way})
        for deck in (band["steps_to"] if way == "step" else None) or ():
            offer("board", f"Board {play.name(deck)}", "step across", None, deck=deck, **keys)
        if way != "step" or band["steps_to"] is None:
            offer("board", spelled(way) + " aboard", "the deck is within reach", None, **keys)
    offer("land", "Go ashore", "the shore is within reach", count=band["count"])
    offer("overboard", "Go overboard", "at the rail", count=band["count"])
    offer("courage", "Courage test", "one model")


def _marks(play: AllAtSeaPlay, side: str) -> dict[tuple[str, str], list[str]]:
    """By place and profile, the ships of a side that have such models there. A ship's own deck is the place ""."""
    marks: dict[tuple[str, str], list[str]] = {}
    for ship in play.fleet:
        if ship["side"] == side:
            for at, profile in {(party["at"], party["profile"]) for party in ship["models"]}:
                marks.setdefault(("" if at == ship["id"] else at, profile), []).append(ship["id"])
    return marks
