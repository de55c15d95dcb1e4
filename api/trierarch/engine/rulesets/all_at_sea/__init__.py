"""All At Sea: a few large ships under sail or oar, with model crews."""

from .book import ALL_AT_SEA
from .procedures import complement, fighting, moving, ramming, shooting, water

__all__ = ["ALL_AT_SEA", "complement", "fighting", "moving", "ramming", "shooting", "water"]
