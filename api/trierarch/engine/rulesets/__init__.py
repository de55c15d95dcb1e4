"""The rule sets that Trierarch plays. This list is the only place where shared code names them."""

from .all_at_sea import ALL_AT_SEA
from .black_ships import BLACK_SHIPS
from .mwan import MWAN

RULESETS = (BLACK_SHIPS, MWAN, ALL_AT_SEA)
