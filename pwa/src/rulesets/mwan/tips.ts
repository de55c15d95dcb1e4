import { shipName, sideIndex, sideName } from "../../battle/state/names";
import { cardOf } from "../../battle/state/ships";
import { afloat, can, did, firstTip, type Moment, marked, type Tip, type Tips } from "../../learn/coach/tips";
import { Rake, RamArc, Ranges, Scoring, Start } from "./diagrams";

const [RAM, RAKE, GRAPPLE, SHOOT] = ["mwan.ram", "mwan.rake", "mwan.grapple", "mwan.artillery"];
const otherwise = "Can’t reach";

/** On each side, the ship that began pointing at an enemy rams, and the other boards. */
function moves({ figures, side, turn }: Moment): Tip {
  const fleet = afloat(side);
  const tip = firstTip(fleet, (ship, target) => {
    if (!can(ship, RAM) || did(ship, RAM, RAKE, GRAPPLE)) return false;
    const [name, foe, move] = [shipName(ship.id), shipName(target.id), cardOf(ship).speed];
    if (ship.number !== sideIndex(side) + 1 && fleet.length > 1) {
      const reach = figures.of("range.grapple");
      const say = `Row ${name} up to ${move}. If she ends within ${reach}" of ${foe}, grapple, so that her marines can board.`;
      return { say, act: { ship, type: GRAPPLE, target, otherwise }, Picture: Ranges };
    }
    if (turn % 3 === 0) {
      const say = `Row ${name} up to ${move}. If she can run along half of ${foe}, rake, to break her oars. The top bar sets which side.`;
      return { say, act: { ship, type: RAKE, target, otherwise }, Picture: Rake };
    }
    const say = `Row ${name} up to ${move}, steering as you like. If her bow can hit the side or stern of ${foe}, ram her.`;
    return { say, act: { ship, type: RAM, target, otherwise }, Picture: RamArc };
  });
  const [backing, tied] = [marked(fleet, "backing"), marked(fleet, "grapple")];
  const lines = [
    backing && `Back ${backing} off by ${figures.of("speed.backing")}", as she rammed last turn.`,
    tied && `Leave ${tied} in place: a grapple holds both ships still.`,
    `That is ${sideName(side)}’s move.`,
  ];
  return tip ?? { say: lines.filter(Boolean).join(" ") };
}

export const TIPS: Tips = {
  current: () => ({
    say: "Set the ships out as in the picture. The phone rolls every die. The first gives the current, which moves idle ships.",
    Picture: Start,
  }),
  "first-move": ({ turn }) => ({
    say: `${turn === 1 ? "Lay an arrow along the current, with Carthage’s edge as north. " : ""}Every turn, a die says who moves first.`,
  }),
  moves,
  artillery: ({ figures }) =>
    firstTip(afloat(), (ship, target) => {
      const say = `Measure from ${shipName(ship.id)} to ${shipName(target.id)}. Within ${figures.of("range.artillery")}", she may shoot. Pick marines, hull or fire in the top bar.`;
      const act = { ship, type: SHOOT, target, otherwise: "Out of range" };
      return can(ship, SHOOT) && !did(ship, SHOOT) && { say, act, Picture: Ranges };
    }) ?? { say: "Every ship has had her chance to shoot." },
  melee: () => ({
    say: "Grappled ships’ marines fight, and the loser loses some: the dots under the ship. With none left, she is captured.",
    Picture: Scoring,
  }),
  fire: () => ({ say: "Put a fire marker on each burning ship. Her crew try to put it out, or she burns on." }),
  drift: ({ figures }) => ({
    say: `Slide the ships named below ${figures.of("speed.drift")}" along the current. Grappled ships stay together.`,
  }),
};
