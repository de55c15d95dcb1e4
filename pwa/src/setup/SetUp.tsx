import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, TextField, Toggle } from "../components/controls";
import { Screen, useLoaded } from "../components/Screen";
import { ShapeForm } from "../components/ShapeForm";
import { tell } from "../components/sheets";
import { loadRulebook } from "../engine/catalogue";
import { isProblem } from "../engine/problem";
import { startsOf } from "../engine/shapes";
import type { Field, Rulebook, Setup, SideOrder, SquadronOrder } from "../engine/types";
import { remembered } from "../remembered";
import { HouseRuleChoice } from "../rules/HouseRuleChoice";
import { houseRules } from "../rules/houseRules";
import { loadUi } from "../rulesets/loadUi";
import { RulesetLinks } from "../screens/Home";
import { chooseFleets, saveFleet } from "./FleetImport";
import { countOf } from "./numbering";
import { chooseSquadron, type EditorContext, editByNumber, editSquadron, Rows, useNumbering } from "./SquadronEditor";
import { startBattle } from "./start";

const DEFAULT_NAMES = ["Red", "Blue"];

/** By rule set. A draft outlives a reload, and is there to play again next week. */
const drafts = remembered<Record<string, Setup>>("set-ups", {});
const shared = remembered("share-new-battles", true);

export function SetUp({ path: [ruleset] }: { path: string[] }): JSX.Element {
  const { value, error } = useLoaded(
    async () => ruleset && Promise.all([loadRulebook(ruleset), loadUi(ruleset)]),
    [ruleset],
  );
  if (value && value[0].id === ruleset)
    return <Fleets rulebook={value[0]} ui={value[1]} settings={houseRules(ruleset)} />;
  return <Screen title="New battle">{(!ruleset || error) && <RulesetLinks to="#/new" error={error} />}</Screen>;
}

function extraFields({ battle_order }: Rulebook): { battle: Field[]; side: Field[] } {
  const side = battle_order.fields.find(({ name }) => name === "sides")?.item?.fields ?? [];
  return {
    battle: battle_order.fields.filter(({ name }) => !["ruleset", "name", "settings", "seed", "sides"].includes(name)),
    side: side.filter(({ name }) => !["id", "name", "squadrons"].includes(name)),
  };
}

function Fleets(context: EditorContext): JSX.Element {
  const { rulebook, settings } = context;
  const starting = useSignal(false);
  const extra = extraFields(rulebook);
  const blank = { ...startsOf(extra.battle), ruleset: rulebook.id, sides: [0, 1].map(() => ({ squadrons: [] })) };
  const setup: Setup = drafts.value[rulebook.id] ?? blank;
  const setSetup = (changed: Setup): void => {
    drafts.value = { ...drafts.value, [rulebook.id]: changed };
  };
  const start = async (): Promise<void> => {
    starting.value = true;
    const sides = withIds(setup.sides).map((side) => ({ ...startsOf(extra.side), ...side }));
    await startBattle({ ...setup, settings, sides }, shared.value).catch((error) =>
      tell("The battle has not started", explain(error, setup)),
    );
    starting.value = false;
  };
  // A list with one side fills the first place that is empty.
  const fromSpreadsheet = async (): Promise<void> => {
    const [one, other] = (await chooseFleets(rulebook, 2)) ?? [];
    const [ours, theirs] = setup.sides as [SideOrder, SideOrder];
    if (one) setSetup({ ...setup, sides: other ? [one, other] : ours.squadrons.length ? [ours, one] : [one, theirs] });
  };
  const [first, second] = setup.sides.map(({ squadrons }) => countOf(squadrons.flatMap(({ ships }) => ships)));
  const dock = (
    <div class="row">
      <Button class="primary grow" disabled={!first || !second || starting.value} onClick={start}>
        Start, {first} against {second}
      </Button>
    </div>
  );
  return (
    <Screen title="New battle" subtitle={rulebook.title} back="#/new" dock={dock}>
      <Button icon="file" onClick={fromSpreadsheet}>
        Spreadsheet or saved fleet
      </Button>
      {setup.sides.map((side, index) => (
        <Side
          key={index}
          {...{ context, side, index }}
          extra={extra.side}
          onChange={(changed) =>
            setSetup({ ...setup, sides: setup.sides.map((each, at) => (at === index ? changed : each)) })
          }
        />
      ))}
      <TextField
        label="The battle’s name"
        value={setup.name ?? ""}
        onChange={(name) => setSetup({ ...setup, name: name || null })}
      />
      <ShapeForm fields={extra.battle} value={setup} onChange={(changed) => setSetup(changed as Setup)} />
      <HouseRuleChoice ruleset={rulebook.id} />
      <Toggle
        label="Others can join"
        help="Otherwise it lives on this phone, until you share it."
        value={shared.value}
        onChange={(on) => (shared.value = on)}
      />
      {setup !== blank && <Button onClick={() => setSetup(blank)}>Clear both fleets</Button>}
    </Screen>
  );
}

interface SideProps {
  context: EditorContext;
  side: SideOrder;
  index: number;
  extra: Field[];
  onChange: (side: SideOrder) => void;
}

function Side({ context, side, index, extra, onChange }: SideProps): JSX.Element {
  const { squadrons } = side;
  const numbering = useNumbering(side);
  const replace = (at: number, ...added: (SquadronOrder | undefined)[]): void =>
    onChange({
      ...side,
      squadrons: [...squadrons.slice(0, at), ...added.flatMap((each) => each ?? []), ...squadrons.slice(at + 1)],
    });
  const last = squadrons.at(-1);
  const copy = { ships: last?.ships.map(({ number: _number, name: _name, ...row }) => row) ?? [] };
  const label = index ? "Second side" : "First side";
  return (
    <section class={`card stack tight fleet-order side-${index}`} aria-label={label}>
      <TextField
        label={label}
        placeholder={DEFAULT_NAMES[index]}
        value={side.name ?? ""}
        onChange={(name) => onChange({ ...side, id: null, name: name || null })}
      />
      <ShapeForm fields={extra} value={side} onChange={(changed) => onChange(changed as SideOrder)} />
      <ul class="list">
        {squadrons.map((squadron, at) => (
          <li key={at} class="row">
            <Button class="line grow" onClick={async () => replace(at, await editSquadron(context, squadron))}>
              <span>
                {squadron.name ?? `Squadron ${at + 1}`}
                <Rows rulebook={context.rulebook} ships={squadron.ships} numbered={numbering[at]} />
              </span>
            </Button>
            <Button
              class="plain"
              icon="bin"
              aria-label={`Remove ${squadron.name ?? `Squadron ${at + 1}`}`}
              onClick={() => replace(at)}
            />
          </li>
        ))}
      </ul>
      <div class="pair">
        <Button onClick={async () => replace(squadrons.length, await chooseSquadron(context))}>Add a squadron</Button>
        {last && <Button onClick={() => replace(squadrons.length, copy)}>Another like it</Button>}
        {last && (
          <Button onClick={async () => onChange((await editByNumber(context, side)) ?? side)}>Edit by number</Button>
        )}
        {last && <Button onClick={() => saveFleet(context.rulebook.id, side)}>Save this fleet</Button>}
      </div>
    </section>
  );
}

/** Ids from the sides' names where those allow, so that other programs read `rome-37`. */
function withIds(sides: SideOrder[]): SideOrder[] {
  const ids = sides.map(({ id, name }) => id ?? /^[a-z][a-z0-9]{0,19}/.exec(name?.toLowerCase() ?? "")?.[0] ?? null);
  return sides.map((side, index) => ({
    ...side,
    id: ids[0] === ids[1] ? null : ids[index],
    name: side.name?.trim() || (side.id ? null : DEFAULT_NAMES[index]),
  }));
}

/** Each fault, with the side and squadron that it is in. */
function explain(error: Error, { sides }: Setup): string {
  if (!isProblem(error) || !error.body.errors) return error.message;
  const lines = error.body.errors.map(({ pointer, detail }) => {
    const [, side, squadron] = /^\/sides\/(\d)(?:\/squadrons\/(\d+))?/.exec(pointer) ?? [];
    const order = side ? sides[+side] : undefined;
    const where = [
      side && (order?.name ?? DEFAULT_NAMES[+side]),
      squadron && (order?.squadrons[+squadron]?.name ?? `squadron ${+squadron + 1}`),
    ];
    return [where.filter(Boolean).join(", "), detail].filter(Boolean).join(": ");
  });
  return lines.join(" ");
}
