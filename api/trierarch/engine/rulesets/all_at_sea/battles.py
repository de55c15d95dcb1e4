"""How ships are launched, scored and shown."""

from __future__ import annotations

from typing import Annotated, TypedDict

from ...card import Card
from ...compass import Direction
from ...fields import Field, Name, ShipId, SideId, Turn
from ...play import Play
from ...problems import invalid
from ...ruleset import Battles
from ...ships import SideOrder, changed_hands
from ...table import Table
from ...values import Json, copied
from .book import COMPLEMENT, CUTTING
from .card import card
from .charts import figure
from .fates import cast_off
from .owed import owed
from .procedures.complement import company_of, complement, usual_alignment
from .profiles import HEROES, TITLES, Alignment, role_of
from .vessel import Party, Vessel, VesselOrder


class Navy(SideOrder):
    alignment: Annotated[Alignment | None, Field(default=None, help="By default, that of its models.")]


class AllAtSeaState(TypedDict):
    wind: Annotated[Direction | None, Field(help="Where it comes from.")]
    wind_was: Annotated[Direction | None, Field(help="Before its latest roll.")]
    wind_in: list[Turn]
    named_heroes: dict[SideId, list[Name]]
    ships_of: Annotated[dict[SideId, list[ShipId]], Field(help="Every ship that has sailed for each side.")]


_AS_ORDERED = ("size", "rig", "umbar", "elven", "fitted_ram", "engines", "profiles", "chart", "agreed")


def _usual_complement(play: Play, order: VesselOrder) -> dict[str, int]:
    """A captain, and sailors in two thirds of her room."""
    race = ("corsair_captain", "corsair") if order["umbar"] else ("captain", "human_sailor")
    captain, sailor = ("elf_captain", "elven_sailor") if order["elven"] else race
    return {
        captain: 1,
        sailor: max(figure(play, order, "minimum_crew"), figure(play, order, "maximum_models") * 2 // 3),
    }


class AllAtSeaBattles(Battles):
    ship = Vessel
    ship_order = VesselOrder
    side_order = Navy
    state = AllAtSeaState

    def opening(self, order: dict[str, Json], sides: list[str]) -> dict[str, Json]:
        by_side: dict[str, Json] = {key: {side: [] for side in sides} for key in ("named_heroes", "ships_of")}
        return {"wind": None, "wind_was": None, "wind_in": []} | by_side

    def launch(self, play: Play, order: Json) -> dict[str, Json]:
        given = order["complement"] and any(order["complement"].values())
        company = company_of(play, order["complement"] if given else _usual_complement(play, order), order["profiles"])
        heroes = sorted(
            [(-line["might"], line["role"] != "captain", id) for id, line, _ in company if line["role"] in HEROES]
        )
        chosen = [hero for hero in heroes if order["captained_by"] in (None, hero[2])]
        if order["captained_by"] and not chosen:
            raise invalid("/captained_by", "The captain must be one of her heroes.")
        points = figure(play, order, "batter_points")
        return {key: copied(order[key]) for key in _AS_ORDERED} | {
            "type": order["size"],
            "batter": points,
            "batter_max": points,
            "lost": [],
            "captain": chosen[0][2] if chosen else None,
            "might": -chosen[0][0] if chosen else 0,
            "crew": figure(play, order, "minimum_crew"),
            "complement": {id: count for id, _, count in company},
            "models": [],
            "slain": {},
            "visitors": [],
            "links": [],
            "move": None,
            "adrift_since": None,
            "sunk_by": None,
            "done_in": {},
        }

    def muster(self, play: Play, launched: list[tuple[Vessel, VesselOrder]]) -> None:
        """Puts everyone aboard, and refuses the side's complements with all their faults at once."""
        side = launched[0][0]["side"]
        named, faults = play.state["named_heroes"][side], []
        play.state["ships_of"][side] += [ship["id"] for ship, _ in launched]
        everyone = [id for ship, _ in launched for id in ship["complement"]]
        alignment = play.side(side)["alignment"] or usual_alignment(everyone)
        for ship, order in launched:
            counts = ship["complement"]
            ship["models"] = [
                Party(profile=id, at=ship["id"], count=counts[id], wounds=0, swims_in=0) for id in sorted(counts)
            ]
            found = complement(
                Table(play.dice, play.settings),  # Its steps are not the set-up's.
                size=ship["size"],
                complement=counts,
                alignment=alignment,
                engines=ship["engines"],
                profiles=ship["profiles"],
                heroes_elsewhere=named,
                chart=ship["chart"],
            )["faults"]
            if found and not ship["agreed"]:
                if order["complement"] and any(order["complement"].values()):
                    faults.append(f"{play.name(ship)}: {' '.join(found)}")
                else:
                    ship["agreed"] = True  # Nobody chose this company, so nobody is to blame for it.
            named += [id for id in sorted(counts) if role_of(id, ship["profiles"]) == "named-hero" and id not in named]
        more = f" And {len(faults) - 10} more ships." if len(faults) > 10 else ""
        play.require(not faults, COMPLEMENT, " ".join(faults[:10]) + more + " Mend that, or mark her as agreed.")

    def order_of(self, ship: Json) -> dict[str, Json]:
        return {key: ship[key] for key in _AS_ORDERED + ("complement",)} | {"captained_by": ship["captain"]}

    def withdraw(self, play: Play, ship: Vessel) -> None:
        play.require(not ship["links"], CUTTING, f"{play.name(ship)} is grappled. She must cut loose first.")
        cast_off(play, ship)

    def faults(self, ship: Vessel) -> list[tuple[str, str]]:
        known = [line["name"] for line in ship["profiles"]]
        faults = []
        if ship["batter"] > ship["batter_max"]:
            faults.append(("batter", f"{ship['batter']} left is more than her {ship['batter_max']} Batter points."))
        if any(id not in TITLES and id not in known for id in ship["complement"]):
            faults.append(("complement", "It names a profile that the ship does not have."))
        if any(party["profile"] not in ship["complement"] for party in ship["models"]):
            faults.append(("models", "Some are not of her complement."))
        return faults

    def owed(self, play: Play) -> list[dict[str, Json]]:
        return owed(play)

    def points(self, play: Play, ship: Vessel) -> list[tuple[str, int, str]]:
        if ship["status"] != "sunk" and not changed_hands(ship):
            return []
        sunk, enemy = ship["status"] == "sunk", play.enemy_of(ship["side"])
        by = (ship["sunk_by"] if sunk else ship["controller"]) or enemy
        return [(by if by.startswith(enemy + "-") else enemy, 1, f"{play.name(ship)} {'sunk' if sunk else 'taken'}")]

    def card(self, play: Play, ship: Vessel) -> Card:
        return card(play, ship)
