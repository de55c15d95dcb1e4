/** A sealed bid is no command: it is never queued, and needs a connection. */

import { batch, computed, signal } from "@preact/signals";
import { useLoaded } from "../../components/Screen";
import { attempt } from "../../components/sheets";
import { remembered } from "../../remembered";
import type { Bids } from "../../sync/types";
import { isLive } from "../../sync/view";
import { session } from "../state/session";
import { battle, confirmed, linkState, log, record, rulebook, sealedBids, seat } from "../state/signals";

/** The bids and what is remembered of them belong to one side of one battle. */
const whose = computed(() => `${record.value.key} ${seat.value.side}`);
const heard = signal<{ whose: string; bids: Bids } | null>(null);
/** The bid that the player last knew their side to have. */
const known = remembered<Record<string, { turn: number; points: number } | undefined>>("bids", {});
const placing = signal(false);
let requests = 0;

/** Who has bid this turn, with this side's own number. Undefined in a phone-only battle, or until the server answers. */
export const turnsBids = computed(() =>
  heard.value?.whose === whose.value && heard.value.bids.turn === battle.value.turn ? heard.value.bids : undefined,
);
const ownBid = computed(() => turnsBids.value?.bids.find(({ side }) => side === seat.value.side));

function remember(turn: number, points: number | null): void {
  known.value = { ...known.value, [whose.value]: points === null ? undefined : { turn, points } };
}

/** Keeps `turnsBids` up to date while the battle is open. */
export function useFollowedBids(): void {
  const { turn } = battle.value;
  const following = linkState.value === "live" && rulebook.value.sealed_bids !== null;
  // Any entry may have spent points that are bid.
  const entries = ownBid.value?.placed && !turnsBids.value?.entry_id ? confirmed.value.length : 0;
  const load = async (): Promise<void> => {
    const [request, askedFor] = [++requests, whose.value];
    if (!following) return;
    const bids = await session().link.call<Bids>(`/bids/${turn}`);
    if (request !== requests) return;
    heard.value = { whose: askedFor, bids };
    // A teammate's bid is no news, but a change to it will be.
    const own = ownBid.value;
    if (own?.placed && !changedBid.value && known.value[askedFor]?.turn !== turn) {
      remember(turn, own.cut_from ?? own.points);
    }
  };
  useLoaded(load, [whose.value, turn, following, sealedBids.value, entries]);
}

export interface ChangedBid {
  turn: number;
  was: number;
  /** Null if the side has no bid now. */
  now: number | null;
  how: "opened" | "cut" | "replaced" | "dropped";
}

/** What has become of this side's bid, if it is not what the player last knew. */
export const changedBid = computed((): ChangedBid | null => {
  const last = known.value[whose.value];
  if (!last || placing.value) return null;
  const changed = (now: number | null, how: ChangedBid["how"]): ChangedBid | null =>
    now === last.points ? null : { turn: last.turn, was: last.points, now, how };
  const opening = log.value.find(
    (entry) => entry.turn === last.turn && entry.command.type === rulebook.value.sealed_bids && isLive(entry),
  );
  if (opening) return changed((opening.command.bids as Record<string, number>)[seat.value.side ?? ""] ?? 0, "opened");
  const own = last.turn === battle.value.turn && ownBid.value;
  if (!own) return null;
  return changed(own.points, own.placed ? (own.cut_from === last.points ? "cut" : "replaced") : "dropped");
});

export function acceptChangedBid(): void {
  if (changedBid.value) remember(changedBid.value.turn, changedBid.value.now);
}

/** Place or change a side's bid for a turn. False, with the player told why, if it was not taken. */
export async function sealBid(turn: number, side: string, points: number): Promise<boolean> {
  const { link } = session();
  const placedFor = whose.value;
  placing.value = true;
  const placed = await attempt("The bid was not placed", async () => {
    // The roll for the points being bid may still be in the outbox.
    await link.drain();
    return link.call<Bids>(`/bids/${turn}/${side}`, { method: "PUT", body: { points } });
  });
  batch(() => {
    placing.value = false;
    if (!placed || placedFor !== whose.value) return;
    requests++;
    heard.value = { whose: placedFor, bids: placed };
    // As news from the stream would, this has them fetched again: something may have overtaken the answer.
    sealedBids.value = link.bids = placed;
    if (side === seat.value.side) remember(turn, points);
  });
  return Boolean(placed);
}
