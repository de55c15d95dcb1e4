import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../components/controls";
import { guardDoubleTap } from "../../components/doubleTap";
import type { Command, Entry } from "../../engine/types";
import { latestRevisions } from "../../sync/view";
import { resultIds } from "../actions/enterCommand";
import { enterOwed } from "../actions/enterOwed";
import { afterRollField, MoveDice } from "../actions/MoveDice";
import { undo } from "../actions/undo";
import { useEntryOptions } from "../state/entryOptions";
import { isMineToRoll } from "../state/seat";
import { entries, owed, provisional } from "../state/signals";
import { EntryBody } from "./EntryBody";
import { EntryList } from "./EntryList";

function closeOnEscape(): () => void {
  const pressed = ({ key }: KeyboardEvent): void => {
    if (key === "Escape" && resultIds.value.length && !document.querySelector("dialog")) resultIds.value = [];
  };
  addEventListener("keydown", pressed);
  return () => removeEventListener("keydown", pressed);
}

/** What was just entered, as it stands now. It blocks nothing: the next tap on a ship replaces it. */
export function Result(): JSX.Element | null {
  const ids = resultIds.value;
  const shown: Entry[] = [];
  for (const entry of ids.length ? latestRevisions(entries.value) : []) {
    if (ids.includes(entry.id) && shown.push(entry) === ids.length) break;
  }
  const [last] = shown;
  const options = useEntryOptions(last && shown.length === 1 && afterRollField(last) ? last : undefined);
  useEffect(closeOnEscape, []);
  if (!last) return null;
  const touched = shown.flatMap(({ changes }) => changes.ships.map(({ id }) => id));
  const next = owed.value.filter((item) => item.command && touched.includes(item.ship as string) && isMineToRoll(item));
  return (
    <section key={ids[0]} class="result stack tight" aria-label="Result">
      {shown.length > 1 ? <EntryList entries={[...shown].reverse()} /> : <EntryBody entry={last} />}
      {provisional.value && <p class="notice">Provisional: the server has other rules than this phone.</p>}
      <footer class="stack tight" onClickCapture={() => guardDoubleTap()}>
        <MoveDice entry={last} options={options} />
        {next.slice(0, 2).map(({ text, command }) => (
          <Button key={text} class="primary" icon="dice" onClick={() => enterOwed(command as Command)}>
            {text}
          </Button>
        ))}
        <div class="row">
          <Button class="grow" icon="undo" onClick={() => undo(shown.filter(({ status }) => status !== "voided"))}>
            Undo
          </Button>
          <Button class="grow" icon="check" onClick={() => (resultIds.value = [])}>
            Done
          </Button>
        </div>
      </footer>
    </section>
  );
}
