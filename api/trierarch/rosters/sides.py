"""Rows gathered into two sides at most, with a question for each fleet that is left over."""

from collections.abc import Callable

from trierarch.engine.words import listed

from .columns import NUMBER, SIDE
from .findings import LEAVE_OUT, Findings, question_id
from .rows import Row
from .spelling import plain, quoted, side_key

_OWN_SIDE = "own-side"
_UNNAMED = "no-name"
_LONGEST_NAME = 80


def grouped(rows: list[Row], name_of: Callable[[Row], str | None]) -> list[list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault((name_of(row) or "").casefold(), []).append(row)
    return list(groups.values())


def two_sides(rows: list[Row], findings: Findings) -> list[list[Row]]:
    """A fleet whose question is still open follows the two, so that its other faults are found too."""
    _sides_by_letter(rows, findings)
    fleets = {_key(fleet[0]): fleet for fleet in grouped(rows, lambda row: side_key(row.side))}
    _name_stray_letters(list(fleets.values()), findings)
    answers = {key: findings.answers.get(question_id("side", key)) for key in fleets}
    claimed = [key for key in fleets if answers[key] == _OWN_SIDE]
    unasked = [key for key in fleets if answers[key] is None and (key != _UNNAMED or len(fleets) == 1)]
    hosts = [key for key in unasked if key in answers.values()]
    chosen = list(dict.fromkeys(claimed + hosts + unasked))[:2]
    sides = {key: fleet for key, fleet in fleets.items() if key in chosen}
    names = {key: fleet[0].side or "The side with no name" for key, fleet in sides.items()}
    unsettled = []
    for key, fleet in fleets.items():
        if key in sides and answers[key] is None:
            continue
        first = fleet[0]
        options = {other: name for other, name in names.items() if other != key}
        options |= {_OWN_SIDE: "A side of its own", LEAVE_OUT: "Leave those ships out"}
        who = f"{first.side} fights" if first.side else f"The ships from {first.where.lower()} fight"
        question = findings.ask("side", [key], f"{who} for which side?", options)
        if key in sides:
            continue
        if question["answer"] == LEAVE_OUT:
            findings.warn(f"The ships of {quoted(first.side or 'no side')} were left out, as you chose.")
        elif question["answer"] in sides:
            _join(sides[question["answer"]], fleet)
        else:
            third = (
                f"{quoted(first.side or '')} would be a third side, after {listed(list(map(quoted, names.values())))}."
            )
            first.fault(
                SIDE, f"{third} A battle has two." if first.side else "Say which side this ship is on.", question
            )
            unsettled.append(fleet)
    return [*sides.values(), *unsettled]


def _key(row: Row) -> str:
    return side_key(row.side) or _UNNAMED


def _join(side: list[Row], allies: list[Row]) -> None:
    """Allies keep together, in squadrons under their own name."""
    for row in allies:
        if row.side:
            row.squadron = " ".join(filter(None, [row.side, row.squadron]))[:_LONGEST_NAME]
            row.is_ally = True
        row.side, row.of_side = side[0].side, {}
    side += allies


def _sides_by_letter(rows: list[Row], findings: Findings) -> None:
    """Where no side is named, R1 and C1 may be all that tells two apart."""
    letters = list(dict.fromkeys(row.letters for row in rows if row.letters))
    if len(letters) < 2 or any(row.side for row in rows):
        return
    options = {"sides": "Sides", "squadrons": "Squadrons of one side"}
    question = findings.ask("layout", ["letters"], f"What do the letters {listed(letters[:6])} stand for?", options)
    if question["answer"] is None:
        first = next(row for row in rows if row.letters == letters[1])
        first.fault(NUMBER, "The numbers have different letters, and no side is named.", question)
    letter = letters[0]
    for row in rows:
        letter = row.letters or letter
        if question["answer"] == "squadrons":
            row.squadron = row.squadron or letter
        else:
            row.side = letter


def _name_stray_letters(fleets: list[list[Row]], findings: Findings) -> None:
    """A side's own initial says nothing new. Any other letter does, and a ship's number cannot hold it."""
    for fleet in fleets:
        for rows in grouped([row for row in fleet if row.letters], lambda row: row.letters):
            row = rows[0]
            if not any(plain(name or "").startswith(plain(row.letters)) for name in (row.side, row.squadron)):
                whose = f" of {quoted(row.side)}" if row.side else ""
                findings.warn(f"{row.where}: the letter {quoted(row.letters)} was left out of the numbers{whose}.")
