"""The base numbers of one side's rows."""

from dataclasses import replace
from itertools import groupby

from trierarch.engine.battle.numbering import RowToNumber, number_rows

from .columns import COUNT, NUMBER
from .findings import Findings
from .rows import Row
from .spelling import shortened


def numbered(fleet: list[Row], findings: Findings) -> list[Row]:
    """The rows, each with its first number. One whose numbers are not a single run becomes a row for each run."""
    renumbered = _give_up_repeats(fleet, findings)
    asked = [RowToNumber(number=row.order.get(NUMBER), count=row.count) for row in fleet]
    # A sheet's rows come in any order, so blanks also keep clear of the numbers that are written further down.
    written = {number for row in number_rows([row for row in asked if row["number"]]) for number in row["numbers"]}
    runs = []
    for at, (row, given) in enumerate(zip(fleet, number_rows(asked, reserved=written), strict=True)):
        if at in renumbered:
            findings.warn(
                f"{row.where}: number {renumbered[at]} was taken, so its ships start at {given['numbers'][0]}."
            )
        for _, places in groupby(enumerate(given["numbers"]), lambda place: place[1] - place[0]):
            run = [number for _, number in places]
            runs.append(replace(row, order=row.order | {NUMBER: run[0], COUNT: len(run)}))
    return runs


def _give_up_repeats(fleet: list[Row], findings: Findings) -> dict[int, int]:
    """The rows that are to be numbered afresh, by place, each with the number that an earlier row has."""
    first_on: dict[int, Row] = {}
    renumbered = {}
    for at, row in enumerate(fleet):
        first = row.order.get(NUMBER)
        numbers = range(first, first + row.count) if first else range(0)
        taken = next((number for number in numbers if number in first_on), None)
        if taken is not None and (row.is_ally or _may_renumber(row, taken, first_on[taken], findings)):
            del row.order[NUMBER]
            renumbered[at] = taken
        else:
            first_on |= {number: row for number in numbers if number not in first_on}
    return renumbered


def _may_renumber(row: Row, taken: int, earlier: Row, findings: Findings) -> bool:
    question = row.doubt
    if question and question["id"] not in findings.answers:
        question["answer"] = None  # Numbers that repeat are too like counts to assume otherwise.
    else:
        text = f"Some numbers of {shortened(row.side or 'this side')} are used twice. What should be done?"
        question = findings.ask("numbers", [row.side or "side"], text, {"renumber": "Give the later ships new numbers"})
    if question["answer"] is None:
        row.fault(
            NUMBER, f"Number {taken} is on {earlier.source.unit.split()[-1].lower()} {earlier.number} too.", question
        )
    return question["answer"] is not None
