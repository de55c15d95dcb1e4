import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Die } from "../components/Die";
import { Icon, type IconName } from "../components/Icon";
import { Screen } from "../components/Screen";
import { attempt } from "../components/sheets";
import { useRules } from "../components/Verdict";
import { type Figures, figuresAt } from "../diagrams/figures";
import { counting } from "../diagrams/geometry";
import { Diagram, Hull } from "../diagrams/parts";
import { thread } from "../engine/thread";
import type { Rule, Rulebook } from "../engine/types";
import { route } from "../router";
import { houseRules } from "../rules/houseRules";
import { ChapterHead, chaptersOf, Illustrated } from "../rules/OrderOfPlay";
import { startBattle } from "../setup/start";
import { firstGameOf, showCoach } from "./firstGame";
import type { Guide } from "./guide";
import { guideTo } from "./guides";

interface PageProps {
  rulebook: Rulebook;
  guide?: Guide;
  figures: Figures;
  rules: Rule[];
}

const PAGES: [path: string, title: string, Page: (props: PageProps) => JSX.Element][] = [
  ["", "What you need", Needs],
  ["winning", "How you win", Winning],
  ["turn", "The turn", Turn],
  ["start", "Set out the ships", Placing],
];

export function Lesson({ rulebook, page }: { rulebook: Rulebook; page: string }): JSX.Element {
  const { id } = rulebook;
  const guide = guideTo(id);
  const pages = PAGES.filter(([path]) => guide || path !== "winning" || rulebook.aim);
  const place = Math.max(
    0,
    pages.findIndex(([path]) => path === page),
  );
  const [, title, Page] = pages[place] as (typeof PAGES)[number];
  const [before, after] = [pages[place - 1], pages[place + 1]];
  const linkTo = (path: string): string => `#/learn/${id}${path && `/${path}`}`;
  const settings = houseRules(id);
  const rules = useRules(rulebook, settings);
  // The engine starts while they read.
  useEffect(() => void thread.start(), []);
  const dock = (
    <div class="pair">
      {after ? (
        <a class="button primary" href={linkTo(after[0])}>
          Next: {after[1].toLowerCase()}
        </a>
      ) : (
        <StartButton rulebook={rulebook} />
      )}
    </div>
  );
  return (
    <Screen
      title={title}
      subtitle={`${rulebook.title} · ${place + 1} of ${pages.length}`}
      back={before ? linkTo(before[0]) : "#/learn"}
      dock={dock}
    >
      <Page {...{ rulebook, guide, rules }} figures={figuresAt(rulebook, settings)} />
    </Screen>
  );
}

function StartButton({ rulebook }: { rulebook: Rulebook }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const setup = firstGameOf(rulebook);
  if (!setup) {
    return (
      <a class="button primary" href={`#/new/${rulebook.id}`}>
        Set up a battle
      </a>
    );
  }
  const start = async (): Promise<void> => {
    setBusy(true);
    await attempt("The game has not started", async () => {
      await startBattle(setup, false);
      showCoach(route.value.path[1] as string, true);
    });
    setBusy(false);
  };
  return (
    <Button class="primary" disabled={busy} onClick={start}>
      Start the coached game
    </Button>
  );
}

function Lines({ lines }: { lines: string[] }): JSX.Element {
  return (
    <ul class="card list">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function Elsewhere(props: { to: string; icon: IconName; title: string; about: string }): JSX.Element {
  return (
    <a class="button elsewhere" href={props.to}>
      <Icon name={props.icon} />
      <span class="grow">
        {props.title} <small>{props.about}</small>
      </span>
    </a>
  );
}

function Needs({ rulebook, guide, figures }: PageProps): JSX.Element {
  const things = guide ? [...guide.needs(figures), "Scraps of paper, as markers."] : [rulebook.about];
  return (
    <>
      {guide && (
        <Diagram height={130} says="Two ships for each side, a ruler, and this phone to roll the dice.">
          {counting(4).map((ship) => (
            <Hull
              key={ship}
              at={[36 + ship * 46, 48]}
              side={ship >> 1}
              length={66}
              rig={guide.rig}
              name={`${(ship % 2) + 1}`}
            />
          ))}
          <path
            class="span"
            d={`M20 98h170v18H20z${counting(10)
              .map((mark) => `M${20 + mark * 17} 98v7`)
              .join("")}`}
          />
          <rect class="arrow" x="232" y="14" width="60" height="102" rx="9" />
          <svg x="240" y="43" width="44" height="44" aria-hidden="true">
            <Die face={5} />
          </svg>
        </Diagram>
      )}
      <Lines
        lines={["Two players and this phone. It rolls the dice and keeps the score. You move the ships.", ...things]}
      />
      {firstGameOf(rulebook) && (
        <Elsewhere
          to={`#/learn/${rulebook.id}/print`}
          icon="log"
          title="No models? Print them"
          about="Paper ships, rulers and markers, true to scale"
        />
      )}
    </>
  );
}

function Winning({ rulebook, guide, figures, rules }: PageProps): JSX.Element {
  return (
    <>
      {guide && <guide.Scoring figures={figures} />}
      <p class="aim serif">{rulebook.aim}</p>
      {guide && (
        <p>Your first game ends when a side has no ship left. To stop sooner, tap More, then End the battle.</p>
      )}
      <ul class="card list">
        {rules
          .filter(({ id }) => guide?.winning.includes(id))
          .map((rule) => (
            <Illustrated
              key={rule.id}
              ruleset={rulebook.id}
              origins={rule.origin === "stand-in"}
              {...{ rule, figures }}
            />
          ))}
      </ul>
    </>
  );
}

/** The phases, each with those of its rules that have a diagram. A game with no phases has all its rules. */
function Turn({ rulebook, guide, figures, rules }: PageProps): JSX.Element {
  const chapters = chaptersOf(rulebook, rules);
  const shown = guide ? chapters.filter(({ step }) => step) : chapters.slice(0, -1);
  return (
    <>
      {guide && <p>There is nothing to memorise. In play, one button leads you through these steps.</p>}
      <ol class="card list">
        {shown.map((chapter) => (
          <li key={chapter.title} class="stack tight">
            <ChapterHead {...chapter} />
            <ul class="stack illustrated">
              {chapter.rules
                .filter(({ id }) => !guide || guide.diagrams[id])
                .map((rule) => (
                  <Illustrated key={rule.id} ruleset={rulebook.id} {...{ rule, figures }} />
                ))}
            </ul>
          </li>
        ))}
      </ol>
    </>
  );
}

function Placing({ rulebook, guide, figures }: PageProps): JSX.Element {
  return (
    <>
      {guide && <guide.Start figures={figures} />}
      <Lines lines={guide?.placing(figures) ?? ["Take a side each, and set your ships out facing each other."]} />
      <Elsewhere to={`#/rules/${rulebook.id}`} icon="book" title="All the rules" about="In play they are under More" />
    </>
  );
}
