/** This phone's own storage and the server that the page came from. */

import { signal } from "@preact/signals";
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
