import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { ask } from "../../components/sheets";
import { isProblem } from "../../engine/problem";
import { startsOf } from "../../engine/shapes";
import type { Command, Field, Ship, Values } from "../../engine/types";
import type { Prompt } from "../../rulesets/slots";
import { Chance } from "../odds/Chance";
import { hasOdds, prospectsOf } from "../odds/chances";
import { commandPage, enemyOf, shipName, sideOf, sides } from "../state/names";
import { isMine } from "../state/seat";
import { freshCards } from "../state/session";
import { holderOf, onTable, shipById } from "../state/ships";
import { seat, ships, ui } from "../state/signals";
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
export async function askAndEnter(given: Command, prompt: Prompt = {}): Promise<unknown> {
  const { label } = prompt;
  const page = commandPage(given.type);
  const title = label ?? page?.title ?? "";
  const command = { ...given };
  const missing = (page?.inputs.fields ?? []).filter(({ name }) => given[name] === undefined);
  const picked = missing.filter(({ kind, required }) => kind === "ship" && required);
  for (const { name } of picked) {
    const ship = await (command.ship ? pickTarget(command, title, prompt) : pickShip(title));
    if (!ship) return undefined;
    command[name] = ship.id;
  }
  const rest = missing.filter((field) => !picked.includes(field));
  const commandOf = (values: Values): Command => ({ ...command, ...values });
  const asking = rest.some(({ required }) => required || !label);
  const values = asking ? await askFor(title, rest, { help: page?.help, commandOf }) : {};
  return values && enterCommand(commandOf(values));
}

/**
 * The ships that a card's button may be aimed at. Another player's ship can be aimed only at this seat's.
 * A ship that has no card yet is offered, and the engine judges the command.
 */
export function targetsOf(ship: Ship, targets?: Prompt["targets"]): string[] {
  const holder = holderOf(ship) ?? ship.side;
  const side = targets === "friend" ? holder : enemyOf(holder);
  const suits = (other: Ship): boolean =>
    Array.isArray(targets)
      ? targets.includes(other.id)
      : onTable(other) && (!targets || (holderOf(other) ?? other.side) === side);
  const isAllowed = (other: Ship): boolean => isMine(ship) || isMine(other);
  return ships.value.filter((other) => other.id !== ship.id && suits(other) && isAllowed(other)).map(({ id }) => id);
}

/** Ask which other ship a command's `ship` acts on, each with its chance. With only one possible, there is nothing to ask. */
export async function pickTarget<S extends Ship>(
  command: Command,
  title: string,
  { targets, hint }: Prompt = {},
): Promise<S | undefined> {
  if (Array.isArray(targets) && targets.length === 1) return shipById<S>(targets[0] as string);
  const ship = shipById(command.ship as string);
  await freshCards(ship.id);
  const offered = computed(() => targetsOf(ship, targets));
  const holder = holderOf(ship) ?? ship.side;
  const usual = targets === "friend" ? holder : enemyOf(holder);
  return pickShip<S>(`${shipName(ship.id)}: ${title}`, {
    side: Array.isArray(targets) && targets[0] ? sideOf(targets[0]) : usual,
    among: ({ id }) => offered.value.includes(id),
    hint,
    prospects: hasOdds(command) ? prospectsOf(offered.value.map((target) => ({ ...command, target }))) : undefined,
  });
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
  const command = props.commandOf?.(values);
  const submit = async (): Promise<void> => {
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
        <span>
          {props.title} {command && <Chance command={command} />}
        </span>
      </Button>
    </>
  );
}

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "center" });
}
