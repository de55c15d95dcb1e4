"""Each rule set's page of the manual. `python -m trierarch.catalogue.manual FOLDER` writes them."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from . import rulebooks
from .annotations import Shape

ORIGINS = {"printed": "Printed", "base-game": "Base game", "ruling": "Our ruling", "stand-in": "**Stand-in**"}


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def _value(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _keys(record: Shape | None) -> str:
    return ", ".join(map(_key, record["fields"])) if record else ""


def _key(field: Shape) -> str:
    text = f"`{field['name']}`" + (f"={_value(field['default'])}" if "default" in field else "")
    inner = field.get("item", field)
    if "fields" in inner:
        return f"{text} {{{_keys(inner)}}}"
    if "choices" in inner:
        return f"{text} ({', '.join(_value(choice['value']) for choice in inner['choices'])})"
    return text


def _actions(actions: list[Shape]) -> str:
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


def manual_page(page: dict[str, Any]) -> str:
    def own(items: list[Shape]) -> list[Shape]:
        return [item for item in items if item["id"].startswith(page["id"] + ".")]

    rules = (
        [rule["title"], rule["text"], f"{ORIGINS[rule['origin']]}. {rule['reason']}".strip()]
        for rule in own(page["rules"])
    )
    settings = (
        [
            f"`{each['id']}`",
            each["label"],
            _value(each["value"]),
            f"{ORIGINS[each['origin']]}. {each['reason']}".strip(),
        ]
        for each in page["settings"]
    )
    return f"""<!-- Written by `make generated` from the rule set's declarations. -->

# {page["title"]} (`{page["id"]}`)

{page["about"]} {page["credit"]}
This summary is ours, and unofficial. [Origins](README.md) says what each mark means.

## Rules

{_table(["Rule", "Summary", "Origin"], rules)}

## Settings

{_table(["Id", "Setting", "Default", "Origin"], settings)}

## Procedures

Each is `POST /api/v1/rulesets/{page["id"]}/{{name}}`, with its odds at `…/odds`.
`key=x` is optional, and `x` by default. In a die's name, `#` is a count.

{_actions(page["procedures"])}

## Ships

A row of a set-up has {_keys(page["ship_order"])}.

`adjust` can set {", ".join(f"`{field['name']}`" for field in page["ship"]["fields"] if field.get("adjustable"))}.

## Battle commands

{_actions(own(page["commands"]))}
"""


if __name__ == "__main__":
    for id, rulebook in rulebooks().items():
        Path(sys.argv[1], f"{id}.md").write_text(manual_page(rulebook.page), encoding="utf-8")
