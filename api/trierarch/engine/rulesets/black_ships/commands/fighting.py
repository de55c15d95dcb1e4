"""Attacks, tied fights and closing in. Naming any ship of a formation names all of it."""

from __future__ import annotations

from typing import Annotated, cast

from ....fields import Field
from ....ships import on_table, side_of
from ..book import ATTACKS, BLACK_SHIPS, CLOSING_IN, NO_RAM, TIES, WITHDRAWAL
from ..galley import (
    BlackShipsPlay,
    Disruption,
    Engagement,
    Galley,
    break_up,
    disengage,
    engagements,
    fall_out,
    group_of,
    lose,
    title,
)
from ..procedures.combat import ATTACKER, DEFENDER, Combatant, CombatOutcome, Groups, ShipType, fight

Flank = Annotated[bool, Field("From the flank")]
GROUPS = Field(help="By default 1, and 1 more for each that is tied in a fight with the same enemy.")
DICE = [ATTACKER, DEFENDER]


class Fought(CombatOutcome):
    """With both sides as the battle filled them in, ready for the `combat` procedure's odds."""

    attacker: Combatant
    defender: Combatant


def armed(ship: Galley) -> bool:
    return ship["type"] != "merchant" and not ship["aground"]


def _sides(play: BlackShipsPlay, ship: Galley, target: Galley, verb: str) -> tuple[list[Galley], list[Galley]]:
    ours, theirs = group_of(play, ship), group_of(play, target)
    play.action = f"{title(play, ours)} {verb} {title(play, theirs)}"
    return ours, theirs


def _require_enemies(play: BlackShipsPlay, ship: Galley, target: Galley) -> None:
    play.require_on_table(ATTACKS, ship, target)
    play.require(
        play.holder(ship) != play.holder(target), ATTACKS, f"{play.name(target)} is a friend. Choose an enemy."
    )


def _require_ram(play: BlackShipsPlay, ship: Galley) -> None:
    why = "aground" if ship["aground"] else "a merchant"
    play.require(armed(ship), NO_RAM, f"{play.name(ship)} is {why}, and cannot attack.")


def _spend_attack(play: BlackShipsPlay, group: list[Galley]) -> None:
    for each in group:
        each["attacked_in"] = sorted(set(each["attacked_in"] + [play.turn]))
        play.acts.append(f"{each['id']} attack {play.turn}")


def check_attack(play: BlackShipsPlay, ours: list[Galley], ship: Galley, target: Galley | None = None) -> None:
    """`ours` is the ship's group. A card asks with no target, since the player has yet to choose one."""
    spent = [each for each in ours if play.turn in each["attacked_in"]]
    first = (spent or ours)[0]
    refusal = f"{play.name(first)} has already attacked in turn {play.turn}."
    play.once(f"{first['id']} attack {play.turn}", bool(spent), ATTACKS, refusal)
    if target:
        _require_enemies(play, ship, target)
    _require_ram(play, ours[0])


@BLACK_SHIPS.command("combat", "Attack", dice=DICE, verdict=["winner", "result"])
def combat(
    play: BlackShipsPlay,
    *,
    ship: Galley,
    target: Galley,
    flank: Flank = False,
    groups: Annotated[Groups | None, GROUPS] = None,
    target_groups: Annotated[Groups | None, GROUPS] = None,
) -> Fought:
    """Attack an enemy in contact, once a turn."""
    ours, _ = _sides(play, ship, target, "attacks")
    check_attack(play, ours, ship, target)
    _spend_attack(play, ours)
    return _settle(play, ship, target, flank, False, groups, target_groups)


def check_fighting_on(play: BlackShipsPlay, ship: Galley, target: Galley) -> None:
    ours, theirs = group_of(play, ship), group_of(play, target)
    links = engagements(ours, theirs)
    done = bool(links) and all(play.turn in link["fought_in"] for link in links)
    play.once(_round(play, ours, theirs), done, TIES, f"They have already fought in turn {play.turn}.")
    _require_enemies(play, ship, target)
    tied = any(link["fought_in"][0] < play.turn for link in links)
    play.require(tied, TIES, f"They were not tied in a fight before turn {play.turn}.")


@BLACK_SHIPS.command("fight-on", "Fight on", dice=DICE, verdict=["winner", "result"])
def fight_on(play: BlackShipsPlay, *, ship: Galley, target: Galley) -> Fought:
    """This turn's round of a fight that was tied."""
    ours, _ = _sides(play, ship, target, "fights on against")
    check_fighting_on(play, ship, target)
    _spend_attack(play, ours)
    return _settle(play, ship, target, False, False)


@BLACK_SHIPS.command("disengage", "Disengage")
def break_off(play: BlackShipsPlay, *, ship: Galley, target: Galley) -> None:
    """End a tied fight by moving apart."""
    ours, theirs = _sides(play, ship, target, "disengages from")
    play.require(engagements(ours, theirs), TIES, "They are not tied in a fight.")
    disengage(play, ours, theirs)
    play.verdict = "The fight is over."


def may_close(ship: Galley, target: Galley, turn: int) -> bool:
    beaten = target["disrupted"]
    return bool(beaten and beaten["turn"] == turn and beaten in ship["may_close_on"])


def check_closing_in(play: BlackShipsPlay, ship: Galley, target: Galley) -> None:
    name, act = play.name(ship), f"{ship['id']} close {play.turn}"
    play.once(act, play.turn in ship["closed_in"], CLOSING_IN, f"{name} has already closed in during turn {play.turn}.")
    _require_enemies(play, ship, target)
    _require_ram(play, ship)
    refusal = f"{name} has no duel open with {play.name(target)}. It takes a formation's win over hers, this turn."
    play.require(may_close(ship, target, play.turn), CLOSING_IN, refusal)


@BLACK_SHIPS.command("close-in", "Close in", dice=DICE, verdict=["winner", "result"])
def close_in(play: BlackShipsPlay, *, ship: Galley, target: Galley, flank: Flank = False) -> Fought:
    """Leave a victorious formation to duel a ship of the one that it has just disrupted."""
    play.action = f"{play.name(ship)} closes in on {play.name(target)}"
    check_closing_in(play, ship, target)
    ship["may_close_on"], ship["closed_in"] = [], sorted(set(ship["closed_in"] + [play.turn]))
    fall_out(play, ship)
    return _settle(play, ship, target, flank, True)


@BLACK_SHIPS.command("hold-back", "Hold the line")
def hold_back(play: BlackShipsPlay, *, ship: Galley) -> None:
    """Pass up the duels still open to a ship or her formation."""
    group = group_of(play, ship)
    play.action = f"{title(play, group)} holds back"
    play.require(any(each["may_close_on"] for each in group), CLOSING_IN, "No duel is open to them.")
    for each in group:
        each["may_close_on"] = []
    play.verdict = "No more closing in."


def _round(play: BlackShipsPlay, ours: list[Galley], theirs: list[Galley]) -> str:
    return " ".join(sorted([ours[0]["id"], theirs[0]["id"]])) + f" fight {play.turn}"


def _combatant(
    play: BlackShipsPlay, group: list[Galley], enemies: list[Galley], groups: int | None, closing: bool
) -> Combatant:
    allies = [play.ship(link["ship"]) for enemy in enemies for link in enemy["engaged"]]
    leaders = {ally["leader"] or ally["id"] for ally in allies + group[:1] if on_table(ally)}
    return Combatant(
        type=cast("ShipType", group[0]["type"]),
        seamanship=group[0]["seamanship"],
        ships=len(group),
        groups=groups or len(leaders),
        closing_in=closing,
        aground=group[0]["aground"],
    )


def _settle(
    play: BlackShipsPlay,
    ship: Galley,
    target: Galley,
    flank: bool,
    closing: bool,
    groups: int | None = None,
    target_groups: int | None = None,
) -> Fought:
    ours, theirs = group_of(play, ship), group_of(play, target)
    attacker = _combatant(play, ours, theirs, groups, closing)
    defender = _combatant(play, theirs, ours, target_groups, False)
    rolled = fight(play, attacker, defender, flank, (title(play, ours), title(play, theirs)))
    outcome = Fought(
        attacker=attacker,
        defender=defender,
        attacker_total=rolled["attacker_total"],
        defender_total=rolled["defender_total"],
        winner=rolled["winner"],
        result=rolled["result"],
    )
    if outcome["winner"] is None:
        _tie(play, ship, target, ours, theirs)
        return outcome
    disengage(play, ours, theirs)
    victors, losers = (ours, theirs) if outcome["winner"] == "attacker" else (theirs, ours)
    if outcome["result"] == "rammed":
        by = victors[0]["controller"]
        lose(play, losers[0], "rammed", by if by and side_of(by) != losers[0]["side"] else None)
        victors[0]["rammed_in"] = sorted(set(victors[0]["rammed_in"] + [play.turn]))
        play.step(WITHDRAWAL, f"{title(play, victors)} must begin its next move by backing a base depth.")
    elif outcome["result"] == "disrupted":
        _disrupt(play, victors, losers)
    return outcome


def _tie(play: BlackShipsPlay, ship: Galley, target: Galley, ours: list[Galley], theirs: list[Galley]) -> None:
    play.acts.append(_round(play, ours, theirs))
    links = engagements(ours, theirs) + engagements(theirs, ours)
    for link in links:
        link["fought_in"] = sorted(set(link["fought_in"] + [play.turn]))
    if not links and on_table(ship) and on_table(target):
        ship["engaged"].append(Engagement(ship=target["id"], attacker=True, fought_in=[play.turn]))
        target["engaged"].append(Engagement(ship=ship["id"], attacker=False, fought_in=[play.turn]))


def _disrupt(play: BlackShipsPlay, victors: list[Galley], losers: list[Galley]) -> None:
    break_up(play, losers[0])
    for loser in losers:
        loser["disrupted"] = Disruption(turn=play.turn, leader=losers[0]["id"])
    if len(victors) > 1:
        for victor in victors:
            still_open = [each for each in victor["may_close_on"] if each["turn"] >= play.turn]
            victor["may_close_on"] = still_open + [Disruption(turn=play.turn, leader=losers[0]["id"])]
        play.step(CLOSING_IN, "This turn, each of the victors may close in for a duel.")
