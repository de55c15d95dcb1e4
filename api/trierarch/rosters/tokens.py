"""A typed line cut into figures, the game's terms, and other words."""

import re
from dataclasses import dataclass
from typing import Literal

from .meanings import Lexicon, Term
from .spelling import plain, singular_in

Kind = Literal["count", "numbers", "name", "term", "word", "aside", "break", "and", "with", "without", "filler"]

_ID = r"(?:(?![x×])[^\W\d_]{1,3}-?)?\d{1,6}"
_RANGE = rf"{_ID} ?(?:[-‐‑–—]|to|\.\.) ?{_ID}"
_PIECE = re.compile(
    rf"""["“„«](?P<quoted>[^"“”»]{{1,80}})["“”»]"""
    r"|(?:named|called) (?P<called>[^\W\d][^,;()]{0,79}?)(?= with\b|[,;()]|\.?$)"
    r"|(?P<aside>\d[\d,]{0,6} ?(?:pts?|points?)\b)"
    rf"|(?:#|nos?\.? ?|numbers? |numbered )(?P<marked>{_RANGE}|{_ID})\b"
    rf"|(?P<numbers>{_RANGE}|(?![x×])[^\W\d_]{{1,2}}\d{{1,6}})\b"
    r"|[x×] ?(?P<times>\d{1,9})\b"
    r"|(?P<count>\d{1,9})(?: ?[x×*](?![^\W\d])|(?![\w'’]|[.,]\d))"
    r"|(?P<word>\d+[.,][\d.,]*\d|w/o?|\w[\w'’]*|&|\+)"
    r"|(?P<break>[,;/|.])",
    re.IGNORECASE,
)
_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_FIGURES = {word: figure for figure, word in enumerate([*_UNITS.split(), "eighteen", "nineteen"], 1)}
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_FIGURES |= {
    tens + unit: 10 * place + _FIGURES.get(unit, 0)
    for place, tens in enumerate(_TENS, 2)
    for unit in ["", *_UNITS.split()[:9]]
}
_FIGURES |= {"a": 1, "an": 1, "asingle": 1, "apairof": 2, "halfadozen": 6, "adozen": 12, "onedozen": 12, "twodozen": 24}
_JOINING: dict[Kind, list[str]] = {
    "and": ["and", "&", "+", "plus"],
    "with": ["with", "w/", "carrying", "mounting"],
    "without": ["without", "w/o", "no", "not", "non"],
    "filler": ["all", "each", "the", "of", "or", "as", "in", "by", "but", "x", "off", "crew", "crews", "crewed"],
}
_JOINING["filler"] += ["fitted", "armed", "equipped", "sized", "class", "quality", "boxes", "box", "is", "are", "under"]
_GRAMMAR = {word: kind for kind, words in _JOINING.items() for word in words}
_LONGEST_TERM = 3


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str
    start: int
    figure: int = 0
    term: Term | None = None
    """A count may have one too: "five" is a figure and a ship."""


def tokens_of(text: str, lexicon: Lexicon) -> list[Token]:
    pieces, tokens, at = list(_PIECE.finditer(text)), [], 0
    while at < len(pieces):
        if pieces[at].lastgroup == "word":
            token, length = _words(text, pieces[at : at + _LONGEST_TERM], lexicon)
        else:
            token, length = _mark(pieces[at]), 1
        tokens.append(token)
        at += length
    return tokens


def _mark(piece: re.Match[str]) -> Token:
    group = piece.lastgroup or ""
    if group in ("count", "times"):
        return Token("count", piece[0], piece.start(), int(piece[group]))
    kinds: dict[str, Kind] = {"quoted": "name", "called": "name", "aside": "aside", "break": "break"}
    return Token(kinds.get(group, "numbers"), piece[group], piece.start())


def _words(text: str, pieces: list[re.Match[str]], lexicon: Lexicon) -> tuple[Token, int]:
    """The longest term or figure that starts here, or else one word, and how many pieces that took."""
    start = pieces[0].start()
    run = next((at for at, piece in enumerate(pieces) if piece.lastgroup != "word" and piece[0] != "/"), len(pieces))
    for length in range(run, 0, -1):
        if not (pieces[0][0][0].isalnum() and pieces[length - 1][0][0].isalnum()):
            continue
        written = text[start : pieces[length - 1].end()]
        spelling = plain(written.replace("&", "and"))
        term = singular_in(lexicon.terms, spelling)
        if spelling in _FIGURES:
            return Token("count", written, start, _FIGURES[spelling], term), length
        if term:
            return Token("term", written, start, term=term), length
    word = pieces[0][0]
    return Token("filler" if lexicon.columns.is_noun(word) else _GRAMMAR.get(word.lower(), "word"), word, start), 1
