/** The two answers to "The same one?", about an entry that is held for repeating another. */

import type { Command, Entry, ProblemBody } from "../engine/types";

/** The id of the entry that a refused command may be a second copy of. One at another target is plainly not. */
export function repeatedId({ entry_id, earlier }: ProblemBody): string | undefined {
  return earlier?.same === false ? undefined : (entry_id ?? undefined);
}

/** Takes the copy back. If it became one by an amendment, the mistake that this amended goes too. */
export function asTheSame({ id, command }: Entry): Command[] {
  return [id, ...(command.type === "amend" ? [command.entry_id] : [])].map((entry_id) => ({ type: "void", entry_id }));
}

/** The command again, knowing of the other entry. It goes through unless the rules allow only one. */
export function asAnother({ id, command: held }: Entry): Command[] {
  const { turn: _turn, seen: _seen, ...command } = held;
  return command.type === "amend"
    ? [command, { type: "void", entry_id: id }]
    : [{ type: "amend", entry_id: id, command }];
}
