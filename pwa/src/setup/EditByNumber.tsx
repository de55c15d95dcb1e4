/** "Numbers 13 to 24 are green." Only what the player touches is changed. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { toast } from "../components/announce";
import { Button, Stepper, TextField } from "../components/controls";
import { ShapeField } from "../components/ShapeForm";
import { ask, attempt } from "../components/sheets";
import { engine } from "../engine/client";
import { describe, startOf } from "../engine/shapes";
import type { Field, ShipOrder, SideOrder, Values } from "../engine/types";
import { describeNumbers, editRange, type Numbering, numberSide, shipsWithin } from "./numbering";
import { ownFields } from "./Rows";
import { blankRow, type EditorContext } from "./SquadronEditor";

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

function valueIn(row: ShipOrder, field: Field): unknown {
  return row[field.name] === undefined ? startOf(field) : row[field.name];
}

export async function editByNumber(context: EditorContext, side: SideOrder): Promise<SideOrder | undefined> {
  const numbering = await attempt("The ships have no numbers yet", () => numberSide(engine, side));
  return numbering && ask("Edit by number", (answer) => <Editor {...{ context, side, numbering, answer }} />);
}

interface EditorProps {
  context: EditorContext;
  side: SideOrder;
  numbering: Numbering;
  answer: (side: SideOrder) => void;
}

function Editor({ context: { rulebook, settings, ui }, side, numbering, answer }: EditorProps): JSX.Element {
  const [from, setFrom] = useState(numbering[0]?.[0]?.numbers[0] ?? 1);
  const [last, setLast] = useState(from);
  const [touched, setTouched] = useState<Values>({});
  const [tried, setTried] = useState(false);
  const differences = useRef<HTMLElement>(null);
  const to = Math.max(from, last);
  const ships = shipsWithin(side, numbering, from, to);
  const { name: _name, ...unnamed } = touched;
  const change = from === to ? touched : unnamed;
  const shown = { ...blankRow(rulebook), ...ships[0]?.row, ...change };
  const touch = (values: Values): void => {
    setTouched({ ...touched, ...values });
    setTried(false);
  };

  const fields = ownFields(rulebook);
  const differs = (row: ShipOrder, field: Field): boolean => !same(valueIn(row, field), valueIn(shown, field));
  const mixed = fields.filter((field) => !(field.name in change) && ships.some(({ row }) => differs(row, field)));
  const given = rulebook.ship_order.fields.filter(({ name }) => name in change);
  const altered = ships.filter(({ row }) => given.some((field) => differs(row, field))).map(({ number }) => number);
  const range = from === to ? `number ${from}` : `numbers ${from} to ${to}`;
  const submit = (): void => {
    if (!altered.length) {
      setTried(true);
      differences.current?.scrollIntoView({ block: "center" });
      return;
    }
    answer(editRange(side, numbering, from, to, change));
    toast(`Changed: ${describeNumbers(altered)}.`);
  };
  const every = shipsWithin(side, numbering, 1, Infinity).map(({ number }) => number);
  const others = shipsWithin(side, numbering, 1, Infinity).filter(({ number }) => number < from || number > to);
  const whyNot = !ships.length
    ? `No ship has ${from === to ? range : `a number from ${from} to ${to}`}. This fleet has ${describeNumbers(every)}.`
    : tried && !altered.length && (given.length ? "That is how they are already." : "Choose what to change first.");
  return (
    <>
      <Stepper label="From number" low={1} high={99999} value={from} onChange={setFrom} />
      <Stepper label="To number" low={from} high={99999} value={to} onChange={setLast} />
      {ui.ShipOrder ? (
        <ui.ShipOrder
          {...{ rulebook, settings }}
          value={{ ...shown, count: ships.length || 1 }}
          fleet={{ side, others: others.map(({ row }) => row) }}
          onChange={({ count: _count, ...row }) =>
            touch(Object.fromEntries(Object.entries(row).filter(([key, value]) => !same(value, shown[key]))))
          }
        />
      ) : (
        fields.map((field) => (
          <ShapeField
            key={field.name}
            shape={field}
            label={field.label}
            help={field.help}
            value={valueIn(shown, field)}
            onChange={(value) => touch({ [field.name]: value })}
          />
        ))
      )}
      {from === to && (
        <TextField
          label="Name"
          value={(shown.name as string) ?? ""}
          onChange={(name) => touch({ name: name || null })}
        />
      )}
      {mixed.length > 0 && (
        <section ref={differences} class="card stack tight" aria-label="Differences">
          <small>
            These ships differ, and the form shows number {ships[0]?.number}. Each keeps its own unless you choose.
          </small>
          {mixed.map((field) => (
            <Button key={field.name} onClick={() => touch({ [field.name]: valueIn(shown, field) })}>
              {field.label} for all: {describe(field, valueIn(shown, field)).toLowerCase()}
            </Button>
          ))}
        </section>
      )}
      <footer class="stack tight">
        <small role="status" class={whyNot ? "bad" : ""}>
          {whyNot || (altered.length ? `This changes ${describeNumbers(altered)}.` : "Nothing is changed yet.")}
        </small>
        <Button class="primary" onClick={submit}>
          Change {range}
        </Button>
      </footer>
    </>
  );
}
