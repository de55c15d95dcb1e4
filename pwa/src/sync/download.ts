/** Reading a battle and its log from the server. */

import type { Entry, Snapshot } from "../engine/types";
import { asStored } from "./view";

export type Get = <T>(path: string) => Promise<T>;

export async function fetchLog(get: Get, after: number): Promise<Entry[]> {
  let log: Entry[] = [];
  for (let more = true; more; ) {
    const page = await get<{ entries: Entry[]; more: boolean }>(`/log?after=${log.at(-1)?.seq ?? after}&limit=500`);
    log = log.concat(page.entries.map(asStored));
    more = page.more;
  }
  return log;
}
export async function fetchBattle(get: Get): Promise<{ snapshot: Snapshot; log: Entry[] }> {
  const snapshot = await get<Snapshot>("");
  return { snapshot, log: await fetchLog(get, 0) };
}
