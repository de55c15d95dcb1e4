/** What the sheets for ships' and models' orders share. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterAll, enterCommand } from "../../battle/actions/enterCommand";
import { pickTarget } from "../../battle/actions/startCommand";
import { Chance } from "../../battle/odds/Chance";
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

/** Asks for the rest of a command with `Body`, and enters it. A body that sets `times` has that many entered together. */
export async function askOrder(title: string, start: Command, Body: (order: Order) => JSX.Element): Promise<unknown> {
  function Sheet({ answer }: { answer: (commands: Command[]) => void }): JSX.Element {
    const [order, setOrder] = useState(start);
    const { times = 1, ...command } = order;
    const commands = Array.from({ length: times as number }, () => command as Command);
    return (
      <>
        <Body command={order} set={(keys) => setOrder({ ...order, ...keys })} />
        <Button class="primary" onClick={() => answer(commands)}>
          <span>
            {commandPage(start.type)?.title} {commands.length > 1 && `× ${times}`}
            <Chance command={{ type: "group", commands }} />
          </span>
        </Button>
      </>
    );
  }
  const commands = await ask<Command[]>(title, (answer) => <Sheet answer={answer} />);
  return commands && (commands.length > 1 ? enterAll(commands) : enterCommand(commands[0] as Command));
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
export async function targetOf(given: Command, prompt: Prompt): Promise<Vessel | undefined> {
  const title = prompt.label ?? commandPage(given.type)?.title ?? "";
  const target = given.target ? shipById<Vessel>(given.target) : await pickTarget<Vessel>(given, title, prompt);
  if (target) await freshCards(target.id);
  return target;
}
