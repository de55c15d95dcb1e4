"""Small pieces of English and of measurement for verdicts and steps."""

from __future__ import annotations

INCH = 1000
"""Distances are whole thousandths of an inch, so that both runtimes add and print them alike."""


def inches(distance: int) -> str:
    """2500 reads as 2.5 with an inch mark."""
    whole, part = divmod(distance, INCH)
    return str(whole) + ("." + str(INCH + part)[1:].rstrip("0") if part else "") + '"'


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def listed(items: list[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def titled(title: str, names: list[str]) -> str:
    return f"{title}: {listed(names)}" if names else title


def spelled(name: str) -> str:
    """`line-ahead` and `line_ahead` both read as "Line ahead"."""
    return name[:1].upper() + name[1:].replace("-", " ").replace("_", " ")


def low_faces(highest: int) -> str:
    """The faces that pass a roll of `highest` or less."""
    if highest < 1:
        return "no roll"
    return "a 1" if highest == 1 else "a 1 or 2" if highest == 2 else f"1 to {highest}"
