"""A ship, the formation that she sails in, and the fights that she is tied to."""

from __future__ import annotations

from typing import Annotated, Literal, TypeAlias, TypedDict

from ...fields import Field, Name, ShipId, SquadronId, Turn
from ...play import Play
from ...rules import Rule
from ...ships import Ship, ShipOrder, on_table
from .book import AGROUND
from .procedures.combat import ShipType
from .procedures.seamanship import Rating
from .state import BlackShipsState

Shape = Literal["line-ahead", "line-abreast"]


class GalleyOrder(ShipOrder):
    type: Annotated[ShipType, Field(aliases=["class", "ship type"])]
    seamanship: Annotated[Rating | None, Field(default=None, aliases=["rating", "skill"], help="Rolled if left out.")]
    athenian: Annotated[bool, Field(default=False, help="Adds 1 to a rolled rating.")]
    formation: Annotated[
        Name | None, Field(default=None, help="A squadron's ships with the same name here start in one formation.")
    ]
    shape: Annotated[Shape | None, Field(default=None, help="The formation's; by default line ahead.")]


class Engagement(TypedDict):
    """One end of a tied fight. The other ship holds the other end."""

    ship: ShipId
    attacker: bool
    fought_in: Annotated[list[Turn], Field(low=1)]


class Disruption(TypedDict):
    turn: Turn
    leader: Annotated[ShipId, Field(help="Who led the beaten formation.")]


class Galley(Ship):
    seamanship: Annotated[Rating, Field(adjustable=True)]
    moving: Annotated[bool, Field("Under way", adjustable=True)]
    leader: Annotated[ShipId | None, Field(help="Her formation's leader, perhaps herself. Null for a lone ship.")]
    followers: Annotated[list[ShipId], Field(help="The rest of the formation, kept on its leader.")]
    acting: Annotated[bool, Field(help="Whether she leads only until the owner names a leader.")]
    formation: Name | None
    shape: Shape | None
    inshore_since: Annotated[Turn | None, Field(help="The first turn that owes a shore roll.")]
    aground: Annotated[bool, Field(adjustable=True)]
    aground_since: Turn | None
    engaged: list[Engagement]
    disrupted: Disruption | None
    may_close_on: Annotated[list[Disruption], Field(help="Beaten formations that she may still close in on.")]
    fate: Literal["rammed", "holed"] | None
    lost_in: Turn | None
    sunk_by: SquadronId | None
    attacked_in: list[Turn]
    closed_in: list[Turn]
    rammed_in: Annotated[list[Turn], Field(help="Turns in which she, or the formation that she led, sank a ship.")]
    shore_in: Annotated[list[Turn], Field(help="Turns with a shore roll or a try at refloating.")]


BlackShipsPlay: TypeAlias = Play[Galley, BlackShipsState]


def leader_of(play: BlackShipsPlay, ship: Galley) -> Galley:
    """A lone ship leads herself."""
    return play.ship(ship["leader"]) if ship["leader"] else ship


def _roll(play: BlackShipsPlay, ship: Galley) -> list[Galley]:
    leader = leader_of(play, ship)
    return [leader] + [play.ship(id) for id in leader["followers"]]


def group_of(play: BlackShipsPlay, ship: Galley) -> list[Galley]:
    """A lone ship, or her whole formation with its leader first. It passes over any that were lost by hand."""
    holder = play.holder(ship)
    group = [each for each in _roll(play, ship) if each is ship or (on_table(each) and play.holder(each) == holder)]
    return group if group[0]["id"] == ship["leader"] else best_first(group)


def best_first(ships: list[Galley]) -> list[Galley]:
    return sorted(ships, key=lambda ship: (-ship["seamanship"], ship["number"], ship["side"]))


def title(play: BlackShipsPlay, group: list[Galley]) -> str:
    return play.name(group[0]) + ("’s formation" if len(group) > 1 else "")


def form_up(ships: list[Galley], name: str | None, shape: Shape | None, acting: bool = False) -> None:
    """Makes the ships one formation, led by the first. One ship by herself is no formation."""
    formed = len(ships) > 1
    for ship in ships:
        ship["leader"], ship["formation"], ship["shape"] = (ships[0]["id"], name, shape) if formed else (None,) * 3
        ship["followers"], ship["acting"] = [], False
    if formed:
        ships[0]["followers"], ships[0]["acting"] = [ship["id"] for ship in ships[1:]], acting


def break_up(play: BlackShipsPlay, ship: Galley) -> None:
    for each in _roll(play, ship):
        form_up([each], None, None)


def fall_out(play: BlackShipsPlay, ship: Galley) -> None:
    """The ship leaves her formation. If she led it, the best seaman takes over."""
    leader = leader_of(play, ship)
    rest = [each for each in _roll(play, ship) if each is not ship]
    form_up(
        best_first(rest) if leader is ship else rest,
        ship["formation"],
        ship["shape"],
        leader is ship or leader["acting"],
    )
    form_up([ship], None, None)


def make_leader(play: BlackShipsPlay, ship: Galley) -> None:
    form_up([ship] + [each for each in _roll(play, ship) if each is not ship], ship["formation"], ship["shape"])


def take_in(play: BlackShipsPlay, member: Galley, ship: Galley) -> None:
    leader = leader_of(play, member)
    form_up(_roll(play, member) + [ship], leader["formation"], leader["shape"] or "line-ahead", leader["acting"])


def engagements(group: list[Galley], enemies: list[Galley]) -> list[Engagement]:
    ids = [enemy["id"] for enemy in enemies]
    return [link for ship in group for link in ship["engaged"] if link["ship"] in ids]


def disengage(play: BlackShipsPlay, group: list[Galley], enemies: list[Galley] | None = None) -> None:
    """Ends the group's tied fights with these enemies, or with all."""
    ids = None if enemies is None else [enemy["id"] for enemy in enemies]
    for ship in group:
        for link in [link for link in ship["engaged"] if ids is None or link["ship"] in ids]:
            other = play.ship(link["ship"])
            other["engaged"] = [end for end in other["engaged"] if end["ship"] != ship["id"]]
            ship["engaged"].remove(link)


def in_combat(ship: Galley, turn: int) -> bool:
    return bool(ship["engaged"] or (ship["disrupted"] and ship["disrupted"]["turn"] == turn))


def require_afloat(play: BlackShipsPlay, rule: Rule, ship: Galley) -> None:
    play.require_on_table(rule, ship)
    play.require(not ship["aground"], AGROUND, f"{play.name(ship)} is aground. Refloat her first.")


def take_off(play: BlackShipsPlay, ship: Galley) -> None:
    fall_out(play, ship)
    disengage(play, [ship])
    ship["moving"], ship["inshore_since"], ship["may_close_on"] = False, None, []
    ship["aground"], ship["aground_since"] = False, None


def lose(play: BlackShipsPlay, ship: Galley, fate: Literal["rammed", "holed"], by: str | None) -> None:
    take_off(play, ship)
    ship["status"], ship["fate"], ship["lost_in"], ship["sunk_by"] = "sunk", fate, play.turn, by
