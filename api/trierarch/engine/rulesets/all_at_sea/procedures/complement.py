"""What a ship is, and whom she may carry."""

from __future__ import annotations

from typing import Annotated, Sequence, TypedDict

from .... import words
from ....fields import Distance, Field, Name
from ....problems import invalid
from ....rules import Rule
from ....schema.shapes import below
from ....table import Table
from ....values import Json
from ....words import INCH, counted, listed, spelled
from ..book import ALL_AT_SEA, COMPLEMENT, COUNTING, CREW, SIZES, WHO_SAILS
from ..charts import SIZE_ORDER, OwnChart, Size, aside, cell
from ..profiles import (
    GEAR,
    HEROES,
    STANDARD,
    TITLES,
    Alignment,
    Engine,
    Headcount,
    Profile,
    ProfileId,
    alignment_of,
    profile,
)


class Rated(TypedDict):
    size: Size
    minimum_crew: int
    maximum_models: int
    defence: int
    batter_points: int


@ALL_AT_SEA.procedure("size", "Size from length")
def size(table: Table, *, length: Annotated[Distance, Field(start=12)]) -> Rated:
    """Measure a model, and read its line of the chart."""
    fits = [each for each in SIZE_ORDER if length >= cell(table, {"size": each}, "length") * INCH]
    table.require(fits, SIZES, f"{words.inches(length)} is a boat, which these rules do not cover.")
    hull = {"size": fits[-1]}
    crew, room, defence, batter = [
        cell(table, hull, row) for row in ("minimum_crew", "maximum_models", "defence", "batter_points")
    ]
    table.step(SIZES, f"Crew {crew}, room for {room}, Defence {defence}, {counted(batter, 'Batter point')}.")
    table.verdict = f"A {fits[-1]} ship."
    return Rated(size=fits[-1], minimum_crew=crew, maximum_models=room, defence=defence, batter_points=batter)


class Muster(TypedDict):
    legal: bool
    points: int
    models: int
    faults: list[str]
    warnings: list[str]


@ALL_AT_SEA.procedure("complement", "Check a complement")
def complement(
    table: Table,
    *,
    size: Size,
    complement: Annotated[dict[ProfileId, Headcount], Field(low=0, high=40, help="How many of each profile.")],
    alignment: Annotated[Alignment | None, Field(help="By default, that of the models.")] = None,
    engines: Annotated[Sequence[Engine], Field(low=0, high=27)] = (),
    profiles: Annotated[
        Sequence[Annotated[Profile, Field("Profile")]], Field("Profiles of your own", low=0, high=20)
    ] = (),
    heroes_elsewhere: Annotated[
        Sequence[Annotated[Name, Field("Hero")]], Field("Named heroes on the side's other ships", low=0, high=99)
    ] = (),
    chart: Annotated[OwnChart | None, Field("Chart cells of her own")] = None,
) -> Muster:
    """List every fault in one ship's models and engines."""
    company = company_of(aside(table), complement, profiles)
    side = alignment or usual_alignment([id for id, _, _ in company])
    hull = {"size": size, "chart": chart}
    models = sum([count for _, _, count in company])
    engine_points = sum([table.setting(GEAR[engine, "points"]) for engine in engines])
    points = engine_points + sum([line["points"] * count for _, line, count in company_of(table, complement, profiles)])
    table.step(COUNTING, f"{counted(models, 'model')} and {counted(len(engines), 'engine')} cost {points} points.")

    faults = _shares(company, models, points, engine_points) + _barred(company, side, heroes_elsewhere)
    for rule, text in faults:
        table.step(rule, text)
    places = models + 2 * _count(company, ("large-creature",))
    if places > cell(aside(table), hull, "maximum_models"):
        faults.append(
            (SIZES, f"They fill {places} places, and she has room for {cell(table, hull, 'maximum_models')}.")
        )
        table.step(*faults[-1])
    warnings, sailors = [], _count(company, ("sailor",))
    if sailors < cell(aside(table), hull, "minimum_crew"):
        warnings.append(f"Full speed takes {cell(table, hull, 'minimum_crew')} sailors, and she has {sailors}.")
        table.step(CREW, warnings[0])
    table.verdict = f"{counted(len(faults), 'fault')}." if faults else f"Legal, at {points} points."
    return Muster(
        legal=not faults, points=points, models=models, faults=[text for _, text in faults], warnings=warnings
    )


def company_of(table: Table, counts: dict[str, int], own: Sequence[Profile]) -> list[tuple[str, Profile, int]]:
    """Each profile that is present, with its key and its count."""
    names = [line["name"] for line in own]
    for index, name in enumerate(names):
        if name in TITLES or name in names[:index]:
            raise invalid(f"/profiles/{index}/name", "Another profile has this name.")
    company = []
    for id in sorted(counts):
        line = profile(table, id, own)
        if line is None:
            raise invalid(below("/complement", id), f"Choose {listed(STANDARD + names, 'or')}, or add this profile.")
        if counts[id]:
            company.append((id, line, counts[id]))
    return company


def usual_alignment(ids: list[str]) -> Alignment | None:
    sides = [alignment_of(id) for id in ids]
    return "evil" if "evil" in sides else "good" if "good" in sides else None


def _count(company: Json, roles: tuple[str, ...]) -> int:
    return sum([count for _, line, count in company if line["role"] in roles])


def _shares(company: Json, models: int, points: int, engines: int) -> list[tuple[Rule, str]]:
    heroes = sum([line["points"] * count for _, line, count in company if line["role"] in HEROES])
    missiles = sum([count for _, line, count in company if line["missile"]])
    sailors = _count(company, ("sailor",))
    checks = (
        (not _count(company, ("captain", "named-hero")), "She needs a captain or a named hero."),
        (heroes * 2 > points, f"Heroes cost {heroes} of {points} points, which is over half."),
        (engines * 3 > points, f"Engines cost {engines} of {points} points, which is over a third."),
        (missiles * 3 > models, f"{missiles} of {models} models have missile weapons, which is over a third."),
        (sailors * 3 < models, f"{sailors} of {models} models are sailors, which is under a third."),
    )
    return [(COMPLEMENT, text) for broken, text in checks if broken]


def plain(name: str) -> str:
    """A name for comparing. Only ASCII is folded, as both runtimes agree on that."""
    return "".join([letter.lower() if letter < "\x80" else letter for letter in name.strip()]).replace("í", "i")


def _barred(company: Json, side: str | None, elsewhere: Sequence[str]) -> list[tuple[Rule, str]]:
    def aboard(*names: str) -> int:
        return sum([count for _, line, count in company if any(name in plain(line["name"]).split() for name in names)])

    checks = [
        (side != "good" and aboard("gollum") > 0, "Gollum will not sail for Evil."),
        (aboard("grima", "wormtongue") > 0 and not aboard("saruman"), "Gríma sails only on Saruman's ship."),
        (aboard("troll", "trolls") > 1, "A ship carries one Troll at most."),
        (side != "evil" and aboard("gwaihir") > 0, "Gwaihir does not go by ship."),
        (side != "evil" and aboard("ent", "ents", "treebeard") > 0, "Ents do not go by ship."),
    ]
    taken = [plain(name) for name in elsewhere]
    for id, line, count in company:
        twice = line["role"] == "named-hero" and (count > 1 or plain(id) in taken)
        checks.append((twice, f"{line['name']} can be taken only once."))
        checks.append((alignment_of(id) not in (None, side), f"{line['name']} does not serve {spelled(side or '')}."))
    return [(WHO_SAILS, text) for broken, text in checks if broken]
