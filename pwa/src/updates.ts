import { signal } from "@preact/signals";

/** Set when a newer build is ready: calling it switches to that build. The app never reloads by itself. */
export const update = signal<(() => void) | null>(null);

/** Whether the app will start with no network. Browsers allow that only on HTTPS and localhost. */
export const keptOffline = signal(false);

let registration: ServiceWorkerRegistration | undefined;

export function lookForUpdate(): void {
  registration?.update().catch(() => {});
}

const RETRY_MS = 10_000;

/** A browser forgets a first installation that lost its signal, so it is tried until the whole app is kept. */
async function install(workers: ServiceWorkerContainer): Promise<ServiceWorkerRegistration | undefined> {
  for (;;) {
    try {
      const registered = await workers.register("sw.js");
      const { active, installing } = registered;
      if (!active && installing) await new Promise((settled) => installing.addEventListener("statechange", settled));
      if (active || installing?.state !== "redundant") return registered;
    } catch (error) {
      // Anything but a failed fetch, such as a certificate that is not trusted, will not mend by itself.
      if (!(error instanceof TypeError)) return undefined;
    }
    await new Promise((again) => setTimeout(again, RETRY_MS));
  }
}

export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers?.controller);
  const registered = workers && (await install(workers));
  if (!registered) return;
  registration = registered;
  let asked = false;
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
