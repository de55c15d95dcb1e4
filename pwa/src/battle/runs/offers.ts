/** What the ships' cards offer for a run of one action. */

import { computed } from "@preact/signals";
import type { CardAction, Ship } from "../../engine/types";
import { isUnseated } from "../state/seat";
import { cardOf } from "../state/ships";
import { cards, rulebook, ships, ui } from "../state/signals";

/** The types of command that can be run, in the row's order. */
export const runnable = computed(() => {
  const has = (keys: { name: string }[]): boolean =>
    ["ship", "target"].every((key) => keys.some(({ name }) => name === key));
  const all = rulebook.value.commands.filter(({ inputs }) => has(inputs.fields)).map(({ id }) => id);
  return ui.value.runs ? Object.keys(ui.value.runs) : all;
});

/** A ship's buttons for one type. Another player's ship has none, unless her side plays on paper. */
export function offersOf(ship: Ship, type: string): CardAction[] {
  const card = cards.value[ship.id];
  if (!card || !(card.mine || isUnseated(card.holder))) return [];
  return cardOf(ship).actions.filter(({ command }) => command.type === type);
}

export function isOffered(type: string): boolean {
  return ships.value.some((ship) => offersOf(ship, type).length > 0);
}

/** The labels under which the cards offer an action against any enemy, such as "Rake port" and "Rake starboard". */
export function variantsOf(type: string): string[] {
  const offers = ships.value.flatMap((ship) => offersOf(ship, type));
  return [...new Set(offers.filter(({ targets }) => targets).map(({ label }) => label))];
}

/** What tells a variant from the others: "Port". */
export function shortened(label: string, all: string[]): string {
  const [verb, ...rest] = label.split(" ");
  const words = all.every((each) => each.startsWith(`${verb} `)) ? rest.join(" ") : label;
  return words.charAt(0).toUpperCase() + words.slice(1);
}
