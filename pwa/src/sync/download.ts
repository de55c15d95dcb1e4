/** Reading a battle and its log from the server. */

import type { Entry, Snapshot } from "../engine/types";
import { Unreachable } from "./api";
import { asStored } from "./view";

export type Get = <T>(path: string) => Promise<T>;

type Revisions = Required<Pick<Entry, "revisions" | "revised">>;

/** A large correction has many pages, so one that is lost must not mean starting them all again. */
const TRIES_FOR_A_PAGE = 4;

/** The entries past `after`. Those up to `had` are only to be compared with the phone's, and may not be whole. */
export async function fetchLog(get: Get, after: number, had = after): Promise<Entry[]> {
  let log: Entry[] = [];
  for (let more = true; more; ) {
    const from = log.at(-1)?.seq ?? after;
    const page = await get<{ entries: Entry[]; more: boolean }>(`/log?after=${from}&limit=500&revisions=paged`);
    log = log.concat(await madeWhole(get, page.entries.map(asStored), had));
    more = page.more;
  }
  return log;
}

/** The same entries, with the revisions that any past `had` was too large to be sent with. */
export async function madeWhole(get: Get, entries: Entry[], had: number): Promise<Entry[]> {
  const whole: Entry[] = [];
  for (const { revisions_left_out, ...entry } of entries) {
    whole.push(revisions_left_out && entry.seq > had ? { ...entry, ...(await fetchRevisions(get, entry.seq)) } : entry);
  }
  return whole;
}

async function fetchRevisions(get: Get, seq: number): Promise<Revisions> {
  const all: Revisions = { revised: [], revisions: [] };
  for (let more = true, failures = 0; more; ) {
    try {
      const after = all.revisions.at(-1)?.seq ?? 0;
      const page = await get<Revisions & { more: boolean }>(`/log/${seq}/revisions?after=${after}`);
      all.revised.push(...page.revised);
      all.revisions.push(...page.revisions);
      more = page.more;
      failures = 0;
    } catch (error) {
      if (!(error instanceof Unreachable) || ++failures === TRIES_FOR_A_PAGE) throw error;
    }
  }
  return all;
}

export async function fetchBattle(get: Get): Promise<{ snapshot: Snapshot; log: Entry[] }> {
  const snapshot = await get<Snapshot>("");
  return { snapshot, log: await fetchLog(get, 0) };
}
