"""A text file's bytes as text."""

import math

import charset_normalizer

from trierarch.engine.problems import invalid

ENCODINGS = {
    "utf-8": "utf_8",
    "windows-1252": "cp1252",
    "windows-1250": "cp1250",
    "windows-1251": "cp1251",
    "windows-1253": "cp1253",
    "windows-1254": "cp1254",
    "windows-1257": "cp1257",
    "macintosh": "mac_roman",
    "ibm850": "cp850",
}
"""What a referee may choose, with Python's name for each."""

_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Given more than one Latin code page, the library cannot tell which it has.
_USUAL = [*_UNICODE, "cp1252", "cp1253", "cp1251"]


def decode(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, in one of `ENCODINGS` or else the likeliest, and which that was unless it is Unicode."""
    # With a threshold, a sheet that is mostly separators would be turned away as noise.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=[ENCODINGS[encoding]] if encoding else _USUAL, threshold=math.inf
    )
    # The library ranks by how ordinary the text looks, and so can put garbled text above a rare name in sound UTF-8.
    match = max(matches, key=lambda each: "utf_8" in each.could_be_from_charset and "\0" not in str(each), default=None)
    if match is None:
        raise invalid("", f"That file is not text in {encoding or 'a usual encoding'}. Save it as .xlsx or UTF-8 CSV.")
    names = {codec: name for name, codec in ENCODINGS.items() if codec not in _UNICODE}
    return str(match), names.get(match.encoding)
