import type { JSX } from "preact";
import { toast } from "../../components/announce";
import { Button } from "../../components/controls";
import { download, FileButton, readJson } from "../../components/files";
import { ask } from "../../components/sheets";
import { explained } from "../../engine/problem";
import { WhatToTry } from "../../reach/WhatToTry";
import type { LinkState, Queued } from "../../sync/types";
import { keptOffline } from "../../updates";
import { commandPage } from "../state/names";
import { session } from "../state/session";
import { battle, linkState, outbox, provisional, record, rulebook, rulesetMissing } from "../state/signals";
import { Sharing } from "./Sharing";
import { TableTurn } from "./TableTurn";

const STATES: Record<LinkState, [mark: string, meaning: string]> = {
  local: ["This phone", "This battle lives on this phone alone."],
  connecting: ["Connecting", "Looking for the server."],
  live: ["Live", "In touch with the server."],
  offline: ["Offline", "Out of touch. Play on: what you enter is kept here, and is sent when the signal returns."],
  unseated: ["No seat", "Your seat was closed. What you enter is kept here until you join again."],
};

export function rulesetMissingText(): string {
  return `The server no longer has ${rulebook.value.title}. What you enter is kept, and sent once the host installs it again.`;
}

/** The one quiet mark of how the phone stands with the server. */
export function LinkMark(): JSX.Element {
  const unsent = outbox.value.filter(({ problem }) => !problem).length;
  return (
    <Button class={`plain link-mark ${linkState.value}`} onClick={openConnection}>
      {unsent ? `${unsent} unsent` : STATES[linkState.value][0]}
    </Button>
  );
}

export function openConnection(): void {
  void ask("Connection", () => <Connection />);
}

function Connection(): JSX.Element {
  const refused = outbox.value.filter(({ problem }) => problem);
  const unsent = outbox.value.filter(({ problem }) => !problem);
  const { remote } = record.value;
  return (
    <>
      <p>{rulesetMissing.value ? rulesetMissingText() : STATES[linkState.value][1]}</p>
      {!keptOffline.value && (
        <p class="notice">
          {isSecureContext ? "The app is not kept on this phone yet" : "This address is plain HTTP"}, so do not reload
          or close the page while you have no signal: it will not open until the signal is back. Nothing that you
          entered is lost.
          {!isSecureContext && " The screen may also go to sleep."}
        </p>
      )}
      {provisional.value && (
        <p class="notice">
          The server has other rules than this phone, so results here are provisional.{" "}
          {!keptOffline.value && <Button onClick={() => location.reload()}>Update</Button>}
        </p>
      )}
      {!remote && <Sharing />}
      {linkState.value === "offline" && <TableTurn />}
      <Rows title="Not accepted" rows={refused} />
      {refused.length > 1 && <Button onClick={() => sendAgain(refused)}>Send all again</Button>}
      <Rows title="Unsent" rows={unsent} />
      {remote && linkState.value === "offline" && !rulesetMissing.value && <WhatToTry />}
      {remote && (
        <details>
          <summary>If the server’s address has changed</summary>
          <div class="stack tight">
            <p>Save what is unsent to a file. Join at the new address, and load the file there.</p>
            <Button disabled={!outbox.value.length} onClick={saveUnsent}>
              Save unsent entries
            </Button>
            <FileButton onFile={loadUnsent}>Load unsent entries</FileButton>
          </div>
        </details>
      )}
    </>
  );
}

function Rows({ title, rows }: { title: string; rows: Queued[] }): JSX.Element | null {
  if (!rows.length) return null;
  return (
    <section class="stack tight" aria-label={title}>
      <h3>{title}</h3>
      <ul class="card list">
        {rows.map((row) => (
          <li key={row.command.id} class="stack tight">
            <p>
              {row.shown?.action ?? commandPage(row.command.type)?.title}. <b>{row.shown?.summary}</b>
              <small>{row.problem && explained(row.problem)}</small>
            </p>
            {row.problem && (
              <div class="pair">
                <Button onClick={() => session().replica.discard(row)}>Discard</Button>
                <Button onClick={() => sendAgain([row])}>Send again</Button>
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

async function sendAgain(rows: Omit<Queued, "battle">[]): Promise<void> {
  const { replica, link } = session();
  await replica.requeue(rows);
  void link.drain();
}

function saveUnsent(): void {
  const unsent = outbox.value.map(({ command }) => ({ command }));
  const file = { trierarch: "unsent", format: 1, battle: record.value.remote?.id, unsent };
  download(`${battle.value.name}, unsent.json`, JSON.stringify(file));
}

async function loadUnsent(file: File): Promise<void> {
  const { trierarch, format, battle: id, unsent } = await readJson(file);
  const whole = (row: Partial<Queued> | null): boolean =>
    typeof row?.command?.id === "string" && typeof row.command.type === "string";
  if (trierarch !== "unsent" || typeof format !== "number" || !Array.isArray(unsent) || !unsent.every(whole))
    throw new Error("That is not a file of unsent entries.");
  if (format !== 1) throw new Error("That file is from a later Trierarch. Update the app.");
  if (id !== record.value.remote?.id) throw new Error("Those entries belong to another battle.");
  await sendAgain(unsent.map(({ command }) => ({ command, shown: null, problem: null })));
  toast(`${unsent.length} loaded. Any that the server has already count once.`);
}
