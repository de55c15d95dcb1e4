import { halfMade, run } from "../../battle/runs/run";
import { commandPage, shipName } from "../../battle/state/names";
import { ui } from "../../battle/state/signals";
import type { Act } from "./tips";

/** The words on an action's button. */
export function labelOf(type: string): string {
  return ui.value.runs?.[type]?.label ?? commandPage(type)?.title ?? "";
}

/** The names of what is still to be tapped for an attack. `open` is the ship on the screen. */
export function tapsFor({ ship, type, sheet = [] }: Act, target: string, open?: string): string[] {
  const inHand = run.value?.type;
  const chosen = inHand === type ? halfMade.value?.ship.id : undefined;
  // Such a run goes straight to its sheet when a ship has only one target.
  const skipsTarget = ui.value.runs?.[type]?.asks && chosen !== ship.id;
  const taps = [
    open && "Fleet",
    inHand !== type && labelOf(type),
    chosen && chosen !== ship.id && shipName(chosen),
    chosen !== ship.id && shipName(ship.id),
    !skipsTarget && shipName(target),
    ...sheet,
  ];
  return taps.filter((name): name is string => Boolean(name));
}
