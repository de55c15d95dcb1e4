"""Might, which moves a die after it is rolled."""

from __future__ import annotations

from typing import Annotated, Dict, Optional, Sequence

from ....dice import Die, check_names
from ....fields import Field, Name
from ....table import Table
from ....words import signed
from ..book import PIPS

Pips = Annotated[int, Field(low=-5, high=5)]
Might = Annotated[
    Optional[Dict[Name, Pips]],  # noqa: UP006 (MicroPython cannot subscript `dict`)
    Field(low=0, high=20, after_roll=True, help="Pips to add to or take from a die, by its name."),
]


def use_might(table: Table, might: Might, dice: Sequence[Die]) -> None:
    check_names(might, dice, "/might")
    if might and any(might.values()):
        table.dice.nudges = might
        moved = ", ".join([signed(might[name]) for name in sorted(might) if might[name]])
        table.step(PIPS, f"Might moves the dice: {moved}.")
