import type { Revision, Values } from "../engine/types";
import { talliesOf } from "./declared";

/** By ship and field, a new status or how far a tally moved. It answers as `engine/resolution/fates.py`. */
export function fates({ command, changes }: Revision): Values {
  if (command.type === "adjust") return {};
  const parts = command.type === "group" ? (command.commands ?? []) : [command];
  const tallies = parts.flatMap(({ type }) => talliesOf(type));
  const found: Values = {};
  for (const { id, before, after } of changes.ships) {
    if (after?.status) {
      found[`${id} status`] = after.status;
      continue;
    }
    for (const field of tallies) {
      const moved = count(after?.[field]) - count(before?.[field]);
      if (moved) found[`${id} ${field}`] = moved;
    }
  }
  return found;
}

function count(tally: unknown): number {
  if (typeof tally === "number") return tally;
  return Object.values((tally ?? {}) as Record<string, number>).reduce((sum, each) => sum + each, 0);
}
