/** This phone's own storage and the server that the page came from. */

import { signal } from "@preact/signals";
import { route } from "./router";
import { Api } from "./sync/api";
import { Storage } from "./sync/storage";

export const api = new Api("api/v1/");
export const storage = new Storage();

/** Whether the database is out of reach. Looking for closed battles to drain keeps trying it. */
export const storageLost = signal(false);
storage.onChange = () => (storageLost.value = storage.isLost);

/** Call `wake` whenever the phone may have come back into touch. */
export function onWaking(wake: () => void): void {
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  document.addEventListener("resume", wake);
  document.addEventListener("visibilitychange", wake);
}

/** Goes up whenever what is stored about the closed battles may have changed. */
export const closedBattlesVersion = signal(0);

/** Keep sending the commands of battles that the player has left. The open battle sends its own. */
export function drainClosedBattles(): void {
  let [busy, askedAgain] = [false, false];
  const drain = async (): Promise<void> => {
    const waiting = (await storage.outbox()).filter(({ problem }) => !problem).map(({ battle }) => battle);
    const closed = new Set(waiting.filter((key) => key !== route.peek().path[1]));
    if (!closed.size) return;
    const { drainOnce } = await import("./sync/link");
    // One battle that cannot be opened must not hold up the others.
    for (const key of closed) await drainOnce(storage, api, key).catch(() => {});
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
