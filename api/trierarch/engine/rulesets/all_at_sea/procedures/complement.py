"""What a ship is, and whom she may carry."""

from __future__ import annotations

from typing import Annotated, Sequence, Tuple, TypedDict

from .... import words
from ....fields import Distance, Field, Name
from ....problems import below, invalid
from ....rules import Figures, Rule
from ....table import Table
from ....words import INCH, counted, listed, spelled
from ..book import ALL_AT_SEA, COMPLEMENT, COUNTING, CREW, SIZES, WHO_SAILS
from ..charts import LENGTHS, SIZE_ORDER, Hull, OwnChart, Size, cell, usual_hull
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
    stat_cells,
)

Company = Sequence[Tuple[str, Profile, int]]  # noqa: UP006 (MicroPython cannot subscript `tuple`)
"""Each profile that is present, with its key and its count."""


class Rated(TypedDict):
    size: Size
    minimum_crew: int
    maximum_models: int
    defence: int
    batter_points: int


@ALL_AT_SEA.procedure("size", "Size from length")
def size(table: Table, *, length: Annotated[Distance, Field(start=12)]) -> Rated:
    """Measure a model, and read its line of the chart."""
    fits = [each for each in SIZE_ORDER if length >= table.value(LENGTHS[each]) * INCH]
    table.require(fits, SIZES, f"{words.inches(length)} is a boat, which these rules do not cover.")
    hull = usual_hull(fits[-1])
    line = [
        cell(hull, "minimum_crew"),
        cell(hull, "maximum_models"),
        cell(hull, "defence"),
        cell(hull, "batter_points"),
    ]
    crew, room, defence, batter = [table.value(each) for each in line]
    this_and_larger = [LENGTHS[each] for each in SIZE_ORDER[SIZE_ORDER.index(fits[-1]) :]]
    text = f"Crew {crew}, room for {room}, Defence {defence}, {counted(batter, 'Batter point')}."
    table.step(SIZES, text, rests_on=line + this_and_larger)
    table.verdict = f"A {fits[-1]} ship."
    return Rated(size=fits[-1], minimum_crew=crew, maximum_models=room, defence=defence, batter_points=batter)


class Muster(TypedDict):
    legal: bool
    points: int
    models: int
    faults: list[str]
    warnings: list[str]
    heroes: Annotated[list[str], Field(help="The profiles aboard that could captain her.")]


class Consort(TypedDict):
    """Another of the side's ships, as her row of a set-up has her."""

    complement: Annotated[dict[ProfileId, Headcount] | None, Field(low=0, high=40, default=None)]
    umbar: Annotated[bool, Field(default=False)]
    elven: Annotated[bool, Field(default=False)]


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
    count: Annotated[int, Field("Ships like her", low=1, high=99999)] = 1,
    captained_by: Annotated[Name | None, Field(help="A hero's profile.")] = None,
    consorts: Annotated[
        Sequence[Annotated[Consort, Field("Ship")]],
        Field("The side's other ships", low=0, high=999, help="They settle its alignment, and take named heroes."),
    ] = (),
) -> Muster:
    """List every fault in one ship's models and engines."""
    company = company_of(table, complement, profiles)
    elsewhere = [id for consort in consorts for id in _carried_by(consort)]
    side = alignment or usual_alignment(elsewhere) or usual_alignment([id for id, _, _ in company])
    heroes = [id for id, line, _ in company if line["role"] in HEROES]
    taken = list(heroes_elsewhere) + elsewhere + (heroes if count > 1 else [])
    hull = Hull(size=size, umbar=False, chart=chart)
    models = sum([heads for _, _, heads in company])
    engine_prices = [GEAR[engine, "points"] for engine in engines]
    engine_points = sum([table.value(price) for price in engine_prices])
    points = engine_points + sum([line["points"] * heads for _, line, heads in company])
    prices = engine_prices + [price for id, _, _ in company for price in stat_cells(id, "points")]
    text = f"{counted(models, 'model')} and {counted(len(engines), 'engine')} cost {points} points."
    table.step(COUNTING, text, rests_on=prices)

    faults = _faults(table, COMPLEMENT, _leader(company, captained_by is None or captained_by in heroes))
    faults += _faults(table, COMPLEMENT, _shares_of_points(company, points, engine_points), rests_on=prices)
    faults += _faults(table, COMPLEMENT, _shares_of_models(company, models))
    faults += _faults(table, WHO_SAILS, _barred(company, side, taken))
    faults += _overcrowding(table, hull, models + 2 * _count(company, ("large-creature",)))
    warnings = _short_handed(table, hull, _count(company, ("sailor",)))
    table.verdict = f"{counted(len(faults), 'fault')}." if faults else f"Legal, at {points} points."
    return Muster(legal=not faults, points=points, models=models, faults=faults, warnings=warnings, heroes=heroes)


def company_of(table: Table, counts: dict[str, int], own: Sequence[Profile]) -> Company:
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


def usual_people(umbar: bool, elven: bool) -> tuple[str, str]:
    """The captain and the sailors of a ship whose complement nobody chose."""
    if elven:
        return "elf_captain", "elven_sailor"
    return ("corsair_captain", "corsair") if umbar else ("captain", "human_sailor")


def _carried_by(ship: Consort) -> list[str]:
    chosen = [id for id, count in (ship["complement"] or {}).items() if count]
    return chosen or list(usual_people(ship["umbar"], ship["elven"]))


def usual_alignment(ids: list[str]) -> Alignment | None:
    sides = [alignment_of(id) for id in ids]
    return "evil" if "evil" in sides else "good" if "good" in sides else None


def _count(company: Company, roles: tuple[str, ...]) -> int:
    return sum([count for _, line, count in company if line["role"] in roles])


def _faults(table: Table, rule: Rule, checks: list[tuple[bool, str]], rests_on: Figures = ()) -> list[str]:
    """Each check is whether the rule is broken, and how."""
    faults = [text for broken, text in checks if broken]
    for text in faults:
        table.step(rule, text, rests_on)
    return faults


def _leader(company: Company, hero_in_command: bool) -> list[tuple[bool, str]]:
    return [
        (not _count(company, ("captain", "named-hero")), "She needs a captain or a named hero."),
        (not hero_in_command, "The captain must be one of her heroes."),
    ]


def _shares_of_points(company: Company, points: int, engines: int) -> list[tuple[bool, str]]:
    heroes = sum([line["points"] * count for _, line, count in company if line["role"] in HEROES])
    return [
        (heroes * 2 > points, f"Heroes cost {heroes} of {points} points, which is over half."),
        (engines * 3 > points, f"Engines cost {engines} of {points} points, which is over a third."),
    ]


def _shares_of_models(company: Company, models: int) -> list[tuple[bool, str]]:
    missiles = sum([count for _, line, count in company if line["missile"]])
    sailors = _count(company, ("sailor",))
    return [
        (missiles * 3 > models, f"{missiles} of {models} models have missile weapons, which is over a third."),
        (sailors * 3 < models, f"{sailors} of {models} models are sailors, which is under a third."),
    ]


def _overcrowding(table: Table, hull: Hull, places: int) -> list[str]:
    room = cell(hull, "maximum_models")
    crowded = places > table.value(room)
    text = f"They fill {places} places, and she has room for {table.value(room)}."
    if crowded or table.is_house_rule(room):
        table.step(SIZES, text, rests_on=[room])
    return [text] if crowded else []


def _short_handed(table: Table, hull: Hull, sailors: int) -> list[str]:
    minimum = cell(hull, "minimum_crew")
    short = sailors < table.value(minimum)
    text = f"Full speed takes {table.value(minimum)} sailors, and she has {sailors}."
    if short or table.is_house_rule(minimum):
        table.step(CREW, text, rests_on=[minimum])
    return [text] if short else []


def plain(name: str) -> str:
    """A name for comparing. Only ASCII is folded, as both runtimes agree on that."""
    return "".join([letter.lower() if letter < "\x80" else letter for letter in name.strip()]).replace("í", "i")


def _barred(company: Company, side: str | None, elsewhere: Sequence[str]) -> list[tuple[bool, str]]:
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
    return checks
