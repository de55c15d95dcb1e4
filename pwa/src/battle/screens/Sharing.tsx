import type { JSX } from "preact";
import { toast } from "../../components/announce";
import { Button } from "../../components/controls";
import { download } from "../../components/files";
import { attempt } from "../../components/sheets";
import { WhatToTry } from "../../reach/WhatToTry";
import { creationHeaders } from "../../setup/start";
import { randomId } from "../../sync/random";
import { session } from "../state/session";
import { battle, linkState, record } from "../state/signals";

/** Save the battle as the screen has it, with whatever is still unsent, as one file. */
export async function saveBattle(): Promise<void> {
  const { replica, link } = session();
  const file = await attempt("The battle was not saved", async () => {
    if (linkState.value === "live") await link.drain();
    const isLevel = linkState.value === "live" && !replica.unsent.length && battle.value.turn === replica.loggedTurn;
    return isLevel ? link.call("/export", { timeoutMs: 120_000 }) : replica.export();
  });
  if (!file) return;
  download(`${battle.value.name}.json`, JSON.stringify(file));
  const refused = replica.outbox.length - replica.unsent.length;
  if (refused) toast(`The copy leaves out ${refused} that the server did not accept.`);
  else if (replica.unsent.length) toast(`The copy includes your ${replica.unsent.length} unsent.`);
}

function share(): Promise<unknown> {
  const { replica, link } = session();
  return attempt("The battle was not shared", async () => {
    const headers = await creationHeaders();
    if (!headers) return;
    link.uploadHeaders = headers;
    link.shareProblem = null;
    await replica.update({ uploadKey: randomId(32), sideUndecided: true });
    link.wake();
  });
}

/** For a battle that lives on this phone alone. */
export function Sharing(): JSX.Element {
  const { shareProblem } = session().link;
  if (record.value.uploadKey) {
    return (
      <>
        <p>The battle is on its way to the server. Play on meanwhile.</p>
        {linkState.value === "offline" && <WhatToTry />}
      </>
    );
  }
  return (
    <>
      {shareProblem && <p class="notice">The server did not take the battle. {shareProblem.detail}</p>}
      <p class="muted">
        A browser may clear what it keeps. Save a copy, or put the battle on the server, where others can join it.
      </p>
      <Button icon="file" onClick={saveBattle}>
        Save a copy
      </Button>
      <Button class="primary" icon="people" onClick={share}>
        Share this battle
      </Button>
    </>
  );
}
