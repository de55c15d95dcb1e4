import { startCommand } from "../../battle/actions/startCommand";
import { shipName, sideName } from "../../battle/state/names";
import { cardOf } from "../../battle/state/ships";
import { owed } from "../../battle/state/signals";
import { next } from "../../battle/state/turn";
import type { Drawn } from "../../diagrams/figures";
import { afloat, can, did, firstTip, type Moment, type Tip, type Tips } from "../../learn/coach/tips";
import { Contact, PointsOfSail, Scoring, Start, TurnUnderSail } from "./diagrams";
import { figuresOf, type Vessel } from "./vessel";
import { askToSail } from "./wind";

const order = (id: string): string => `all-at-sea.${id}`;
const otherwise = "Can’t reach";

function SmallShipsTurn({ figures }: Drawn): ReturnType<typeof TurnUnderSail> {
  return TurnUnderSail({ figures, size: "small" });
}

function isTied(ship: Vessel, foe: Vessel): boolean {
  return ship.links.some((link) => link.ship === foe.id);
}

function isDefended(ship: Vessel): boolean {
  return figuresOf(ship).defenders?.length !== 0;
}

/** Each side's first ship rams, and its second comes alongside. */
function ships({ figures, side }: Moment): Tip {
  if (next.value?.rolls.length) {
    return {
      say: "Grappled ships cannot sail or row. Roll, then slide them together that far, the way the wind blows.",
    };
  }
  const tip = firstTip(afloat<Vessel>(side), (ship, target) => {
    const [name, foe, move] = [shipName(ship.id), shipName(target.id), cardOf(ship).speed];
    if (ship.links.length || did(ship, order("ram"), order("grapple"), order("drift"))) return false;
    if (can(ship, order("sail"))) {
      const say = `The wind sets how far ${name} may sail. It is best from astern, behind her.`;
      return { say, act: { ship, type: order("sail"), make: () => askToSail(ship) }, Picture: PointsOfSail };
    }
    if (can(ship, order("row"))) {
      const say = `${name} rows up to ${figures.of("oar_inches")}" in any wind.`;
      return { say, act: { ship, type: order("row") } };
    }
    if (ship.number === 1 && can(ship, order("ram"))) {
      const say = `Move ${name} up to ${move}, turning once at most. If her bow hits ${foe}, ram. The top bar sets how far she ran.`;
      return { say, act: { ship, type: order("ram"), target, otherwise }, Picture: Contact };
    }
    const say = `Move ${name} up to ${move}. If she can lie side by side with ${foe}, grapple: tie the two together.`;
    const Picture = ship.rig === "oars" ? Contact : SmallShipsTurn;
    return can(ship, order("grapple")) && { say, act: { ship, type: order("grapple"), target, otherwise }, Picture };
  });
  return (
    tip ?? {
      say: `${sideName(side)}’s ships have all moved. Any that are grappled stay touching, and neither can sail or row.`,
    }
  );
}

function models({ figures, side }: Moment): Tip {
  if (next.value?.rolls.length) return { say: "Put a sunk ship’s models in the water. They roll to keep afloat." };
  const tip = firstTip(afloat<Vessel>(side), (ship, foe) => {
    const isEmpty = isTied(ship, foe) && !isDefended(foe);
    const say = `Nobody is left to defend ${shipName(foe.id)}. Move a model from ${shipName(ship.id)} onto her deck to take her.`;
    const type = order("board");
    const make = (): Promise<unknown> => startCommand({ type, ship: ship.id, deck: foe.id });
    const act = { ship, type, make, otherwise: "Stay put" };
    return isEmpty && can(ship, type) && !did(ship, type) && { say, act, Picture: Scoring };
  });
  if (owed.value.some((item) => item.rule === "all-at-sea.no-quarter" && item.side === side)) {
    const say = `${sideName(side)} has few models left, and they may flee. For each, open its ship, tap its line and then Courage test.`;
    return tip ?? { say };
  }
  const say = afloat<Vessel>(side).some(({ links }) => links.length)
    ? `Move ${sideName(side)}’s models up to ${figures.of("model_inches")}" each, to the rail where the ships touch. They fight across it.`
    : `${sideName(side)} has no ship grappled, so nobody need move. Models in the water roll each turn to keep afloat.`;
  return tip ?? { say };
}

function shooting({ side }: Moment): Tip {
  const tip = firstTip(afloat<Vessel>(side), (ship, target) => {
    const type = order("shoot");
    const say = `Archers of ${shipName(ship.id)} who are not rowing may shoot at ${shipName(target.id)}. In this small game, every ship is in range.`;
    const act = { ship, type, target, otherwise: "Hold fire" };
    return can(ship, type) && !did(ship, type) && isDefended(target) && { say, act };
  });
  return tip ?? { say: "Take off any models that were slain." };
}

function fights(): Tip {
  const tip = firstTip(afloat<Vessel>(), (ship, target) => {
    const type = order("fight");
    if (!isTied(ship, target) || !can(ship, type) || did(ship, type) || did(target, type)) return false;
    const say = `Choose a model on ${shipName(ship.id)} and one on ${shipName(target.id)} to fight. A captain fights best.`;
    return { say, act: { ship, type, target, sheet: ["Fight"], otherwise: "Not touching" } };
  });
  return (
    tip ?? {
      say: "Take off any slain. Beside a result, a captain may spend Might to change a die, or Fate to escape a wound.",
    }
  );
}

export const TIPS: Tips = {
  wind: ({ turn }) =>
    turn === 1
      ? {
          say: "Set the ships out as in the picture. The phone rolls every die. The first gives the wind.",
          Picture: Start,
        }
      : undefined,
  priority: ({ turn }) => ({
    say: `${turn === 1 ? "Lay an arrow as the wind blows, with Umbar’s edge as north." : "Turn the arrow if the wind shifted."} Then see who has priority, and goes first.`,
  }),
  ships,
  models,
  shooting,
  fights,
  "cutting-loose": () => ({
    say: "To get away, open a grappled ship and tap Cut loose. To go on fighting, leave her tied.",
  }),
};
