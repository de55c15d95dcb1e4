import { computed } from "@preact/signals";
import type { Entry } from "../../engine/types";
import { randomId } from "../../sync/random";
import { latestRevisions } from "../../sync/view";
import { isAnnouncement } from "../state/announcements";
import { entries, isReferee, rulebook, seat } from "../state/signals";
import { enterCommand } from "./enterCommand";

/** Ends the id of a void made here. Undo steps back past those, but takes back a void that was picked from the log. */
const STEP_BACK = "-back";

/** What was played before the battle was shared has no seat, and was the referee's. */
function enteredByMe(entry: Entry): boolean {
  return entry.by.seat ? entry.by.seat === seat.value.id : isReferee.value && !isOpenedBids(entry);
}

/** These are nobody's. The server enters them with no id, so they have the engine's, which starts with their `seq`. */
function isOpenedBids({ command, id, seq }: Entry): boolean {
  return command.type === rulebook.value.sealed_bids && id.startsWith(`e${seq}-`);
}

/** This seat's last action that still stands: one entry, or all of an `enterAll`, newest first. */
export const undoable = computed(() => {
  const found: Entry[] = [];
  const awaitingReferee = new Set<string | undefined>();
  const series = ({ id }: Entry): string => /^(.{16})-\d+$/.exec(id)?.[1] ?? id;
  for (const entry of latestRevisions(entries.value)) {
    if (!enteredByMe(entry) || isAnnouncement(entry)) continue;
    if (entry.command.type === "void" && entry.id.endsWith(STEP_BACK)) {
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
  for (const { id } of taken) {
    if (!(await enterCommand({ type: "void", entry_id: id, id: randomId() + STEP_BACK }, { quiet: true }))) return;
  }
}
