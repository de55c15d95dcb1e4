import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { Die } from "../../components/Die";
import { guardErasure } from "../../components/doubleTap";
import { ask } from "../../components/sheets";
import type { Command } from "../../engine/types";
import { enterCommand } from "../actions/enterCommand";
import { held, log } from "../state/signals";
import { CorrectionPreview, openEntry } from "./Correction";
import { EntryList } from "./EntryList";

/** The referee's inbox: entries that are in the log but have had no effect. */
export function HeldEntries(): JSX.Element {
  const release = async (entry_id: string, action: string): Promise<void> => {
    const command = await ask<Command>(action, (answer) => (
      <CorrectionPreview label="Apply it" correction={{ type: "release", entry_id }} correct={answer} />
    ));
    if (command) await enterCommand(command);
  };
  const dismiss = (entry_id: string): void => {
    guardErasure(); // The next entry's Dismiss slides under the finger.
    void enterCommand({ type: "void", entry_id }, { quiet: true });
  };
  return (
    <>
      <h2>Held entries</h2>
      {!held.value.length && <p class="empty">Nothing is waiting for you.</p>}
      {held.value.map(({ entry_id, action, by, problem, command }) => {
        const [entry, first] = [entry_id, problem.entry_id].map((id) => log.value.find((each) => each.id === id));
        return (
          <section key={entry_id} class="card stack tight" aria-label={action}>
            <p class="row entry">
              <b class="grow">{action}</b>
              {Object.entries(command.dice ?? {}).map(([name, face]) => (
                <Die key={name} face={face} />
              ))}
            </p>
            <small>
              From {by.name}
              {entry && `, in turn ${entry.turn}`}
              {command.note && `: “${command.note}”`}
            </small>
            <p>{problem.detail}</p>
            {first && <EntryList entries={[first]} />}
            <div class="row">
              <Button class="grow" onClick={() => dismiss(entry_id)}>
                Dismiss
              </Button>
              <Button onClick={() => openEntry(entry_id)}>Open</Button>
              <Button class="grow" onClick={() => release(entry_id, action)}>
                Apply
              </Button>
            </div>
          </section>
        );
      })}
    </>
  );
}
