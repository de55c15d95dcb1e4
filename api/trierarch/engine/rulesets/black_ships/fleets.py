"""Squadrons to start a set-up from, and a battle that is ready to play."""

from __future__ import annotations

from ...records import Template
from ...values import Values


def _ships(count: int, type: str, formation: str | None, **more: object) -> Values:
    return {"count": count, "type": type, "formation": formation} | more


def _squadron(name: str, flagship: str, rating: int, scouts: list[Values]) -> Values:
    leader = _ships(1, "trireme", name, seamanship=rating + 1, name=flagship, flagship=True)
    return {"name": name, "ships": [leader, _ships(3, "trireme", name, seamanship=rating)] + scouts}


TEMPLATES: list[Template] = [
    {"title": "6 Athenian triremes in line", "ships": [_ships(6, "trireme", "Line", athenian=True)]},
    {"title": "6 triremes in line", "ships": [_ships(6, "trireme", "Line")]},
    {
        "title": "24 triremes in three lines",
        "ships": [_ships(8, "trireme", name) for name in ("Van", "Centre", "Rear")],
    },
    {
        "title": "A hexereme leading 5 quinqueremes",
        "ships": [_ships(1, "hexereme", "Line", flagship=True), _ships(5, "quinquereme", "Line")],
    },
    {"title": "4 penteconters, each alone", "ships": [_ships(4, "penteconter", None)]},
    {"title": "A convoy of 4 merchants", "ships": [_ships(4, "merchant", "Convoy")]},
]

READY_MADE: Values = {
    "name": "Off Naupactus",
    "sides": [
        {
            "id": "athens",
            "name": "Athens",
            "colour": "blue",
            "emblem": "owl",
            "squadrons": [
                _squadron("Van", "Paralos", 4, []),
                _squadron("Rear", "Salaminia", 4, [_ships(2, "trireme", None, seamanship=5)]),
            ],
        },
        {
            "id": "corinth",
            "name": "Corinth",
            "colour": "orange",
            "emblem": "trident",
            "squadrons": [
                _squadron("Right", "Pegasos", 3, [_ships(2, "penteconter", None, seamanship=4)]),
                _squadron("Left", "Peirene", 3, [_ships(2, "merchant", None, seamanship=2)]),
            ],
        },
    ],
}
