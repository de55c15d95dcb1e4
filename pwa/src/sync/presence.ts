/** The list of seats, kept up to date from the stream. */

import type { Seat } from "../engine/types";

export interface SeatChanges {
  seats: Seat[];
  gone?: string[];
}

const ROLES = ["referee", "player", "spectator"];

/** By role, side and name, so that nobody's coming or going moves anyone else. */
export function withChanges(seats: Seat[], { seats: changed, gone = [] }: SeatChanges): Seat[] {
  const replaced = new Set([...gone, ...changed.map(({ id }) => id)]);
  const key = ({ role, side, name, id }: Seat): string => [ROLES.indexOf(role), side ?? "", name, id].join("\0");
  return [...seats.filter(({ id }) => !replaced.has(id)), ...changed].sort((a, b) => (key(a) < key(b) ? -1 : 1));
}
