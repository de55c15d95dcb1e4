"""A rowing race: a whole rule set, which Trierarch finds by this package's entry point."""

from .battles import RegattaBattles
from .book import REGATTA

REGATTA.battles = RegattaBattles()
REGATTA.ready_made = {
    "ruleset": "regatta",
    "name": "The bumps",
    "sides": [{"name": name, "squadrons": [{"ships": [{"count": 3}]}]} for name in ("Red", "Blue")],
}

__all__ = ["REGATTA"]
