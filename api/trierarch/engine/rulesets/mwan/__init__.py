"""The galley rules in MWAN #53: big fleets, with boxes for damage and for marines."""

from .battles import MwanBattles
from .book import MWAN
from .commands import artillery, boarding, marking, oars
from .fleets import READY_MADE, TEMPLATES
from .procedures import game

MWAN.battles = MwanBattles()
MWAN.templates = TEMPLATES
MWAN.ready_made = READY_MADE

# Importing a module declares its procedures and commands.
__all__ = ["MWAN", "artillery", "boarding", "game", "marking", "oars"]
