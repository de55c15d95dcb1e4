import { shipName, sideName } from "../../battle/state/names";
import { cardOf, shipById } from "../../battle/state/ships";
import { battle } from "../../battle/state/signals";
import { next } from "../../battle/state/turn";
import { isDeclined } from "../../learn/coach/declined";
import { afloat, can, did, firstTip, type Moment, marked, type Tip, type Tips } from "../../learn/coach/tips";
import { Flank, moveOf, Scoring, Start, Wheeling } from "./diagrams";
import { type Galley, type State, titleOf } from "./galley";

const [START, ATTACK, CLOSE_IN] = ["black-ships.start", "black-ships.combat", "black-ships.close-in"];

/** Those that give orders: leaders and lone ships. */
function groups(side = ""): Galley[] {
  return afloat<Galley>(side).filter(({ id, leader }) => !leader || leader === id);
}

/** As the Fleet screen heads it. */
function nameOf(ship: Galley): string {
  return (ship.leader && shipById<Galley>(ship.leader).formation) || titleOf(ship);
}

function moves({ figures, side, turn }: Moment): Tip {
  const points = (battle.value as State).command_points[side]?.find((purse) => purse.turn === turn)?.left ?? 0;
  const price = figures.of("cost.start");
  if (groups(side).every((ship) => marked([ship], "engaged"))) {
    return { say: `${sideName(side)} is locked in a tied fight. Leave the ships touching, and they will fight on.` };
  }
  const halted = groups(side).find((ship) => !ship.moving && can(ship, START) && !isDeclined(ship.id, START));
  if (halted && points >= price) {
    const say = `${nameOf(halted)} is halted. Starting takes ${price} of your command points. Once under way, ships move free each turn.`;
    return { say, act: { ship: halted, type: START, otherwise: "Stay put" } };
  }
  const moving = groups(side).filter((ship) => ship.moving);
  if (!moving.length) {
    const why = points < price ? "has no command points to start with" : "has not started";
    return { say: `${sideName(side)} ${why}, so its ships stay where they are.` };
  }
  const backing = marked(moving, "backing");
  const backs = backing && `Back ${backing} ${figures.of("base_depth_mm")} mm from the wreck. `;
  if (moving.some(({ leader }) => leader)) {
    const say = `${backs}Move ${sideName(side)}’s pair together, up to ${moveOf(figures, "in_formation")}, until they touch the enemy. To turn, wheel like a gate.`;
    return { say, Picture: Wheeling };
  }
  const names = moving.map(({ id }) => shipName(id)).join(" and ");
  const say = `${backs}Move ${names} up to ${moveOf(figures, "alone")}, any way. Try to touch an enemy’s side.`;
  return { say, Picture: Flank };
}

function combat(): Tip | undefined {
  if (next.value?.rolls.length) return { say: "That fight was a tie. The ships stay touching, and fight again." };
  const duel = firstTip(afloat<Galley>(), (ship, foe) => {
    const open = cardOf(ship).actions.find(({ command }) => command.type === CLOSE_IN)?.targets as string[] | undefined;
    const target = open?.includes(foe.id) ? foe : open && shipById(open[0] as string);
    if (!target || did(ship, CLOSE_IN)) return false;
    const say = `The beaten line is broken. Push ${shipName(ship.id)} into ${shipName(target.id)} for a duel. The loser sinks.`;
    return { say, act: { ship, type: CLOSE_IN, target, otherwise: "Hold back" }, Picture: Scoring };
  });
  const attack = firstTip(groups(), (ship, target) => {
    const say = `If ${nameOf(ship)} touches ${nameOf(target)}, attack. If you strike a side, choose Flank in the top bar.`;
    const act = { ship, type: ATTACK, target, otherwise: "Not touching" };
    return can(ship, ATTACK) && !did(ship, ATTACK, CLOSE_IN) && { say, act, Picture: Flank };
  });
  const left = marked(afloat(), "engaged") ? "Ships that tied stay touching, and fight on next turn." : "";
  return duel ?? attack ?? { say: `That is all the fighting. ${left || "No ship may cross a wreck marker."}` };
}

export const TIPS: Tips = {
  "command-points": ({ turn }) =>
    turn === 1
      ? {
          say: "Set the ships out as in the picture. The phone rolls every die. First come command points, to pay for orders.",
          Picture: Start,
        }
      : undefined,
  bids: ({ figures }) => ({
    say: `Pass the phone to bid unseen. The higher bid moves first, and a die settles a tie. Bids spend points: keep ${figures.of("cost.start")} to start halted ships.`,
  }),
  moves,
  combat,
};
