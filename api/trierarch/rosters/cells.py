"""One cell's text as the value that its column wants, and back again."""

import difflib
import json
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from trierarch.engine.records import Shape
from trierarch.engine.values import Json
from trierarch.engine.words import listed

from .columns import known_words
from .spelling import plain, quoted

_MOST_ITEMS = 100
"""More than any list may have, so that a longer one is refused without being read through."""
_YES = {"yes", "y", "x", "true", "t", "1", "i", "✓", "✔", "☑", "☒", "✅", "×", "wahr", "vrai", "ja", "oui", "si", "sí"}
_NO = {"no", "n", "false", "f", "0", "☐", "falsch", "faux", "nein", "non"}
_NOTHING = {"", "n/a", "na", "none", "null"}
_MONTH = r"(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_DATE = re.compile(rf"\d+[-./ ]*{_MONTH}.*|{_MONTH}[-./ ]*\d+|\d+/\d+(/\d+)?.*|\d+([-.])\d+\4\d+.*", re.IGNORECASE)
_COUNT = re.compile(r"[x×*] ?(\d{1,9})|(\d{1,9}) ?(?:[x×*]|off|ships?|vessels?|pcs\.?)", re.IGNORECASE)
_LETTERS = re.compile(r"^([^\W\d_]{1,12})[-–./#: ]{0,3}(?=\d)")
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_SPREADSHEET_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|###+)")


class Unreadable(Exception):
    """Says what is wrong with a cell, and what to write instead."""


class Numbers(NamedTuple):
    letters: str
    span: range


def is_blank(text: str) -> bool:
    return not text.strip("-–—: ")


def says_nothing(text: str) -> bool:
    return is_blank(text) or text.casefold() in _NOTHING


def defused(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. Reading a cell takes the mark off again."""
    return "'" + text if _LIKE_A_FORMULA.match(text) else text


def value_of(text: str, shape: Shape, otherwise: Callable[[str], Json] = lambda word: None) -> Json:
    """None for a cell that says nothing. `otherwise` gives the meaning of a word that is not one of the choices."""
    kind = shape["kind"]
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise Unreadable(f"The spreadsheet left the error {text} here.")
    if kind == "text" and not known_words(shape):
        return None if is_blank(text) else _as_typed(text)
    if is_blank(text) or (text.casefold() in _NOTHING and text.casefold() not in known_words(shape)):
        return False if kind == "flag" else None
    if kind == "flag":
        return _flag(text, otherwise)
    if kind == "whole":
        return whole(text)
    if kind in ("choice", "text"):
        return _word(text, shape, otherwise)
    if kind == "list" and not text.startswith("["):
        items = [item.strip() for item in re.split(r"[,;+&]| and ", text) if item.strip()]
        return [value_of(word, shape["item"], otherwise) for item in items[:_MOST_ITEMS] for word in _repeated(item)]
    try:
        return json.loads(text.replace(",", ".") if kind == "distance" else text)
    except (ValueError, RecursionError):
        raise Unreadable(f"“{text}” cannot be read. Write it as an exported roster does.") from None


def cell_of(value: Json) -> str | int:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | str):
        return value
    if isinstance(value, list) and all(isinstance(item, str) and re.fullmatch(r"[\w-]+", item) for item in value):
        return ", ".join(value)
    return json.dumps(value, ensure_ascii=False) if value else ""


def _repeated(item: str) -> list[str]:
    """An item such as "2 catapults" is that word twice."""
    match = re.fullmatch(r"([1-9]) ?(?:[x×] | ?×| )(\D+)", item)
    return [match[2].strip()] * int(match[1]) if match else [item]


def _as_typed(text: str) -> str:
    return unicodedata.normalize("NFC", text[1:] if text.startswith("'") and _LIKE_A_FORMULA.match(text) else text)


def _flag(text: str, otherwise: Callable[[str], Json]) -> bool:
    word = re.sub(r"[.,]0+$", "", text.casefold().strip("'\ufe0f"))
    if word in _YES | _NO:
        return word in _YES
    if (meant := otherwise(text)) is None:
        raise Unreadable(f"{quoted(text)} is neither yes nor no. Write yes, or leave it blank.")
    return bool(meant)


def whole(text: str) -> int:
    match = re.fullmatch(r"""(?:'|=")?([+-]?\d{1,9})(?:[.,](0+))?"?""", text)
    if not match or match[2] == "000":  # 1,000 is one in Paris and a thousand in London.
        raise Unreadable(f"“{text}” is not a plain whole number.")
    return int(match[1])


def uncounted(text: str) -> str:
    """The figure in a count such as "12x", "× 12", "12 off" or "12 ships". Any other text is left as it is."""
    match = _COUNT.fullmatch(text)
    return match[1] or match[2] if match else text


def numbers(text: str) -> Numbers | None:
    """A ship's number, or a range of them, with any letters before it."""
    if is_blank(text):
        return None
    if _DATE.fullmatch(text[:60]):
        raise Unreadable(f"“{text}” looks like a range that the spreadsheet turned into a date. Write it as “1 to 24”.")
    ends = re.split(r"(?<=\d)\s*(?:[-‐‑‒–—−]+|to|\.\.+|…)\s*", text.lstrip("#"), maxsplit=1, flags=re.IGNORECASE)
    letters = [match[1].upper() if (match := _LETTERS.match(end)) else "" for end in ends]
    if letters[-1] not in ("", letters[0]):
        raise Unreadable(f"The two ends of {quoted(text)} have different letters.")
    try:
        first, last = (whole(_LETTERS.sub("", end)) for end in (ends[0], ends[-1]))
    except Unreadable:
        raise Unreadable(f"“{text}” is not a number, or a range such as “1 to 24”.") from None
    if last < first:
        raise Unreadable(f"The range “{text}” runs backwards.")
    return Numbers(letters[0], range(first, last + 1))


def _word(text: str, shape: Shape, otherwise: Callable[[str], Json]) -> Json:
    """A known word, from itself, its plural or a shortening that fits no other. An open column keeps any other text."""
    given, closed = plain(text), shape["kind"] == "choice"
    words = {plain(word): word for word in known_words(shape)}
    for choice in shape.get("choices", ()):
        words |= {plain(str(choice["value"])): choice["value"], plain(choice["label"]): choice["value"]}
    for exact in (given, given + "s", given.removesuffix("s"), given.removesuffix("es")):
        if exact in words:
            return words[exact]
    stem = given.removesuffix("s") or given
    fits = {word for spelling, word in words.items() if spelling.startswith(stem) and len(stem) >= (1 if closed else 3)}
    if closed and given and not fits:
        fits = {word for spelling, word in words.items() if re.match(".*".join(given[:12]), spelling)}
    if len(fits) == 1:
        return fits.pop()
    if not closed:
        return _as_typed(text)
    if (meant := otherwise(text)) is None:
        raise Unreadable(not_one_of(text, shape))
    return meant


def not_one_of(text: str, shape: Shape) -> str:
    return f"{quoted(text)} is not one of {listed(known_words(shape), 'or')}.{nearest(text, shape)}"


def nearest(text: str, shape: Shape) -> str:
    close = difflib.get_close_matches(text[:60].casefold(), known_words(shape), n=1, cutoff=0.5)
    return f" Did you mean {close[0]}?" if close else ""
