/** How a side or a squadron has fared. */

import type { Ship } from "../../engine/types";

export function afloat(ships: Ship[]): number {
  return ships.filter(({ status }) => status === "afloat").length;
}

/** "2 sunk, 1 captured", or nothing. */
export function lossesOf(ships: Ship[]): string {
  return ["sunk", "captured", "withdrawn"]
    .flatMap((fate) => {
      const count = ships.filter(({ status }) => status === fate).length;
      return count ? `${count} ${fate}` : [];
    })
    .join(", ");
}
