/** Rule sets that the server has and the build lacks. A bundle that has reached the phone is kept for good. */

import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { api } from "../phone";
import { unreachable } from "../sync/api";
import { ENGINE, served } from "./catalogue";
import { CannotRun } from "./door";
import { isProblem } from "./problem";
import { EngineFault, Thread } from "./thread";
import type { Bundle, Rulebook } from "./types";

interface Kept extends Bundle {
  /** As the server lists it. */
  version: string | null;
}

/** By id, the newest that the phone has. It is in memory too, for when storage is blocked or full. */
export const newest = signal<ReadonlyMap<string, Kept>>(new Map());

/** Versions that were tried and would not load. */
const broken = new Set<string>();

/** The phone's own copy if it has one. A rule set that is not a plug-in has only its page. */
export async function plugIn(id: string): Promise<Bundle> {
  const found = await kept(id);
  if (found) return found;
  const fetched = await download(id, null).catch((error) =>
    isProblem(error, "not-found") ? null : Promise.reject(error),
  );
  return fetched ? keep(fetched) : { module: "", attribute: "", files: {}, page: await pageOnly(id) };
}

/** Fetch each plug-in that the phone lacks, or has in another version than the server's. */
export async function keepPlugIns(): Promise<void> {
  for (const { id, bundle: version } of served.peek()) {
    if (!version || broken.has(version)) continue;
    // One that cannot be had must not hold up the others.
    await update(id, version).catch(() => {});
    const readyMade = (await kept(id))?.page.ready_made?.name;
    served.value = served.peek().map((each) => (each.id === id ? { ...each, readyMade } : each));
  }
}

async function update(id: string, version: string): Promise<void> {
  const old = await kept(id);
  if (old?.version === version) return;
  const next = await download(id, version);
  const works = async (): Promise<boolean> => next.page.engine.startsWith(ENGINE) && loads(next);
  // Battles here depend on an old one that loads. One that does not gives only forms, and those should be the server's.
  if (!old || (await works()) || !(await loads(old))) await keep(next);
  else broken.add(version);
}

async function loads(bundle: Bundle): Promise<boolean> {
  const trial = new Thread();
  try {
    await trial.send(bundle);
    return true;
  } catch (error) {
    if (error instanceof EngineFault) return false;
    throw error;
  } finally {
    trial.stop();
  }
}

async function download(id: string, version: string | null): Promise<Kept> {
  const response = await api.open(`rulesets/${encodeURIComponent(id)}/bundle${version ? `?version=${version}` : ""}`);
  const tagged = response.headers.get("ETag")?.match(/\w{16}/)?.[0];
  return { ...(await response.json().catch(unreachable)), version: tagged ?? version };
}

function pageOnly(id: string): Promise<Rulebook> {
  return api.json<Rulebook>(`rulesets/${encodeURIComponent(id)}`).catch((error) => {
    if (!isProblem(error, "not-found")) throw error;
    throw new CannotRun(
      `The rule set “${id}” is not installed on the server, and is not on this phone. Ask the host to install it. Nothing is lost meanwhile.`,
    );
  });
}

async function kept(id: string): Promise<Kept | undefined> {
  const stored = newest.peek().get(id) ?? (await withShelf<Kept>((shelf) => shelf.get("bundles", id)));
  // A newer one may have come during that read.
  if (stored && !newest.peek().has(id)) newest.value = new Map(newest.peek()).set(id, stored);
  return newest.peek().get(id);
}

async function keep(bundle: Kept): Promise<Kept> {
  await withShelf((shelf) => shelf.put("bundles", bundle, bundle.page.id));
  newest.value = new Map(newest.peek()).set(bundle.page.id, bundle);
  return bundle;
}

/** A database of its own leaves the battles' as every release expects it. It is opened anew each time, so never lost. */
async function withShelf<T>(use: (shelf: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    const shelf = await openDB("trierarch-rulesets", 1, { upgrade: (made) => void made.createObjectStore("bundles") });
    return await use(shelf).finally(() => shelf.close());
  } catch {
    return undefined;
  }
}
