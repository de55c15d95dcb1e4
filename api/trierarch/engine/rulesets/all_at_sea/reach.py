"""What models can do from where they are. The commands refuse by these tests, and the card offers by them."""

from __future__ import annotations

from .vessel import ASHORE, WATER, Vessel, link_to


def can_attack(at: str) -> bool:
    """Swimmers can neither shoot nor fight."""
    return at != WATER


def can_go_overboard(at: str | None) -> bool:
    return at != WATER


def can_go_ashore(at: str | None) -> bool:
    return at != ASHORE


def must_climb(at: str | None) -> bool:
    return at == WATER


def can_step(deck: Vessel | None, onto: Vessel) -> bool:
    """From a deck, only on to one that is grappled to it. From the shore, on to any."""
    return deck is None or link_to(deck, onto) is not None


def in_reach(at: str, deck: Vessel | None, foe_at: str, foe_deck: Vessel | None) -> bool:
    """In the same place, or across the rail of two grappled decks."""
    return at == foe_at or bool(deck and foe_deck and link_to(deck, foe_deck))
