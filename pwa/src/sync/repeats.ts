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

/** For one that the rules allow only once: it stays held, now with the player's answer and the rule against it. */
export function asDisputed(entry: Entry): Command[] {
  const [again] = asAnother(entry) as [Command];
  if (entry.command.type === "amend") return [];
  const note = entry.command.note ?? "It was another, not the same one.";
  return [{ ...again, command: { ...(again.command as Command), note }, hold: true }];
}

/** The command again, knowing of the other entry. It goes through unless the rules allow only one. */
export function asAnother({ id, command: held }: Entry): Command[] {
  const { turn: _turn, seen: _seen, ...command } = held;
  return command.type === "amend"
    ? [command, { type: "void", entry_id: id }]
    : [{ type: "amend", entry_id: id, command }];
}
