"""Squadrons to start a set-up from, and a battle that is ready to play."""

from __future__ import annotations

from ...records import Template
from ...values import Values


def _ships(count: int, type: str, crew: str, corvus: bool = False) -> Values:
    return {"count": count, "type": type, "crew": crew, "corvus": corvus}


def _squadron(name: str, flagship: str, type: str, crew: str, corvus: bool) -> Values:
    leader = _ships(1, "hepteres", "experienced", corvus) | {"name": flagship, "flagship": True}
    return {"name": name, "ships": [leader, _ships(5, type, crew, corvus)]}


TEMPLATES: list[Template] = [
    {"title": "24 regular quinqueremes with corvus", "ships": [_ships(24, "quinquereme", "regular", True)]},
    {"title": "24 experienced quinqueremes", "ships": [_ships(24, "quinquereme", "experienced")]},
    {"title": "12 experienced triremes", "ships": [_ships(12, "trireme", "experienced")]},
    {"title": "12 regular triremes", "ships": [_ships(12, "trireme", "regular")]},
    {"title": "8 regular quadriremes", "ships": [_ships(8, "quadrireme", "regular")]},
    {"title": "6 green biremes", "ships": [_ships(6, "bireme", "green")]},
]

READY_MADE: Values = {
    "name": "Off Mylae",
    "sides": [
        {
            "id": "rome",
            "name": "Rome",
            "colour": "red",
            "emblem": "eagle",
            "squadrons": [
                _squadron("First", "Victoria", "quinquereme", "regular", True),
                _squadron("Second", "Fides", "quinquereme", "green", True),
            ],
        },
        {
            "id": "carthage",
            "name": "Carthage",
            "colour": "purple",
            "emblem": "crescent",
            "squadrons": [
                _squadron("Left wing", "Tanit", "quinquereme", "experienced", False),
                _squadron("Right wing", "Melqart", "quadrireme", "experienced", False),
            ],
        },
    ],
}
