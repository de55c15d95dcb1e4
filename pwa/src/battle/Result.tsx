import type { JSX } from "preact";
import { Button } from "../components/controls";
import { askPips, type Pips } from "../components/movingDice";
import { Steps, Verdict } from "../components/Verdict";
import type { Command, Entry } from "../engine/types";
import { isCorrection, isLive, standings } from "../sync/view";
import { act, preview, resultIds, undo } from "./act";
import { Consequences } from "./Correction";
import { EntryList } from "./Log";
import { commandPage, owedByMe } from "./names";
import { settle } from "./Owed";
import { entries, owed, provisional, rulebook, seat, ui } from "./store";

/** What was just entered, as it stands now. It blocks nothing: the next tap on a ship replaces it. */
export function Result(): JSX.Element | null {
  const ids = resultIds.value;
  const shown: Entry[] = [];
  for (const entry of ids.length ? standings(entries.value) : []) {
    if (ids.includes(entry.id) && shown.push(entry) === ids.length) break;
  }
  const [last] = shown;
  if (!last) return null;
  const touched = shown.flatMap(({ changes }) => changes.ships.map(({ id }) => id));
  const next = owed.value.filter((item) => item.command && touched.includes(item.ship as string) && owedByMe(item));
  return (
    <section key={ids[0]} class="result stack tight" aria-label="Result">
      {shown.length > 1 ? <EntryList entries={[...shown].reverse()} /> : <EntryBody entry={last} />}
      {provisional.value && <p class="notice">Provisional: the server has other rules than this phone.</p>}
      <footer class="stack tight">
        {shown.length === 1 && <MoveDice entry={last} />}
        {next.slice(0, 2).map(({ text, command }) => (
          <Button key={text} class="primary" icon="dice" onClick={() => settle(command as Command)}>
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

/** Moving dice once they are seen amends the entry, so they stay as they were rolled. */
export function MoveDice({ entry, onlyMySide }: { entry: Entry; onlyMySide?: boolean }): JSX.Element | null {
  const fields = commandPage(entry.command.type)?.inputs.fields ?? [];
  const field = fields.find(({ after_roll }) => after_roll);
  const movable = field && isLive(entry) ? (ui.value.movable?.(entry) ?? entry.rolls) : [];
  const rolls = movable.filter(({ side }) => !onlyMySide || side === seat.value.side);
  if (!field || !rolls.length) return null;
  const keys = Object.entries(entry.command).filter(
    ([key]) => key === "type" || fields.some(({ name }) => name === key),
  );
  const amend = (pips: Pips): Command => ({
    type: "amend",
    entry_id: entry.id,
    command: { ...Object.fromEntries(keys), [field.name]: pips },
  });
  const move = async (): Promise<void> => {
    const pips = await askPips(field.label, rolls, entry.command[field.name] as Pips, (tried) => preview(amend(tried)));
    if (pips && (await act(amend(pips), { quiet: true }))) resultIds.value = [entry.id];
  };
  return <Button onClick={move}>Use {field.label}</Button>;
}

export function EntryBody({ entry }: { entry: Entry }): JSX.Element {
  return (
    <>
      <Verdict result={entry} caption={entry.action} />
      {entry.problem && <p class="notice">{entry.problem.detail}</p>}
      {isCorrection(entry) && <Consequences entry={entry} />}
      <Steps steps={entry.steps} rulebook={rulebook.value} />
    </>
  );
}
