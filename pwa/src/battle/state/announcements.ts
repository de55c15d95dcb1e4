/** What the server writes in the log for every seat to see, such as that the referee has taken a side. */

import { computed } from "@preact/signals";
import type { Entry } from "../../engine/types";
import { remembered } from "../../remembered";
import { confirmed, record, seat } from "./signals";

/** By battle, how much of the log the player had when they last dismissed these. */
const seenUpTo = remembered<Record<string, number>>("announcements", {});

export function isAnnouncement({ id, by }: Entry): boolean {
  return id.startsWith("announced-") && by.role === "referee";
}

/** Other seats' announcements that the player has not dismissed, oldest first. */
export const unseenAnnouncements = computed(() =>
  confirmed.value
    .slice(seenUpTo.value[record.value.key] ?? 0)
    .filter((entry) => isAnnouncement(entry) && entry.by.seat !== seat.value.id),
);

export function dismissAnnouncements(): void {
  seenUpTo.value = { ...seenUpTo.value, [record.value.key]: confirmed.value.length };
}
