import type { Command, Owed } from "../../engine/types";
import { commandPage } from "../state/names";
import { enterAll, enterCommand } from "./enterCommand";
import { startCommand } from "./startCommand";

function isComplete(command: Command): boolean {
  return Boolean(commandPage(command.type)?.inputs.fields.every(({ name, required }) => !required || name in command));
}

export function isRoll({ command }: Owed): boolean {
  return Boolean(command && isComplete(command) && commandPage(command.type)?.dice.length);
}

/** Whether Roll all takes it: not a choice, and not ahead of its place in the turn. */
export function isDue(item: Owed): boolean {
  return isRoll(item) && !item.optional && !item.waits_for;
}

/** Enter an owed command, asking first for anything that it lacks. */
export function enterOwed(command: Command): Promise<unknown> {
  return isComplete(command) ? enterCommand(command) : startCommand(command);
}

export function rollAll(items: Owed[]): Promise<unknown> {
  return enterAll(items.map(({ command }) => command as Command));
}
