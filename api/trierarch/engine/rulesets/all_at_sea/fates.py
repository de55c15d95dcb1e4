"""What befalls ships and models: wounds, swimming, capture and sinking."""

from __future__ import annotations

from typing import Sequence

from ...rules import Rule
from ...ships import changed_hands, on_table, side_of
from ...words import counted
from .book import CAPTURE, SINKING, WOUNDING
from .charts import cell, figure
from .company import (
    check_profile,
    count_at,
    grouped,
    line_of,
    mark_drift,
    number_of,
    on_deck,
    place_name,
    read_handle,
    roll_call,
    title_of,
)
from .heroes import FateRolls
from .late import IN_ACTION, arrival, newcomers, require_none_since
from .profiles import stat_cells
from .vessel import ASHORE, WATER, AllAtSeaPlay, Party, Vessel, change_crews, note

GONE = ""
"""Where a model is once it is slain, until `settle` takes it off."""


class PickedModels:
    """Some of one ship's models, picked for a command. Change `picked`, then call `settle`.

    `beside` are others already picked from the same place. They share their models, so one `settle` does for all.
    """

    def __init__(
        self,
        play: AllAtSeaPlay,
        ship: Vessel,
        id: str,
        at: str | None,
        count: int | None,
        key: str = "",
        beside: Sequence[PickedModels] = (),
    ) -> None:
        id, hero = read_handle(ship, id)
        check_profile(play, ship, id, f"/{key}profile")
        self.play, self.ship, self.id, self.at, self.count = play, ship, id, at or ship["id"], count
        self.deck: Vessel | None = None if self.at in (WATER, ASHORE) else play.ship(self.at, f"/{key}at")
        self.models: list[Party] = beside[0].models if beside else roll_call(ship)
        self.hero = hero
        taken = [model for other in beside for model in other.picked if self._includes(model)]
        here = [model for model in self.models if self._includes(model) and not any(model is each for each in taken)]
        self.taken = len(taken)
        self.picked: list[Party] = here[:count]
        self.wounds_taken = 0
        self.called = title_of(id) + (f" no. {hero}" if hero else "")
        self.title = f"{count} × {self.called}" if (count or 1) > 1 else self.called
        self.name = f"{self.title} of {play.name(ship)}"

    def _includes(self, model: Party) -> bool:
        return model["profile"] == self.id and model["at"] == self.at and self.hero in (0, number_of(model) or 1)

    def require(self, rule: Rule) -> None:
        here, where = self.taken + len(self.picked), place_name(self.play, self.at)
        refusal = f"{self.play.name(self.ship)} has {here or 'no'} {'× ' if here else ''}{self.called} {where}."
        self.play.require(len(self.picked) >= (self.count or 1), rule, refusal)
        late = newcomers(self.play, self.ship, self.id, self.at)
        if late:
            present = count_at(self.ship, self.at, self.id) - late - self.taken
            refusal = f"{late} × {title_of(self.id)} of {self.play.name(self.ship)} came to be {where} only after turn"
            self.play.require(present >= (self.count or 1), rule, f"{refusal} {self.play.turn}.")
        if self.deck:
            self.play.require_on_table(rule, self.deck)

    def wounds_each(self) -> int:
        """The wounds that slay one of them. A house rule on that has a step, since no roll shows it."""
        wounds, cells = line_of(self.play, self.ship, self.id)["wounds"], stat_cells(self.id, "wounds")
        if any(self.play.is_house_rule(each) for each in cells):
            self.play.step(WOUNDING, f"Each {title_of(self.id)} has {counted(wounds, 'Wound')}.", rests_on=cells)
        return wounds

    def wound(self, wounds: int, fate: FateRolls | None = None) -> int:
        """Takes off whole models first, and returns how many."""
        most = self.wounds_each() if wounds else 0
        for model in self.picked:
            wounds = self.wound_one(model, wounds, fate, most)
        return self.slain()

    def wound_one(self, model: Party, wounds: int, fate: FateRolls | None, most: int = 0) -> int:
        """Returns the wounds that are left over once it is slain. `most` is `wounds_each`, if that is known."""
        most = most or (self.wounds_each() if wounds else 0)
        while wounds and model["at"] != GONE:
            wounds -= 1
            if not (fate and fate.saves(model)):
                model["wounds"] += 1
                self.wounds_taken += 1
                if model["wounds"] >= most:
                    model["at"] = GONE
        return wounds

    def slain(self) -> int:
        return len([model for model in self.picked if model["at"] == GONE])

    def settle(self) -> None:
        settle(self.play, self.ship, self.models)


def put(play: AllAtSeaPlay, model: Party, at: str) -> None:
    """A swimmer's first roll comes in the next turn."""
    model["at"], model["swims_in"] = at, play.turn + 1 if at == WATER else 0


def _decks(models: list[Party]) -> set[str]:
    return {model["at"] for model in models if model["at"] not in (WATER, ASHORE, GONE)}


def settle(play: AllAtSeaPlay, home: Vessel, models: list[Party]) -> None:
    """Records a ship's models as they now are, and sees whether any deck that they left or reached has fallen."""
    before, after = _decks(home["models"]), _decks(models)
    stood = {id: count_at(home, id) for id in before | after}
    for model in models:
        if model["at"] == GONE:
            home["slain"][model["profile"]] = home["slain"].get(model["profile"], 0) + 1
    living = grouped([model for model in models if model["at"] != GONE])
    _note_arrivals(play, home, living)
    home["models"] = living
    for id in sorted(before | after):
        deck = play.ship(id)
        if deck is not home:
            others = [visitor for visitor in deck["visitors"] if visitor != home["id"]]
            deck["visitors"] = sorted(others + [home["id"]]) if id in after else others
        if on_table(deck):
            _fall(play, deck, count_at(home, id) != stood[id])
            mark_drift(play, deck, play.turn + 1)


def _note_arrivals(play: AllAtSeaPlay, home: Vessel, parties: list[Party]) -> None:
    for id, at in sorted({(party["profile"], party["at"]) for party in parties}):
        now = sum([party["count"] for party in parties if (party["profile"], party["at"]) == (id, at)])
        note(play, home, arrival(id, at), now - count_at(home, at, id))


def _fall(play: AllAtSeaPlay, deck: Vessel, contested: bool) -> None:
    holder = play.holder(deck)
    captors = on_deck(play, deck, play.enemy_of(holder))
    if not captors or on_deck(play, deck, holder):
        return
    if contested:
        require_none_since(play, CAPTURE, deck, IN_ACTION)
    change_crews(play, deck)
    retaken = changed_hands(deck)
    deck["status"] = "afloat" if retaken else "captured"
    deck["controller"] = deck["squadron"] if retaken else captors[0][0]["squadron"]
    deck["crew"] = figure(play, deck, "minimum_crew")
    play.step(CAPTURE, f"No defender is left aboard {play.name(deck)}.")
    play.verdict += f" {play.name(deck)} is {'retaken' if retaken else 'taken'}."


def unlink(play: AllAtSeaPlay, ship: Vessel, other: Vessel) -> None:
    for one, another in ((ship, other), (other, ship)):
        one["links"] = [link for link in one["links"] if link["ship"] != another["id"]]
        mark_drift(play, one, play.turn + 1)


def cast_off(play: AllAtSeaPlay, ship: Vessel) -> None:
    for link in ship["links"]:
        unlink(play, ship, play.ship(link["ship"]))


def batter(play: AllAtSeaPlay, ship: Vessel, points: int, by: str | None) -> None:
    if not points:
        return
    ship["batter"] = max(0, ship["batter"] - points)
    left, usual = counted(ship["batter"], "Batter point"), cell(ship, "batter_points")
    play.step(SINKING, f"{play.name(ship)} has {left} left. Her kind has {play.value(usual)}.", rests_on=[usual])
    if ship["batter"] or not on_table(ship):
        return
    require_none_since(play, SINKING, ship, IN_ACTION)
    credit = ship["controller"] if changed_hands(ship) else by
    ship["status"], ship["sunk_by"] = "sunk", credit if credit and side_of(credit) != ship["side"] else None
    play.verdict += f" {play.name(ship)} sinks."
    cast_off(play, ship)
    ship["adrift_since"] = None
    for home in [ship] + [play.ship(id) for id in ship["visitors"]]:
        models = roll_call(home)
        for model in models:
            if model["at"] == ship["id"]:
                put(play, model, WATER)
        settle(play, home, models)
