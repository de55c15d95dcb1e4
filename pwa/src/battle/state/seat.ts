/** What in the open battle is this seat's. */

import type { Owed, Ship, Squadron } from "../../engine/types";
import { commandPage, sideOf } from "./names";
import { holderOf, shipById } from "./ships";
import { battle, isReferee, seat } from "./signals";

/** Whether this seat plays that side. The referee plays both. */
export function playsSide(side: string): boolean {
  return isReferee.value || seat.value.side === side;
}

export function commandsSquadron(id: string): boolean {
  return playsSide(sideOf(id)) && (seat.value.squadrons?.includes(id) ?? true);
}

export function mySquadrons(): Squadron[] {
  return battle.value.squadrons.filter(({ id }) => commandsSquadron(id));
}

/** Whether to offer this seat the ship's actions. The engine has the last word. */
export function isMine(ship: Ship): boolean {
  const holder = holderOf(ship);
  return ship.controller && sideOf(ship.controller) === holder ? commandsSquadron(ship.controller) : playsSide(holder);
}

export function owedByMe({ ship, side, command }: Owed): boolean {
  // What a taken ship's own side still owes, such as rolls for her swimmers, is not her captor's.
  const subject = ship && shipById(ship);
  if (subject && side && side !== holderOf(subject)) return commandsSquadron(subject.squadron);
  const involved = [ship, command?.target].flatMap((id) => (id && shipById(id)) || []);
  if (involved.length) return involved.some(isMine);
  if (side) return playsSide(side);
  return isReferee.value || (seat.value.role === "player" && !(command && commandPage(command.type)?.referee_only));
}
