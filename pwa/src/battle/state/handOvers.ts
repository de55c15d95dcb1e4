/** Squadrons that have been handed to this seat, or from it, since the player last looked. */

import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { remembered } from "../../remembered";
import { squadronName } from "./names";
import { record, seat } from "./signals";

const known = remembered<Record<string, string[] | undefined>>("squadrons", {});
const whose = computed(() => `${record.value.key} ${seat.value.id}`);

export const handOverNews = computed((): string[] => {
  const [was, now] = [known.value[whose.value], seat.value.squadrons];
  if (!was || !now) return [];
  return [
    ...was.filter((id) => !now.includes(id)).map((id) => `${squadronName(id)} has been handed to another player.`),
    ...now.filter((id) => !was.includes(id)).map((id) => `You now command ${squadronName(id)}.`),
  ];
});

export function acceptHandOvers(): void {
  const { squadrons } = seat.value;
  if (squadrons) known.value = { ...known.value, [whose.value]: squadrons };
}

/** What a seat commands when it is first opened is no news. */
export function useFirstCommand(): void {
  useEffect(() => {
    if (!known.value[whose.value]) acceptHandOvers();
  }, [whose.value]);
}
