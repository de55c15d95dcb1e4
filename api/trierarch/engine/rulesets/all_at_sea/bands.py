"""A ship's models as her card shows them: who is where, what each can be ordered to do, and who is in their reach."""

from __future__ import annotations

from typing import TypedDict

from .book import ALL_AT_SEA
from .charts import SWINGERS
from .company import count_at, handle_of, is_crew, is_hero, line_of, name_of, parties_of, spare_hands
from .heroes import is_captain, own_fate, own_might
from .reach import can_attack, can_go_ashore, can_go_overboard, can_step, in_reach, must_climb
from .vessel import ASHORE, WATER, AllAtSeaPlay, Party, Vessel, times


class Hero(TypedDict):
    """What a hero has left."""

    captain: bool
    might: int
    fate: int
    wounds: int


class Band(TypedDict):
    """One hero, or else models of one profile, from one ship, in one place, whatever their wounds."""

    ship: str
    """The ship that they sailed in."""
    profile: str
    name: str
    hero: Hero | None
    at: str
    count: int
    wounds: int
    """Taken by all of them together."""
    foe_of: str
    """The side that may attack them. Models never change sides."""
    orders: list[str]
    """The types of the commands that are open to them."""
    steps_to: list[str] | None
    """The decks that they can board without a jump or a swing, or None for any."""
    climbs: bool
    ways: dict[str, int]
    """How many of them may board a deck now, by each way that is open: `step`, `jump`, `swing` or `climb`."""
    shots: int
    """How many of them may still shoot this turn."""


def company_bands(play: AllAtSeaPlay, ship: Vessel) -> list[Band]:
    """Everyone on her deck, then her own models elsewhere."""
    own = _bands(play, ship)
    visitors = [band for id in ship["visitors"] for band in _bands(play, play.ship(id))]
    aboard = [band for band in own + visitors if band["at"] == ship["id"]]
    return aboard + [band for band in own if band["at"] != ship["id"]]


def foes_in_reach(play: AllAtSeaPlay, ship: Vessel) -> list[Band]:
    """The enemy models that any of hers could fight."""
    places = sorted({party["at"] for party in ship["models"] if can_attack(party["at"])})
    foes = [band for home in _near(play, places) if home["side"] != ship["side"] for band in _bands(play, home)]
    return [
        foe for foe in foes if any(in_reach(at, _deck(play, at), foe["at"], _deck(play, foe["at"])) for at in places)
    ]


def _near(play: AllAtSeaPlay, places: list[str]) -> list[Vessel]:
    """The ships that may have models in or beside these places. Only the shore takes a look at the whole fleet."""
    if ASHORE in places:
        return list(play.fleet)
    decks = places + [link["ship"] for at in places for link in play.ship(at)["links"]]
    return [play.ship(id) for id in sorted(set(decks + [id for at in decks for id in play.ship(at)["visitors"]]))]


def _deck(play: AllAtSeaPlay, at: str) -> Vessel | None:
    return None if at in (WATER, ASHORE) else play.ship(at)


def _bands(play: AllAtSeaPlay, home: Vessel) -> list[Band]:
    bands: list[Band] = []
    for party in parties_of(home):
        alike = [band for band in bands if (band["at"], band["profile"]) == (party["at"], handle_of(party))]
        if not alike:
            bands.append(_empty_band(play, home, party))
        band = alike[0] if alike else bands[-1]
        band["count"] += party["count"]
        band["wounds"] += party["count"] * party["wounds"]
    return bands


def shots_left(play: AllAtSeaPlay, home: Vessel, profile: str, at: str) -> int:
    if not can_attack(at) or not line_of(play, home, profile)["missile"]:
        return 0
    deck = _deck(play, at)
    left = min(count_at(home, at, profile), count_at(home, None, profile) - times(play, home, "shoot " + profile))
    spare = spare_hands(play, deck) if deck and is_crew(play, deck, home, profile) else None
    return max(0, left if spare is None else min(left, spare))


def _ways(play: AllAtSeaPlay, home: Vessel, profile: str, at: str) -> dict[str, int]:
    deck, count = _deck(play, at), count_at(home, at, profile)
    if must_climb(at):
        ways = {"climb": count - times(play, home, "slip " + profile)}
    else:
        swings = play.value(SWINGERS) - times(play, deck, "swing") if deck else 0
        ways = {"step": count if not deck or deck["links"] else 0, "jump": count, "swing": min(count, swings)}
    return {way: most for way, most in ways.items() if most > 0}


def _hero(play: AllAtSeaPlay, home: Vessel, party: Party) -> Hero | None:
    if not is_hero(home, party["profile"]):
        return None
    return {
        "captain": is_captain(home, party),
        "might": own_might(play, home, party),
        "fate": own_fate(play, home, party),
        "wounds": max(1, line_of(play, home, party["profile"])["wounds"] - party["wounds"]),
    }


def _empty_band(play: AllAtSeaPlay, home: Vessel, party: Party) -> Band:
    profile, at, hero = party["profile"], party["at"], _hero(play, home, party)
    deck, ways, shots = _deck(play, at), _ways(play, home, profile, at), shots_left(play, home, profile, at)
    if hero:
        ways, shots = dict.fromkeys(ways, 1), 0 if times(play, home, "shoot " + handle_of(party)) else min(shots, 1)
    orders = (
        ("casualties", True),
        ("board", ways),
        ("fight", can_attack(at)),
        ("shoot", shots),
        ("overboard", can_go_overboard(at)),
        ("land", can_go_ashore(at)),
        ("courage", True),
        ("spend-might", hero and hero["might"]),
    )
    grappled = [play.ship(link["ship"]) for link in deck["links"]] if deck else []
    return {
        "ship": home["id"],
        "profile": handle_of(party),
        "name": name_of(party),
        "hero": hero,
        "at": at,
        "count": 0,
        "wounds": 0,
        "foe_of": play.enemy_of(home["side"]),
        "orders": [ALL_AT_SEA.command_type(id) for id, is_open in orders if is_open],
        "steps_to": [other["id"] for other in grappled if can_step(deck, other)] if deck else None,
        "climbs": must_climb(at),
        "ways": ways,
        "shots": shots,
    }
