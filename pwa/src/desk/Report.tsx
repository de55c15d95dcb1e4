import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { openEntry } from "../battle/Correction";
import { shipName, sideIndex, sideName, sides, squadronName } from "../battle/names";
import { SideMark } from "../battle/ShipTile";
import { battle, entries, rulebook, session, ships } from "../battle/store";
import { Button } from "../components/controls";
import { download } from "../components/files";
import { useLoaded } from "../components/Screen";
import { inWords } from "../engine/shapes";
import { DiceChart, StrengthChart } from "./charts";
import { kindOf, signed, stateOf, Tracks } from "./ShipLine";
import type { Citation, Findings, Fleets } from "./study";

/** The page as it is drawn, with its styles and without its controls. Serialising keeps players' text as text. */
function save(article: HTMLElement): void {
  const page = document.implementation.createHTMLDocument(battle.value.name);
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map(({ cssText }) => cssText));
  page.body.appendChild(page.createElement("main")).append(article.cloneNode(true));
  for (const control of page.querySelectorAll(".no-print")) control.remove();
  for (const button of page.querySelectorAll("button")) button.replaceWith(...button.childNodes);
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  const html = `<!doctype html><html lang="en">${head}${page.head.innerHTML}<style>${rules.join("")}</style>${page.body.outerHTML}`;
  download(`${battle.value.name} report.html`, html, "text/html");
}

export function Report(): JSX.Element | null {
  const article = useRef<HTMLElement>(null);
  const { value: found, error } = useLoaded(() => session().replica.study<Findings>("report"), [entries.value]);
  if (!found) return error ? <p class="notice">{error.message}</p> : null;
  const { name, turn, ended, squadrons } = battle.value;
  const [first = 0, second = 0] = sides.value.map(({ id }) => found.score.sides[id]);
  const leader = sides.value[+(second > first)]?.name;
  const result = first === second ? (ended ? "A draw" : "Level so far") : `${leader} ${ended ? "wins" : "leads"}`;
  return (
    <article ref={article} class="report stack">
      <div class="pair no-print">
        <Button onClick={() => print()}>Print</Button>
        <Button onClick={() => save(article.current as HTMLElement)}>Save as one file</Button>
      </div>
      <header>
        <p class="muted">
          {name} · {rulebook.value.title} · {ended ? "ended in" : "at"} turn {turn}
        </p>
        <h2 class="verdict">{result}</h2>
      </header>
      <div class="pair">
        {sides.value.map(({ id }) => {
          const last = found.turns.at(-1)?.sides[id];
          const fates = (["afloat", "sunk", "captured", "withdrawn"] as const).filter((fate) => last?.[fate]);
          return (
            <p key={id} class="card score">
              <SideMark side={id} /> {sideName(id)} <b>{signed(last?.score)}</b>
              <small>{fates.map((fate) => `${last?.[fate]} ${fate}`).join(", ")}</small>
            </p>
          );
        })}
      </div>
      <h2>Ships afloat, by turn</h2>
      <StrengthChart turns={found.turns} />
      <h2>The score</h2>
      {sides.value.flatMap(({ id: side }) =>
        [...squadrons.filter((each) => each.side === side).map(({ id }) => id), null].map((id) => (
          <Points
            key={id ?? side}
            title={id ? squadronName(id) : `${sideName(side)}, no one squadron`}
            side={side}
            items={found.points.filter((item) => item.side === side && item.squadron === id)}
            always={Boolean(id)}
          />
        )),
      )}
      <h2>How the dice ran</h2>
      <div class="pair">
        {sides.value.map(({ id }) => (
          <DiceChart key={id} side={id} faces={found.dice[id] as number[]} />
        ))}
      </div>
      <Fates fates={found.fates} />
    </article>
  );
}

function Cited({ entry }: { entry: Citation }): JSX.Element {
  return (
    <Button class="line entry" onClick={() => openEntry(entry.id)}>
      <small>
        Turn {entry.turn}, entry {entry.seq}: {entry.action}. {entry.summary}
      </small>
    </Button>
  );
}

function Points({
  title,
  side,
  items,
  always,
}: {
  title: string;
  side: string;
  items: Findings["points"];
  always: boolean;
}): JSX.Element | null {
  if (!items.length && !always) return null;
  return (
    <table class={`sheet points side-${sideIndex(side)}`}>
      <thead>
        <tr>
          <th>{title}</th>
          <th>{signed(items.reduce((sum, { points }) => sum + points, 0))}</th>
        </tr>
      </thead>
      <tbody>
        {items.map(({ ship, text, points, entry }) => (
          <tr key={ship + points}>
            <td>
              {text}
              {entry && <Cited entry={entry} />}
            </td>
            <td>{signed(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every ship, as it stood at the end of the turn on the slider. */
function Fates({ fates }: Pick<Findings, "fates">): JSX.Element {
  const last = battle.value.turn;
  const [chosen, choose] = useState<number | null>(null);
  const turn = Math.min(chosen ?? last, last);
  const { value: then } = useLoaded(
    () => session().replica.study<Fleets>("as-it-stood", { turn }),
    [turn, entries.value],
  );
  const when = turn === last ? "Each ship’s fate" : turn ? `The fleets after turn ${turn}` : "The fleets at the start";
  return (
    <>
      <div class="slider">
        <h2>{when}</h2>
        <input
          class="no-print"
          type="range"
          aria-label="Turn"
          aria-valuetext={when}
          min={0}
          max={last}
          value={turn}
          onInput={(event) => choose(event.currentTarget.valueAsNumber)}
        />
      </div>
      {battle.value.squadrons.map(({ id, side }) => (
        <table key={id} class={`sheet fates side-${sideIndex(side)}`}>
          <thead>
            <tr>
              <th colSpan={3}>{squadronName(id)}</th>
            </tr>
          </thead>
          <tbody>
            {(then?.ships ?? ships.value)
              .filter(({ squadron }) => squadron === id)
              .map((ship) => {
                const entry = fates
                  .find((fate) => fate.ship === ship.id)
                  ?.entries.findLast((each) => each.turn <= turn);
                return (
                  <tr key={ship.id} class={ship.status}>
                    <td>
                      <b>{shipName(ship.id)}</b> {ship.name}
                      <small>{kindOf(ship)}</small>
                    </td>
                    <td>
                      <Tracks ship={ship} />
                    </td>
                    <td>
                      {stateOf(ship, then?.cards[ship.id]) || inWords(ship.status)}
                      {entry && <Cited entry={entry} />}
                    </td>
                  </tr>
                );
              })}
          </tbody>
        </table>
      ))}
    </>
  );
}
