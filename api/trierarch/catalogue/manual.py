"""Each rule set's page of the manual. `python -m trierarch.catalogue.manual FOLDER` writes them."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from trierarch.engine.records import ActionPage, FieldShape, Page, RulePage, SettingPage, Shape

from . import rulebooks

ORIGINS = {"printed": "Printed", "base-game": "Base game", "ruling": "Our ruling", "stand-in": "**Stand-in**"}
FOOTNOTES = "†‡§¶"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def _value(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _keys(record: Shape | None) -> str:
    return ", ".join(map(_key, record["fields"])) if record else ""


def _key(field: FieldShape) -> str:
    text = f"`{field['name']}`" + (f"={_value(field['default'])}" if "default" in field else "")
    inner: Shape = field.get("item", field)
    if "fields" in inner:
        return f"{text} {{{_keys(inner)}}}"
    if "choices" in inner:
        return f"{text} ({', '.join(_value(choice['value']) for choice in inner['choices'])})"
    return text


def _actions(actions: Iterable[ActionPage]) -> str:
    return _table(
        ["Name", "Does", "Keys", "Dice", "Outcome"],
        (
            [
                f"`{action['id']}`",
                action["help"] + (" For the referee." if action.get("referee_only") else ""),
                _keys(action["inputs"]),
                ", ".join(f"`{die['name']}`" for die in action["dice"]),
                _keys(action["outcome"]),
            ]
            for action in actions
        ),
    )


def _origin(item: RulePage | SettingPage) -> str:
    return f"{ORIGINS[item['origin']]}. {item['reason']}".strip()


def _switches(settings: list[SettingPage]) -> str:
    rows = [[f"`{each['id']}`", each["label"], _value(each["value"]), _origin(each)] for each in settings]
    return _table(["Id", "Setting", "Default", "Origin"], rows)


def _ids(row: list[SettingPage]) -> str:
    """The ids of a chart's row: as one, with `*` for the column, where they differ only by its heading."""
    patterns = {re.sub(rf"\b{re.escape(cell['column'].lower())}\b", "*", cell["id"]) for cell in row}
    ids = patterns if len(row) > 1 and len(patterns) == 1 else [cell["id"] for cell in row]
    return ", ".join(f"`{id}`" for id in ids)


def _chart(title: str, cells: list[SettingPage]) -> str:
    """Rows and columns as declared. The commonest origin is stated beneath, and each other has a footnote."""
    usual, *others = (origin for origin, _ in Counter(map(_origin, cells)).most_common())
    marks = {
        origin: FOOTNOTES[place % len(FOOTNOTES)] * (1 + place // len(FOOTNOTES)) for place, origin in enumerate(others)
    }
    columns = list(dict.fromkeys(cell["column"] for cell in cells))
    rows = []
    for heading in dict.fromkeys(cell["row"] for cell in cells):
        row = [cell for cell in cells if cell["row"] == heading]
        shown = {cell["column"]: f"{_value(cell['value'])} {marks.get(_origin(cell), '')}".strip() for cell in row}
        rows.append([heading, *(shown.get(column, "") for column in columns), _ids(row)])
    notes = [f"Unmarked: {usual}" if others else usual, *(f"{marks[origin]} {origin}" for origin in others)]
    return f"### {title}\n\n{_table(['', *columns, 'Id'], rows)}\n\n" + "\n".join(f"- {note}" for note in notes)


def _settings(settings: list[SettingPage]) -> str:
    cells = [each for each in settings if {"chart", "row", "column"} <= each.keys()]
    switches = [each for each in settings if each not in cells]
    parts = ["## Settings", _switches(switches)] if switches else []
    if cells:
        parts += ["## Charts", "Every cell is a setting. In an id, `*` stands for the column's heading in lower case."]
    for title in dict.fromkeys(cell["chart"] for cell in cells):
        parts.append(_chart(title, [cell for cell in cells if cell["chart"] == title]))
    return "\n\n".join(parts)


def manual_page(page: Page) -> str:
    own = page["id"] + "."
    commands = [command for command in page["commands"] if command["id"].startswith(own)]
    rules = [
        [rule["title"], rule["text"], _origin(rule), rule["source"] or ""]
        for rule in page["rules"]
        if rule["id"].startswith(own)
    ]
    phases = [[phase["title"], f"`{phase['id']}`", phase["about"]] for phase in page["phases"]]
    return f"""<!-- Written by `make generated` from the rule set's declarations. -->

# {page["title"]} (`{page["id"]}`)

{page["about"]} {page["credit"]}
This summary is ours, and unofficial. [Origins](README.md) says what each mark means.

## The turn

{page["aim"]}

{_table(["Phase", "Id", "What happens"], phases)}

## Rules

{_table(["Rule", "Summary", "Origin", "In the text"], rules)}

{_settings(page["settings"])}

## Procedures

Each is `POST /api/v1/rulesets/{page["id"]}/{{name}}`, with its odds at `…/odds`.
`key=x` is optional, and `x` by default. In a die's name, `#` is a count.

{_actions(page["procedures"])}

## Ships

A row of a set-up has {_keys(page["ship_order"])}.

`adjust` can set {", ".join(f"`{field['name']}`" for field in page["ship"]["fields"] if field.get("adjustable"))}.

## Battle commands

{_actions(commands)}
"""


if __name__ == "__main__":
    for id, rulebook in rulebooks().items():
        Path(sys.argv[1], f"{id}.md").write_text(manual_page(rulebook.page), encoding="utf-8")
