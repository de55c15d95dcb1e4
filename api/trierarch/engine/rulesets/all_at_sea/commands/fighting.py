"""Models against models. `ship` and `target` are the ships that they sailed in."""

from __future__ import annotations

from typing import Annotated, List, Literal, Optional, TypedDict

from ....fields import Field
from ....play import Play
from ....words import counted, listed
from ..book import ALL_AT_SEA, COURAGE, FIGHTS, NO_QUARTER, RAIL, SHOOTING, WHO_CREWS
from ..charts import COURAGE_BY_SHIP, aside
from ..company import can_crew, count_at, hands, is_broken, line_of, strength_on, title_of
from ..fates import GONE, Detail, Pull, put
from ..procedures import fighting, shooting
from ..procedures.might import Might
from ..profiles import ProfileId, role_of
from ..vessel import WATER, Vessel, link_to, once, tally, this_move, times
from .boarding import At, Count

Gang = Annotated[int, Field(low=1, high=12)]


class Ally(TypedDict):
    profile: ProfileId
    count: Annotated[Gang, Field("How many", default=1)]
    two_handed: Annotated[bool, Field(default=False)]


Allies = Annotated[
    Optional[List[Ally]],  # noqa: UP006 (MicroPython cannot subscript `list`)
    Field(low=0, high=5, help="Shipmates in the same place and the same fight. They are struck last, in this order."),
]


def _require_foes(play: Play, ours: Detail, theirs: Detail) -> None:
    play.require(ours.ship["side"] != theirs.ship["side"], FIGHTS, "They are on the same side.")
    ours.require(FIGHTS)
    theirs.require(FIGHTS)
    play.require(ours.at != WATER, FIGHTS, "Swimmers can neither shoot nor attack.")


def _leave_posts(play: Play, party: Detail) -> None:
    """Hands who shoot or attack are not crew this turn, so they cannot be ones who have already moved the ship."""
    deck, side, count = party.deck, party.ship["side"], len(party.picked)
    if not deck or play.holder(deck) != side or not can_crew(deck, party.ship, party.id):
        return
    move, boarded = this_move(play, deck), deck["links"] or strength_on(play, deck, play.enemy_of(side))
    if move and not boarded:
        free = max(0, hands(play, deck) - move["crew"] - times(play, deck, "busy"))
        refusal = f"{move['crew']} worked {play.name(deck)} this turn, which leaves {free} free."
        play.require(count <= free, WHO_CREWS, refusal)
    tally(play, deck, "busy", count)


@ALL_AT_SEA.command("shoot", "Shoot", dice=shooting.SHOOT_DICE, first_owner=True)
def shoot(
    play: Play,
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
) -> shooting.Volley:
    """Loose a volley at models of one profile, and take off those that fall."""
    ours = Detail(play, ship, profile, at, count)
    theirs = Detail(play, target, target_profile, target_at, None, "target_")
    play.action = f"{ours.name}: shoot at {theirs.name}"
    once(play, ship, "shoot " + profile, SHOOTING, "shot with those", count_at(ship, None, profile), count)
    _require_foes(play, ours, theirs)
    line = line_of(aside(play), ship, profile)
    play.require(line["missile"], SHOOTING, f"{title_of(profile)} has no missile weapon.")
    _leave_posts(play, ours)
    pull, line = Pull(play, might, shooting.SHOOT_DICE), line_of(play, ship, profile)
    defence = line_of(play, target, target_profile)["defence"]
    outcome = shooting.shoot(
        play, shoot=line["shoot"], defence=defence, strength=line["missile"] or 2, shots=count, obstacles=obstacles
    )
    pull.charge(ship, False)
    slain = theirs.wound(outcome["wounds"])
    if slain:
        play.verdict = f"{slain} slain."
    theirs.settle()
    return outcome


class _Side:
    """One side of a fight: the models that are named, then their allies."""

    def __init__(self, first: Detail, two_handed: bool, allies: Allies, key: str) -> None:
        self.play, self.ship = first.play, first.ship
        self.parties, self.two_handed = [first], [two_handed]
        for index, ally in enumerate(allies or []):
            place = f"{key}allies/{index}/"
            self.parties.append(
                Detail(self.play, self.ship, ally["profile"], first.at, ally["count"], place, self.parties)
            )
            self.two_handed.append(ally["two_handed"])
        self.models = [model for party in self.parties for model in party.picked]
        self.name = f"{listed([party.title for party in self.parties])} of {self.play.name(self.ship)}"

    def fighters(self, trapped: bool) -> fighting.Side:
        return [
            (title_of(party.id) + ": " if len(self.parties) > 1 else "", _fighter(party, two_handed, trapped))
            for party, two_handed in zip(self.parties, self.two_handed)
        ]


def _fighter(party: Detail, two_handed: bool, trapped: bool) -> fighting.Fighter:
    line = line_of(party.play, party.ship, party.id)
    return fighting.Fighter(
        fight=line["fight"],
        attacks=line["attacks"] * max(1, len(party.picked)),
        strength=line["strength"],
        defence=line["defence"],
        wounds=sum([max(1, line["wounds"] - model["wounds"]) for model in party.picked]),
        two_handed=two_handed,
        elven_blade=line["elven_blade"],
        trapped=trapped,
    )


@ALL_AT_SEA.command("fight", "Fight", dice=fighting.OWN_FIGHT_DICE + [fighting.TIE], first_owner=True)
def fight(
    play: Play,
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
) -> fighting.FightOutcome:
    """One fight, on a deck or across the rail of a grappled one. The slain are taken off."""
    ours = Detail(play, ship, profile, at, count)
    theirs = Detail(play, target, target_profile, target_at, target_count, "target_")
    sides = _Side(ours, two_handed, allies, ""), _Side(theirs, target_two_handed, target_allies, "target_")
    play.action = f"{sides[0].name}: fight {sides[1].name}"
    _require_foes(play, ours, theirs)
    for ally in sides[0].parties[1:] + sides[1].parties[1:]:
        ally.require(FIGHTS)
    in_reach = ours.at == theirs.at or (ours.deck and theirs.deck and link_to(ours.deck, theirs.deck))
    play.require(in_reach, FIGHTS, "They are neither on one deck nor on grappled ones.")
    cornered = None if trapped is None else int(trapped == "defender")
    if rail:
        _require_rail(play, sides, cornered, rail)
    for party in sides[0].parties:
        _leave_posts(play, party)
    pull = Pull(play, might, fighting.OWN_FIGHT_DICE)
    fighters = sides[0].fighters(cornered == 0), sides[1].fighters(cornered == 1)
    won = fighting.duel(play, fighters)
    losers, overboard = sides[1 - won], bool(rail) and cornered == 1 - won
    dealt = [] if overboard else fighting.blows(play, fighters, won)
    pull.charge(ship, False, "attacker")
    pull.charge(target, False, "defender")
    wounds, fallen = sum(dealt), [party.wound(each) for party, each in zip(losers.parties, dealt)]
    harm = _fallen(losers, fallen) if any(fallen) else counted(wounds, "wound") if wounds else "Nobody is hurt"
    if overboard:
        harm = "The loser " + ("jumps overboard" if rail == "jump" else "is pushed overboard")
        play.step(RAIL, "Nobody is struck, and a swim test follows at once.")
        for model in losers.models:
            put(play, model, WATER)
            model["swims_in"] = play.turn
    play.verdict = f"{play.side(sides[won].ship['side'])['name']} wins. {harm}."
    losers.parties[0].settle()
    return fighting.FightOutcome(winner="defender" if won else "attacker", wounds=wounds, slain=any(fallen))


def _fallen(side: _Side, counts: list[int]) -> str:
    """Of a mixed side, the players need to know which models to lift."""
    if len(side.parties) == 1:
        return f"{counts[0]} slain"
    return listed([f"{count} × {title_of(party.id)}" for party, count in zip(side.parties, counts) if count]) + " slain"


def _require_rail(play: Play, sides: tuple[_Side, _Side], cornered: int | None, rail: str) -> None:
    at_rail = cornered is not None and sides[cornered].parties[0].deck
    play.require(at_rail, RAIL, "Say which side is trapped, at a ship's rail.")
    if cornered is not None and rail == "push":
        side, foes = sides[cornered], len(sides[1 - cornered].models)
        troll = any(role_of(party.id, side.ship["profiles"]) == "large-creature" for party in side.parties)
        allowed = fighting.rail(aside(play), foes=foes, troll=troll)["may_be_pushed"]
        play.require(allowed, RAIL, f"It takes {7 if troll else 4} foes to push, and there are {foes}.")


@ALL_AT_SEA.command("courage", "Courage test", dice=fighting.NERVE, first_owner=True)
def courage(
    play: Play, *, ship: Vessel, profile: ProfileId, at: At | None = None, might: Might = None
) -> fighting.CourageOutcome:
    """Test one model, once its side is down to a quarter. One that fails is taken off."""
    party = Detail(play, ship, profile, at, 1)
    play.action = f"{party.name}: Courage"
    party.require(COURAGE)
    by_ship = play.setting(COURAGE_BY_SHIP)
    force = [ship] if by_ship else [play.ship(id) for id in play.state["ships_of"][ship["side"]]]
    whose = play.name(ship) if by_ship else play.side(ship["side"])["name"]
    play.require(is_broken(force), NO_QUARTER, f"{whose} is not down to a quarter, so nobody tests Courage yet.")
    pull = Pull(play, might, fighting.NERVE)
    outcome = fighting.courage(play, courage=line_of(play, ship, profile)["courage"])
    pull.charge(ship, False)
    for model in [] if outcome["passed"] else party.picked:
        model["at"] = GONE
    party.settle()
    return outcome
