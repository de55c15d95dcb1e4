"""Boats, the command that one sends against another, and what scores."""

from __future__ import annotations

from typing import Annotated, TypeAlias, TypedDict

from trierarch.engine.card import Card
from trierarch.engine.dice import Die
from trierarch.engine.fields import Field, Turn
from trierarch.engine.play import Play
from trierarch.engine.ruleset import Battles
from trierarch.engine.ships import Ship, ShipOrder
from trierarch.engine.values import Values

from .book import REGATTA

BUMPING = REGATTA.rule(
    "bumping", "Bumping", "Once a turn, a boat with oars may bump a rival. A 4 or more breaks oars.", source="2 Bumps"
)
SCORING = REGATTA.rule("scoring", "Scoring", "Each broken oar is a point to the other side.", source="3 Winning")
OARS_BROKEN = REGATTA.setting(
    "oars_broken", "Oars that a bump breaks", 2, "stand-in", "The chart is lost.", low=1, high=8
)
BUMP = Die("bump", "Bump")
OARS = 8


class Boat(Ship):
    oars: Annotated[int, Field(low=0, high=OARS, adjustable=True)]
    bumped_in: list[Turn]


class Race(TypedDict):
    bumps: int


class Bump(TypedDict):
    hit: bool
    oars: int


RegattaPlay: TypeAlias = Play[Boat, Race]


def check_bump(play: RegattaPlay, ship: Boat) -> None:
    play.require_first_time(ship["bumped_in"], f"{ship['id']} bump", BUMPING, "She has already tried in this turn.")
    play.require_on_table(BUMPING, ship)
    play.require(ship["oars"], BUMPING, f"{play.name(ship)} has no oars left.")


@REGATTA.command(
    "bump", "Bump", dice=[BUMP], verdict=["hit"], tallies=["oars"], headlines=[("Hit", lambda bump: bump["hit"])]
)
def bump(play: RegattaPlay, *, ship: Boat, target: Boat) -> Bump:
    """Run into a rival's oars."""
    play.action = f"{play.name(ship)} bumps {play.name(target)}"
    check_bump(play, ship)
    play.require_on_table(BUMPING, target)
    play.require(play.holder(target) != play.holder(ship), BUMPING, f"{play.name(target)} is no rival.")
    play.note_turn(ship["bumped_in"])
    hit = play.dice.at_least(BUMP, 4)
    play.step(BUMPING, "A bump takes a 4 or more.")
    if hit:
        broken = play.value(OARS_BROKEN)
        play.step(BUMPING, f"It breaks {broken} oars.", rests_on=[OARS_BROKEN])
        target["oars"] = max(0, target["oars"] - broken)
        play.state["bumps"] += 1
    play.verdict = "Bumped." if hit else "Clear water."
    return Bump(hit=hit, oars=target["oars"])


class RegattaBattles(Battles[Boat, Race, ShipOrder]):
    ship = Boat
    state = Race

    def opening(self, order: Values, sides: list[str]) -> Race:
        return Race(bumps=0)

    def launch(self, play: RegattaPlay, order: ShipOrder) -> dict[str, object]:
        return {"type": "eight", "oars": OARS, "bumped_in": []}

    def card(self, play: RegattaPlay, ship: Boat) -> Card:
        card = Card(ship)
        card.badge("oars", f"Oars: {ship['oars']}")
        if play.allows(check_bump, play, ship):
            card.action("Bump", "Her bow overlaps a rival", {"type": "regatta.bump"}, "enemy")
        return card

    def points(self, play: RegattaPlay, ship: Boat) -> list[tuple[str, int, str]]:
        broken = OARS - ship["oars"]
        return [(play.enemy_of(ship["side"]), broken, f"{play.name(ship)} lost oars")] if broken else []
