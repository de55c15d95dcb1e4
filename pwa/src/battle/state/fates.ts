/** Ships that were sunk, taken or retaken, as the log tells it. */

import type { Entry, Ship } from "../../engine/types";
import { isCorrection, isLive } from "../../sync/view";

export interface Fate {
  ship: Ship;
  word: "sunk" | "captured" | "retaken";
}

/** Those of an entry that still stand among `ships`. A correction only puts the record right, and has none. */
export function fatesIn(entry: Entry, ships: ReadonlyMap<string, Ship>): Fate[] {
  if (isCorrection(entry) || !isLive(entry)) return [];
  return entry.changes.ships.flatMap(({ id, before, after }): Fate | [] => {
    const ship = ships.get(id);
    if (!ship || !before || ship.status !== after?.status || before.status === ship.status) return [];
    if (ship.status === "sunk" || ship.status === "captured") return { ship, word: ship.status };
    return ship.status === "afloat" && before.status === "captured" ? { ship, word: "retaken" } : [];
  });
}
