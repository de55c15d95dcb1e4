"""Fights that were tied. They hold every ship of both groups in combat."""

from __future__ import annotations

from ...rules import Rule
from ...ships import on_table
from .galley import BlackShipsPlay, Engagement, Galley, group_of, title


def engagements(group: list[Galley], enemies: list[Galley]) -> list[Engagement]:
    ids = {enemy["id"] for enemy in enemies}
    return [link for ship in group for link in ship["engaged"] if link["ship"] in ids]


def rounds_fought(group: list[Galley], enemies: list[Galley]) -> list[int]:
    """The turns in which the two have tied."""
    return sorted({turn for link in engagements(group, enemies) for turn in link["fought_in"]})


def foes_of(play: BlackShipsPlay, group: list[Galley]) -> list[list[Galley]]:
    """The enemy groups that this one is tied in a fight with."""
    foes: list[list[Galley]] = []
    found: set[str] = set()
    for id in [link["ship"] for ship in group for link in ship["engaged"]]:
        other = play.ship(id)
        if id not in found and on_table(other) and play.holder(other) != play.holder(group[0]):
            foes.append(group_of(play, other))
            found.update([each["id"] for each in foes[-1]])
    return foes


def attacked_first(group: list[Galley], enemies: list[Galley]) -> bool:
    return any(link["attacker"] for link in engagements(group, enemies))


def tie(play: BlackShipsPlay, attackers: list[Galley], defenders: list[Galley], turns: list[int]) -> None:
    """Ties the two groups, in place of any tie that they had."""
    disengage(play, attackers, defenders)
    pairs = [(ship, defenders[0]) for ship in attackers] + [(attackers[0], ship) for ship in defenders[1:]]
    for attacker, defender in pairs:
        if on_table(attacker) and on_table(defender):
            attacker["engaged"].append(Engagement(ship=defender["id"], attacker=True, fought_in=list(turns)))
            defender["engaged"].append(Engagement(ship=attacker["id"], attacker=False, fought_in=list(turns)))


def disengage(play: BlackShipsPlay, group: list[Galley], enemies: list[Galley] | None = None) -> None:
    """Ends the group's tied fights with these enemies, or with all."""
    ours = {ship["id"] for ship in group}
    theirs = {link["ship"] for ship in group for link in ship["engaged"]}
    if enemies is not None:
        theirs &= {enemy["id"] for enemy in enemies}
    for ships, others in ((group, theirs), ([play.ship(id) for id in theirs], ours)):
        for ship in ships:
            ship["engaged"] = [link for link in ship["engaged"] if link["ship"] not in others]


def require_untied(play: BlackShipsPlay, group: list[Galley], rule: Rule) -> None:
    for foes in foes_of(play, group):
        refusal = f"{title(play, group)} is in combat with {title(play, foes)}. Fight it out, or disengage."
        play.require(False, rule, refusal)


def require_free_formation(play: BlackShipsPlay, ship: Galley, rule: Rule) -> None:
    """A formation in a tied fight stays as it is."""
    if ship["leader"]:
        require_untied(play, group_of(play, ship), rule)
