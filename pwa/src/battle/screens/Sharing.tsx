import type { JSX } from "preact";
import { Button } from "../../components/controls";
import { download } from "../../components/files";
import { attempt } from "../../components/sheets";
import { creationHeaders } from "../../setup/start";
import { randomId } from "../../sync/random";
import { session } from "../state/session";
import { battle, linkState, record } from "../state/signals";

/** Save the whole battle as one file. With no server in reach, that is as far as it has been confirmed. */
export async function saveBattle(): Promise<void> {
  const { replica, link } = session();
  const file = await attempt("The battle was not saved", async () => {
    if (linkState.value !== "live") return replica.export();
    await link.drain();
    return link.call("/export", { timeoutMs: 120_000 });
  });
  if (file) download(`${battle.value.name}.json`, JSON.stringify(file));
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
  if (record.value.uploadKey) return <p>The battle is on its way to the server. Play on meanwhile.</p>;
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
