"""Are You Sure They Should Be Black?: galleys in formation, with no damage boxes."""

from .battles import BlackShipsBattles
from .book import BLACK_SHIPS
from .commands import orders, shore
from .fleets import READY_MADE, TEMPLATES

BLACK_SHIPS.battles = BlackShipsBattles()
BLACK_SHIPS.templates = TEMPLATES
BLACK_SHIPS.ready_made = READY_MADE

# Importing a module declares its procedures and commands.
__all__ = ["BLACK_SHIPS", "orders", "shore"]
