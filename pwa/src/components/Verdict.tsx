import type { JSX } from "preact";
import { engine } from "../engine/client";
import type { Resolution, Rule, Rulebook, Step, Values } from "../engine/types";
import { Rolls } from "./Die";
import { useLoaded } from "./Screen";

const ORIGINS: Record<string, [name: string, meaning: string]> = {
  printed: ["Printed", "The rules say so."],
  "base-game": ["Base game", "From the game that these rules build on."],
  ruling: ["Our ruling", "The rules can be read in more than one way, and this is our reading."],
  "stand-in": ["Stand-in", "The author’s number is lost. This one is ours, and is not play-tested."],
  house: ["House rule", "Changed at this table."],
};

export function Origin({ origin }: { origin: string }): JSX.Element {
  return <span class={`tag ${origin}`}>{ORIGINS[origin]?.[0] ?? origin}</span>;
}

/** The rules as a table with these house rules plays them. One that reads otherwise is marked as a house rule. */
export function useRules({ id: ruleset, rules }: Rulebook, settings: Values): Rule[] {
  const { value: texts } = useLoaded<Record<string, string>>(
    async () => (Object.keys(settings).length ? engine({ op: "rule-texts", ruleset, settings }) : {}),
    [ruleset, JSON.stringify(settings)],
  );
  return rules.map((rule) => {
    const text = texts?.[rule.id];
    return text ? { ...rule, text, origin: "house", reason: `Usually: ${rule.text}` } : rule;
  });
}

export function RuleText({ rule, origin = rule?.origin }: { rule?: Rule; origin?: string }): JSX.Element {
  return (
    <div class="stack tight">
      {rule && (
        <p>
          <b>{rule.title}.</b> {rule.text}
        </p>
      )}
      {origin && (
        <small>
          <Origin origin={origin} /> {(origin === rule?.origin && rule.reason) || ORIGINS[origin]?.[1]}
          {rule?.source && ` In the text: ${rule.source}`}
        </small>
      )}
    </div>
  );
}

/** The working. A step unfolds into its rule, and says at once if its number is not the author's. */
export function Steps(props: { steps: Step[]; rulebook: Rulebook; settings: Values }): JSX.Element | null {
  const { steps, rulebook, settings } = props;
  const rules = useRules(rulebook, settings);
  if (!steps.length) return null;
  return (
    <ol class="steps list">
      {steps.map(({ text, rule, origin }, line) => (
        <li key={line}>
          <details>
            <summary>
              {text}
              {["stand-in", "house"].includes(origin) && <Origin origin={origin} />}
            </summary>
            <RuleText rule={rules.find(({ id }) => id === rule)} origin={origin} />
          </details>
        </li>
      ))}
    </ol>
  );
}

/** The verdict in large words, then the dice. */
export function Verdict({ result, caption }: { result: Resolution; caption?: string }): JSX.Element {
  return (
    <>
      <div>
        {caption && <p class="muted">{caption}</p>}
        <p class="verdict serif">{result.summary}</p>
      </div>
      <Rolls rolls={result.rolls} />
    </>
  );
}
