"""Ships to start a set-up from, and a battle that is ready to play."""

from __future__ import annotations

from ...records import Template
from ...values import Values

_CORSAIR = {"rig": "both", "umbar": True, "fitted_ram": True}
WARSHIP = {"size": "large", "complement": {"captain": 1, "human_sailor": 24}, "engines": ["bolt-thrower"]}
COASTER = {"size": "medium", "complement": {"captain": 1, "human_sailor": 15}}
SWAN_SHIP = {"size": "small", "elven": True, "complement": {"elf_captain": 1, "elven_sailor": 7, "elven_archer": 4}}
RAIDER = _CORSAIR | {"size": "medium", "complement": {"corsair_captain": 1, "corsair": 11, "corsair_archer": 5}}
DROMUND = _CORSAIR | {
    "size": "large",
    "complement": {"corsair_captain": 1, "corsair": 14, "corsair_archer": 4, "troll": 1},
    "engines": ["bolt-thrower"],
}

TEMPLATES: list[Template] = [
    {"title": "A warship of Gondor with a bolt thrower", "ships": [WARSHIP]},
    {"title": "2 coasters", "ships": [COASTER | {"count": 2}]},
    {"title": "An Elven ship with archers", "ships": [SWAN_SHIP]},
    {"title": "2 Corsair raiders with rams", "ships": [RAIDER | {"count": 2}]},
    {"title": "A Corsair flagship with a Troll", "ships": [DROMUND]},
]

READY_MADE: Values = {
    "name": "Corsairs off Pelargir",
    "sides": [
        {
            "id": "gondor",
            "name": "Gondor",
            "colour": "blue",
            "emblem": "tree",
            "alignment": "good",
            "squadrons": [
                {
                    "name": "River guard",
                    "ships": [WARSHIP | {"name": "White Tower", "flagship": True}, SWAN_SHIP | {"name": "Grey Gull"}],
                }
            ],
        },
        {
            "id": "umbar",
            "name": "Umbar",
            "colour": "red",
            "emblem": "eye",
            "alignment": "evil",
            "squadrons": [
                {
                    "name": "Raiders",
                    "ships": [DROMUND | {"name": "Black Serpent", "flagship": True}, RAIDER | {"name": "Night Wind"}],
                }
            ],
        },
    ],
}
