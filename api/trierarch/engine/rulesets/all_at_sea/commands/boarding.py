"""Moving models between decks, the water and the shore. `ship` is always the one that they sailed in."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from ....dice import Die
from ....fields import Distance, Field
from ....problems import invalid
from ....ruleset import Headlines
from ....ships import on_table
from ....words import listed
from ..book import ALL_AT_SEA, CAPTURE, CLIMBING, GRAPPLING, JUMPING, SWIMMING, SWINGING
from ..charts import SWINGERS, Stroke
from ..company import count_at, line_of, on_deck, place_name, roll_call, title_of
from ..fates import GONE, PickedModels, put, settle
from ..heroes import FATE_DIE, FateRolls, MightOnDice, OwnFate
from ..late import arrival, require_none_since
from ..procedures import water
from ..procedures.might import Might
from ..procedures.wounding import WOUND_DICE
from ..profiles import ProfileId, stat_cells
from ..reach import can_go_ashore, can_go_overboard, can_step, must_climb
from ..vessel import ASHORE, WATER, AllAtSeaPlay, Party, Place, Vessel, link_to, note, require_unspent, tally

Count = Annotated[int, Field("How many", low=1, high=99)]
At = Annotated[Place, Field("Where they are", help="A ship's id, water or ashore. By default, their own deck.")]

LEAPS = {
    how: Die(how + "-#", label + " #") for how, label in (("jump", "Jump"), ("swing", "Swing"), ("climb", "Climb"))
}
LEAP_DICE = [LEAPS["jump"], LEAPS["swing"], LEAPS["climb"]]
SWIM = Die("swim-#", "Swimmer #")


class Crossing(TypedDict):
    arrived: int
    fell: int


_CROSSING_ODDS: Headlines[Crossing] = [("All arrive", lambda crossing: not crossing["fell"])]


@ALL_AT_SEA.command(
    "board", "Board", dice=LEAP_DICE, first_owner=True, verdict=["arrived", "fell"], headlines=_CROSSING_ODDS
)
def board(
    play: AllAtSeaPlay,
    *,
    ship: Vessel,
    deck: Annotated[Vessel, Field(help="The ship that they go aboard, which may be their own.")],
    profile: ProfileId,
    count: Count = 1,
    at: At | None = None,
    how: Annotated[Literal["step", "jump", "swing"], Field(help="Swimmers always climb.")] = "step",
    might: Might = None,
) -> Crossing:
    """Step across to a grappled ship, jump a gap, swing over, or climb from the water. Whoever falls is swimming."""
    party, way = PickedModels(play, ship, profile, at, count), "climb" if must_climb(at) else how
    play.action = f"{party.name}: {way if way != 'step' else 'go'} aboard {play.name(deck)}"
    if party.deck is deck:
        raise invalid("/deck", "They are already on that deck.")
    if way == "swing":
        most = play.value(SWINGERS)
        require_unspent(play, party.deck or ship, "swing", SWINGING, f"used some of her {most} swings", most, count)
        tally(play, party.deck or ship, "swing", count)
        play.require(count <= most and party.deck, SWINGING, f"Only {most} may swing in a turn, and from a ship.")
    if way == "climb":
        swimmers = count_at(ship, WATER, party.id)
        require_unspent(play, ship, "slip " + party.id, CLIMBING, "had those swimmers try to climb", swimmers, count)
    party.require(GRAPPLING)
    play.require_on_table(GRAPPLING, deck)
    if way == "step":
        play.require(can_step(party.deck, deck), GRAPPLING, "The ships are not grappled. Grapple, jump or swing.")
        if party.deck:
            link = link_to(party.deck, deck)
            refusal = f"The ships were not yet grappled in turn {play.turn}."
            play.require(not link or link["since"] <= play.turn, GRAPPLING, refusal)
            note(play, party.deck, "step to " + deck["id"])
    spending, arrived = MightOnDice(play, might, LEAP_DICE), 0

    def falls(index: int) -> bool:
        return way != "step" and water.leap(play, LEAPS[way].numbered(index + 1), way == "swing") == "falls"

    for model, fell in zip(party.picked, play.dice.each(len(party.picked), falls)):
        if not fell and on_table(deck):
            put(play, model, deck["id"])
            arrived += 1
        elif model["at"] != WATER:
            put(play, model, WATER)
    spending.charge_models(ship, {"": party.picked})
    fallen = len(party.picked) - arrived
    tally(play, ship, "slip " + party.id, fallen if way == "climb" else 0)
    play.verdict = _tell((arrived, "aboard"), (fallen, "in the water"))
    party.settle()
    return Crossing(arrived=arrived, fell=fallen)


def _tell(*parts: tuple[int, str]) -> str:
    return (listed([f"{count} {words}" for count, words in parts if count]) or "Nobody") + "."


@ALL_AT_SEA.command(
    "overboard",
    "Go overboard",
    dice=[die.each("model") for die in WOUND_DICE] + [FATE_DIE],
    first_owner=True,
    tallies=["slain"],
)
def overboard(
    play: AllAtSeaPlay,
    *,
    ship: Vessel,
    profile: ProfileId,
    count: Count = 1,
    at: At | None = None,
    drop: Annotated[Distance, Field("Inches fallen", high=24, help='More than 2" hurts.')] = 0,
    fate: OwnFate = 0,
) -> None:
    """Jump or fall into the water."""
    party = PickedModels(play, ship, profile, at, count)
    play.action = f"{party.name}: overboard"
    if not can_go_overboard(at):
        raise invalid("/at", "They are already in the water.")
    party.require(JUMPING)
    line, cells = line_of(play, ship, party.id), stat_cells(party.id, "defence")
    prefix, saving = play.dice.prefix, FateRolls(play, ship, party.picked, fate, FATE_DIE)

    def fall(index: int) -> int:
        play.dice.prefix = f"{prefix}model-{index + 1}."
        wounds = water.drop(play, drop, line["defence"], defence_cells=cells)["wounds"] if drop else 0
        return min(wounds, line["wounds"] + fate)

    falls = play.dice.each(len(party.picked), fall)
    play.dice.prefix = prefix
    for model, wounds in zip(party.picked, falls):
        put(play, model, WATER)
        party.wound_one(model, wounds, saving)
    slain = party.slain()
    play.verdict = _tell((len(party.picked) - slain, "in the water"), (slain, "killed by the fall")) + saving.in_words()
    party.settle()


class Swimming(TypedDict):
    drowned: int
    half_move: int
    full_move: int


_SWIMMING_ODDS: Headlines[Swimming] = [("Nobody drowns", lambda swimming: not swimming["drowned"])]


def _due_to_swim(play: AllAtSeaPlay, models: list[Party]) -> list[Party]:
    return [model for model in models if model["at"] == WATER and model["swims_in"] <= play.turn]


def check_swim(play: AllAtSeaPlay, ship: Vessel) -> None:
    due = _due_to_swim(play, ship["models"])
    done = not due and play.turn in ship["done_in"].get("swim", [])
    play.once(f"{ship['id']} swim {play.turn}", done, SWIMMING, f"They have already swum in turn {play.turn}.")
    play.require(due, SWIMMING, f"Nobody from {play.name(ship)} has to swim in turn {play.turn}.")


@ALL_AT_SEA.command(
    "swim",
    "Swim",
    dice=[SWIM],
    first_owner=True,
    verdict=["drowned", "half_move", "full_move"],
    headlines=_SWIMMING_ODDS,
)
def swim(play: AllAtSeaPlay, *, ship: Vessel, might: Might = None) -> Swimming:
    """This turn's roll for each of a ship's models in the water."""
    play.action = f"Swimmers from {play.name(ship)}"
    check_swim(play, ship)
    models = roll_call(ship)
    due = _due_to_swim(play, models)
    ship["done_in"]["swim"] = sorted(set(ship["done_in"].get("swim", []) + [play.turn]))
    spending = MightOnDice(play, might, [SWIM])

    def stroke(index: int) -> Stroke:
        id = due[index]["profile"]
        return water.stroke(play, SWIM.numbered(index + 1), line_of(play, ship, id)["burdens"], title_of(id))

    results = play.dice.each(len(due), stroke)
    for model, result in zip(due, results):
        put(play, model, GONE if result == "drowns" else WATER)
    spending.charge_models(ship, {"": due})
    drowned, half, full = [results.count(each) for each in ("drowns", "half-move", "full-move")]
    play.verdict = _tell((drowned, "drowned"), (half, "at half a move"), (full, "at a full move"))
    settle(play, ship, models)
    return Swimming(drowned=drowned, half_move=half, full_move=full)


@ALL_AT_SEA.command("land", "Go ashore", first_owner=True)
def land(play: AllAtSeaPlay, *, ship: Vessel, profile: ProfileId, count: Count = 1, at: At | None = None) -> None:
    """Reach land, from a deck or from the water."""
    party = PickedModels(play, ship, profile, at, count)
    play.action = f"{party.name}: landfall"
    if not can_go_ashore(at):
        raise invalid("/at", "They are already ashore.")
    party.require(JUMPING)
    for model in party.picked:
        put(play, model, ASHORE)
    play.verdict = _tell((len(party.picked), "ashore"))
    party.settle()


@ALL_AT_SEA.command("casualties", "Casualties", dice=[FATE_DIE], first_owner=True, tallies=["slain"])
def casualties(
    play: AllAtSeaPlay,
    *,
    ship: Vessel,
    profile: ProfileId,
    count: Count = 1,
    at: At | None = None,
    wounds_only: Annotated[bool, Field(help="Counts wounds instead of whole models.")] = False,
    fate: OwnFate = 0,
) -> None:
    """Take off models that fell to dice rolled on the table."""
    party = PickedModels(play, ship, profile, at, None if wounds_only else count)
    play.action = f"{party.name}: casualties {place_name(play, party.at)}"
    party.require(CAPTURE)
    if fate and not wounds_only:
        raise invalid("/fate", "Fate is rolled against wounds, so count wounds instead of whole models.")
    saving = FateRolls(play, ship, party.picked, fate, FATE_DIE)
    slain = party.wound(count if wounds_only else 10 * count, saving)
    unhurt = saving.saved and not party.wounds_taken
    play.verdict = (f"{slain} slain." if slain else "Unhurt." if unhurt else "Wounded.") + saving.in_words()
    party.settle()


def check_sweep(play: AllAtSeaPlay, ship: Vessel, target: Vessel) -> None:
    holder = play.holder(target)
    play.require_on_table(CAPTURE, target)
    play.require(play.holder(ship) != holder, CAPTURE, f"{play.name(target)} is a friend.")
    captors = on_deck(play, target, play.enemy_of(holder))
    play.require(captors, CAPTURE, f"Put a boarder on {play.name(target)} first.")


@ALL_AT_SEA.command("capture", "Sweep the deck")
def capture(play: AllAtSeaPlay, *, ship: Vessel, target: Vessel) -> None:
    """Take off every defender left aboard the target, after a boarding action that was fought on the table."""
    holder = play.holder(target)
    play.action = f"{play.name(ship)} sweeps the deck of {play.name(target)}"
    check_sweep(play, ship, target)
    play.verdict = "The deck is cleared."
    for id in sorted({home["id"] for home, _ in on_deck(play, target, holder)} | {target["id"]}):
        home = play.ship(id)
        models = roll_call(home)
        for model in models:
            if model["at"] == target["id"] and home["side"] == holder:
                require_none_since(play, CAPTURE, home, {arrival(model["profile"], target["id"]): "put models aboard"})
                model["at"] = GONE
        settle(play, home, models)
