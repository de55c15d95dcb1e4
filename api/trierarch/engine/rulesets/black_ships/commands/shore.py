"""Keeping off the shore, and getting off it."""

from __future__ import annotations

from ..book import AGROUND, BLACK_SHIPS, SHORE, STAYING_INSHORE
from ..formations import break_up, lose
from ..galley import BlackShipsPlay, Galley, group_of, require_afloat, title
from ..late import done_since, note_change, require_none_since
from ..procedures import seamanship


@BLACK_SHIPS.command("inshore", "Inshore")
def inshore(play: BlackShipsPlay, *, ship: Galley, inshore: bool = True) -> None:
    """Say whether a ship or her formation lies within one move of the shore."""
    group = group_of(play, ship)
    name, where = title(play, group), "inshore" if inshore else "in open water"
    play.action = f"{name} is {where}"
    act = group[0]["id"] + (" inshore" if inshore else " in open water")
    play.once(act, bool(ship["inshore_since"]) == inshore, STAYING_INSHORE, f"{name} is already {where}.")
    require_afloat(play, SHORE, ship)
    require_none_since(play, STAYING_INSHORE, group, "inshore", "formation", "shore roll")
    note_change(play, group, "inshore")
    for each in group:
        each["inshore_since"] = play.turn if inshore else None
    play.verdict = "A shore roll is due every turn." if inshore else "No more shore rolls."


def _require_first_roll(play: BlackShipsPlay, group: list[Galley]) -> None:
    refusal = f"{title(play, group)} has already rolled against the shore in turn {play.turn}."
    play.require_first_time(group[0]["shore_in"], f"{group[0]['id']} shore", SHORE, refusal)


def owes_roll(play: BlackShipsPlay, group: list[Galley], turn: int) -> bool:
    """A roll that is owed stands however late it comes. It lapses only when these ships are no longer that group."""
    since = group[0]["inshore_since"]
    unrolled = bool(since and since <= turn) and turn not in group[0]["shore_in"]
    return unrolled and not done_since(play, turn, group[:1], "formation")


def check_shore_roll(play: BlackShipsPlay, group: list[Galley], ship: Galley) -> None:
    _require_first_roll(play, group)
    require_afloat(play, SHORE, ship)


@BLACK_SHIPS.command(
    "grounding", "Shore roll", dice=[seamanship.SKILL], verdict=["result"], headlines=seamanship.GROUNDING_ODDS
)
def grounding(play: BlackShipsPlay, *, ship: Galley) -> seamanship.Grounding:
    """This turn's roll for a ship or formation near the shore. It marks them inshore, if they were not."""
    group = group_of(play, ship)
    play.action = f"{title(play, group)} keeps off the shore"
    check_shore_roll(play, group, ship)
    is_owed = owes_roll(play, group, play.turn)
    play.acts += [f"{each['id']} shore {play.turn}" for each in group[1:]]
    for each in group:
        play.note_turn(each["shore_in"])
    outcome = seamanship.keep_off(play, group[0]["seamanship"], len(group) > 1, title(play, group))
    if not done_since(play, play.turn, group, "inshore"):
        for each in group:
            each["inshore_since"] = group[0]["inshore_since"] or play.turn
    if outcome["result"] != "clear":
        if not is_owed:
            require_none_since(play, SHORE, group, "shore roll", "attack", "way", "shape", "formation", "inshore")
        break_up(play, ship)
        for each in group:
            each["inshore_since"] = play.turn + 1
            each["scattered_in"] = each["shore_in"][-1] if len(group) > 1 else None
    if outcome["result"] == "aground":
        ship["aground"], ship["aground_since"], ship["moving"] = True, play.turn, False
    return outcome


def check_refloating(play: BlackShipsPlay, ship: Galley) -> None:
    _require_first_roll(play, [ship])
    play.require_on_table(AGROUND, ship)
    stuck = ship["aground"] and (ship["aground_since"] or 0) < play.turn
    play.require(stuck, AGROUND, f"{play.name(ship)} was not aground when turn {play.turn} began.")


@BLACK_SHIPS.command(
    "refloat",
    "Refloat",
    dice=[seamanship.SKILL, seamanship.HOLING],
    verdict=["result"],
    headlines=seamanship.REFLOAT_ODDS,
)
def refloat(play: BlackShipsPlay, *, ship: Galley) -> seamanship.Refloating:
    """This turn's try for a ship aground, from the turn after she struck."""
    play.action = f"{play.name(ship)} tries to refloat"
    check_refloating(play, ship)
    play.note_turn(ship["shore_in"])
    outcome = seamanship.try_to_refloat(play, ship["seamanship"], play.name(ship))
    if outcome["result"] == "afloat":
        note_change(play, [ship], "refloated")
        ship["aground"], ship["aground_since"], ship["inshore_since"] = False, None, play.turn + 1
    elif outcome["result"] == "holed":
        lose(play, ship, "holed", None)
    return outcome
