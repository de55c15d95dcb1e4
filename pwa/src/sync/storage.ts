import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Entry, Snapshot } from "../engine/types";
import type { BattleRecord, Notice, Queued } from "./types";

interface Schema extends DBSchema {
  battles: { key: string; value: BattleRecord };
  snapshots: { key: string; value: Snapshot };
  entries: { key: [string, number]; value: Entry };
  outbox: { key: number; value: Queued; indexes: { battle: string } };
  notices: { key: [string, string]; value: Notice };
}

const STORES = ["battles", "snapshots", "entries", "outbox", "notices"] as const;

export type Storage = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export function openStorage(name = "trierarch"): Promise<Storage> {
  return openDB<Schema>(name, 1, {
    upgrade(storage) {
      storage.createObjectStore("battles", { keyPath: "key" });
      storage.createObjectStore("snapshots");
      storage.createObjectStore("entries");
      storage.createObjectStore("outbox", { keyPath: "order", autoIncrement: true }).createIndex("battle", "battle");
      storage.createObjectStore("notices", { keyPath: ["battle", "id"] });
    },
    // A later release, in another tab, is waiting to change the stores.
    blocking: (_current, _wanted, event) => (event.target as IDBDatabase).close(),
  });
}

/** One battle's rows of the `entries` or `notices` store; of the entries, those past `after`. */
export function rowsOf(battle: string, after = 0): IDBKeyRange {
  return IDBKeyRange.bound([battle, after + 1], [battle, []]);
}

/** Make the writes that `work` lists, all or none, and wait until they are on disk. */
export async function write(storage: Storage, work: (writing: Writing) => Promise<unknown>[]): Promise<void> {
  const writing = storage.transaction(STORES, "readwrite", { durability: "strict" });
  await Promise.all([...work(writing), writing.done]);
}

/** Change part of a battle's record, leaving whatever another tab has changed. */
export async function patchRecord(writing: Writing, key: string, patch: Partial<BattleRecord>): Promise<void> {
  const battles = writing.objectStore("battles");
  const record = await battles.get(key);
  if (record) await battles.put({ ...record, ...patch });
}

/** Put a whole battle in place of whatever was kept under its key. */
export function putBattle(writing: Writing, key: string, snapshot: Snapshot, log: Entry[]): Promise<unknown>[] {
  const entries = writing.objectStore("entries");
  return [
    entries.delete(rowsOf(key)),
    writing.objectStore("snapshots").put(snapshot, key),
    ...log.map((entry) => entries.put(entry, [key, entry.seq])),
  ];
}

export async function forgetBattle(storage: Storage, key: string): Promise<void> {
  const queued = await storage.getAllKeysFromIndex("outbox", "battle", key);
  await write(storage, (writing) => [
    writing.objectStore("battles").delete(key),
    writing.objectStore("snapshots").delete(key),
    writing.objectStore("entries").delete(rowsOf(key)),
    writing.objectStore("notices").delete(rowsOf(key)),
    ...queued.map((order) => writing.objectStore("outbox").delete(order)),
  ]);
}
