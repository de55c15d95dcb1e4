/** What a typed call would do, with nothing entered. */

import { preview } from "../battle/actions/enterCommand";
import { undoable } from "../battle/actions/undo";
import { commandPage, shipName, sides } from "../battle/state/names";
import { freshCards } from "../battle/state/session";
import { cardOf, shipById } from "../battle/state/ships";
import { battle, rulebook, shipsById } from "../battle/state/signals";
import { isProblem } from "../engine/problem";
import type { Command, Entry, Roll, Values } from "../engine/types";
import type { Call, CallContext } from "./calls";
import { asOneCommand } from "./changeShips";

export interface CallPreview {
  text: string;
  bad?: boolean;
  rolls?: Roll[];
  /** Set if Enter should send it. A refusal by the rules is sent too, so that the referee can allow it. */
  command?: Command;
}

export function callContext(): CallContext {
  return { sides: sides.value, ships: shipsById.value, commands: rulebook.value.commands };
}

/** A ship with only one foe for this action need not name it. */
function withObviousTarget(command: Command): Command {
  const open = command.ship ? cardOf(shipById(command.ship)).actions : [];
  const [only, other] = open.filter((action) => action.command.type === command.type);
  return !command.target && only?.command.target && !other ? { ...command, target: only.command.target } : command;
}

/** Hands the called faces to the dice one by one, as the rule asks for them. */
export async function previewOf(call: Call): Promise<CallPreview> {
  await freshCards(...call.commands.flatMap(({ ship, target }) => (ship && !target ? ship : [])));
  const commands = call.commands.map(withObviousTarget);
  const [first] = commands;
  if (!first) return { text: call.offers.length ? "" : (call.fault ?? ""), bad: true };
  const names = [
    first.ship && shipName(first.ship),
    commandPage(first.type)?.title,
    first.target && shipName(first.target),
  ];
  const said = names.filter(Boolean).join(" · ") + (commands.length > 1 ? ` (and ${commands.length - 1} more)` : "");
  const lacking = call.lacking.find(({ name }) => !(name in first) && name !== "turn");
  if (lacking) return { text: `${said}. Next: ${lacking.label.replace(/^./, (first) => first.toLowerCase())}.` };
  const faces = [...call.faces];
  const command: Command = { turn: battle.value.turn, ...asOneCommand(commands) };
  for (;;) {
    try {
      const { action, summary, rolls } = await preview({ ...command, missing_dice: "ask" });
      if (faces.length) return { text: `${said}. That is more dice than are rolled.`, bad: true, rolls };
      return { text: `${action}. ${summary}`, rolls, command };
    } catch (error) {
      if (isProblem(error, "against-rules", "already-acted") && !command.force && faces.length) {
        const forced = await previewOf({ ...call, commands: [{ ...command, force: true }] });
        const moves = call.moved && { [call.moved.key]: forced.command?.[call.moved.key] };
        return { text: error.message, bad: true, command: { ...command, ...moves, dice: forced.command?.dice } };
      }
      if (!isProblem(error, "needs-die")) return { text: (error as Error).message, bad: true, command };
      const { die, rolls } = error.body;
      const pips = call.moved?.pips[call.faces.length - faces.length];
      const face = faces.shift();
      if (!face) return { text: `${said}. Next die: ${die?.label}`, rolls, command };
      const name = die?.name as string;
      Object.assign(command, { dice: { ...command.dice, [name]: face }, missing_dice: "ask" });
      if (call.moved && pips) command[call.moved.key] = { ...(command[call.moved.key] as Values), [name]: pips };
    }
  }
}

export function isUndo(line: string): boolean {
  return line.trim().toLowerCase() === "undo";
}

/** The newest of some entries in full, and how many more there are. */
export function inBrief([newest, ...more]: Entry[]): string {
  return `${newest?.action}. ${newest?.summary}${more.length ? ` And ${more.length} more.` : ""}`;
}

export function previewOfUndo(): CallPreview {
  const taken = undoable.value;
  return taken.length
    ? { text: `Takes back: ${inBrief(taken)}` }
    : { text: "You have nothing to take back.", bad: true };
}
