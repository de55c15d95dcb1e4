"""Lines that are not ships: the name that each gives, if any, and what it seems to name."""

import re
from typing import Literal

from .findings import Findings
from .rows import Listing, Title, Total
from .spelling import quoted

_LONGEST_NAME = 80
_ORNAMENT = " \t#*_=~-–—:;,.•>|"
_LABEL = re.compile(r"(?:(side|fleet|navy)|squadron|sqn|division)(?: ?(?:\d|[a-d]|name))? ?(?::| [-–—]) ?(.+)", re.I)
_TAIL = re.compile(r"(.+?)(?: ?[(\[](.*)[)\]]|(?: [-–—]|[:,]) (\d.*|cont(?:inued|'?d)?))", re.I)
_SHIPS = re.compile(r"(?:total:? )?(\d{1,5})(?: (?:ships?|vessels?|galleys?))?(?: in (?:all|total))?", re.I)
_SQUADRON = re.compile(
    r"\b(squadron|sqn|division|wing|flank|flotilla)\b"
    r"|^(the )?(van(guard)?|rear(guard)?|cent(re|er)|left|right|reserves?"
    r"|reinforcements|main body|first|second|third|fourth|fifth|sixth|\d+(st|nd|rd|th))( line| group)?$",
    re.I,
)
_SIDE = re.compile(r"\S (fleet|navy)$|^(the )?(fleet|navy) of ", re.I)
_OCCASION = re.compile(
    r"\b(battle|game|lists?|roster|report|fleets|scenario|club|v|vs|versus|wars?|campaign|oob"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day)\b",
    re.I,
)
_REMARK = re.compile(
    r"(page \d|cont(inued|'?d)?$|(hi|hello|dear|cheers|thanks|regards|notes?|admiral|commander|commanded|led|player)\b"
    r"|(from|to|cc|subject|re|date|sent|by|points|venue|author|updated) ?:)",
    re.I,
)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_TIME = re.compile(
    rf"(\w+day,? )?(\d\d?(st|nd|rd|th)? (of )?{_MONTH}\b|{_MONTH} \d|\d{{1,4}}([-./])\d\d?[-./]\d"
    r"|\d{1,4} ?(bce?|ad|[ap]m)\b|\d\d?:\d\d)",
    re.I,
)


def tells_the_time(text: str) -> bool:
    return _TIME.match(text) is not None


def is_squadron(name: str) -> bool:
    return _SQUADRON.search(name) is not None


def names_an_occasion(text: str) -> bool:
    return _OCCASION.search(text) is not None


def reads_as_prose(text: str) -> bool:
    words = text.split()
    uncapitalised = sum(word[0].islower() for word in words)
    return len(words) > 8 or uncapitalised > 3 or (uncapitalised > 0 and len(words) > 2 and text[-1] in ".!?")


def leave_out(findings: Findings, where: str, text: str) -> None:
    findings.warn(f"{where} ({quoted(text)}) is a title or a remark, and was left out.")


def title_of(listing: Listing, findings: Findings, where: str, text: str) -> Title | None:
    """None, with a warning, if the text cannot be a name. A strength after the name is kept as a total."""
    name = text.strip(_ORNAMENT)
    if not name:
        return None
    level: Literal["side", "squadron"] | None = None
    if len(name) <= 2 * _LONGEST_NAME and (labelled := _LABEL.fullmatch(name)):
        name, level = labelled[2], "side" if labelled[1] else "squadron"
    tail = _TAIL.fullmatch(name) if len(name) <= 2 * _LONGEST_NAME else None
    name = (tail[1] if tail else name).strip(_ORNAMENT)
    is_dated = tells_the_time(name) or (tail and ":" in text and tells_the_time(tail[3] or ""))
    is_remark = not level and (_REMARK.match(name) or is_dated) and not is_squadron(name)
    if is_remark or not 0 < len(name) <= _LONGEST_NAME:
        leave_out(findings, where, text)
        return None
    if tail and (ships := _SHIPS.fullmatch(tail[2] or tail[3] or "")):
        listing.totals.append(Total(where, text, int(ships[1]), len(listing.rows), in_title=True))
    elif tail:
        findings.warn(f"{where}: {quoted(tail[2] or tail[3] or '')} was left out of the title.")
    doubtful = not level and (":" in name or reads_as_prose(text.strip("#*_ ")) or names_an_occasion(name))
    if not level and not doubtful:
        level = "squadron" if is_squadron(name) else "side" if _SIDE.search(name) else None
    return Title(where, text, name, level, doubtful)


def add_title(listing: Listing, findings: Findings, where: str, text: str) -> None:
    if title := title_of(listing, findings, where, text):
        listing.titles.append(title)
