"""Each hero's own Might and Fate. The captain's Might is her ship's `might`; the rest is counted as it is spent."""

from __future__ import annotations

from typing import Annotated, Sequence, cast

from ...dice import Die
from ...fields import Field
from ...records import AfterChoice, CommandBody, Revision, Roll, WantedDie
from ...ships import changed_hands, side_of
from ...values import by_name
from ...words import counted
from .book import ALL_AT_SEA, FATE, HEROES_OWN, MIGHT, PRIZE_CAPTAIN
from .company import is_hero, line_of, name_of, number_of, parties_of, read_handle, roll_call
from .procedures.might import Might, use_might
from .profiles import fate_of
from .vessel import AllAtSeaPlay, Party, Vessel

SAVES_ON = 4

_HELP = "The most points to spend. Each is a die against a wound that a hero has just taken, until one saves it."
OwnFate = Annotated[int, Field("Fate", low=0, high=10, chosen_by="ship", help=_HELP)]
TargetsFate = Annotated[int, Field("Their Fate", low=0, high=10, chosen_by="target", help=_HELP)]

FATE_DIE = Die("fate-#", "Fate #")
ATTACKERS_FATE = Die("attacker.fate-#", "Fate #")
DEFENDERS_FATE = Die("defender.fate-#", "Fate #", by="target")


def _key(hero: Party) -> str:
    return f"{hero['profile']}#{number_of(hero) or 1}"


def is_captain(ship: Vessel, model: Party) -> bool:
    return model["profile"] == ship["captain"] and number_of(model) <= 1


def heroes_of(ship: Vessel) -> list[Party]:
    """Those who are alive, wherever they are."""
    return [party for party in parties_of(ship) if is_hero(ship, party["profile"])]


def heroes_called(ship: Vessel, handle: str) -> list[Party]:
    """Those whom a command may mean by it, in the order in which any command takes them."""
    id, number = read_handle(ship, handle)
    named = [model for model in roll_call(ship) if model["profile"] == id and number in (0, number_of(model) or 1)]
    return named if is_hero(ship, id) else []


def might_left(ship: Vessel) -> int:
    """A captain's Might is lost with the captain."""
    return ship["might"] if any(is_captain(ship, party) for party in ship["models"]) else 0


def own_might(play: AllAtSeaPlay, ship: Vessel, hero: Party) -> int:
    if is_captain(ship, hero):
        return ship["might"]
    return max(0, line_of(play, ship, hero["profile"])["might"] - ship["might_spent"].get(_key(hero), 0))


def own_fate(play: AllAtSeaPlay, ship: Vessel, model: Party) -> int:
    """A model who is no hero has none."""
    if not is_hero(ship, model["profile"]):
        return 0
    return max(0, fate_of(line_of(play, ship, model["profile"])) - ship["fate_spent"].get(_key(model), 0))


def require_might(play: AllAtSeaPlay, ship: Vessel, points: int, for_the_ship: bool = True) -> None:
    name, left = play.name(ship), might_left(ship)
    play.require(not (for_the_ship and changed_hands(ship)), PRIZE_CAPTAIN, f"{name} is a prize, with no captain.")
    play.require(points <= left, MIGHT, f"That takes {points} Might, and {name} has {left}.")


def take_might(play: AllAtSeaPlay, ship: Vessel, points: int) -> None:
    ship["might"] = max(0, ship["might"] - points)
    play.step(MIGHT, f"{play.name(ship)} spends {points} Might, and has {ship['might']} left.")


def spend_might(
    play: AllAtSeaPlay, ship: Vessel, points: int, for_the_ship: bool = True, hero: Party | None = None
) -> None:
    """The captain pays, unless another `hero` does."""
    if points and hero and not is_captain(ship, hero):
        name, left = f"{name_of(hero)} of {play.name(ship)}", own_might(play, ship, hero)
        play.require(points <= left, HEROES_OWN, f"That takes {points} Might, and {name} has {left}.")
        ship["might_spent"][_key(hero)] = ship["might_spent"].get(_key(hero), 0) + min(points, left)
        play.step(HEROES_OWN, f"{name} spends {points} Might, and has {max(0, left - points)} left.")
    elif points:
        require_might(play, ship, points, for_the_ship)
        take_might(play, ship, points)


def _as_before(play: AllAtSeaPlay, entry: Revision, id: str) -> Vessel:
    before = [change["before"] for change in entry["changes"]["ships"] if change["id"] == id and change["before"]]
    return cast("Vessel", by_name(play.ship(id)) | (before[0] if before else {}))


def movable_by_might(play: AllAtSeaPlay, entry: Revision) -> list[Roll]:
    """An entry's dice that someone might pay to move, with the Might and the life that the entry itself took."""
    movable = []
    for roll in entry["rolls"]:
        theirs = roll["name"].startswith("defender")
        ship = _as_before(play, entry, entry["command"]["target" if theirs else "ship"])
        heroes = heroes_of(ship) if theirs or _is_by_models(entry["command"]) else []
        can_pay = might_left(ship) or any(own_might(play, ship, hero) for hero in heroes)
        # A prize's dice are her captor's, who has no captain aboard.
        if roll.get("side") == ship["side"] and (can_pay or "read_as" in roll):
            movable.append(roll)
    return movable


def _is_by_models(command: CommandBody) -> bool:
    """A ship's models stay with her first owner, so their commands are declared as that. The rest are the ship's."""
    return any(each.first_owner and each.id == command["type"] for each in ALL_AT_SEA.commands)


class MightOnDice:
    """Might on a command's dice. Make it before they are rolled, and `charge` it after: only pips that moved cost."""

    def __init__(self, play: AllAtSeaPlay, might: Might, dice: Sequence[Die]) -> None:
        self.play, self.first = play, len(play.dice.rolls)
        use_might(play, might, dice)

    def charge(self, ship: Vessel) -> None:
        """For the dice of the ship herself."""
        spend_might(self.play, ship, sum([pips for name, pips in self._moves() if not name.startswith("defender")]))

    def charge_models(self, ship: Vessel, rolled_by: dict[str, list[Party]]) -> None:
        """A hero pays for their own dice, and the captain for anyone else's.

        `rolled_by` has, for each start of a die's name, the model behind the first such die, the second and so on.
        The last stands for any more.
        """
        payers: dict[str, Party] = {}
        bills: dict[str, int] = {}
        for name, pips in self._moves():
            for start in [each for each in sorted(rolled_by) if name.startswith(each) and rolled_by[each]][-1:]:
                model = rolled_by[start][: int(name.split("-")[-1])][-1]
                key = _key(model) if is_hero(ship, model["profile"]) and not is_captain(ship, model) else ""
                payers[key], bills[key] = model, bills.get(key, 0) + pips
        for key in sorted(bills):
            spend_might(self.play, ship, bills[key], False, payers[key] if key else None)

    def _moves(self) -> list[tuple[str, int]]:
        """Each die that was moved, by its name within the command, and how far."""
        dice = self.play.dice
        moved = [roll for roll in dice.rolls[self.first :] if "read_as" in roll]
        return [(roll["name"][len(dice.prefix) :], abs(roll["read_as"] - roll["face"])) for roll in moved]


class FateRolls:
    """The Fate that a player has chosen to spend on one ship's models, should a command wound them."""

    def __init__(self, play: AllAtSeaPlay, ship: Vessel, models: list[Party], points: int, die: Die) -> None:
        self.play, self.ship, self.points, self.die = play, ship, points, die
        self.rolled_by: list[Party] = []
        self.saved = 0
        if points:
            left = self.could_save(models)
            play.require(points <= left, FATE, f"That takes {points} Fate, and those of {play.name(ship)} have {left}.")

    def could_save(self, models: list[Party]) -> int:
        """The most wounds that it could spare these models."""
        return self.points and min(self.points, sum([own_fate(self.play, self.ship, model) for model in models]))

    def saves(self, model: Party) -> bool:
        """Against one wound."""
        while self.points and own_fate(self.play, self.ship, model):
            self.points -= 1
            self.ship["fate_spent"][_key(model)] = self.ship["fate_spent"].get(_key(model), 0) + 1
            self.rolled_by.append(model)
            saved = self.play.dice.at_least(self.die.numbered(len(self.rolled_by)), SAVES_ON)
            result = "and ignores the wound" if saved else "but the wound stands"
            name = f"{name_of(model)} of {self.play.name(self.ship)}"
            self.play.step(FATE, f"{name} spends a point of Fate, needing {SAVES_ON}+, {result}.")
            if saved:
                self.saved += 1
                return True
        return False

    def in_words(self) -> str:
        """To follow a verdict."""
        if not self.rolled_by:
            return ""
        return f" Fate saves {counted(self.saved, 'wound')}." if self.saved else " Fate fails."


def whose_fate(play: AllAtSeaPlay, command: CommandBody, role: str, entry: Revision | None) -> str:
    """A siege engine is aimed at a deck, and those on a prize's deck are her captors."""
    id = by_name(command)[role]
    deck = play.world.ship(id)
    if not deck or _is_by_models(command):
        return side_of(id)
    if not entry or entry["command"].get("target") != id:
        return play.holder(deck)
    # She may have changed hands since, so go by whom the shot struck. The rest of a group may have struck others.
    holder, changes = play.holder(_as_before(play, entry, id)), entry["changes"]["ships"]
    struck = [side_of(each["id"]) for each in changes if {"models", "fate_spent"} & set(each["after"] or {})]
    return struck[0] if struck and holder not in struck else holder


def fate_offers(play: AllAtSeaPlay, entry: Revision, keys: dict[str, str]) -> list[AfterChoice]:
    """One more point of Fate, for each side with a hero whom the entry wounded. `keys` are by `ship` and `target`."""
    offers: list[AfterChoice] = []
    for role in sorted(keys):
        spent = by_name(entry["command"]).get(keys[role]) or 0
        die = DEFENDERS_FATE if role == "target" else ATTACKERS_FATE if "target" in keys else FATE_DIE
        if spent > len([roll for roll in entry["rolls"] if die.answers_to(roll["name"])]):
            continue  # A point is left over, so it met no wound.
        saveable = [each for each in _wounded_by(play, entry, role) if own_fate(play, each[0], each[1])]
        for ship, hero, state in saveable[:1]:
            offers.append(
                AfterChoice(
                    key=keys[role],
                    value=spent + 1,
                    label="Use Fate",
                    text=f"{name_of(hero)} of {play.name(ship)} is {state}, and has {own_fate(play, ship, hero)} Fate.",
                    hint=f"Saves {(7 - SAVES_ON) * 100 // 6}%",
                    die=WantedDie(name=die.numbered(spent + 1).name, label=f"{play.name(ship)}: Fate"),
                )
            )
    return offers


def _wounded_by(play: AllAtSeaPlay, entry: Revision, role: str) -> list[tuple[Vessel, Party, str]]:
    """The heroes whom it wounded, of its `ship` or `target`. In a group, `changes` have other parts' wounds too."""
    command, found = entry["command"], []
    side, handles = whose_fate(play, command, role, entry), _struck(entry, role)
    for change in entry["changes"]["ships"]:
        is_theirs = change["id"] == by_name(command)[role] if _is_by_models(command) else side_of(change["id"]) == side
        if is_theirs and "models" in (change["after"] or {}):
            ship = play.ship(change["id"])
            named = [read_handle(ship, handle) for handle in handles]
            for hero, state in _wounded(play, entry, ship, change["after"] or {}):
                is_there = _is_by_models(command) or hero["at"] == command["target"]
                if is_there and any((hero["profile"], number) in named for number in (0, number_of(hero) or 1)):
                    found.append((ship, hero, state))
    return found


def _struck(entry: Revision, role: str) -> list[str]:
    """The profiles, of its `ship` or `target`, on which any wounds fell."""
    command, outcome = by_name(entry["command"]), entry["outcome"] or {}
    is_unhurt = outcome.get("wounds") == 0 or outcome.get("winner") == ("attacker" if role == "ship" else "defender")
    if is_unhurt or (command["type"].endswith(".casualties") and not command.get("wounds_only")):
        return []
    whose = "target_" if role == "target" and "target_profile" in command else ""
    handles = [command.get(whose + "profile")] + [ally["profile"] for ally in command.get(whose + "allies") or []]
    return [handle for handle in handles if handle]


def _wounded(play: AllAtSeaPlay, entry: Revision, ship: Vessel, after: dict[str, object]) -> list[tuple[Party, str]]:
    wounds = {_key(hero): hero["wounds"] for hero in heroes_of(cast("Vessel", by_name(ship) | after))}
    before = heroes_of(_as_before(play, entry, ship["id"]))
    hurt = [hero for hero in before if wounds.get(_key(hero), 99) > hero["wounds"]]
    return [(hero, "wounded" if _key(hero) in wounds else "slain") for hero in hurt]
