import type { Entry, Revision } from "../engine/types";
import type { BattleRecord, Notice, Queued } from "./types";
import { consequencesChanged, verdictChanged } from "./verdicts";
import { isCorrection, revisionsById } from "./view";

/**
 * What the player must be told when the entries of `log` past `known` arrive and `settled` commands leave the outbox:
 * wherever the battle now differs from a verdict that they were shown, a model may have been lifted in error.
 */
export function noticesFor(
  { key: battle, seat }: BattleRecord,
  settled: Queued[],
  log: Entry[],
  known: number,
  find: (id: string) => Entry | undefined,
): Notice[] {
  const notices = new Map<string, Notice>();
  const notify = (id: string, kind: Notice["kind"], shown: Revision | null): unknown =>
    notices.has(id) || notices.set(id, { battle, id, kind, was: shown?.summary ?? "", action: shown?.action });
  for (const { command, shown } of settled) {
    const logged = find(command.id) as Entry;
    const { id, status, problem } = logged;
    if (status === "held") {
      if (shown?.status !== "held") notify(id, problem?.code === "already-acted" ? "twice" : "held", shown);
    } else if (!shown || verdictChanged(shown, logged) || consequencesChanged(shown, logged)) {
      notify(id, "changed", shown);
    }
  }
  for (const correction of log.slice(known)) {
    if (correction.by.seat === seat.id || !correction.revisions) continue;
    const own = new Set(correction.revisions.filter(({ by }) => by.seat === seat.id).map(({ id }) => id));
    if (!own.size) continue;
    // Of a chain of corrections, the player hears of the action at its root, or else of their own last link.
    const corrected = chainOf(correction, find).findLast((id) => own.has(id));
    const upset = (correction.revised ?? []).filter(({ id, verdict_changed }) => verdict_changed && own.has(id));
    const before = revisionsById(log.slice(0, correction.seq - 1));
    for (const id of [corrected ?? [], upset.map(({ id }) => id)].flat()) {
      notify(id, "changed", before.get(id) ?? (find(id) as Entry));
    }
  }
  return [...notices.values()];
}

/** The ids of what a correction corrects, what that corrects, and so on. */
function chainOf(correction: Entry, find: (id: string) => Entry | undefined): string[] {
  const next = isCorrection(correction) ? find(correction.command.entry_id ?? "") : undefined;
  return next && next.seq < correction.seq ? [next.id, ...chainOf(next, find)] : [];
}
