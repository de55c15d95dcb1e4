import { nextOrder } from "./database";
import type { Write } from "./writes";

/** Writes that wait in localStorage while IndexedDB cannot be had. Each has a key of its own, so tabs never clash. */
export class Journal {
  private readonly prefix: string;

  constructor(database: string) {
    this.prefix = `${database}.waiting.`;
  }

  /** Throws if localStorage is blocked or full. */
  add(writes: Write[]): void {
    const last = Number(this.keys().at(-1)?.slice(this.prefix.length) ?? 0);
    localStorage.setItem(`${this.prefix}${nextOrder(last)}`, JSON.stringify(writes));
  }

  /** Hand all that waits to `store`, oldest first, and forget it once that has succeeded. */
  async empty(store: (writes: Write[]) => Promise<void>): Promise<void> {
    const keys = this.keys();
    if (!keys.length) return;
    await store(keys.flatMap((key): Write[] => JSON.parse(localStorage.getItem(key) ?? "[]")));
    for (const key of keys) localStorage.removeItem(key);
  }

  private keys(): string[] {
    try {
      const all = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? "");
      return all.filter((key) => key.startsWith(this.prefix)).sort();
    } catch {
      return [];
    }
  }
}
