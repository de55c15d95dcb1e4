"""Grappling, fighting and getting free."""

from __future__ import annotations

from ....ships import on_table
from ..book import ACTIONS, CORVUS, CORVUS_DOWN, GRAPPLING, LINKS, MWAN
from ..galley import (
    Galley,
    Link,
    MwanPlay,
    capture,
    corvus_down,
    link_to,
    require_attack,
    require_enemies,
    require_not_rowed_since,
    set_boxes,
    unlink,
)
from ..procedures import boarding


def _require_link(play: MwanPlay, ship: Galley, target: Galley) -> Link | None:
    require_enemies(play, ship, target)
    link = link_to(ship, target)
    held = link and link["since"] <= play.turn
    play.require(held, LINKS, f"{play.name(ship)} and {play.name(target)} are not grappled in turn {play.turn}.")
    return link


def _require_no_melee_since(play: MwanPlay, ship: Galley, target: Galley) -> None:
    """For a late command that would have parted the pair."""
    last = max([0] + ship["fought_in"].get(target["id"], []))
    refusal = f"{play.name(ship)} and {play.name(target)} were still fighting in turn {last}."
    play.require(last <= play.turn, LINKS, refusal)


def _tie(play: MwanPlay, ship: Galley, other: Galley, boarder: bool) -> Link:
    link = link_to(ship, other)
    if link is None:
        link = Link(ship=other["id"], since=play.turn, boarder=boarder, hooks=False, corvus_since=None)
        ship["links"].append(link)
    link["since"] = min(link["since"], play.turn)
    return link


def check_grapple(play: MwanPlay, ship: Galley, corvus: bool, target: Galley | None = None) -> None:
    name = play.name(ship)
    play.require_first_time(
        ship["grappled_in"],
        f"{ship['id']} grapple",
        ACTIONS,
        f"{name} has already tried to grapple in turn {play.turn}.",
    )
    require_attack(play, ship, target)
    if corvus:
        play.require(ship["corvus"], CORVUS, f"{name} has no corvus. It can throw grapples.")
        play.require(
            not any(link["corvus_since"] for link in ship["links"]), CORVUS, f"The corvus of {name} is already down."
        )
    elif target:
        link = link_to(ship, target)
        held = link and link["hooks"] and link["since"] <= play.turn
        play.require(not held, GRAPPLING, f"{name} is already grappled to {play.name(target)}.")


@MWAN.command("grapple", "Grapple", dice=[boarding.GRAPPLE], verdict=["attached"], headlines=boarding.GRAPPLE_ODDS)
def grapple(play: MwanPlay, *, ship: Galley, target: Galley, corvus: bool = False) -> boarding.GrappleOutcome:
    """Throw hooks, or drop the corvus, on an enemy in grappling range."""
    play.action = f"{play.name(ship)} {'drops its corvus on' if corvus else 'grapples'} {play.name(target)}"
    check_grapple(play, ship, corvus, target)
    play.note_turn(ship["grappled_in"])
    outcome = boarding.grapple(play, corvus=corvus)
    if outcome["attached"] and on_table(ship) and on_table(target):
        for each in (ship, target):
            require_not_rowed_since(play, LINKS, each)
        later = link_to(ship, target)
        if later and later["hooks"] and later["since"] > play.turn and not corvus:
            play.require(False, LINKS, f"The two were not grappled until turn {later['since']}.")
        ours, theirs = _tie(play, ship, target, True), _tie(play, target, ship, False)
        if corvus:
            ours["corvus_since"] = play.turn
        else:
            ours["hooks"] = theirs["hooks"] = True
        play.step(LINKS, "Both ships stop, and their marines fight at once.")
    return outcome


def check_melee(play: MwanPlay, ship: Galley, target: Galley) -> None:
    fought, pair = ship["fought_in"].get(target["id"], []), " ".join(sorted([ship["id"], target["id"]]))
    refusal = f"{play.name(ship)} and {play.name(target)} have already fought in turn {play.turn}."
    play.require_first_time(fought, f"{pair} melee", ACTIONS, refusal)
    _require_link(play, ship, target)


@MWAN.command(
    "melee",
    "Melee",
    dice=[boarding.ATTACKER, boarding.DEFENDER],
    verdict=["captor"],
    tallies=["marines"],
    headlines=boarding.STRONGER_ODDS + boarding.MELEE_ODDS,
)
def melee(play: MwanPlay, *, ship: Galley, target: Galley) -> boarding.MeleeOutcome:
    """Fight this turn's round between two grappled ships. `ship` rolls the attacker's die."""
    names = play.name(ship), play.name(target)
    play.action = f"{names[0]} fights {names[1]}"
    check_melee(play, ship, target)
    fought = ship["fought_in"].setdefault(target["id"], [])
    play.note_turn(fought)
    target["fought_in"][ship["id"]] = list(fought)
    ours = boarding.Deck(marines=ship["marines"], corvus=corvus_down(ship, target))
    theirs = boarding.Deck(marines=target["marines"], corvus=corvus_down(target, ship))
    outcome = boarding.fight_round(play, ours, theirs, names)
    for each, marines in ((ship, outcome["attacker_marines"]), (target, outcome["defender_marines"])):
        each["marines_max"] = max(each["marines_max"], marines)  # A ship that sailed with none may win one box.
        set_boxes(each, "marines", marines, "melee")
    if outcome["captor"]:
        captor, prize = (ship, target) if outcome["captor"] == "attacker" else (target, ship)
        capture(play, prize, captor["controller"])
        if prize["status"] == "afloat":
            play.verdict = f"{play.name(prize)} is retaken."
    return outcome


def check_cut(play: MwanPlay, ship: Galley, target: Galley) -> None:
    name = play.name(ship)
    tries, act = ship["cut_in"].get(target["id"], []), f"{ship['id']} cut {target['id']}"
    play.require_first_time(tries, act, ACTIONS, f"{name} has already tried to cut loose in turn {play.turn}.")
    link = _require_link(play, ship, target)
    play.require(
        not corvus_down(ship, target) and not corvus_down(target, ship),
        CORVUS,
        "A corvus cannot be cut. Only its crew can raise it.",
    )
    play.require(
        not link or link["since"] < play.turn, GRAPPLING, "Grapples can be cut from the turn after they are thrown."
    )
    fought = play.turn in ship["fought_in"].get(target["id"], [])
    play.require(not fought, LINKS, "Cuts come before the melee, which has been fought. Try next turn.")


@MWAN.command("cut-grapple", "Cut loose", dice=[boarding.CUT], verdict=["cut"], headlines=boarding.CUT_GRAPPLE_ODDS)
def cut_grapple(play: MwanPlay, *, ship: Galley, target: Galley) -> boarding.CutOutcome:
    """Try to cut the lines, from the turn after they were thrown and before the turn's melee."""
    play.action = f"{play.name(ship)} cuts at the lines to {play.name(target)}"
    check_cut(play, ship, target)
    play.note_turn(ship["cut_in"].setdefault(target["id"], []))
    outcome = boarding.cut_grapple(play)
    if outcome["cut"]:
        _require_no_melee_since(play, ship, target)
        unlink(ship, target)
    return outcome


def check_raising(play: MwanPlay, ship: Galley, target: Galley) -> None:
    link = _require_link(play, ship, target)
    since = link["corvus_since"] if link else None
    play.require(since, CORVUS, f"{play.name(ship)} has no corvus down on {play.name(target)}.")
    play.require(
        not since or since < play.turn, CORVUS_DOWN, "A corvus can be raised from the turn after it is dropped."
    )
    _require_no_melee_since(play, ship, target)


@MWAN.command("raise-corvus", "Raise the corvus")
def raise_corvus(play: MwanPlay, *, ship: Galley, target: Galley) -> None:
    """Lift this ship's own corvus, from the turn after it came down."""
    play.action = f"{play.name(ship)} raises its corvus from {play.name(target)}"
    check_raising(play, ship, target)
    link = link_to(ship, target)
    play.step(CORVUS, "Only its own crew can raise a corvus.")
    if link:
        link["corvus_since"] = None
    if link and (link["hooks"] or corvus_down(target, ship)):
        play.verdict = "The corvus is up, but the ships are still held."
    else:
        unlink(ship, target)
        play.verdict = "The corvus is up, and the ships are free."
