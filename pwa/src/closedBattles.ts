import { signal } from "@preact/signals";
import { api, onWaking, storage } from "./phone";
import { route } from "./router";

/** Goes up whenever what is stored about the closed battles may have changed. */
export const closedBattlesVersion = signal(0);

/** Keep sending the commands of battles that the player has left. The open battle sends its own. */
export function drainClosedBattles(): void {
  let [busy, askedAgain] = [false, false];
  const drain = async (): Promise<void> => {
    const waiting = (await storage.outbox()).filter(({ problem }) => !problem).map(({ battle }) => battle);
    const closed = new Set(waiting.filter((key) => key !== route.peek().path[1]));
    if (!closed.size) return;
    const [{ drainOnce }, { rulebookIfAny }] = await Promise.all([import("./sync/link"), import("./engine/bundles")]);
    // One battle that cannot be opened must not hold up the others.
    for (const key of closed) await drainOnce(storage, api, key, rulebookIfAny).catch(() => {});
  };
  const tryNow = (): void => {
    askedAgain = busy;
    if (busy) return;
    busy = true;
    void drain()
      .catch(() => {})
      .then(() => {
        busy = false;
        closedBattlesVersion.value++;
        // The signal may have returned while that try was failing.
        if (askedAgain) tryNow();
      });
  };
  onWaking(tryNow);
  setInterval(tryNow, 10_000);
  route.subscribe(({ path }) => path[0] !== "battle" && tryNow());
}
