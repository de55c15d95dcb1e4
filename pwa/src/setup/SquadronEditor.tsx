import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Stepper, TextField } from "../components/controls";
import { useLoaded } from "../components/Screen";
import { ShapeForm } from "../components/ShapeForm";
import { ask, attempt } from "../components/sheets";
import { engine } from "../engine/client";
import { describe, startOf, startsOf } from "../engine/shapes";
import type { Field, NumberedRow, Rulebook, ShipOrder, SideOrder, SquadronOrder, Values } from "../engine/types";
import type { EditorProps, RulesetUi } from "../rulesets/slots";
import { describeNumbers, editRange, type Numbering, numberSide, rowAt } from "./numbering";

/** What every editor of a set-up needs to know. */
export interface EditorContext {
  rulebook: Rulebook;
  ui: RulesetUi;
  settings: Values;
}

const COMMON = ["count", "number", "name"];

function ownFields({ ship_order }: Rulebook): Field[] {
  return ship_order.fields.filter(({ name }) => !COMMON.includes(name));
}

function GeneratedForm({ rulebook, value, onChange }: EditorProps<ShipOrder>): JSX.Element {
  return <ShapeForm fields={ownFields(rulebook)} value={value} onChange={onChange} />;
}

function ShipOrderForm({
  context: { ui, ...rest },
  ...row
}: {
  context: EditorContext;
  value: ShipOrder;
  onChange: (row: ShipOrder) => void;
}): JSX.Element {
  const Editor = ui.ShipOrder ?? GeneratedForm;
  return <Editor {...rest} {...row} />;
}

/** A row in a few words: "24 × quinquereme, green, corvus". Whatever is usual goes unsaid. */
export function describeRow(rulebook: Rulebook, row: ShipOrder): string {
  const said = ownFields(rulebook).flatMap((field) => {
    const value = row[field.name];
    if (value == null || typeof value === "object" || (!field.required && value === startOf(field))) return [];
    if (field.kind === "flag") return `${value ? "" : "no "}${field.label}`;
    return typeof value === "number" ? `${field.label} ${value}` : describe(field, value);
  });
  return `${row.count ?? 1} × ${said.join(", ").toLowerCase() || "ship"}${row.name ? ` (${row.name})` : ""}`;
}

/** A side's numbers, which are empty until the engine has started. */
export function useNumbering(side: SideOrder): Numbering {
  return useLoaded(() => numberSide(engine, side), [JSON.stringify(side.squadrons)]).value ?? [];
}

/** A squadron's rows, each after its numbers. */
export function Rows(props: { rulebook: Rulebook; ships: ShipOrder[]; numbered?: NumberedRow[] }): JSX.Element {
  return (
    <>
      {props.ships.map((row, line) => {
        const { numbers, refused } = props.numbered?.[line] ?? {};
        return (
          <small key={line}>
            <b>{numbers ? describeNumbers(numbers) : "…"}</b> · {describeRow(props.rulebook, row)}
            {refused && <span class="bad"> · Number {refused} is not free</span>}
          </small>
        );
      })}
    </>
  );
}

function blankRow(rulebook: Rulebook): ShipOrder {
  return startsOf(rulebook.ship_order.fields.filter(({ required }) => required));
}

/** Offer the rule set's templates, or a squadron built from nothing. */
export async function chooseSquadron(context: EditorContext): Promise<SquadronOrder | undefined> {
  const ships = await ask<ShipOrder[] | "own">("Add a squadron", (answer) => (
    <>
      {context.rulebook.templates.map((template) => (
        <Button key={template.title} class="action" icon="ship" onClick={() => answer(template.ships)}>
          {template.title}
        </Button>
      ))}
      <Button class="action" icon="plus" onClick={() => answer("own")}>
        Build my own
      </Button>
    </>
  ));
  return ships === "own" ? editSquadron(context, { ships: [blankRow(context.rulebook)] }) : ships && { ships };
}

/** Closing the sheet keeps the changes, as Done does. */
export async function editSquadron(context: EditorContext, start: SquadronOrder): Promise<SquadronOrder> {
  let latest = start;
  function Editor({ done }: { done: () => void }): JSX.Element {
    const [squadron, setSquadron] = useState(start);
    latest = squadron;
    const { ships } = squadron;
    const replace = (index: number, ...rows: ShipOrder[]): void =>
      setSquadron({ ...squadron, ships: [...ships.slice(0, index), ...rows, ...ships.slice(index + 1)] });
    const common = context.rulebook.ship_order.fields.filter(({ name }) => COMMON.includes(name));
    return (
      <>
        <TextField
          label="Squadron’s name"
          value={squadron.name ?? ""}
          onChange={(name) => setSquadron({ ...squadron, name: name || null })}
        />
        {ships.map((row, index) => (
          <details key={index} class="card" open={index === ships.length - 1}>
            <summary>{describeRow(context.rulebook, row)}</summary>
            <div class="stack">
              <ShapeForm fields={common.slice(0, 1)} value={row} onChange={(changed) => replace(index, changed)} />
              <ShipOrderForm context={context} value={row} onChange={(changed) => replace(index, changed)} />
              <ShapeForm fields={common.slice(1)} value={row} onChange={(changed) => replace(index, changed)} />
              {ships.length > 1 && <Button onClick={() => replace(index)}>Remove these</Button>}
            </div>
          </details>
        ))}
        <Button icon="plus" onClick={() => replace(ships.length, blankRow(context.rulebook))}>
          Ships of another kind
        </Button>
        <Button class="primary" onClick={done}>
          Done
        </Button>
      </>
    );
  }
  await ask("Squadron", (done) => <Editor done={() => done()} />);
  return latest;
}

/** "Numbers 13 to 24 are green." Only what the player touches is changed. */
export async function editByNumber(context: EditorContext, side: SideOrder): Promise<SideOrder | undefined> {
  function Editor({ numbering, answer }: { numbering: Numbering; answer: (side: SideOrder) => void }): JSX.Element {
    const [from, setFrom] = useState(numbering[0]?.[0]?.numbers[0] ?? 1);
    const [last, setLast] = useState(from);
    const [change, setChange] = useState<Values>({});
    const to = Math.max(from, last);
    const shown = { ...blankRow(context.rulebook), ...rowAt(side, numbering, from), ...change };
    const touch = (row: ShipOrder): void =>
      setChange({
        ...change,
        ...Object.fromEntries(Object.entries(row).filter(([key, value]) => value !== shown[key])),
      });
    return (
      <>
        <Stepper label="From number" low={1} high={99999} value={from} onChange={setFrom} />
        <Stepper label="To number" low={from} high={99999} value={to} onChange={setLast} />
        <ShipOrderForm context={context} value={shown} onChange={touch} />
        {from === to && (
          <TextField
            label="Name"
            value={(shown.name as string) ?? ""}
            onChange={(name) => touch({ name: name || null })}
          />
        )}
        <Button class="primary" onClick={() => answer(editRange(side, numbering, from, to, change))}>
          Change {from === to ? `number ${from}` : `numbers ${from} to ${to}`}
        </Button>
      </>
    );
  }
  const numbering = await attempt("The ships have no numbers yet", () => numberSide(engine, side));
  return numbering && ask("Edit by number", (answer) => <Editor {...{ numbering, answer }} />);
}
