"""Rolling command points, and bidding them for the first move."""

from __future__ import annotations

from typing import Annotated, TypedDict

from ....fields import Field, SideId
from ....words import counted
from ..book import BANK_POINTS, BID_PAYER, BIDS, BLACK_SHIPS, COMMAND, TURN_ORDER, UNSPENT
from ..galley import BlackShipsPlay
from ..procedures import command
from ..purses import TURNS_KEPT, purse_of, require_points, spend
from ..state import Purse


@BLACK_SHIPS.command("command-points", "Command points", dice=[command.POINTS], verdict=["points"])
def command_points(play: BlackShipsPlay, *, side: SideId) -> command.Points:
    """Roll a side's points for the turn."""
    name, purses, earlier = play.side(side)["name"], play.state["command_points"][side], purse_of(play, side)
    play.action = f"{name} rolls for command"
    play.once(f"{side} command {play.turn}", bool(earlier), COMMAND, f"{name} has already rolled in turn {play.turn}.")
    kept = len(purses) < TURNS_KEPT or play.turn >= purses[0]["turn"]
    play.require(kept, UNSPENT, f"The points of turn {play.turn} are long gone.")
    outcome = command.roll_points(play, name)
    purse = earlier or Purse(turn=play.turn, rolled=0, left=0, bid=None, first=False)
    purse["rolled"] = purse["left"] = outcome["points"]
    if not earlier:
        purses.append(purse)
        purses.sort(key=lambda each: each["turn"])
    if play.value(BANK_POINTS) and len(purses) > 1:
        saver = purses[-2] if purse is purses[-1] else purse
        purses[-1]["left"], saver["left"] = purses[-1]["left"] + saver["left"], 0
        in_all = counted(purses[-1]["left"], "point")
        play.step(UNSPENT, f"With what was saved, that is {in_all}.", rests_on=[BANK_POINTS])
    purses[:] = purses[-TURNS_KEPT:]
    return outcome


def check_bid(play: BlackShipsPlay, side: str, points: int) -> None:
    purse = purse_of(play, side)
    play.require(purse, BIDS, f"{play.side(side)['name']} must roll command points before bidding.")
    play.require(not purse or purse["bid"] is None, BIDS, f"The bids for turn {play.turn} are already in.")
    require_points(play, side, points, BIDS)


class FirstMove(TypedDict):
    first: SideId


@BLACK_SHIPS.command("bids", "Bids", dice=[command.TIE], referee_only=True, verdict=["first"])
def bids(
    play: BlackShipsPlay,
    *,
    bids: Annotated[dict[SideId, command.Bid], Field(low=0, high=2, help="A side left out bids 0.")],
) -> FirstMove:
    """Open both sides' bids for the first move. Players on their own phones send sealed bids instead."""
    play.action = "Bids for the first move"
    purses, points = [purse_of(play, side) for side in play.sides], [bids.get(side, 0) for side in play.sides]
    done = any(purse and purse["bid"] is not None for purse in purses)
    play.once(f"bids {play.turn}", done, BIDS, f"The bids for turn {play.turn} are already in.")
    for side, bid in zip(play.sides, points):
        check_bid(play, side, bid)
    first = command.first_mover(play, points, [play.side(side)["name"] for side in play.sides])
    both = play.value(BID_PAYER) == "both"
    play.step(BIDS, "Both sides pay their bids." if both else "Only the winner pays.", rests_on=[BID_PAYER])
    for index, purse in enumerate(purses):
        if purse:
            purse["bid"], purse["first"] = points[index], index == first
        if both or index == first:
            spend(play, play.sides[index], points[index])
    play.step(TURN_ORDER, "Both sides move, and then fight.")
    return FirstMove(first=play.sides[first])
