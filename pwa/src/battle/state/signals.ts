/** The open battle, as signals. They all have values by the time that any screen of a battle is drawn. */

import { computed, type Signal, signal } from "@preact/signals";
import type {
  Entry,
  Fields,
  Overview,
  Rulebook,
  Seat,
  SeatCard,
  SeatOverview,
  SeatOwed,
  Ship,
} from "../../engine/types";
import type { RulesetUi } from "../../rulesets/slots";
import type { BattleRecord, Bids, LinkState, Notice, Queued } from "../../sync/types";
import { latestRevisions } from "../../sync/view";

const unset = <T>(): Signal<T> => signal(undefined as T);

export const rulebook = unset<Rulebook>();
export const ui = unset<RulesetUi>();
export const record = unset<BattleRecord>();
/** The battle's own fields. Like the ships, they include the effect of this phone's unsent commands. */
export const battle = unset<Fields>();
/** The turn that the log has reached. `battle` shows a later one while the player says that the table is there. */
export const loggedTurn = signal(1);
export const shipsById = unset<ReadonlyMap<string, Ship>>();
export const cards = unset<Readonly<Record<string, SeatCard>>>();
export const linkState = signal<LinkState>("local");
/** Everyone who has joined, as last heard. */
export const seats = signal<Seat[]>([]);
/** The last news of sealed bids. See `actions/bids.ts`. */
export const sealedBids = signal<Bids | null>(null);
export const outbox = signal<Queued[]>([]);
/** Unsent commands that wait for a turn which the battle has not reached. */
export const early = signal<Queued[]>([]);
export const notices = signal<Notice[]>([]);
export const overview = unset<Overview | SeatOverview>();
/** Null until the engine has answered. */
export const seatOverview = signal<SeatOverview | null>(null);
export const engineFailed = signal(false);
/** Why a ship has no card, if waiting will not help. */
export const cannotRun = signal<string | null>(null);
/** Why the score and what is owed are no longer kept up. */
export const overviewFault = signal<string | null>(null);
/** The server has the battle, and no longer has its rule set. */
export const rulesetMissing = signal(false);
export const confirmed = signal<Entry[]>([]);
export const predicted = signal<Entry[]>([]);

export const seat = computed(() => record.value.seat);
export const isReferee = computed(() => seat.value.role === "referee");
/** False while the engine is starting, when `owed` is empty whatever is owed. */
export const owedIsKnown = computed(() => seatOverview.value !== null || engineFailed.value);
/** With no engine it is the stored list, which a player may try item by item, and the server judges. */
export const owed = computed((): SeatOwed[] => {
  if (seatOverview.value || !engineFailed.value) return seatOverview.value?.owed ?? [];
  const mine = seat.value.role !== "spectator";
  return overview.value.owed.map((item) => ({ ...item, mine, debtor: item.side, optional: true }));
});
export const held = computed(() => overview.value.held);
export const score = computed(() => overview.value.score);
export const result = computed(() => overview.value.result);
/** The server runs other rules than this phone, so its verdicts may differ. */
export const provisional = computed(() => (record.value.engine ?? rulebook.value.engine) !== rulebook.value.engine);

/** By side, then by number. */
export const ships = computed(() => {
  const first = battle.value.sides[0]?.id;
  return [...shipsById.value.values()].sort((a, b) => +(a.side !== first) - +(b.side !== first) || a.number - b.number);
});

/** Entries as they were made, oldest first. Applying their `changes` in order gives the battle. */
export const entries = computed(() => confirmed.value.concat(predicted.value));
/** Entries as corrections have left them, newest first. */
export const log = computed(() => [...latestRevisions(entries.value)]);

/** The key of the battle that the signals describe. */
export const openKey = signal<string | null>(null);
