import { halfMade, run } from "../../battle/runs/run";
import { commandPage, shipName } from "../../battle/state/names";
import { ui } from "../../battle/state/signals";
import type { Act } from "./tips";

function titleOf(type: string): string {
  return commandPage(type)?.title ?? "";
}

export interface Taps {
  /** The names of what is still to be tapped. */
  taps: string[];
  /** The first of them only leaves a run, in which a tap on a ship would not open her. */
  endsRun?: boolean;
}

/** The way to an action from where the player is. `open` is the ship on the screen. */
export function tapsFor({ ship, type, target, sheet = [] }: Act, open?: string): Taps {
  const inHand = run.value?.type;
  if (!target) {
    if (open === ship.id) return { taps: [titleOf(type), ...sheet] };
    const first = open ? ["Fleet"] : inHand ? [titleOf(inHand)] : [];
    return { taps: [...first, shipName(ship.id), titleOf(type), ...sheet], endsRun: Boolean(inHand) };
  }
  const chosen = inHand === type ? halfMade.value?.ship.id : undefined;
  // Such a run goes straight to its sheet when a ship has only one target.
  const skipsTarget = ui.value.runs?.[type]?.asks && chosen !== ship.id;
  const taps = [
    open && "Fleet",
    inHand !== type && titleOf(type),
    chosen && chosen !== ship.id && shipName(chosen),
    chosen !== ship.id && shipName(ship.id),
    !skipsTarget && shipName(target.id),
    ...sheet,
  ];
  return { taps: taps.filter((name): name is string => Boolean(name)) };
}
