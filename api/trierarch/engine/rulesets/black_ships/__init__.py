"""Are You Sure They Should Be Black?: a fast fleet game of seamanship, formations and command points."""

from .book import BLACK_SHIPS
from .procedures import combat

__all__ = ["BLACK_SHIPS", "combat"]
