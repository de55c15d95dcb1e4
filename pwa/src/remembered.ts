import { type Signal, signal } from "@preact/signals";

/** A signal that outlives a reload. With storage blocked or full it still works for this visit. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `trierarch.${name}`;
  const stored = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const value = signal(stored());
  value.subscribe((current) => {
    try {
      if (JSON.stringify(current) !== JSON.stringify(stored())) localStorage.setItem(key, JSON.stringify(current));
    } catch {
      // The value stays in memory.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = stored();
  });
  return value;
}

export const realDice = remembered("real-dice", false);
export const playerName = remembered("name", "");
