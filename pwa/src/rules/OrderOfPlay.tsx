import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Toggle } from "../components/controls";
import { Origin, RuleText } from "../components/Verdict";
import type { Figures } from "../diagrams/figures";
import type { Rule, Rulebook } from "../engine/types";
import { guideTo } from "../learn/guides";
import "./rules.css";

interface Chapter {
  title: string;
  about?: string;
  /** Its place in the turn, if it is a phase. */
  step?: number;
  rules: Rule[];
}

interface Props {
  rulebook: Rulebook;
  /** As this table plays them. */
  rules: Rule[];
  figures: Figures;
}

/** How you win, the set-up, each phase, and then whatever is in none of those, so that no rule is left out. */
export function chaptersOf({ id: ruleset, aim, phases = [], chapters = {} }: Rulebook, rules: Rule[]): Chapter[] {
  const under = (id: string): Rule[] =>
    (chapters[id] ?? []).flatMap((each) => rules.filter((rule) => rule.id === each));
  const filed: Chapter[] = [
    { title: "How you win", about: aim, rules: under("winning") },
    { title: "Before you start", rules: under("set-up") },
    ...phases.map(({ id, title, about }, place) => ({ title, about, step: place + 1, rules: under(id) })),
  ];
  const rest = rules.filter((rule) => !filed.some((chapter) => chapter.rules.includes(rule)));
  const isOwn = ({ id }: Rule): boolean => id.startsWith(`${ruleset}.`);
  return [
    ...filed,
    { title: Object.keys(chapters).length ? "At any time" : "The rules", rules: rest.filter(isOwn) },
    { title: "In every battle", rules: rest.filter((rule) => !isOwn(rule)) },
  ].filter(({ about, step, rules }) => about || step || rules.length);
}

/** A rule under its diagram. Without `origins` it still says if it is a stand-in or a house rule. */
export function Illustrated(props: { ruleset: string; rule: Rule; figures: Figures; origins?: boolean }): JSX.Element {
  const { ruleset, rule, figures, origins } = props;
  const Picture = guideTo(ruleset)?.diagrams[rule.id];
  return (
    <li class="stack tight">
      {Picture && <Picture figures={figures} />}
      {origins ? (
        <RuleText rule={rule} />
      ) : (
        <p>
          <b>{rule.title}.</b> {rule.text}{" "}
          {["stand-in", "house"].includes(rule.origin) && <Origin origin={rule.origin} />}
        </p>
      )}
    </li>
  );
}

export function ChapterHead({ title, about, step }: Chapter): JSX.Element {
  return (
    <span class="chapter-head">
      {step && <span class="step">{step}</span>}
      <span class="grow">
        <b class="serif">{title}</b> {about && <small>{about}</small>}
      </span>
    </span>
  );
}

/** One line for each chapter, which opens into its rules. Those with a diagram have it in view. */
export function OrderOfPlay({ rulebook, rules, figures }: Props): JSX.Element {
  const [origins, setOrigins] = useState(false);
  const diagrams = guideTo(rulebook.id)?.diagrams ?? {};
  return (
    <>
      <Toggle label="Show origins and reasons" value={origins} onChange={setOrigins} />
      <div class="card list chapters">
        {chaptersOf(rulebook, rules).map((chapter) =>
          chapter.rules.length ? (
            <details key={chapter.title} open={chapter.title === "The rules"}>
              <summary>
                <ChapterHead {...chapter} />
                <span class="thumbnails" aria-hidden="true">
                  {chapter.rules.map(({ id }) => {
                    const Picture = diagrams[id];
                    return Picture && <Picture key={id} figures={figures} />;
                  })}
                </span>
              </summary>
              <ul class="stack">
                {chapter.rules.map((rule) => (
                  <Illustrated key={rule.id} ruleset={rulebook.id} {...{ rule, figures, origins }} />
                ))}
              </ul>
            </details>
          ) : (
            <ChapterHead key={chapter.title} {...chapter} />
          ),
        )}
      </div>
    </>
  );
}
