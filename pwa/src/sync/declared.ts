import type { Action, Rulebook } from "../engine/types";

const commands = new Map<string, Action>();

/** Note what a rule set's commands declare as their verdicts, which can then be compared with no engine. */
export function learnCommands(rulebook: Rulebook): void {
  for (const command of rulebook.commands) commands.set(command.id, command);
}

/** The outcome keys that are this type of command's verdict. */
export function verdictKeys(type: string): string[] {
  return commands.get(type)?.verdict ?? [];
}

/** The ship's counts whose rise or fall is part of it. */
export function talliesOf(type: string): string[] {
  return commands.get(type)?.tallies ?? [];
}
