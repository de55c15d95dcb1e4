"""The rule sets that Trierarch plays. This list is the only place where shared code names them."""

from .mwan import MWAN

RULESETS = (MWAN,)
