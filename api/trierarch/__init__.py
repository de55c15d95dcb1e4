"""Trierarch, a companion for naval miniatures games."""

__version__ = "1.0.0"
