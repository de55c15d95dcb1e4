"""Models against models. `ship` and `target` are the ships that they sailed in."""

from __future__ import annotations

from typing import Annotated, List, Literal, Optional, TypedDict

from ....fields import Field
from ....words import counted, listed
from ..book import A_QUARTER, ALL_AT_SEA, COURAGE, FIGHTS, NO_QUARTER, RAIL, SHOOTING, WHO_CREWS
from ..charts import COURAGE_BY_SHIP
from ..company import count_at, handle_of, is_broken, is_crew, line_of, number_of, spare_hands, title_of
from ..fates import GONE, PickedModels, put
from ..heroes import ATTACKERS_FATE, DEFENDERS_FATE, FateRolls, MightOnDice, OwnFate, TargetsFate
from ..procedures import fighting, shooting
from ..procedures.fighters import Fighter, Models, Role, Side
from ..procedures.might import Might
from ..procedures.wounding import wounds_in_words
from ..profiles import ProfileId, role_of, stat_cells
from ..reach import can_attack, in_reach
from ..vessel import WATER, AllAtSeaPlay, Party, Vessel, require_unspent, tally
from .boarding import At, Count

Gang = Annotated[int, Field(low=1, high=12)]

_SHOOT_DICE = shooting.SHOOT_DICE + [DEFENDERS_FATE]
_FIGHT_DICE = fighting.OWN_FIGHT_DICE + [ATTACKERS_FATE, DEFENDERS_FATE]


class Ally(TypedDict):
    profile: ProfileId
    count: Annotated[Gang, Field("How many", default=1)]
    two_handed: Annotated[bool, Field(default=False)]


Allies = Annotated[
    Optional[List[Ally]],  # noqa: UP006 (MicroPython cannot subscript `list`)
    Field(low=0, high=5, help="Shipmates in the same place and the same fight. They are struck last, in this order."),
]


def _require_foes(play: AllAtSeaPlay, ours: PickedModels, theirs: PickedModels) -> None:
    play.require(ours.ship["side"] != theirs.ship["side"], FIGHTS, "They are on the same side.")
    ours.require(FIGHTS)
    theirs.require(FIGHTS)
    play.require(can_attack(ours.at), FIGHTS, "Swimmers can neither shoot nor attack.")


def _leave_posts(play: AllAtSeaPlay, party: PickedModels) -> None:
    """Hands who shoot or attack are not crew this turn, so they cannot be ones who have already moved the ship."""
    deck, count = party.deck, len(party.picked)
    if not deck or not is_crew(play, deck, party.ship, party.id):
        return
    move, free = deck["move"], spare_hands(play, deck)
    if move and free is not None:
        refusal = f"{move['crew']} worked {play.name(deck)} this turn, which leaves {free} free."
        play.require(count <= free, WHO_CREWS, refusal)
    tally(play, deck, "busy", count)


@ALL_AT_SEA.command(
    "shoot",
    "Shoot",
    dice=_SHOOT_DICE,
    first_owner=True,
    verdict=["wounds"],
    tallies=["slain"],
    headlines=shooting.SHOOT_ODDS,
)
def shoot(
    play: AllAtSeaPlay,
    *,
    ship: Vessel,
    target: Vessel,
    profile: ProfileId,
    target_profile: ProfileId,
    count: Count = 1,
    at: At | None = None,
    target_at: At | None = None,
    obstacles: shooting.Obstacles = 0,
    might: Might = None,
    target_fate: TargetsFate = 0,
) -> shooting.Volley:
    """Loose a volley at models of one profile, and take off those that fall."""
    ours = PickedModels(play, ship, profile, at, count)
    theirs = PickedModels(play, target, target_profile, target_at, None, "target_")
    profile, target_profile = ours.id, theirs.id
    play.action = f"{ours.name}: shoot at {theirs.name}"
    require_unspent(play, ship, "shoot " + profile, SHOOTING, "shot with those", count_at(ship, None, profile), count)
    tally(play, ship, "shoot " + profile, count)
    if ours.hero and ours.picked and number_of(ours.picked[0]):
        act = "shoot " + handle_of(ours.picked[0])
        require_unspent(play, ship, act, SHOOTING, "shot with that hero")
        tally(play, ship, act)
    _require_foes(play, ours, theirs)
    line = line_of(play, ship, profile)
    play.require(line["missile"], SHOOTING, f"{title_of(profile)} has no missile weapon.")
    _leave_posts(play, ours)
    saving = FateRolls(play, target, theirs.picked, target_fate, DEFENDERS_FATE)
    spending = MightOnDice(play, might, _SHOOT_DICE)
    hits = shooting.to_hit(play, count, line["shoot"], obstacles, rests_on=stat_cells(profile, "shoot"))
    defence = line_of(play, target, target_profile)["defence"]
    cells = stat_cells(profile, "missile") + stat_cells(target_profile, "defence")
    outcome = shooting.arrows_land(play, hits, line["missile"] or 2, defence, rests_on=cells)
    slain = theirs.wound(outcome["wounds"], saving)
    spending.charge_models(ship, dict.fromkeys(("hit-", "obstacle-", "wound-", "split-"), ours.picked))
    spending.charge_models(target, {"defender.": saving.rolled_by})
    outcome["wounds"] -= saving.saved
    if slain or saving.saved:
        play.verdict = f"{slain} slain." if slain else wounds_in_words(outcome["wounds"])
    play.verdict += saving.in_words()
    theirs.settle()
    return outcome


class _Side(Side):
    """One side of a fight in a battle: the models that are named, then their allies."""

    def __init__(
        self, role: Role, first: PickedModels, two_handed: bool, allies: Allies, trapped: bool, fate: int
    ) -> None:
        self.ship = first.ship
        self.parties = [first]
        wielding = [two_handed]
        for index, ally in enumerate(allies or []):
            key = f"allies/{index}/" if role == "attacker" else f"target_allies/{index}/"
            party = PickedModels(
                first.play, first.ship, ally["profile"], first.at, ally["count"], key, beside=self.parties
            )
            self.parties.append(party)
            wielding.append(ally["two_handed"])
        self.picked = [model for party in self.parties for model in party.picked]
        die = ATTACKERS_FATE if role == "attacker" else DEFENDERS_FATE
        self.fate = FateRolls(first.play, self.ship, self.picked, fate, die)
        models = [
            Models(_fighter(party, wields, trapped, self.fate), party.id, party.called + ", " if allies else "")
            for party, wields in zip(self.parties, wielding)
        ]
        super().__init__(role, models, first.play.name(self.ship))
        self.name = f"{listed([party.title for party in self.parties])} of {first.play.name(self.ship)}"

    def rolled_by(self, foe: _Side) -> dict[str, list[Party]]:
        """The model behind each of this side's dice, as `charge_models` takes it."""
        attacks = [
            model
            for party in self.parties
            for model in party.picked
            for _ in range(line_of(party.play, party.ship, party.id)["attacks"])
        ]
        strikes = [model for model in attacks for _ in range(2 if foe.has("trapped") else 1)]
        return {self.role + "-": attacks, self.role + ".": strikes, self.role + ".fate-": self.fate.rolled_by}


def _fighter(party: PickedModels, two_handed: bool, trapped: bool, fate: FateRolls) -> Fighter:
    """The foe strikes on while Fate could yet keep them standing."""
    line = line_of(party.play, party.ship, party.id)
    return Fighter(
        fight=line["fight"],
        attacks=line["attacks"] * max(1, len(party.picked)),
        strength=line["strength"],
        defence=line["defence"],
        wounds=sum([max(1, line["wounds"] - model["wounds"]) for model in party.picked])
        + fate.could_save(party.picked),
        two_handed=two_handed,
        elven_blade=line["elven_blade"],
        trapped=trapped,
    )


@ALL_AT_SEA.command(
    "fight",
    "Fight",
    dice=_FIGHT_DICE + [fighting.TIE],
    first_owner=True,
    verdict=["winner", "wounds", "slain"],
    tallies=["slain"],
    headlines=fighting.FIGHT_ODDS,
)
def fight(
    play: AllAtSeaPlay,
    *,
    ship: Vessel,
    target: Vessel,
    profile: ProfileId,
    target_profile: ProfileId,
    count: Annotated[Gang, Field("How many")] = 1,
    target_count: Annotated[Gang, Field("How many of them")] = 1,
    at: At | None = None,
    target_at: At | None = None,
    two_handed: Annotated[bool, Field("Ours are two-handed")] = False,
    target_two_handed: Annotated[bool, Field("Theirs are two-handed")] = False,
    trapped: Literal["attacker", "defender"] | None = None,
    rail: Annotated[
        Literal["jump", "push"] | None, Field("If the trapped side loses at the rail", help="Instead of strikes.")
    ] = None,
    allies: Annotated[Allies, Field("With ours")] = None,
    target_allies: Annotated[Allies, Field("With theirs")] = None,
    might: Might = None,
    fate: OwnFate = 0,
    target_fate: TargetsFate = 0,
) -> fighting.FightOutcome:
    """One fight, on a deck or across the rail of a grappled one. The slain are taken off."""
    ours = PickedModels(play, ship, profile, at, count)
    theirs = PickedModels(play, target, target_profile, target_at, target_count, "target_")
    attacker = _Side("attacker", ours, two_handed, allies, trapped == "attacker", fate)
    defender = _Side("defender", theirs, target_two_handed, target_allies, trapped == "defender", target_fate)
    play.action = f"{attacker.name}: fight {defender.name}"
    _require_contact(play, attacker, defender)
    if rail:
        _require_rail(play, attacker, defender, rail)
    for party in attacker.parties:
        _leave_posts(play, party)

    spending = MightOnDice(play, might, _FIGHT_DICE)
    attacker_wins = fighting.duel(play, attacker, defender) is attacker
    winner, loser = (attacker, defender) if attacker_wins else (defender, attacker)
    overboard = rail if loser.has("trapped") else None
    if not overboard:
        fighting.strike_blows(play, winner, loser)
    slain = [party.wound(models.wounds_taken(), loser.fate) for party, models in zip(loser.parties, loser.models)]
    wounds = sum([party.wounds_taken for party in loser.parties])
    spending.charge_models(ship, attacker.rolled_by(defender))
    spending.charge_models(target, defender.rolled_by(attacker))

    if overboard:
        _go_overboard(play, loser)
        harm = f"{'Over the side, by choice' if overboard == 'jump' else 'Pushed over the side'}: {loser.name}"
    elif any(slain):
        harm = _slain_in_words(loser, slain)
    else:
        harm = counted(wounds, "wound") if wounds else "Nobody is hurt"
    play.verdict = f"{play.side(winner.ship['side'])['name']} wins. {harm}.{loser.fate.in_words()}"
    loser.parties[0].settle()
    return fighting.FightOutcome(winner=winner.role, wounds=wounds, slain=any(slain))


def _require_contact(play: AllAtSeaPlay, attacker: _Side, defender: _Side) -> None:
    ours, theirs = attacker.parties[0], defender.parties[0]
    _require_foes(play, ours, theirs)
    for ally in attacker.parties[1:] + defender.parties[1:]:
        ally.require(FIGHTS)
    near = in_reach(ours.at, ours.deck, theirs.at, theirs.deck)
    play.require(near, FIGHTS, "They are neither on one deck nor on grappled ones.")


def _require_rail(play: AllAtSeaPlay, attacker: _Side, defender: _Side, rail: Literal["jump", "push"]) -> None:
    cornered, foes = (attacker, defender) if attacker.has("trapped") else (defender, attacker)
    at_rail = cornered.has("trapped") and cornered.parties[0].deck
    play.require(at_rail, RAIL, "Say which side is trapped, at a ship's rail.")
    if cornered.has("trapped") and rail == "push":
        troll = any(role_of(party.id, cornered.ship["profiles"]) == "large-creature" for party in cornered.parties)
        needed = fighting.foes_to_push(troll)
        refusal = f"It takes {needed} foes to push, and there are {len(foes.picked)}."
        play.require(len(foes.picked) >= needed, RAIL, refusal)


def _go_overboard(play: AllAtSeaPlay, side: _Side) -> None:
    play.step(RAIL, "Nobody is struck, and a swim test follows at once.")
    for model in side.picked:
        put(play, model, WATER)
        model["swims_in"] = play.turn


def _slain_in_words(side: _Side, counts: list[int]) -> str:
    """Of a mixed side, the players need to know which models to lift."""
    if len(side.parties) == 1:
        return f"{counts[0]} slain"
    return listed([f"{count} × {party.called}" for party, count in zip(side.parties, counts) if count]) + " slain"


@ALL_AT_SEA.command(
    "courage",
    "Courage test",
    dice=fighting.NERVE,
    first_owner=True,
    verdict=["passed"],
    headlines=fighting.COURAGE_ODDS,
)
def courage(
    play: AllAtSeaPlay, *, ship: Vessel, profile: ProfileId, at: At | None = None, might: Might = None
) -> fighting.CourageOutcome:
    """Test one model, once its side is down to a quarter. One that fails is taken off."""
    party = PickedModels(play, ship, profile, at, 1)
    play.action = f"{party.name}: Courage"
    party.require(COURAGE)
    by_ship = play.value(COURAGE_BY_SHIP)
    force = [ship] if by_ship else [play.ship(id) for id in play.state["ships_of"][ship["side"]]]
    whose = play.name(ship) if by_ship else play.side(ship["side"])["name"]
    play.require(is_broken(force), NO_QUARTER, f"{whose} is not down to a quarter, so nobody tests Courage yet.")
    if by_ship:
        play.step(A_QUARTER, "Losses are counted ship by ship.", rests_on=[COURAGE_BY_SHIP])
    spending = MightOnDice(play, might, fighting.NERVE)
    outcome = fighting.roll_courage(play, line_of(play, ship, party.id)["courage"], stat_cells(party.id, "courage"))
    spending.charge_models(ship, {"": party.picked})
    for model in [] if outcome["passed"] else party.picked:
        model["at"] = GONE
    party.settle()
    return outcome
