/** What in the open battle is this seat's. */

import type { Seat, Ship, Squadron } from "../../engine/types";
import { battle, cards, engineFailed, seat, seatOverview } from "./signals";

/** As the ship's card says. Until there is a card a player may try, and the engine or the server judges the command. */
export function isMine(ship: Ship): boolean {
  return cards.value[ship.id]?.mine ?? seat.value.role !== "spectator";
}

/** As the engine says, and false while it is starting. With no engine a player may try, and the server judges. */
export function playsSide(side: string): boolean {
  return seatOverview.value?.sides.includes(side) ?? (engineFailed.value && seat.value.role !== "spectator");
}

/** The squadrons that the server lists for a seat, which gives no list for a whole side. */
export function squadronsOf({ side, squadrons }: Seat): string[] {
  return squadrons ?? battle.value.squadrons.flatMap((squadron) => (squadron.side === side ? squadron.id : []));
}

/** A side's squadrons, with this seat's own first. */
export function squadronsInOrder(side: string): Squadron[] {
  const own = squadronsOf(seat.value);
  const squadrons = battle.value.squadrons.filter((squadron) => squadron.side === side);
  return squadrons.sort((a, b) => +own.includes(b.id) - +own.includes(a.id));
}
