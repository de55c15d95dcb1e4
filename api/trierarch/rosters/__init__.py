"""Fleets from and to spreadsheets."""

from .encodings import ENCODINGS
from .reading import read_roster
from .writing import FORMATS, roster_file, template_file

__all__ = ["ENCODINGS", "FORMATS", "read_roster", "roster_file", "template_file"]
