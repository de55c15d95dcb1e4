import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../components/controls";
import { Die } from "../../components/Die";
import { guardDoubleTap } from "../../components/doubleTap";
import { ask } from "../../components/sheets";
import type { Command, Entry, SeatOwed } from "../../engine/types";
import { latestRevisions } from "../../sync/view";
import { AfterChoices, hasChoices } from "../actions/AfterChoices";
import { resultIds } from "../actions/enterCommand";
import { enterOwed } from "../actions/enterOwed";
import { afterRollField, MoveDice } from "../actions/MoveDice";
import { undo } from "../actions/undo";
import { Chance } from "../odds/Chance";
import { runnable } from "../runs/offers";
import { run } from "../runs/run";
import { useEntryOptions } from "../state/entryOptions";
import { commandPage, fitNames } from "../state/names";
import { isMineToRoll } from "../state/seat";
import { battle, entries, notices, owed, provisional, seat } from "../state/signals";
import { captionOf, EntryBody } from "./EntryBody";
import { EntryList } from "./EntryList";
import "./result.css";

const DICE_ON_THE_LINE = 4;

function closeOnEscape(): () => void {
  const pressed = ({ key }: KeyboardEvent): void => {
    if (key === "Escape" && resultIds.value.length && !document.querySelector("dialog")) resultIds.value = [];
  };
  addEventListener("keydown", pressed);
  return () => removeEventListener("keydown", pressed);
}

/** These entries as they stand now, oldest first. */
function standing(ids: string[]): Entry[] {
  const found: Entry[] = [];
  for (const entry of ids.length ? latestRevisions(entries.value) : []) {
    if (ids.includes(entry.id) && found.unshift(entry) === ids.length) break;
  }
  return found;
}

/** What this seat now has to roll for the ships that these entries changed. */
function followOns(shown: Entry[]): SeatOwed[] {
  const touched = shown.flatMap(({ changes }) => changes.ships.map(({ id }) => id));
  return owed.value.filter((item) => item.command && touched.includes(item.ship as string) && isMineToRoll(item));
}

/**
 * What was just entered, as it stands now, on a line that the next result replaces.
 * Under the fleet the line is always there, so that a result hides no ship. The desk has room for the working too.
 */
export function Result({ screen }: { screen: string }): JSX.Element | null {
  useEffect(closeOnEscape, []);
  // A notice about an entry says all that its result would.
  const shown = standing(resultIds.value.filter((id) => notices.value[0]?.id !== id));
  if (!shown.length) return screen === "fleet" ? <NoResult /> : null;
  if (screen !== "desk") return <Line shown={shown} />;
  return (
    <section class="result stack tight" aria-label="Result">
      <Working ids={resultIds.value} close={() => (resultIds.value = [])} />
    </section>
  );
}

function NoResult(): JSX.Element | null {
  if (seat.value.role === "spectator" || battle.value.ended) return null;
  if (run.value) return <p class="result-line muted">Each result will show here.</p>;
  if (!runnable.value.length) return <p class="result-line muted">Tap a ship to open her.</p>;
  return <p class="result-line muted">Choose an action, then a ship and her target. Or tap a ship to open her.</p>;
}

/** A verdict, with why it is held, or how many later ones it changes. */
function verdictOf({ summary, problem, revised = [] }: Entry): string {
  const later = revised.length > 1 ? `${revised.length} later results change.` : "A later result changes.";
  return [summary, problem?.detail, revised.length > 0 && later].filter(Boolean).join(" ");
}

/** Several entries in few words. Rolls for one action are counted: "2 × A miss. 1 × A hit." */
function digest(shown: Entry[]): string {
  if (shown.some(({ action }) => action !== shown[0]?.action)) {
    return shown.map((entry) => `${entry.action}: ${verdictOf(entry)}`).join(" · ");
  }
  const verdicts = shown.map(verdictOf);
  return [...new Set(verdicts)]
    .map((text) => `${verdicts.filter((each) => each === text).length} × ${text}`)
    .join(" · ");
}

function Line({ shown }: { shown: Entry[] }): JSX.Element {
  const [first, second] = shown as [Entry, Entry?];
  const all = shown.flatMap((entry) => entry.rolls);
  const rolls = second && all.length > DICE_ON_THE_LINE ? [] : all;
  const [next] = followOns(shown);
  const caption = [provisional.value && "Provisional", !second && captionOf(first)].filter(Boolean).join(": ");
  const open = (): unknown => ask("The working", (close) => <Working ids={shown.map(({ id }) => id)} close={close} />);
  return (
    <section class="result-line" aria-label="Result">
      <Button class="line" aria-haspopup="dialog" onClick={open}>
        <span class="grow">
          {caption && <small class="clipped">{fitNames(caption, 40)}</small>}{" "}
          <span class="verdict">{fitNames(second ? digest(shown) : verdictOf(first), 60)}</span>
        </span>
        <span key={first.id} class={rolls.length > 2 ? "dice many" : "dice"}>
          {rolls.slice(0, DICE_ON_THE_LINE).map((roll, at) => (
            <Die key={at} {...roll} />
          ))}
        </span>
      </Button>
      {!second && <Might entry={first} brief />}
      {next && (
        <Button class="primary" onClick={() => enterOwed(next.command as Command)}>
          <span class="unseen">{next.text}</span>
          <span>
            {commandPage(next.command?.type ?? "")?.title} <Chance command={next.command as Command} />
          </span>
        </Button>
      )}
    </section>
  );
}

function Might({ entry, brief }: { entry: Entry; brief?: boolean }): JSX.Element {
  const options = useEntryOptions(afterRollField(entry) || hasChoices(entry) ? entry : undefined);
  return (
    <>
      <MoveDice entry={entry} options={options} />
      <AfterChoices entry={entry} options={options} brief={brief} />
    </>
  );
}

/** The dice by name, the sum, and all that may follow. */
function Working({ ids, close }: { ids: string[]; close: () => void }): JSX.Element {
  const shown = standing(ids);
  const [only] = shown.length === 1 ? shown : [];
  const closing = (act: () => unknown) => (): void => {
    close();
    act();
  };
  return (
    <>
      {only ? <EntryBody entry={only} /> : <EntryList entries={shown} />}
      {provisional.value && <p class="notice">Provisional: the server has other rules than this phone.</p>}
      <footer class="stack tight" onClickCapture={() => guardDoubleTap()}>
        {only && <Might entry={only} />}
        {followOns(shown)
          .slice(0, 2)
          .map(({ text, command }) => (
            <Button key={text} class="primary" icon="dice" onClick={closing(() => enterOwed(command as Command))}>
              <span>
                {text} <Chance command={command as Command} />
              </span>
            </Button>
          ))}
        <div class="row">
          <Button
            class="grow"
            icon="undo"
            onClick={closing(() => undo(shown.filter(({ status }) => status !== "voided").reverse()))}
          >
            Undo
          </Button>
          <Button class="grow" icon="check" onClick={() => close()}>
            Done
          </Button>
        </div>
      </footer>
    </>
  );
}
