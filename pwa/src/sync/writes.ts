/** Every change to the database, as plain data that can wait elsewhere. Making one twice is the same as once. */

import type { Entry, ProblemBody, Snapshot } from "../engine/types";
import { nextOrder, rowsOf, type Writing } from "./database";
import type { BattleRecord, Notice, Queued } from "./types";

export type Write =
  | { kind: "record"; record: BattleRecord }
  /** Part of a battle's record, leaving whatever another tab has changed. */
  | { kind: "patch"; key: string; patch: Partial<BattleRecord> }
  /** A whole battle, in place of whatever was kept under its key. */
  | { kind: "battle"; key: string; snapshot: Snapshot; log: Entry[] }
  | { kind: "checkpoint"; key: string; snapshot: Snapshot }
  | { kind: "entries"; key: string; entries: Entry[] }
  /** The next entry of a phone-only battle, which must follow the entry whose id is `after`. */
  | { kind: "append"; key: string; entry: Entry; after: string | null }
  | { kind: "queue"; rows: Queued[] }
  | { kind: "unqueue"; rows: Queued[] }
  | { kind: "notices"; notices: Notice[] }
  | { kind: "dismiss"; key: string; id: string }
  | { kind: "forget"; key: string };

/** Another tab has added to the log of a phone-only battle first. */
export class PlaceTaken extends Error {}

const OVERTAKEN: ProblemBody = {
  status: 409,
  code: "out-of-step",
  detail: "The battle was played on in another tab before this could be stored.",
};

/** The command that makes this entry again, with the same dice. */
export function commandOf({ command, id, turn, seed }: Entry): Queued["command"] {
  return { turn, ...command, id, ...(seed !== null && { seed }) };
}

export async function perform(writing: Writing, write: Write): Promise<unknown> {
  const battles = writing.objectStore("battles");
  const snapshots = writing.objectStore("snapshots");
  const entries = writing.objectStore("entries");
  const outbox = writing.objectStore("outbox");
  const notices = writing.objectStore("notices");
  switch (write.kind) {
    case "record":
      return battles.put(write.record);
    case "patch": {
      const record = await battles.get(write.key);
      return record && battles.put({ ...record, ...write.patch });
    }
    case "battle":
      await Promise.all([entries.delete(rowsOf(write.key)), snapshots.put(write.snapshot, write.key)]);
      return perform(writing, { kind: "entries", key: write.key, entries: write.log });
    case "checkpoint":
      return snapshots.put(write.snapshot, write.key);
    case "entries":
      return Promise.all(write.entries.map((entry) => entries.put(entry, [write.key, entry.seq])));
    case "append": {
      const { key, entry, after } = write;
      const [before, there] = await Promise.all([entries.get([key, entry.seq - 1]), entries.get([key, entry.seq])]);
      if (there ? there.id !== entry.id : (before?.id ?? null) !== after) throw new PlaceTaken();
      return entries.put(entry, [key, entry.seq]);
    }
    case "queue":
      return Promise.all(write.rows.map((row) => outbox.put(row)));
    case "unqueue":
      return Promise.all(write.rows.map(({ order }) => outbox.delete(order as number)));
    case "notices":
      return Promise.all(write.notices.map((notice) => notices.put(notice)));
    case "dismiss":
      return notices.delete([write.key, write.id]);
    case "forget": {
      const queued = await outbox.index("battle").getAllKeys(write.key);
      return Promise.all([
        battles.delete(write.key),
        snapshots.delete(write.key),
        entries.delete(rowsOf(write.key)),
        notices.delete(rowsOf(write.key)),
        ...queued.map((order) => outbox.delete(order)),
      ]);
    }
  }
}

/** For a write whose result the player has already seen: an entry that has lost its place is listed as not accepted. */
export async function performLate(writing: Writing, write: Write): Promise<void> {
  try {
    await perform(writing, write);
  } catch (error) {
    if (!(error instanceof PlaceTaken) || write.kind !== "append") throw error;
    const { key, entry } = write;
    const outbox = writing.objectStore("outbox");
    if ((await outbox.index("battle").getAll(key)).some(({ command }) => command.id === entry.id)) return;
    await outbox.put({ order: nextOrder(), battle: key, command: commandOf(entry), shown: entry, problem: OVERTAKEN });
  }
}
