"""Totals: known by their labels, left out, and held against the ships that were read."""

import re
from collections import Counter
from itertools import accumulate

from trierarch.engine.words import counted

from .findings import Findings
from .rows import Listing, Total
from .spelling import quoted, side_key

_WORD = r"(?:(?:grand |sub-? ?)?(?:totals?|sum)|tot|ttl|totale?s?|totaal|summe|gesamt|altogether|overall|in all|[Σ∑])"
_ALONE = re.compile(rf"\W*{_WORD}\W*", re.IGNORECASE)
_AT_THE_END = re.compile(rf".*\b{_WORD}\W*", re.IGNORECASE)
_ANYWHERE = re.compile(rf"(?<!\w){_WORD}(?!\w)|^(?:all(?: ships)?|both (?:sides|fleets)|(?:fleet )?strength)\b", re.I)
_FIGURE = re.compile(r"(?<![\d.,])(\d{1,6})(?![.,]?\d| ?(?:pts?|points?)\b)", re.IGNORECASE)
_OF_POINTS = re.compile(r"(?<!\d )\b(?:points|pts|cost)\b", re.IGNORECASE)
_LONGEST_LABEL = 120


def is_total_word(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and _ALONE.fullmatch(text) is not None


def ends_as_total(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and _AT_THE_END.fullmatch(text) is not None


def mentions_total(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and _ANYWHERE.search(text) is not None


def ships_stated(text: str) -> int | None:
    figures = _FIGURE.findall(text)
    return int(figures[0]) if len(figures) == 1 and not _OF_POINTS.search(text) else None


def check_totals(listings: list[Listing], findings: Findings, kind: str) -> None:
    """A total agrees if it is the sum of anything that it could stand for. `kind` is the key of a ship's type."""
    sides: Counter[str] = Counter()
    squadrons: Counter[tuple[str, str]] = Counter()
    kinds: Counter[tuple[str | None, str]] = Counter()
    for row in (row for listing in listings for row in listing.rows):
        side, type = side_key(row.side), side_key(str(row.order.get(kind)))
        sides[side] += row.count
        squadrons[side, side_key(row.squadron)] += row.count
        kinds.update({(side, type): row.count, (None, type): row.count})
    everything = sides.total()
    for listing in listings:
        running, since = [0, *accumulate(row.count for row in listing.rows)], 0
        for total in listing.totals:
            at = min(total.after if total.in_title else max(0, total.after - 1), len(listing.rows) - 1)
            side, squadron = (
                (side_key(listing.rows[at].side), side_key(listing.rows[at].squadron)) if at >= 0 else ("", "")
            )
            words = [side_key(word) for word in total.text.split()[:20]]
            types = [form for word in words for form in (word, word.removesuffix("s")) if (None, form) in kinds]
            named = [word for word in words if word and word in sides]
            if total.side:
                could_be = [sides[side_key(total.side)], squadrons[side_key(total.side), squadron]]
            elif types:
                could_be = [kinds[whose, types[0]] for whose in (*named, side, None)]
            elif named:
                could_be = [sides[named[0]], *([squadrons[side, squadron]] if side == named[0] else [])]
            else:
                could_be = [sides[side], squadrons[side, squadron], everything, running[-1]]
                could_be += [running[total.after] - running[since], running[total.after]] if total.after else []
            _report(total, could_be, findings)
            since = since if total.in_title else total.after


def _report(total: Total, could_be: list[int], findings: Findings) -> None:
    if total.ships is not None and total.ships not in could_be:
        nearest = min(could_be, key=lambda sum: abs(sum - (total.ships or 0)))
        findings.warn(
            f"{total.where} ({quoted(total.text)}) gives a total of {counted(total.ships, 'ship')}, "
            f"but the list has {nearest}. Check that none is missing."
        )
    elif not total.in_title:
        findings.warn(f"{total.where} ({quoted(total.text)}) is a total, and was left out.")
