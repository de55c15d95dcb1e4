"""One cell's text as the value that its column wants, and back again."""

import difflib
import json
import re
import unicodedata

from trierarch.engine.records import Shape
from trierarch.engine.values import Json
from trierarch.engine.words import listed

from .columns import known_words, plain

_YES = {"yes", "y", "x", "true", "t", "1", "i", "✓", "✔", "☑", "☒", "✅", "×", "wahr", "vrai", "ja", "oui", "si", "sí"}
_NO = {"no", "n", "false", "f", "0", "☐", "falsch", "faux", "nein", "non"}
_NOTHING = {"", "n/a", "na", "none", "null"}
_MONTH = r"(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_DATE = re.compile(rf"\d+[-./ ]*{_MONTH}.*|{_MONTH}[-./ ]*\d+|\d+/\d+(/\d+)?.*|\d+([-.])\d+\4\d+.*", re.IGNORECASE)
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_SPREADSHEET_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|###+)")


class Unreadable(Exception):
    """Says what is wrong with a cell, and what to write instead."""


def is_blank(text: str) -> bool:
    return not text.strip("-–—: ")


def defused(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. Reading a cell takes the mark off again."""
    return "'" + text if _LIKE_A_FORMULA.match(text) else text


def value_of(text: str, shape: Shape) -> Json:
    """None for a cell that says nothing."""
    kind = shape["kind"]
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise Unreadable(f"The spreadsheet left the error {text} here.")
    if kind == "text" and not known_words(shape):
        return None if is_blank(text) else _as_typed(text)
    if is_blank(text) or (text.casefold() in _NOTHING and text.casefold() not in known_words(shape)):
        return False if kind == "flag" else None
    if kind == "flag":
        return _flag(text)
    if kind == "whole":
        return whole(text)
    if kind in ("choice", "text"):
        return _word(text, shape)
    if kind == "list" and not text.startswith("["):
        return [value_of(item.strip(), shape["item"]) for item in re.split(r"[,;+&]| and ", text) if item.strip()]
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


def _as_typed(text: str) -> str:
    return unicodedata.normalize("NFC", text[1:] if text.startswith("'") and _LIKE_A_FORMULA.match(text) else text)


def _flag(text: str) -> bool:
    word = re.sub(r"[.,]0+$", "", text.casefold().strip("'\ufe0f"))
    if word not in _YES | _NO:
        raise Unreadable(f"“{text}” is neither yes nor no. Write yes, or leave it blank.")
    return word in _YES


def whole(text: str) -> int:
    match = re.fullmatch(r"""(?:'|=")?([+-]?\d{1,9})(?:[.,](0+))?"?""", text)
    if not match or match[2] == "000":  # 1,000 is one in Paris and a thousand in London.
        raise Unreadable(f"“{text}” is not a plain whole number.")
    return int(match[1])


def numbers(text: str) -> range | None:
    """A ship's number, or a range of them."""
    if is_blank(text):
        return None
    if _DATE.fullmatch(text):
        raise Unreadable(f"“{text}” looks like a range that the spreadsheet turned into a date. Write it as “1 to 24”.")
    ends = re.split(r"(?<=\d)\s*(?:[-‐‑‒–—−]+|to|\.\.+|…)\s*", text.lstrip("#"), maxsplit=1, flags=re.IGNORECASE)
    try:
        first, last = whole(ends[0]), whole(ends[-1])
    except Unreadable:
        raise Unreadable(f"“{text}” is not a number, or a range such as “1 to 24”.") from None
    if last < first:
        raise Unreadable(f"The range “{text}” runs backwards.")
    return range(first, last + 1)


def _word(text: str, shape: Shape) -> Json:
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
    if closed:
        raise Unreadable(f"“{text}” is not one of {listed(known_words(shape), 'or')}.{nearest(text, shape)}")
    return _as_typed(text)


def nearest(text: str, shape: Shape) -> str:
    close = difflib.get_close_matches(text.casefold(), known_words(shape), n=1, cutoff=0.5)
    return f" Did you mean {close[0]}?" if close else ""
