"""Orders to ships and formations. An order to any ship of a formation goes to all of it."""

from __future__ import annotations

from typing import Annotated

from ....fields import Field, Name
from ....problems import invalid
from ....words import counted
from ..book import BLACK_SHIPS, FORMATIONS, FORMING, LEADERS, LINE_AHEAD, SHAPES, UNDER_WAY
from ..galley import (
    BlackShipsPlay,
    Galley,
    Shape,
    fall_out,
    form_up,
    group_of,
    in_combat,
    make_leader,
    require_afloat,
    take_in,
    title,
)
from ..purses import pay


def _set_moving(play: BlackShipsPlay, ship: Galley, moving: bool) -> None:
    group = group_of(play, ship)
    name, state = title(play, group), "under way" if moving else "halted"
    play.action = f"{name} {'starts' if moving else 'stops'}"
    act = group[0]["id"] + (" under way" if moving else " halted")
    play.once(act, ship["moving"] == moving, UNDER_WAY, f"{name} is already {state}.")
    require_afloat(play, UNDER_WAY, ship)
    play.verdict = ("Under way" if moving else "Halted") + pay(play, play.holder(ship), "start" if moving else "stop")
    for each in group:
        each["moving"] = moving


@BLACK_SHIPS.command("start", "Start")
def start(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Get a ship or her formation under way. It keeps moving for nothing."""
    _set_moving(play, ship, True)


@BLACK_SHIPS.command("stop", "Stop")
def stop(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Halt a ship or her formation."""
    _set_moving(play, ship, False)


def _require_formation(play: BlackShipsPlay, ship: Galley) -> None:
    play.require_on_table(FORMATIONS, ship)
    play.require(ship["leader"], FORMATIONS, f"{play.name(ship)} is not in a formation.")


@BLACK_SHIPS.command("change-shape", "Change shape")
def change_shape(play: BlackShipsPlay, *, ship: Galley, shape: Shape) -> None:
    """Go from line ahead to line abreast, or back."""
    group, words = group_of(play, ship), shape.replace("-", " ")
    play.action = f"{title(play, group)} changes shape"
    play.once(f"{group[0]['id']} {shape}", ship["shape"] == shape, SHAPES, f"The formation is already in {words}.")
    _require_formation(play, ship)
    play.verdict = f"Now in {words}" + pay(play, play.holder(ship), "change-shape")
    rule = SHAPES if shape == "line-abreast" else LINE_AHEAD
    play.step(rule, "No ship may go further than a lone ship's move to take her place.")
    for each in group if ship["leader"] else []:
        each["shape"] = shape


def check_forming(play: BlackShipsPlay, ships: list[Galley]) -> None:
    for ship in ships:
        require_afloat(play, FORMING, ship)
        play.require(not in_combat(ship, play.turn), FORMING, f"{play.name(ship)} is in combat.")
        friend = play.holder(ship) == play.holder(ships[0])
        play.require(friend, FORMING, f"{play.name(ship)} is on the other side.")


def _fall_in(play: BlackShipsPlay, ships: list[Galley]) -> None:
    """All take the first one's way, and all are inshore if any is."""
    inshore = any(ship["inshore_since"] for ship in ships)
    for ship in ships:
        ship["moving"], ship["aground"], ship["aground_since"] = ships[0]["moving"], False, None
        ship["inshore_since"] = (ship["inshore_since"] or play.turn) if inshore else None


@BLACK_SHIPS.command("form", "Form up")
def form(
    play: BlackShipsPlay,
    *,
    ship: Annotated[Galley, Field("Leader")],
    ships: Annotated[list[Galley], Field("Followers", low=1, high="group", unique=True)],
    shape: Shape = "line-ahead",
    name: Name | None = None,
) -> None:
    """Make a new formation of ships in base contact. Any that are in another leave it."""
    play.action = f"{play.name(ship)} forms a line"
    group = [ship] + [each for each in ships if each is not ship]
    if len(group) < 2:
        raise invalid("/ships", "Choose at least one ship besides the leader.")
    done = ship["followers"] == [each["id"] for each in group[1:]]
    play.once(f"{ship['id']} form", done, FORMING, "Those ships are already a formation.")
    check_forming(play, group)
    price = pay(play, play.holder(ship), "form", len(group))
    for each in group:
        fall_out(play, each)
    form_up(group, name, shape)
    _fall_in(play, group)
    play.verdict = f"{counted(len(group), 'ship')} in {shape.replace('-', ' ')}{price}"


@BLACK_SHIPS.command("join", "Join a formation")
def join(play: BlackShipsPlay, *, ship: Galley, formation: Annotated[Galley, Field(help="Any of its ships.")]) -> None:
    """Add one ship to a formation that she touches."""
    if formation is ship:
        raise invalid("/formation", "Choose another ship's formation.")
    group = group_of(play, formation)
    play.action = f"{play.name(ship)} joins {title(play, group)}"
    done = bool(ship["leader"]) and ship["leader"] == formation["leader"]
    play.once(f"{ship['id']} join", done, FORMING, f"{play.name(ship)} is already in that formation.")
    _require_formation(play, formation)
    check_forming(play, [ship] + group)
    play.verdict = "In formation" + pay(play, play.holder(ship), "join")
    fall_out(play, ship)
    take_in(play, formation, ship)
    _fall_in(play, group + [ship])


@BLACK_SHIPS.command("leave", "Leave the formation")
def leave(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Take one ship out of her formation, for nothing."""
    play.action = f"{play.name(ship)} leaves her formation"
    _require_formation(play, ship)
    play.step(UNDER_WAY, "Leaving a formation is free.")
    fall_out(play, ship)
    play.verdict = "On her own."


def check_leading(play: BlackShipsPlay, ship: Galley) -> None:
    done = ship["leader"] == ship["id"] and not ship["acting"]
    play.once(f"{ship['id']} lead", done, LEADERS, f"{play.name(ship)} already leads.")
    _require_formation(play, ship)


@BLACK_SHIPS.command("name-leader", "Lead the formation")
def name_leader(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Make this ship her formation's leader, for nothing."""
    play.action = f"{play.name(ship)} takes the lead"
    check_leading(play, ship)
    play.step(FORMATIONS, "A formation has its leader's seamanship.")
    make_leader(play, ship)
    play.verdict = f"She leads, with seamanship {ship['seamanship']}."
