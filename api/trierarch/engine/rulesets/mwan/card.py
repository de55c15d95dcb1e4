"""A galley's speed, badges and open actions."""

from __future__ import annotations

from ...card import Card
from ...ships import changed_hands, on_table
from ...words import inches, spelled
from .book import BACKING, DRIFT, LINKS, PRIZES
from .galley import Galley, Link, MwanPlay, backing, cannot_move, corvus_down
from .owed import drifting
from .procedures.oars import BANKS, movement


def card(play: MwanPlay, ship: Galley) -> Card:
    if not on_table(ship):
        return Card(ship)
    backs, held = backing(ship, play.turn), bool(ship["links"]) or cannot_move(ship)
    speed = movement(play, crew=ship["crew"], banks_raked=len(ship["raked"]), backing=backs)["inches"]
    card = Card(ship, inches(0 if held else speed))
    _badges(card, play, ship)
    for link in ship["links"]:
        _link_actions(card, play, ship, link)
    if ship["burning"] and play.turn not in ship["doused_in"] and (ship["burning_since"] or 0) < play.turn:
        card.action("Fight the fire", "Once a turn", {"type": "mwan.fire"})
    struck = play.turn in ship["rammed_in"] or play.turn in ship["raked_in"]
    can_row = not (held or backs or struck or play.turn in ship["turned_in"])
    if not changed_hands(ship):
        _attacks(card, play, ship, can_row)
    if can_row:
        card.action("Anastrophe", "The whole turn, to any facing", {"type": "mwan.anastrophe"})
    if backs:
        card.action("Stay in", "She will never move again", {"type": "mwan.stay-in"})
    elif not held:
        still = not ship["still_since"]
        card.action(
            "Lie still" if still else "Get under way", "Still ships drift", {"type": "mwan.lie-still", "still": still}
        )
    return card


def _badges(card: Card, play: MwanPlay, ship: Galley) -> None:
    if ship["burning"]:
        card.badge("fire", "On fire")
    for link in ship["links"]:
        how = "Corvus down on" if link["corvus_since"] else "Grappled to"
        card.badge("grapple", f"{how} {play.name(link['ship'])}")
    if ship["links"]:
        card.note(LINKS, "Grappled ships stop, and neither ram nor rake.")
    if ship["raked"]:
        card.badge("oars", "No oars" if len(ship["raked"]) == 2 else f"{spelled(ship['raked'][0])} oars broken")
    if backing(ship, play.turn):
        card.badge("backing", "Backing off")
        card.note(BACKING, "She rammed last turn, and spends this one backing away.")
    if ship["stayed_in"]:
        card.note(BACKING, "She stayed in after her ram, and cannot move again.")
    if drifting(ship, play.turn):
        card.badge("drift", "Drifting")
        card.note(DRIFT, "Move her with the current each turn.")
    if changed_hands(ship):
        card.note(PRIZES, "A prize attacks nobody, and should retire.")


def _link_actions(card: Card, play: MwanPlay, ship: Galley, link: Link) -> None:
    other, name, target = play.ship(link["ship"]), play.name(link["ship"]), {"target": link["ship"]}
    fought = play.turn in ship["fought_in"].get(other["id"], ())
    if not fought:
        card.action(f"Fight {name}", "This turn's melee", {"type": "mwan.melee"} | target)
    if link["corvus_since"]:
        if link["corvus_since"] < play.turn:
            card.action("Raise the corvus", f"From {name}", {"type": "mwan.raise-corvus"} | target)
    elif link["since"] < play.turn and not (
        fought or corvus_down(other, ship) or play.turn in ship["cut_in"].get(other["id"], ())
    ):
        card.action(f"Cut loose from {name}", "Before the melee", {"type": "mwan.cut-grapple"} | target)


def _attacks(card: Card, play: MwanPlay, ship: Galley, can_row: bool) -> None:
    if can_row:
        card.action("Ram", "Over 45° off her bow", {"type": "mwan.ram"}, "enemy")
        for bank in BANKS:
            card.action(f"Rake {bank}", "Along half her length", {"type": "mwan.rake", "bank": bank}, "enemy")
    if play.turn not in ship["grappled_in"]:
        if ship["corvus"] and not any(link["corvus_since"] for link in ship["links"]):
            card.action("Drop corvus", 'Within 1"', {"type": "mwan.grapple", "corvus": True}, "enemy")
        card.action("Grapple", 'Within 1"', {"type": "mwan.grapple"}, "enemy")
    if ship["artillery"] and play.turn not in ship["shot_in"]:
        for aim in ("marines", "hull", "fire"):
            card.action(f"Shoot {aim}", 'Within 3"', {"type": "mwan.artillery", "aim": aim}, "enemy")
