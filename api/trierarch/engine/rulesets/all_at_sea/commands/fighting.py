"""Models against models. `ship` and `target` are the ships that they sailed in."""

from __future__ import annotations

from typing import Annotated, Literal

from ....fields import Field
from ....play import Play
from ....words import counted
from ..book import ALL_AT_SEA, COURAGE, FIGHTS, RAIL, SHOOTING, WHO_CREWS
from ..charts import aside
from ..company import can_crew, count_at, hands, line_of, strength_on, title_of
from ..fates import GONE, Detail, Pull, put
from ..procedures import fighting, shooting
from ..procedures.might import Might
from ..profiles import ProfileId, role_of
from ..vessel import WATER, Vessel, link_to, once, tally, this_move, times
from .boarding import At, Count

Gang = Annotated[int, Field(low=1, high=12)]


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


def _fighter(play: Play, party: Detail, two_handed: bool, trapped: bool) -> fighting.Fighter:
    line = line_of(play, party.ship, party.id)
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
    might: Might = None,
) -> fighting.FightOutcome:
    """One fight, on a deck or across the rail of a grappled one. The slain are taken off."""
    parties = (
        Detail(play, ship, profile, at, count),
        Detail(play, target, target_profile, target_at, target_count, "target_"),
    )
    ours, theirs = parties
    play.action = f"{ours.name}: fight {theirs.name}"
    _require_foes(play, ours, theirs)
    in_reach = ours.at == theirs.at or (ours.deck and theirs.deck and link_to(ours.deck, theirs.deck))
    play.require(in_reach, FIGHTS, "They are neither on one deck nor on grappled ones.")
    cornered = None if trapped is None else int(trapped == "defender")
    if rail:
        _require_rail(play, parties, cornered, rail)
    _leave_posts(play, ours)
    pull = Pull(play, might, fighting.OWN_FIGHT_DICE)
    sides = _fighter(play, ours, two_handed, cornered == 0), _fighter(play, theirs, target_two_handed, cornered == 1)
    won = fighting.duel(play, sides)
    loser, overboard = parties[1 - won], bool(rail) and cornered == 1 - won
    wounds = 0 if overboard else fighting.blows(play, sides, won)
    pull.charge(ship, False, "attacker")
    pull.charge(target, False, "defender")
    slain = loser.wound(wounds)
    harm = f"{slain} slain" if slain else counted(wounds, "wound") if wounds else "Nobody is hurt"
    if overboard:
        harm = "The loser " + ("jumps overboard" if rail == "jump" else "is pushed overboard")
        play.step(RAIL, "Nobody is struck, and a swim test follows at once.")
        for model in loser.picked:
            put(play, model, WATER)
            model["swims_in"] = play.turn
    play.verdict = f"{play.side(parties[won].ship['side'])['name']} wins. {harm}."
    loser.settle()
    return fighting.FightOutcome(winner="defender" if won else "attacker", wounds=wounds, slain=slain > 0)


def _require_rail(play: Play, parties: tuple[Detail, Detail], cornered: int | None, rail: str) -> None:
    play.require(cornered is not None and parties[cornered].deck, RAIL, "Say which side is trapped, at a ship's rail.")
    if cornered is not None and rail == "push":
        party, foes = parties[cornered], len(parties[1 - cornered].picked)
        troll = role_of(party.id, party.ship["profiles"]) == "large-creature"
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
    pull = Pull(play, might, fighting.NERVE)
    outcome = fighting.courage(play, courage=line_of(play, ship, profile)["courage"])
    pull.charge(ship, False)
    for model in [] if outcome["passed"] else party.picked:
        model["at"] = GONE
    party.settle()
    return outcome
