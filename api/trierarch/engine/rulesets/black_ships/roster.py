"""A galley's line of the printed roster."""

from __future__ import annotations

from ...roster import RosterLine, tick
from .book import SIZES
from .galley import BlackShipsPlay, Galley
from .procedures.command import movement

FITTINGS = ("seamanship",)


def roster_line(play: BlackShipsPlay, ship: Galley) -> RosterLine:
    alone = f"{movement(play)['millimetres']} mm alone"
    formed = f"{movement(play, in_formation=True)['millimetres']} mm formed"
    return RosterLine(
        moves=[formed, alone] if ship["leader"] else [alone, formed],
        facts=[f"size {play.value(SIZES[ship['type']])}"],
        tallies=[
            tick("Under way", ship["moving"]),
            tick("Inshore", bool(ship["inshore_since"])),
            tick("Aground", ship["aground"]),
            tick("Lost", ship["status"] in ("sunk", "captured")),
        ],
        parts=[],
    )
