import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../components/announce";
import { Button } from "../components/controls";
import { Icon } from "../components/Icon";
import { askPips, type Pips } from "../components/movingDice";
import { OddsBars } from "../components/OddsBars";
import { chosenDice, DiceChoice, withDice } from "../components/realDice";
import { Screen, useLoaded } from "../components/Screen";
import { ShapeForm } from "../components/ShapeForm";
import { attempt } from "../components/sheets";
import { Origin, Steps, Verdict } from "../components/Verdict";
import { describe, startsOf } from "../engine/shapes";
import { oddsOf, resolveProcedure } from "../engine/stateless";
import type { Action, Chance, Dicing, Odds, Resolution, Rulebook, Values } from "../engine/types";
import { remembered } from "../remembered";
import type { RulesetUi } from "../rulesets/slots";

/** Each procedure's inputs as they were left. */
const inputs = remembered<Record<string, Values>>("inputs", {});

interface Props {
  rulebook: Rulebook;
  ui: RulesetUi;
  settings: Values;
  subtitle: string;
  /** The link to the list of procedures. Each one's own is below it. */
  list: string;
  /** Where Back leads from the list. */
  back?: string;
  /** The procedure that is open, if any. */
  chosen?: string;
  /** Says, or chooses, which house rules `settings` are. */
  children: ComponentChildren;
}

/** A rule set's procedures, to get the odds of and to roll. Nothing here changes a battle. */
export function Procedures(props: Props): JSX.Element {
  const { rulebook, subtitle, list, back, chosen } = props;
  const procedure = rulebook.procedures.find(({ id }) => id === chosen);
  if (procedure) return <Procedure key={chosen} {...props} procedure={procedure} />;
  return (
    <Screen title="Resolve" {...{ subtitle, back }}>
      <nav class="card list" aria-label="Procedures">
        {rulebook.procedures.map(({ id, title, help }) => (
          <a key={id} class="button line" href={`${list}/${id}`}>
            <span class="grow">
              {title} <small>{help}</small>
            </span>
            <Icon name="next" />
          </a>
        ))}
      </nav>
    </Screen>
  );
}

function Procedure(props: Props & { procedure: Action }): JSX.Element {
  const { rulebook, ui, procedure, settings, subtitle, list, children } = props;
  const { id, title, help, dice, inputs: shape } = procedure;
  const key = `${rulebook.id}/${id}`;
  const kept = Object.entries(inputs.value[key] ?? {}).filter(([name]) =>
    shape.fields.some((field) => field.name === name),
  );
  const value = { ...startsOf(shape.fields), ...Object.fromEntries(kept) };
  const body = { ...value, settings };
  const [rolled, setRolled] = useState<{ result: Resolution; dicing: Dicing; pips?: Pips; count: number } | null>(null);
  const onChange = (changed: Values): void => {
    inputs.value = { ...inputs.value, [key]: changed };
    setRolled(null);
  };
  // With no dice to roll, the answer follows the inputs with no tap at all.
  const { value: answer, error } = useLoaded<Odds | Resolution>(
    () => (dice.length ? oddsOf : resolveProcedure)(rulebook.id, id, body),
    [JSON.stringify(body)],
  );
  const afterRoll = shape.fields.find(({ after_roll }) => after_roll);
  const resolve = (dicing: Dicing, pips?: Pips): Promise<Resolution> =>
    resolveProcedure(rulebook.id, id, { ...body, ...dicing, ...(afterRoll && { [afterRoll.name]: pips }) });
  const roll = async (dicing = chosenDice(), pips?: Pips): Promise<void> => {
    const result = await attempt("Not rolled", () =>
      withDice(
        dicing,
        (dice) => resolve(dice, pips),
        () => ({ caption: <p class="muted">{title}</p> }),
      ),
    );
    if (!result) return;
    setRolled({ result, dicing, pips, count: (rolled?.count ?? 0) + 1 });
    announce(result.summary);
  };
  const moveDice = async (): Promise<void> => {
    if (!rolled || !afterRoll) return;
    const rolls = rolled.result.rolls.filter(({ name }) => !dice.some((die) => die.name === name && die.nobodys));
    const now = { pips: rolled.pips, summary: rolled.result.summary };
    const pips = await askPips(afterRoll.label, [{ rolls }], now, (tried) => resolve(rolled.dicing, tried));
    if (pips) await roll(rolled.dicing, pips);
  };

  const Inputs = ui.procedures?.[id];
  const result = answer && "summary" in answer ? answer : rolled?.result;
  const explained = result && (
    <>
      <Verdict result={result} />
      <Steps steps={result.steps} rulebook={rulebook} settings={settings} />
    </>
  );
  const odds = answer && "outcomes" in answer ? answer : undefined;
  const chances = odds ? chancesOf(odds, procedure) : [];
  // The odds stay in sight while the inputs above them change, as long as they leave those room.
  const docked = chances.length <= 3 ? chances : (odds?.headlines.slice(0, 2) ?? []);
  const marks = (["stand-in", "house"] as const).map(
    (origin) => odds?.origins.includes(origin) && <Origin key={origin} origin={origin} />,
  );
  const dock = dice.length > 0 && (
    <>
      {rolled ? (
        <section key={rolled.count} class="result stack tight" aria-label="Result">
          {explained}
          <footer class="pair">
            {afterRoll && rolled.result.rolls.length > 0 && <Button onClick={moveDice}>Use {afterRoll.label}</Button>}
            <Button onClick={() => setRolled(null)}>Done</Button>
          </footer>
        </section>
      ) : (
        docked.length > 0 && (
          <div class="docked-odds">
            <OddsBars chances={docked} />
            <span class="marks">{marks}</span>
          </div>
        )
      )}
      <div class="row">
        <DiceChoice />
        <Button class="primary grow" onClick={() => roll()}>
          Roll
        </Button>
      </div>
    </>
  );
  return (
    <Screen title={title} subtitle={subtitle} back={list} dock={dock}>
      <p class="muted">{help}</p>
      {Inputs ? (
        <Inputs {...{ rulebook, settings, value, onChange }} />
      ) : (
        <ShapeForm fields={shape.fields} {...{ value, onChange }} />
      )}
      {children}
      {error && <p class="notice">{error.message}</p>}
      {chances.length > docked.length && (
        <section class="card stack">
          <div class="row">
            <h3 class="grow">{docked.length ? "More odds" : "Odds"}</h3>
            {marks}
          </div>
          <OddsBars chances={chances.slice(docked.length)} />
        </section>
      )}
      {!dice.length && result && (
        <section class="card stack tight" aria-label="Result" aria-live="polite">
          {explained}
        </section>
      )}
    </Screen>
  );
}

/** The headlines, or where a procedure has none, every outcome. */
function chancesOf({ headlines, outcomes }: Odds, { outcome: shape }: Action): Chance[] {
  if (headlines.length || !shape) return headlines;
  const [only, another] = shape.fields;
  const label = (outcome: Values): string =>
    only?.choices && !another ? describe(only, outcome[only.name]) : describe(shape, outcome);
  const chances = outcomes.map(({ outcome, ...chance }) => ({ ...chance, label: label(outcome) }));
  return chances.sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
}
