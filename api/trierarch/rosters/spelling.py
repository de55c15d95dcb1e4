"""Comparing what people wrote, and quoting it back to them."""

import unicodedata
from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def plain(text: str) -> str:
    """Letters and digits only, in lower case and without accents."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum() or letter == "#"
    )


def side_key(name: str | None) -> str:
    """Equal for two spellings of one side, such as "Rome." and "ROME"."""
    return plain(name or "") or name or ""


def singular_in(words: Mapping[str, T], spelling: str) -> T | None:
    """What a plain word means, or else its singular."""
    forms = (spelling, spelling.removesuffix("s"), spelling.removesuffix("es"))
    return next((words[form] for form in forms if form in words), None)


def shortened(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"
