/** Changing many ships as one entry, with one undo. */

import { enterCommand } from "../battle/actions/enterCommand";
import { askFor } from "../battle/actions/startCommand";
import { rulebook } from "../battle/state/signals";
import { Button } from "../components/controls";
import { ask } from "../components/sheets";
import type { Action, Command, Field, Ship, Values } from "../engine/types";

export function asOneCommand(commands: Command[]): Command {
  return commands.length === 1 ? (commands[0] as Command) : { type: "group", commands };
}

function choose<T>(title: string, options: [label: string, value: T][]): Promise<T | undefined> {
  return ask<T>(title, (answer) => (
    <div class="pair">
      {options.map(([label, value]) => (
        <Button key={label} onClick={() => answer(value)}>
          {label}
        </Button>
      ))}
    </div>
  ));
}

async function editShips(title: string, ships: Ship[]): Promise<Command | undefined> {
  const fields = rulebook.value.ship.fields.filter(({ adjustable }) => adjustable);
  const field = await choose<Field>(
    title,
    fields.map((each) => [each.label, each]),
  );
  if (!field) return undefined;
  const commandOf = (set: Values): Command => asOneCommand(ships.map(({ id }) => ({ type: "adjust", ship: id, set })));
  const set = await askFor("Set", [field], {
    given: { [field.name]: ships[0]?.[field.name as keyof Ship] },
    commandOf,
  });
  return set && commandOf(set);
}

async function order({ id: type, title, help, inputs }: Action, ships: Ship[]): Promise<Command | undefined> {
  const rest = inputs.fields.filter(({ name }) => name !== "ship" && name !== "ships");
  const ids = ships.map(({ id }) => id);
  const takes = (key: string): boolean => inputs.fields.some(({ name }) => name === key);
  const commandOf = (keys: Values): Command => {
    if (!takes("ships")) return asOneCommand(ids.map((ship) => ({ ...keys, type, ship })));
    // A command that takes several ships is given them all at once, led by the first.
    return { ...keys, type, ...(takes("ship") ? { ship: ids[0], ships: ids.slice(1) } : { ships: ids }) };
  };
  const keys = rest.length ? await askFor(title, rest, { help, commandOf }) : {};
  return keys && commandOf(keys);
}

/** Gives whether anything was entered. */
export async function changeShips(ships: Ship[]): Promise<boolean> {
  const title = ships.length > 1 ? `Change ${ships.length} ships` : "Change this ship";
  const actions = rulebook.value.commands.filter(({ inputs }) =>
    inputs.fields.some(({ name, kind, item }) => name.startsWith("ship") && (item ?? { kind }).kind === "ship"),
  );
  const action = await choose<Action>(
    title,
    actions.map((each) => [each.title, each]),
  );
  const command = action && (await (action.id === "adjust" ? editShips(title, ships) : order(action, ships)));
  return Boolean(command && (await enterCommand(command, { quiet: !action.dice.length })));
}
