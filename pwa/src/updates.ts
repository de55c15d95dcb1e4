import { signal } from "@preact/signals";

/** Set when a newer build is ready: calling it switches to that build. The app never reloads by itself. */
export const update = signal<(() => void) | null>(null);

/** Whether the app will start with no network. Browsers allow that only on HTTPS and localhost. */
export const keptOffline = signal(false);

let registration: ServiceWorkerRegistration | undefined;

export function lookForUpdate(): void {
  registration?.update().catch(() => {});
}

export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registered = await workers?.register("sw.js").catch(() => undefined);
  if (!registered) return;
  registration = registered;
  let asked = false;
  let controlled = Boolean(workers.controller);
  const offer = (): void => {
    if (!registered.waiting || !registered.active) return;
    update.value = () => {
      asked = true;
      registered.waiting?.postMessage("take over");
    };
  };
  const watch = (): void => registered.installing?.addEventListener("statechange", offer);
  registered.addEventListener("updatefound", watch);
  watch();
  offer();
  workers.addEventListener("controllerchange", () => {
    if (asked) location.reload();
    // Another tab took the update, and this one's files have gone from the cache.
    else if (controlled) update.value = () => location.reload();
    controlled = true;
  });
  document.addEventListener("visibilitychange", lookForUpdate);
  await workers.ready;
  keptOffline.value = true;
}
