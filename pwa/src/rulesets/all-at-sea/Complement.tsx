import type { JSX } from "preact";
import { Select, Stepper } from "../../components/controls";
import { useLoaded } from "../../components/Screen";
import { ShapeForm } from "../../components/ShapeForm";
import { isProblem } from "../../engine/problem";
import { resolveProcedure } from "../../engine/stateless";
import type { Field, Values } from "../../engine/types";
import type { EditorProps } from "../slots";

interface Muster {
  legal: boolean;
  points: number;
  models: number;
  faults: string[];
  warnings: string[];
}

const BUILT = ["complement", "engines"];
const RARE = ["captained_by", "profiles", "chart", "agreed", "heroes_elsewhere"];

/** A stepper for each profile and engine, with every fault kept in sight as the numbers change. */
function Builder({ rulebook, settings, value, onChange, fields }: EditorProps & { fields: Field[] }): JSX.Element {
  const field = (name: string): Field | undefined => fields.find((each) => each.name === name);
  const form = (wanted: (name: string) => boolean): JSX.Element => (
    <ShapeForm fields={fields.filter(({ name }) => wanted(name))} value={value} onChange={change} />
  );
  const { suggestions = [], titles = {} } = field("complement")?.key ?? {};
  const counts = (value.complement ?? {}) as Record<string, number>;
  const engines = (value.engines ?? []) as string[];

  function profilesOf(row: Values): string[] {
    return [...new Set([...suggestions, ...((row.profiles ?? []) as { name: string }[]).map(({ name }) => name)])];
  }
  /** A profile that is renamed or removed takes its count with it. */
  function change(row: Values): void {
    const kept = Object.entries(row.complement ?? {}).filter(([id, count]) => count && profilesOf(row).includes(id));
    onChange({ ...row, ...(row.complement ? { complement: Object.fromEntries(kept) } : {}) });
  }

  const { size, alignment, profiles, chart, heroes_elsewhere } = value;
  const body = { size, alignment, complement: counts, engines, profiles, chart, heroes_elsewhere, settings };
  const { value: checked, error } = useLoaded(
    () => resolveProcedure(rulebook.id, "complement", body),
    [JSON.stringify(body)],
  );
  const muster = checked?.outcome as Muster | undefined;
  const usual = !Object.keys(counts).length && field("agreed");
  return (
    <div class="stack">
      {form((name) => ![...BUILT, ...RARE].includes(name))}
      <section class="stack tight" aria-label="Complement">
        {profilesOf(value)
          .filter(Boolean)
          .map((id) => (
            <Stepper
              key={id}
              label={titles[id] ?? id}
              high={99}
              value={counts[id] ?? 0}
              onChange={(count) => change({ ...value, complement: { ...counts, [id]: count } })}
            />
          ))}
        {field("engines")?.item?.choices?.map(({ value: engine, label }) => (
          <Stepper
            key={label}
            label={label}
            high={field("engines")?.high}
            value={engines.filter((each) => each === engine).length}
            onChange={(count) =>
              change({
                ...value,
                engines: [...engines.filter((each) => each !== engine), ...Array(count).fill(engine)],
              })
            }
          />
        ))}
        <div class="muster card" role="status">
          {usual ? (
            "With none chosen, she sails with a captain and sailors."
          ) : error ? (
            <span class="bad">{(isProblem(error) && error.body.errors?.[0]?.detail) || error.message}</span>
          ) : (
            muster && (
              <>
                <b class={muster.legal ? "good" : "bad"}>
                  {muster.legal ? "Legal" : `${muster.faults.length} ${muster.faults[1] ? "faults" : "fault"}`}
                </b>{" "}
                · {muster.models} models · {muster.points} points
                {[...muster.faults, ...muster.warnings].map((text) => (
                  <small key={text} class={muster.faults.includes(text) ? "bad" : ""}>
                    {text}
                  </small>
                ))}
              </>
            )
          )}
        </div>
      </section>
      <details>
        <summary>Heroes, warriors and designs of your own</summary>
        <p class="muted">{rulebook.rules.find(({ id }) => id.endsWith(".who-sails"))?.text}</p>
        {field("captained_by") && (
          <Select<unknown>
            label="Captained by"
            options={[
              { value: null, label: "The hero with most Might" },
              ...Object.keys(counts).map((id) => ({ value: id, label: titles[id] ?? id })),
            ]}
            value={value.captained_by ?? null}
            onChange={(id) => change({ ...value, captained_by: id })}
          />
        )}
        {form((name) => RARE.includes(name) && name !== "captained_by")}
      </details>
    </div>
  );
}

export function ShipOrder(props: EditorProps): JSX.Element {
  const fields = props.rulebook.ship_order.fields.filter(({ name }) => !["count", "number", "name"].includes(name));
  return <Builder {...props} fields={fields} />;
}

export function ComplementCheck(props: EditorProps): JSX.Element {
  const procedure = props.rulebook.procedures.find(({ id }) => id === "complement");
  return <Builder {...props} fields={procedure?.inputs.fields ?? []} />;
}
