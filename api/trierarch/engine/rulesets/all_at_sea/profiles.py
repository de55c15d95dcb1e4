"""The models and engines that a ship can carry."""

from __future__ import annotations

from typing import Annotated, Literal, NotRequired, Sequence, TypedDict

from ...fields import Field, Name
from ...rules import Origin, Setting
from ...table import Table
from ...words import spelled
from .charts import chart_cell

Stat = Annotated[int, Field(low=1, high=10, start=3)]
Shoot = Annotated[int, Field("Hits on", low=1, high=6, start=4)]
Alignment = Literal["good", "evil"]
Role = Literal["sailor", "warrior", "captain", "hero", "named-hero", "large-creature"]
Engine = Literal["catapult", "bolt-thrower", "avenger"]
ENGINES: tuple[Engine, Engine, Engine] = ("catapult", "bolt-thrower", "avenger")
HEROES = ("captain", "hero", "named-hero")


class Profile(TypedDict):
    name: Annotated[Name, Field(help="The complement counts these by it.")]
    role: Annotated[Role, Field(default="warrior")]
    points: Annotated[int, Field(low=0, high=999, default=8)]
    fight: Annotated[Stat, Field(default=3)]
    shoot: Annotated[Shoot, Field(default=4)]
    strength: Annotated[Stat, Field(default=3)]
    defence: Annotated[Stat, Field(default=4)]
    attacks: Annotated[Stat, Field(default=1)]
    wounds: Annotated[Stat, Field(default=1)]
    courage: Annotated[Stat, Field(default=3)]
    might: Annotated[int, Field(low=0, high=10, default=0)]
    fate: NotRequired[Annotated[int | None, Field(low=0, high=10, help="By default 1 for a captain, and else 0.")]]
    missile: Annotated[int, Field("Missile Strength", low=0, high=10, default=0, help="0 for none; a bow is 2.")]
    elven_blade: Annotated[bool, Field(default=False)]
    burdens: Annotated[int, Field(low=0, high=3, default=0, help="How many of heavy armour, shield and banner.")]


_STATS = ("fight", "shoot", "strength", "defence", "attacks", "wounds", "courage", "might", "points")
_LINES: tuple[tuple[str, str, Role, Alignment, tuple[int, ...]], ...] = (
    ("captain", "Ship's captain", "captain", "good", (4, 4, 4, 4, 2, 2, 4, 2, 40)),
    ("human_sailor", "Human sailor", "sailor", "good", (3, 4, 3, 3, 1, 1, 3, 0, 5)),
    ("elf_captain", "Elf captain", "captain", "good", (6, 3, 4, 4, 2, 2, 5, 2, 60)),
    ("elven_sailor", "Elven sailor", "sailor", "good", (5, 3, 3, 3, 1, 1, 5, 0, 7)),
    ("corsair_captain", "Corsair captain", "captain", "evil", (4, 4, 4, 4, 2, 2, 4, 2, 40)),
    ("corsair", "Corsair", "sailor", "evil", (4, 4, 3, 3, 1, 1, 3, 0, 7)),
    ("troll", "Troll", "large-creature", "evil", (6, 5, 6, 6, 3, 3, 3, 0, 80)),
)
_KITTED = (
    ("elven_archer", "Elven archer", "elven_sailor", ("elf-bow",)),
    ("corsair_archer", "Corsair archer", "corsair", ("bow",)),
    ("armoured_corsair", "Armoured Corsair", "corsair", ("armour",)),
    ("armoured_corsair_archer", "Armoured Corsair archer", "corsair", ("armour", "bow")),
)


def _stat(id: str, chart: str, row: str, stat: str, value: int, origin: Origin) -> Setting[int]:
    low, high = {"points": (0, 999), "might": (0, 10), "fate": (0, 10), "shoot": (1, 6)}.get(stat, (1, 10))
    return chart_cell(f"{id}.{stat}", chart, row, spelled(stat), value, origin, low=low, high=high)


_CELLS = {
    (id, stat): _stat(id, "Profiles", title, stat, value, "stand-in" if id == "corsair" else "base-game")
    for id, title, _, _, values in _LINES
    for stat, value in zip(_STATS, values)
}
_FATES = {
    id: _stat(id, "Profiles", title, "fate", 1, "base-game") for id, title, role, _, _ in _LINES if role == "captain"
}
_GEAR: tuple[tuple[str, int, int, Origin], ...] = (
    ("catapult", 10, 160, "base-game"),
    ("bolt_thrower", 9, 50, "base-game"),
    ("avenger", 7, 70, "base-game"),
    ("bow", 2, 2, "printed"),
    ("elf_bow", 3, 2, "stand-in"),
    ("armour", 0, 1, "printed"),
)
GEAR = {
    (id.replace("_", "-"), stat): _stat(
        id, "Engines and wargear", spelled(id), stat, value, priced if stat == "points" else "base-game"
    )
    for id, strength, points, priced in _GEAR
    for stat, value in (("strength", strength), ("points", points))
    if value
}

_BASES = {line[0]: line for line in _LINES}
_KITS = {line[0]: line for line in _KITTED}
TITLES = {id: line[1] for id, line in _BASES.items()} | {id: line[1] for id, line in _KITS.items()}
STANDARD = [id for line in _LINES for id in [line[0]] + [kitted[0] for kitted in _KITTED if kitted[2] == line[0]]]

ProfileId = Annotated[Name, Field(suggestions=STANDARD, titles=TITLES, start="corsair")]
"""In a battle's commands, `captain#2` is the second of a ship's heroes who share that profile."""
Headcount = Annotated[int, Field(low=0, high=99)]


def alignment_of(id: str) -> str | None:
    """None for a profile of the players' own, which may serve either side."""
    return _BASES[_base_and_kit(id)[0]][3] if id in TITLES else None


def _base_and_kit(id: str) -> tuple[str, tuple[str, ...]]:
    return _KITS[id][2:] if id in _KITS else (id, ())


def stat_cells(id: str, stat: str) -> list[Setting[int]]:
    """The chart cells that add up to one figure of a profile. The players' own profiles have none."""
    if id not in TITLES:
        return []
    base, kit = _base_and_kit(id)
    if stat == "missile":
        return [GEAR[item, "strength"] for item in kit if item != "armour"]
    return [_CELLS[base, stat]] + [GEAR[item, "points"] for item in kit if stat == "points"]


def profile(table: Table, id: str, own: Sequence[Profile]) -> Profile | None:
    """A standard profile as this table plays it, or one of the players' own."""
    if id not in TITLES:
        found = [each for each in own if each["name"] == id]
        return found[0] if found else None
    base, kit = _base_and_kit(id)
    return Profile(
        name=TITLES[id],
        role=_BASES[base][2],
        points=sum([table.value(cell) for cell in stat_cells(id, "points")]),
        fight=table.value(_CELLS[base, "fight"]),
        shoot=table.value(_CELLS[base, "shoot"]),
        strength=table.value(_CELLS[base, "strength"]),
        defence=table.value(_CELLS[base, "defence"]) + (1 if "armour" in kit else 0),
        attacks=table.value(_CELLS[base, "attacks"]),
        wounds=table.value(_CELLS[base, "wounds"]),
        courage=table.value(_CELLS[base, "courage"]),
        might=table.value(_CELLS[base, "might"]),
        fate=table.value(_FATES[base]) if base in _FATES else 0,
        missile=sum([table.value(cell) for cell in stat_cells(id, "missile")]),
        elven_blade=False,
        burdens=0,
    )


def role_of(id: str, own: Sequence[Profile]) -> Role:
    if id in TITLES:
        return _BASES[_base_and_kit(id)[0]][2]
    return next(each["role"] for each in own if each["name"] == id)


def fate_of(line: Profile) -> int:
    fate = line.get("fate")
    return int(line["role"] == "captain") if fate is None else fate
