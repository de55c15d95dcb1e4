/** The open battle, as signals. They all have values by the time that any screen of a battle is drawn. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import { afterPaint } from "../afterPaint";
import { ENGINE, loadRulebook } from "../engine/catalogue";
import { engine } from "../engine/client";
import type { Card, Entry, Fields, Rulebook, Seat, Ship, Standing } from "../engine/types";
import { api, onWaking, storage } from "../phone";
import { loadUi, type RulesetUi } from "../rulesets/slots";
import { Link } from "../sync/link";
import { Replica } from "../sync/replica";
import { patchRecord, write } from "../sync/storage";
import type { BattleRecord, Bids, LinkState, Notice, Queued } from "../sync/types";
import { standings } from "../sync/view";
import { lookForUpdate } from "../updates";

const unset = <T>(): Signal<T> => signal(undefined as T);

export const rulebook = unset<Rulebook>();
export const ui = unset<RulesetUi>();
export const record = unset<BattleRecord>();
/** The battle's own fields. Like the ships, they include the effect of this phone's unsent commands. */
export const battle = unset<Fields>();
export const shipsById = unset<ReadonlyMap<string, Ship>>();
export const cards = unset<Readonly<Record<string, Card>>>();
export const linkState = signal<LinkState>("local");
/** Everyone who has joined, as last heard. */
export const seats = signal<Seat[]>([]);
/** The last news of sealed bids. See `bids.ts`. */
export const bidNews = signal<Bids | null>(null);
export const outbox = signal<Queued[]>([]);
export const notices = signal<Notice[]>([]);
const standing = unset<Standing>();
const confirmed = signal<Entry[]>([]);
const predicted = signal<Entry[]>([]);

export const seat = computed(() => record.value.seat);
export const isReferee = computed(() => seat.value.role === "referee");
export const owed = computed(() => standing.value.owed);
export const held = computed(() => standing.value.held);
export const score = computed(() => standing.value.score);
/** The server runs other rules than this phone, so its verdicts may differ. */
export const provisional = computed(() => (record.value.engine ?? ENGINE) !== ENGINE);

/** By side, then by number. */
export const ships = computed(() => {
  const first = battle.value.sides[0]?.id;
  return [...shipsById.value.values()].sort((a, b) => +(a.side !== first) - +(b.side !== first) || a.number - b.number);
});

/** Entries as they were made, oldest first. Applying their `changes` in order gives the battle. */
export const entries = computed(() => confirmed.value.concat(predicted.value));
/** Entries as corrections have left them, newest first. */
export const log = computed(() => [...standings(entries.value)]);

/** The key of the battle that the signals describe. */
export const openKey = signal<string | null>(null);

let open: { replica: Replica; link: Link; tabs: BroadcastChannel } | null = null;
let opening = 0;
let deriving = false;

/** The sync machinery of the open battle. */
export function session(): { replica: Replica; link: Link } {
  if (!open) throw new Error("No battle is open.");
  return open;
}

export async function openBattle(key: string): Promise<void> {
  closeBattle();
  const attempt = opening;
  const replica = await Replica.open(await storage, key, engine);
  const [book, slots] = await Promise.all([loadRulebook(replica.record.ruleset), loadUi(replica.record.ruleset)]);
  if (attempt !== opening) return replica.close();
  const link = new Link(replica, api);
  const tabs = new BroadcastChannel(`battle ${key}`);
  open = { replica, link, tabs };
  replica.onChange = link.onChange = publish;
  replica.onStore = () => open?.tabs === tabs && tabs.postMessage(null);
  tabs.onmessage = async () => {
    const { remote } = replica.record;
    await replica.reread();
    if (replica.record.remote?.token !== remote?.token) connect();
  };
  batch(() => {
    rulebook.value = book;
    ui.value = slots;
    connect();
    publish();
    openKey.value = key;
  });
}

export function closeBattle(): void {
  opening++;
  openKey.value = null;
  if (!open) return;
  const { replica, link, tabs } = open;
  open = null;
  link.onChange = () => {};
  link.sleep();
  tabs.close();
  void replica.close();
}

function publish(): void {
  const { replica, link } = session();
  const { key, engine: heard } = replica.record;
  const { turn } = replica.view.fields;
  if (key !== openKey.peek() || turn !== battle.peek().turn) void touch(key, turn);
  if (heard !== record.peek()?.engine) lookForUpdate();
  batch(() => {
    record.value = replica.record;
    battle.value = replica.view.fields;
    shipsById.value = replica.view.ships;
    cards.value = replica.derived.cards;
    standing.value = replica.derived.standing;
    confirmed.value = replica.confirmed;
    predicted.value = replica.predicted;
    outbox.value = replica.outbox;
    notices.value = replica.notices;
    linkState.value = link.state;
    seats.value = link.seats;
    bidNews.value = link.bids;
  });
  if (!deriving && replica.derived.isBehind(replica.view)) void deriveSoon(replica);
}

/** The wait lets a result be painted first, and lets entries that come close together be worked out once. */
async function deriveSoon(replica: Replica): Promise<void> {
  deriving = true;
  await afterPaint();
  await replica.derive().catch(reportError);
  deriving = false;
  if (open && open.replica !== replica) publish();
}

/** Keep Home's line about the battle current. It can do without. */
async function touch(key: string, turn: number): Promise<void> {
  await write(await storage, (writing) => [patchRecord(writing, key, { turn, touched: Date.now() })]).catch(() => {});
}

function connect(): void {
  if (!document.hidden) open?.link.wake();
  else {
    open?.link.sleep();
    void open?.link.drain();
  }
}

onWaking(connect);
// The stream would take its time to notice. Trying it now fails at once.
addEventListener("offline", connect);
