/** The order in which unsent commands go. One that was made for a later turn than the battle's waits for that turn. */

import type { Command } from "../engine/types";
import type { Queued } from "./types";

export interface SendOrder {
  /** To be sent now, in this order. */
  due: Queued[];
  /** Waiting for their turn, in the order in which they will go. */
  early: Queued[];
}

/** The latest turn that a command or any of its parts was made for, or 0. */
export function turnOf(command: Command): number {
  return Math.max(...[command, command.commands].flat().map((each) => Number(each?.turn) || 0));
}

/** `turn` is the server's, as last heard. The phone's own ends of turns move it on. */
export function sendOrder(unsent: Queued[], turn: number): SendOrder {
  const [due, early] = split(unsent, turn);
  if (!early.length) return { due, early };
  const next = Math.min(...early.map(({ command }) => turnOf(command)).filter((each) => each > turn));
  const later = sendOrder(early, next);
  return { due, early: [...later.due, ...later.early] };
}

function split(rows: Queued[], from: number): [due: Queued[], early: Queued[]] {
  const due: Queued[] = [];
  const early = new Map<string | undefined, Queued>();
  let turn = from;
  const take = (row: Queued): void => {
    const { command } = row;
    if (turnOf(command) > turn || early.has(command.entry_id)) return void early.set(command.id, row);
    due.push(row);
    if (command.type !== "end-turn" || command.turn !== turn) return;
    turn++;
    const waited = [...early.values()];
    early.clear();
    waited.forEach(take);
  };
  rows.forEach(take);
  return [due, [...early.values()]];
}

/** The command as if it had been made no later than `turn`. */
export function madeBy<C extends Command>(command: C, turn: number): C {
  return {
    ...command,
    ...(command.turn && { turn: Math.min(command.turn, turn) }),
    ...(command.commands && { commands: command.commands.map((part) => madeBy(part, turn)) }),
  };
}
