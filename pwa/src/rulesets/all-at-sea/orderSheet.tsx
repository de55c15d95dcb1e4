/** What the sheets for ships' and models' orders share. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterCommand } from "../../battle/actions/enterCommand";
import { pickTarget } from "../../battle/actions/startCommand";
import { commandPage } from "../../battle/state/names";
import { freshCards } from "../../battle/state/session";
import { shipById } from "../../battle/state/ships";
import { Button } from "../../components/controls";
import { ShapeForm } from "../../components/ShapeForm";
import { ask } from "../../components/sheets";
import type { Command, Values } from "../../engine/types";
import type { Prompt } from "../slots";
import type { Vessel } from "./vessel";

export interface Order {
  command: Command;
  set: (keys: Values) => void;
}

/** Asks for the rest of a command with `Body`, and enters it. */
export async function askOrder(title: string, start: Command, Body: (order: Order) => JSX.Element): Promise<unknown> {
  function Sheet({ answer }: { answer: (command: Command) => void }): JSX.Element {
    const [command, setCommand] = useState(start);
    return (
      <>
        <Body command={command} set={(keys) => setCommand({ ...command, ...keys })} />
        <Button class="primary" onClick={() => answer(command)}>
          {commandPage(start.type)?.title}
        </Button>
      </>
    );
  }
  const command = await ask<Command>(title, (answer) => <Sheet answer={answer} />);
  return command && enterCommand(command);
}

/** The generated controls for some of the command's keys. `most` bounds the counts. */
export function Keys({
  command,
  set,
  names,
  most = {},
}: Order & { names: string; most?: Record<string, number | undefined> }): JSX.Element {
  const fields = (commandPage(command.type)?.inputs.fields ?? [])
    .filter(({ name }) => names.split(" ").includes(name))
    .map((field) => ({ ...field, high: Math.min(most[field.name] ?? 99, field.high ?? 99) }));
  return <ShapeForm fields={fields} value={command} onChange={set} />;
}

/** The ship that the command names or the player picks, with her card up to date. */
export async function targetOf(given: Command, { label, targets }: Prompt): Promise<Vessel | undefined> {
  const title = label ?? commandPage(given.type)?.title ?? "";
  const target = given.target
    ? shipById<Vessel>(given.target)
    : await pickTarget(shipById<Vessel>(given.ship as string), title, targets);
  if (target) await freshCards(target.id);
  return target;
}
