/** The open battle's ships and their cards. */

import type { Card, Ship } from "../../engine/types";
import { cards, shipsById } from "./signals";

const NO_CARD: Card = { speed: "", badges: [], actions: [], notes: [], acted: [], figures: {} };

export function shipById<S extends Ship = Ship>(id: string): S {
  return shipsById.value.get(id) as S;
}

export function cardOf(ship: Ship): Card {
  return cards.value[ship.id] ?? NO_CARD;
}

export function onTable({ status }: Ship): boolean {
  return status === "afloat" || status === "captured";
}

/** The side that the ship now fights for, once she has a card. */
export function holderOf(ship: Ship): string | undefined {
  return cards.value[ship.id]?.holder;
}
