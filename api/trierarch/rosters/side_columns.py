"""A table with a column of counts for each side: type, Rome, Carthage."""

import re
from itertools import pairwise

from trierarch.engine.words import listed

from . import cells, totals
from .filling import names_a_kind
from .findings import LEAVE_OUT, Findings
from .layout import Line
from .meanings import Lexicon
from .sheets import Rows
from .spelling import quoted

_FIGURE = re.compile(r"\d[\d.,Ee+]*$")
_NOUGHT = re.compile(r"0([.,]0+)?")
_FIGURES_OF_A_SHIP = re.compile(
    r"\b(points?|pts|cost|price|value|vps?|speed|move(ment)?|turns?|length|width|beam|scale|range|attack|defen[cs]e"
    r"|ram|armou?r|hits|morale|rating|oars|rowers|men|dice|factor|year|ref|owned|painted|needed|lost|sunk|each)\b",
    re.IGNORECASE,
)


def side_columns(top: Line, ships: list[Line], unknown: list[int], findings: Findings) -> dict[int, str]:
    """Which of the `unknown` columns count the ships of a side, each with its name."""
    found = {at: top.cells[at] for at in unknown if _may_name_a_side(top.cells[at]) and _holds_counts(ships, at)}
    if len(found) < 2:
        return {}
    # A list with a row for each ship repeats itself, and a table of counts has no need to.
    kinds = {tuple(cell for at, cell in enumerate(line.cells) if cell and at not in found) for line in ships}
    assumed = "sides" if len(kinds) == len(ships) else LEAVE_OUT
    names = listed([quoted(name) for name in list(found.values())[:6]])
    options = {"sides": "Each side’s ships", LEAVE_OUT: "Something else"}
    question = findings.ask("layout", ["columns"], f"What do the columns {names} count?", options, assumed)
    return found if question["answer"] == "sides" else {}


def with_corner(rows: Rows, lexicon: Lexicon) -> Rows:
    """Above its types such a table often has nothing, or only "Ships". This gives it the heading that it needs."""
    columns = lexicon.columns
    opening = [Line(number, [cell.strip() for cell in row]) for number, row in enumerate(rows[:100]) if any(row)]
    if columns.kind is None or any(columns.heads_a_table(line.cells) for line in opening):
        return rows
    for top, first in pairwise(opening):
        at = next((at for at, cell in enumerate(first.cells) if cell), 0)
        corner, *names = top.cells[at:] or [""]
        sides = [index for index, name in enumerate(names, at + 1) if name[:1].isalpha()]
        is_open = (not corner or columns.is_noun(corner)) and len(sides) > 1
        if is_open and any(_holds_counts([first], each) for each in sides) and names_a_kind(first.filled[0], lexicon):
            return [*rows[: top.number], [*top.cells[:at], columns.kind.heading, *names], *rows[top.number + 1 :]]
    return rows


def counts_none(text: str) -> bool:
    return cells.says_nothing(text) or _NOUGHT.fullmatch(cells.uncounted(text)) is not None


def _may_name_a_side(heading: str) -> bool:
    return not (_FIGURES_OF_A_SHIP.search(heading) or totals.ends_as_total(heading))


def _holds_counts(ships: list[Line], at: int) -> bool:
    """Most of its cells will do, so that a slip in one is named as such."""
    texts = [line.cells[at] for line in ships if at < len(line.cells) and not cells.says_nothing(line.cells[at])]
    counts = sum(_FIGURE.match(cells.uncounted(text)) is not None for text in texts)
    return counts > 0 and 2 * counts >= len(texts)
