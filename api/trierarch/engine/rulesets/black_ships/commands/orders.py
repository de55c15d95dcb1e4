"""Orders to ships and formations. An order to any ship of a formation goes to all of it."""

from __future__ import annotations

from typing import Annotated

from ....fields import Field, Name
from ....problems import invalid
from ....words import counted
from ..book import BLACK_SHIPS, FORMATIONS, FORMING, LEADERS, LINE_AHEAD, SHAPES, STAYING_INSHORE, TIES, UNDER_WAY
from ..formations import fall_out, form_up, make_leader, take_in
from ..galley import BlackShipsPlay, Galley, Shape, group_of, require_afloat, title
from ..late import note_change, require_none_since
from ..purses import pay
from ..ties import require_free_formation, require_untied


def _set_moving(play: BlackShipsPlay, ship: Galley, moving: bool) -> None:
    group = group_of(play, ship)
    name, state = title(play, group), "under way" if moving else "halted"
    play.action = f"{name} {'starts' if moving else 'stops'}"
    act = group[0]["id"] + (" under way" if moving else " halted")
    play.once(act, ship["moving"] == moving, UNDER_WAY, f"{name} is already {state}.")
    require_afloat(play, UNDER_WAY, ship)
    require_none_since(play, UNDER_WAY, group, "way", "formation", "refloated")
    note_change(play, group, "way")
    play.verdict = ("Under way" if moving else "Halted") + pay(play, play.holder(ship), "start" if moving else "stop")
    for each in group:
        each["moving"] = moving


@BLACK_SHIPS.command("start", "Start", owners_choice=True)
def start(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Get a ship or her formation under way. It keeps moving for nothing."""
    _set_moving(play, ship, True)


@BLACK_SHIPS.command("stop", "Stop", owners_choice=True)
def stop(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Halt a ship or her formation."""
    _set_moving(play, ship, False)


def _require_formation(play: BlackShipsPlay, ship: Galley) -> None:
    play.require_on_table(FORMATIONS, ship)
    play.require(ship["leader"], FORMATIONS, f"{play.name(ship)} is not in a formation.")


def check_shaping(play: BlackShipsPlay, ship: Galley) -> None:
    _require_formation(play, ship)
    require_free_formation(play, ship, TIES)
    require_none_since(play, SHAPES, [ship], "shape", "formation")


@BLACK_SHIPS.command("change-shape", "Change shape", owners_choice=True)
def change_shape(play: BlackShipsPlay, *, ship: Galley, shape: Shape) -> None:
    """Go from line ahead to line abreast, or back."""
    group, words = group_of(play, ship), shape.replace("-", " ")
    play.action = f"{title(play, group)} changes shape"
    play.once(f"{group[0]['id']} {shape}", ship["shape"] == shape, SHAPES, f"The formation is already in {words}.")
    check_shaping(play, ship)
    note_change(play, group, "shape")
    play.verdict = f"Now in {words}" + pay(play, play.holder(ship), "change-shape")
    rule = SHAPES if shape == "line-abreast" else LINE_AHEAD
    play.step(rule, "No ship may go further than a lone ship's move to take her place.")
    for each in group if ship["leader"] else []:
        each["shape"] = shape


def check_forming(play: BlackShipsPlay, ships: list[Galley]) -> None:
    for ship in ships:
        require_afloat(play, FORMING, ship)
        disrupted = ship["disrupted"] and ship["disrupted"]["turn"] == play.turn
        play.require(not disrupted, FORMING, f"{play.name(ship)} is in combat.")
        check_single_roll(play, ship)
        friend = play.holder(ship) == play.holder(ships[0])
        play.require(friend, FORMING, f"{play.name(ship)} is on the other side.")
    for id in sorted({ship["leader"] or ship["id"] for ship in ships}):
        require_untied(play, group_of(play, play.ship(id)), FORMING)


def check_single_roll(play: BlackShipsPlay, ship: Galley) -> None:
    """After the shore has broken up her formation. In open water she is excused, from the next turn."""
    scattered = ship["scattered_in"]
    if scattered and scattered <= play.turn:
        rolled = any(scattered < turn <= play.turn for turn in ship["shore_in"])
        excused = scattered < play.turn and not ship["inshore_since"]
        refusal = f"The shore broke up her formation, so {play.name(ship)} must first make a shore roll alone"
        when = f", in turn {scattered + 1}." if scattered == play.turn else "."
        play.require(rolled or excused, STAYING_INSHORE, refusal + when)


def _enlist(play: BlackShipsPlay, ships: list[Galley]) -> None:
    """Takes ships out of any formation, for a new one. What they have since done apart, they could not have."""
    require_none_since(play, FORMING, ships, "formation", "way", "inshore", "refloated", "attack", "shore roll")
    note_change(play, ships, "formation")
    for ship in ships:
        fall_out(play, ship)
        ship["scattered_in"] = None


def _fall_in(play: BlackShipsPlay, ships: list[Galley]) -> None:
    """All take the first one's way, and all are inshore if any is."""
    inshore = any(ship["inshore_since"] for ship in ships)
    for ship in ships:
        ship["moving"], ship["aground"], ship["aground_since"] = ships[0]["moving"], False, None
        ship["inshore_since"] = (ship["inshore_since"] or play.turn) if inshore else None


@BLACK_SHIPS.command("form", "Form up", owners_choice=True)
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
    _enlist(play, group)
    form_up(group, name, shape)
    _fall_in(play, group)
    play.verdict = f"{counted(len(group), 'ship')} in {shape.replace('-', ' ')}{price}"


@BLACK_SHIPS.command("join", "Join a formation", owners_choice=True)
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
    require_none_since(play, FORMING, group[:1], "formation")
    _enlist(play, [ship])
    take_in(play, formation, ship)
    _fall_in(play, group + [ship])


def check_leaving(play: BlackShipsPlay, ship: Galley) -> None:
    _require_formation(play, ship)
    require_free_formation(play, ship, TIES)
    require_none_since(play, FORMATIONS, [ship], "formation", "attack")


@BLACK_SHIPS.command("leave", "Leave the formation")
def leave(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Take one ship out of her formation, for nothing."""
    play.action = f"{play.name(ship)} leaves her formation"
    check_leaving(play, ship)
    play.step(UNDER_WAY, "Leaving a formation is free.")
    fall_out(play, ship)
    play.verdict = "On her own."


def check_leading(play: BlackShipsPlay, ship: Galley) -> None:
    done = ship["leader"] == ship["id"] and not ship["acting"]
    play.once(f"{ship['id']} lead", done, LEADERS, f"{play.name(ship)} already leads.")
    _require_formation(play, ship)
    require_none_since(play, LEADERS, [ship], "leader", "formation")


@BLACK_SHIPS.command("name-leader", "Lead the formation")
def name_leader(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Make this ship her formation's leader, for nothing."""
    play.action = f"{play.name(ship)} takes the lead"
    check_leading(play, ship)
    play.step(FORMATIONS, "A formation has its leader's seamanship.")
    make_leader(play, ship)
    note_change(play, group_of(play, ship), "leader")
    play.verdict = f"She leads, with seamanship {ship['seamanship']}."
