/** The phone's IndexedDB database: its stores, and how it is opened. */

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

export const STORES = ["battles", "snapshots", "entries", "outbox", "notices"] as const;

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** `onClose` is called if anything but the app itself ends the connection. */
export function openDatabase(name: string, onClose: () => void): Promise<Database> {
  return openDB<Schema>(name, 1, {
    upgrade(database) {
      database.createObjectStore("battles", { keyPath: "key" });
      database.createObjectStore("snapshots");
      database.createObjectStore("entries");
      database.createObjectStore("outbox", { keyPath: "order", autoIncrement: true }).createIndex("battle", "battle");
      database.createObjectStore("notices", { keyPath: ["battle", "id"] });
    },
    // A later release, in another tab, is waiting to change the stores.
    blocking: (_current, _wanted, event) => (event.target as IDBDatabase).close(),
    terminated: onClose,
  });
}

/** One battle's rows of the `entries` or `notices` store; of the entries, those past `after`. */
export function rowsOf(battle: string, after = 0): IDBKeyRange {
  return IDBKeyRange.bound([battle, after + 1], [battle, []]);
}

let lastOrder = 0;

/**
 * A number for a new row that sorts after `after`. The database could choose it, but a write that is tried twice would
 * then make two rows. The last digits keep two tabs apart.
 */
export function nextOrder(after = 0): number {
  lastOrder = Math.max(Date.now() * 1000, lastOrder, after) + 1 + Math.floor(Math.random() * 999);
  return lastOrder;
}
