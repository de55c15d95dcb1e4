"""All At Sea: sailing, ramming and boarding, with a model for every hand."""

from .battles import AllAtSeaBattles
from .book import ALL_AT_SEA
from .commands import fighting
from .fleets import READY_MADE, TEMPLATES

ALL_AT_SEA.battles = AllAtSeaBattles()
ALL_AT_SEA.templates = TEMPLATES
ALL_AT_SEA.ready_made = READY_MADE

# Importing a module declares its procedures and commands.
__all__ = ["ALL_AT_SEA", "fighting"]
