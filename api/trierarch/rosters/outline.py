"""A sheet's titles as an outline: sides, and squadrons under them."""

from typing import Literal

from .findings import LEAVE_OUT, Findings
from .rows import Listing, Row, Title
from .spelling import quoted, side_key
from .titles import leave_out

LoneTitle = Literal["side", "ask", "title"]
"""What to make of a sheet's only title, which as often names the game as the side."""

_MOST_RIVALS = 5


def side_titles(row: Row) -> list[Title]:
    """Those above a row that could name its side."""
    titles = [title for title in row.titles if title.level != "squadron"]
    sure = [title for title in titles if not title.doubtful]
    return [title for title in sure if title.level][-1:] or sure or titles[-1:]


def apply_titles(listings: list[Listing], findings: Findings, lone: LoneTitle) -> None:
    """Gives the rows of one sheet the sides and squadrons that they are listed under, unless they have their own."""
    rows = [row for listing in listings for row in listing.rows]
    has_squadrons = sum(title.level == "squadron" for row in rows for title in row.titles) > (lone != "side")
    sides = _side_names(rows, findings, "side" if has_squadrons and lone == "ask" else lone)
    has_squadrons |= bool(sides)
    side = squadron = None
    for listing in listings:
        if listing.rows and not listing.rows[0].titles:
            side = squadron = None
        for row in listing.rows:
            if row in sides or (row.side and side_key(row.side) != side_key(side)):
                side, squadron = row.side or sides[row], None
            for title in row.titles:
                squadron = title.name if title.level == "squadron" and has_squadrons else squadron
            row.side, row.squadron = row.side or side, row.squadron or squadron
            for title in row.titles:
                if side_key(title.name) not in (side_key(row.side), side_key(row.squadron)):
                    leave_out(findings, title.where, title.text)
        for title in listing.titles:
            leave_out(findings, title.where, title.text)


def _side_names(rows: list[Row], findings: Findings, lone: LoneTitle) -> dict[Row, str]:
    """For each row that a side's title stands above."""
    headed = [(row, side_titles(row)) for row in rows if row.side is None and side_titles(row)]
    is_lone = len(headed) == 1 and headed[0][0] is rows[0] and all(row.side is None for row in rows)
    if is_lone and not _lone_names_side(headed[0][1][-1], findings, lone):
        return {}
    # Two names above both the first ships and some later ones are a side and a squadron of it.
    if len(headed) > 1 and headed[0][1][1:] and any(titles[1:] for _, titles in headed[1:]):
        for row, titles in headed:
            if row.squadron is None and all(title.level is None for title in row.titles):
                titles.pop().level = "squadron"
    clear = next((titles[0].name for _, titles in headed if len(titles) == 1), None)
    return {row: _likeliest(row, titles[-_MOST_RIVALS:], clear, findings) for row, titles in headed if titles}


def _likeliest(row: Row, titles: list[Title], clear: str | None, findings: Findings) -> str:
    """Of several titles, the nearest that is as many words long as another side's. The referee may choose another."""
    options = {side_key(title.name): title.name for title in titles}
    if len(options) == 1:
        return titles[-1].name
    alike = [key for key, name in options.items() if clear and len(name.split()) == len(clear.split())]
    text = f"Whose are the ships from {row.where.lower()}?"
    question = findings.ask("layout", ["name", titles[-1].name], text, options, (alike or list(options))[-1])
    return options[question["answer"] or ""]


def _lone_names_side(title: Title, findings: Findings, lone: LoneTitle) -> bool:
    if lone == "title" or title.doubtful:
        return False
    if lone == "side":
        return True
    options = {LEAVE_OUT: "Only a title", "side": "The side’s name"}
    question = findings.ask("layout", ["title", title.name], f"What is {quoted(title.name)}?", options, LEAVE_OUT)
    return question["answer"] == "side"
