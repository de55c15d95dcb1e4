import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { ask } from "../../components/sheets";
import { isProblem } from "../../engine/problem";
import { startsOf } from "../../engine/shapes";
import type { Command, Field, Ship, Values } from "../../engine/types";
import type { Prompt } from "../../rulesets/slots";
import { commandPage, enemyOf, shipName, sideOf, sides } from "../state/names";
import { freshCards } from "../state/session";
import { holderOf, onTable, shipById } from "../state/ships";
import { seat, ui } from "../state/signals";
import { BattleForm } from "./BattleForm";
import { begun, enterCommand, preview } from "./enterCommand";
import { pickShip } from "./ShipPicker";

/** Start a command from whatever is known of it, in the rule set's own way if it has one. */
export function startCommand(given: Command, prompt: Prompt = {}): Promise<unknown> {
  return (ui.value.commands?.[given.type] ?? askAndEnter)(begun(given), prompt);
}

/**
 * Ask for the required keys that `given` lacks, with the keypad for ships and a generated form for the rest, then enter it.
 * A card's button stands for its optional keys' defaults; otherwise those are asked for too.
 */
export async function askAndEnter(given: Command, { label, targets }: Prompt = {}): Promise<unknown> {
  const page = commandPage(given.type);
  const title = label ?? page?.title ?? "";
  const command = { ...given };
  const missing = (page?.inputs.fields ?? []).filter(({ name }) => given[name] === undefined);
  const picked = missing.filter(({ kind, required }) => kind === "ship" && required);
  for (const { name } of picked) {
    const ship = await (command.ship ? pickTarget(shipById(command.ship), title, targets) : pickShip(title));
    if (!ship) return undefined;
    command[name] = ship.id;
  }
  const rest = missing.filter((field) => !picked.includes(field));
  const commandOf = (values: Values): Command => ({ ...command, ...values });
  const asking = rest.some(({ required }) => required || !label);
  const values = asking ? await askFor(title, rest, { help: page?.help, commandOf }) : {};
  return values && enterCommand(commandOf(values));
}

/** Ask which other ship `ship` acts on. With only one possible, there is nothing to ask. */
export async function pickTarget<S extends Ship>(
  ship: S,
  title: string,
  targets?: Prompt["targets"],
): Promise<S | undefined> {
  if (Array.isArray(targets) && targets.length === 1) return shipById<S>(targets[0] as string);
  await freshCards(ship.id);
  const holder = holderOf(ship) ?? ship.side;
  const side = targets === "friend" ? holder : enemyOf(holder);
  // A ship that has no card yet is offered, and the engine judges the command.
  const isOfSide = (other: Ship): boolean => (holderOf(other) ?? side) === side;
  const suits = (other: Ship): boolean =>
    Array.isArray(targets) ? targets.includes(other.id) : onTable(other) && (!targets || isOfSide(other));
  const among = (other: Ship): boolean => other.id !== ship.id && suits(other);
  const first = Array.isArray(targets) && targets[0] ? sideOf(targets[0]) : side;
  return pickShip<S>(`${shipName(ship.id)}: ${title}`, { side: first, among });
}

interface AskOptions {
  given?: Values;
  help?: string;
  /** The command that the values would make. While the engine finds it invalid, the form stays open and says why. */
  commandOf?: (values: Values) => Command | undefined;
}

/** A generated form on a sheet. */
export function askFor(title: string, fields: Field[], options: AskOptions = {}): Promise<Values | undefined> {
  const start = startsOf(fields);
  for (const { name, kind, required } of fields) {
    if (kind === "side" && required) start[name] = seat.value.side ?? sides.value[0]?.id;
  }
  const given = { ...start, ...options.given };
  return ask(title, (answer) => <AskingForm {...options} {...{ title, fields, given, answer }} />);
}

function AskingForm(
  props: AskOptions & { title: string; fields: Field[]; answer: (values: Values) => void },
): JSX.Element {
  const [values, setValues] = useState(props.given ?? {});
  const [fault, setFault] = useState("");
  const incomplete = props.fields.some(({ name, required }) => required && values[name] === undefined);
  const submit = async (): Promise<void> => {
    const command = props.commandOf?.(values);
    const problem = command && (await preview(command).catch((error) => error));
    if (isProblem(problem, "invalid")) setFault(problem.message);
    else props.answer(values);
  };
  return (
    <>
      {props.help && <p class="muted">{props.help}</p>}
      <BattleForm fields={props.fields} value={values} onChange={setValues} />
      {fault && (
        <p key={fault} class="notice" role="alert" ref={bringIntoView}>
          {fault}
        </p>
      )}
      <Button class="primary" disabled={incomplete} onClick={submit}>
        {props.title}
      </Button>
    </>
  );
}

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "center" });
}
