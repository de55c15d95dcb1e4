"""Damage that was rolled away from the app."""

from __future__ import annotations

from typing import Annotated, TypedDict

from ....fields import Field
from ....problems import invalid
from ....ships import changed_hands
from ....words import counted
from ..book import ACTIONS, CAPTURE, MARKS, MWAN
from ..galley import Cause, Galley, MwanPlay, Track, capture, set_boxes, sink
from ..procedures.artillery import falls_to_shot
from ..procedures.damage import take_damage


class MarkOutcome(TypedDict):
    hull: int
    marines: int
    sunk: bool
    captured: bool


@MWAN.command("mark", "Mark boxes", verdict=["sunk", "captured"], tallies=["hull", "marines"])
def mark(
    play: MwanPlay,
    *,
    ship: Galley,
    track: Track,
    boxes: Annotated[int, Field(low=-99, high=99, start=1, help="A negative number rubs boxes out.")],
    cause: Cause | None = None,
    by_ship: Annotated[Galley | None, Field("Done by")] = None,
) -> MarkOutcome:
    """Cross off boxes by hand. The ship sinks or is captured as usual. Rubbing out a marine box frees a prize."""
    play.action = f"{play.name(ship)} is marked"
    if not boxes:
        raise invalid("/boxes", "Give the boxes to cross off, or a negative number to rub some out.")
    play.require_on_table(MARKS, ship)
    if by_ship:
        play.require(
            play.holder(by_ship) != play.holder(ship), ACTIONS, f"{play.name(by_ship)} is a friend. Choose an enemy."
        )
    by = by_ship["controller"] if by_ship else ship["lit_by"] if cause == "fire" else None
    before, sunk, captured = ship[track], False, False
    if boxes < 0:
        left = min(before - boxes, ship["hull_max"] if track == "hull" else ship["marines_max"])
    elif track == "hull":
        left, sunk = take_damage(play, before, boxes)
    else:
        left = max(0, before - boxes)
        captured = bool(before) and not left and _falls(play, ship, cause)
    set_boxes(ship, track, left, cause)
    kind = "hull" if track == "hull" else "marine"
    what = counted(abs(before - left), f"{kind} box", f"{kind} boxes")
    play.verdict = (
        "Sunk." if sunk else "Captured." if captured else f"{what} {'rubbed out' if boxes < 0 else 'crossed off'}."
    )
    if sunk:
        sink(play, ship, by)
    elif captured:
        captors = [by_ship] if by_ship else _boarders(play, ship, cause)
        capture(play, ship, captors[0]["controller"] if captors else by)
        if captors:
            names = " and ".join([play.name(captor) for captor in captors])
            play.verdict = f"{'Captured' if changed_hands(ship) else 'Retaken'} by {names}."
    elif track == "marines" and left > before == 0 and ship["status"] == "captured":
        play.step(CAPTURE, "The box that cost her is rubbed out, so she was not taken.")
        capture(play, ship, ship["squadron"])
        play.verdict += " She is not captured."
    return MarkOutcome(hull=ship["hull"], marines=ship["marines"], sunk=sunk, captured=captured)


def _falls(play: MwanPlay, ship: Galley, cause: Cause | None) -> bool:
    if cause == "artillery":
        return falls_to_shot(play, bool(ship["links"]))
    play.step(CAPTURE, "A ship with no marines is captured.")
    return True


def _boarders(play: MwanPlay, ship: Galley, cause: Cause | None) -> list[Galley]:
    """The marines fell to the ships alongside, unless the mark says otherwise or two squadrons could claim her."""
    is_plain = cause in ("melee", None) and not claimants(play, ship)
    return [play.ship(link["ship"]) for link in ship["links"]] if is_plain else []


def claimants(play: MwanPlay, ship: Galley) -> list[str]:
    """The ships alongside, if they are of more than one squadron. A mark that takes her should then name one."""
    alongside = [link["ship"] for link in ship["links"]]
    return alongside if len({play.ship(id)["controller"] for id in alongside}) > 1 else []
