/** A sealed bid is no command: it is never queued, and needs a connection. */

import { useLoaded } from "../../components/Screen";
import { attempt } from "../../components/sheets";
import type { Bids } from "../../sync/types";
import { session } from "../state/session";
import { battle, linkState, sealedBids } from "../state/signals";

/** Who has bid this turn, with this side's own number. Undefined in a phone-only battle, or until the server answers. */
export function useSealedBids(): Bids | undefined {
  const { turn } = battle.value;
  const live = linkState.value === "live";
  const load = async (): Promise<Bids> => (live ? session().link.call(`/bids/${turn}`) : Promise.reject());
  const { value } = useLoaded(load, [turn, live, sealedBids.value]);
  return value?.turn === turn ? value : undefined;
}

/** Place or change a side's bid for this turn. False, with the player told why, if it was not taken. */
export async function sealBid(side: string, points: number): Promise<boolean> {
  const { link } = session();
  const placed = await attempt("The bid was not placed", async () => {
    // The roll for the points being bid may still be in the outbox.
    await link.drain();
    return link.call<Bids>(`/bids/${battle.value.turn}/${side}`, { method: "PUT", body: { points } });
  });
  if (placed) sealedBids.value = link.bids = placed;
  return Boolean(placed);
}
