import { computed } from "@preact/signals";
import type { Entry } from "../../engine/types";
import { LONE_REFEREE } from "../../sync/addBattle";
import { latestRevisions } from "../../sync/view";
import { entries, isReferee, seat } from "../state/signals";
import { enterCommand } from "./enterCommand";

/** This seat's last action that still stands: one entry, or all of an `enterAll`, newest first. */
export const undoable = computed(() => {
  const found: Entry[] = [];
  const awaitingReferee = new Set<string | undefined>();
  const series = ({ id }: Entry): string => /^(.{16})-\d+$/.exec(id)?.[1] ?? id;
  for (const entry of latestRevisions(entries.value)) {
    // What was played before the battle was shared has no seat, and was the referee's. Opened bids are nobody's.
    const { seat: author, name } = entry.by;
    if (author ? author !== seat.value.id : !isReferee.value || name !== LONE_REFEREE.name) continue;
    if (entry.command.type === "void") {
      if (entry.status === "held") awaitingReferee.add(entry.command.entry_id);
    } else if (found[0] && series(found[0]) !== series(entry)) {
      break;
    } else if (entry.status !== "voided" && !awaitingReferee.has(entry.id)) {
      found.push(entry);
    }
  }
  return found;
});

/** Take back entries, given newest first; by default this seat's last action. */
export async function undo(taken: Entry[] = undoable.value): Promise<void> {
  for (const { id } of taken) if (!(await enterCommand({ type: "void", entry_id: id }, { quiet: true }))) return;
}
