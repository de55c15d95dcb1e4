import type { Entry } from "../engine/types";
import type { BattleRecord, Notice, Queued } from "./types";
import { consequencesChanged, verdictChanged } from "./verdicts";

/**
 * What the player must be told when `fresh` entries arrive and `settled` commands leave the outbox:
 * wherever the battle now differs from a verdict that they were shown, a model may have been lifted in error.
 */
export function noticesFor(
  { key: battle, seat }: BattleRecord,
  settled: Queued[],
  fresh: Entry[],
  find: (id: string) => Entry | undefined,
): Notice[] {
  const notices = new Map<string, Notice>();
  for (const { command, shown } of settled) {
    const logged = find(command.id) as Entry;
    const { id, status, problem } = logged;
    const was = shown?.summary ?? "";
    if (status === "held") {
      const kind = problem?.code === "already-acted" ? "twice" : "held";
      if (shown?.status !== "held") notices.set(id, { battle, id, kind, was });
    } else if (!shown || verdictChanged(shown, logged) || consequencesChanged(shown, logged)) {
      notices.set(id, { battle, id, kind: "changed", was });
    }
  }
  for (const correction of fresh.filter(({ by }) => by.seat !== seat.id)) {
    const corrected = correction.status === "applied" && find(correction.command.entry_id ?? "");
    if (corrected && corrected.by.seat === seat.id) {
      notices.set(corrected.id, { battle, id: corrected.id, kind: "changed", was: corrected.summary });
    }
    for (const { id, by, was, verdict_changed } of correction.revised ?? []) {
      if (by.seat === seat.id && verdict_changed) notices.set(id, { battle, id, kind: "changed", was: was.summary });
    }
  }
  return [...notices.values()];
}
