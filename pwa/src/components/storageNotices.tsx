/** What to do when the browser withholds the app's storage. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { storageLost } from "../phone";
import { hasUnsaved, saveAgain } from "../remembered";
import { restart } from "../restart";
import { Button } from "./controls";
import { NoticeBar } from "./NoticeBar";
import { tell } from "./sheets";

const playingOn = signal(false);
storageLost.subscribe(() => (playingOn.value = false));

function RestartButton(): JSX.Element {
  const press = async (): Promise<void> => {
    if (await restart()) return;
    void tell(
      "Not restarted",
      "The app needs the server to start again. Keep it open, and try when you have a signal.",
    );
  };
  return <Button onClick={press}>Restart the app</Button>;
}

export function BattlesOutOfReach(): JSX.Element {
  const text = (
    <>
      The browser is not letting the app reach its battles. Restarting usually mends that, and loses nothing.
      <small>If not, leave private browsing, or allow this site to keep data. Quick rolls still work.</small>
    </>
  );
  return (
    <NoticeBar text={text}>
      <RestartButton />
    </NoticeBar>
  );
}

/** In an open battle, which needs to read nothing. */
export function PlayingWithoutStorage(): JSX.Element | null {
  if (!storageLost.value || playingOn.value) return null;
  return (
    <NoticeBar text="The browser has shut the app’s storage. What you enter is still kept, but restart before you leave this battle.">
      <RestartButton />
      <Button onClick={() => (playingOn.value = true)}>Play on</Button>
    </NoticeBar>
  );
}

export function NotRemembered(): JSX.Element | null {
  if (!hasUnsaved.value) return null;
  return (
    <NoticeBar text="The browser is not keeping your latest set-up, house rules or choices. They last while the app is open. Free some space, or allow this site to keep data.">
      <Button onClick={saveAgain}>Try again</Button>
    </NoticeBar>
  );
}
