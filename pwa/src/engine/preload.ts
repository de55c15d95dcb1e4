/** Brings rules to the phone before they are needed. None of it fails: whatever is missed is fetched on use. */

import { learnRulesets, served } from "./catalogue";
import { thread } from "./thread";

let looking: Promise<void> | undefined;

/** Hear which rule sets the server has, and keep its plug-ins for use with no signal. */
export function lookForRulesets(): void {
  const look = async (): Promise<void> => {
    await learnRulesets();
    if (served.peek().some(({ bundle }) => bundle)) await (await import("./plugIns")).keepPlugIns();
  };
  looking ??= look()
    .catch(() => {})
    .finally(() => (looking = undefined));
}

/** With no service worker to keep the app, the rest of it is fetched now, while there is a signal. */
export function fetchEverything(): void {
  thread.start();
  import("./bundles").then(({ fetchBuiltIn }) => fetchBuiltIn()).catch(() => {});
}
