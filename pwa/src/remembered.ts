import { type Signal, signal } from "@preact/signals";

const names = new Set<string>();

/** Values that localStorage would not take, each with the function that tries again. */
const unsaved = new Map<string, () => void>();

/** Whether something has been changed that a reload would lose. */
export const hasUnsaved = signal(false);

export function saveAgain(): void {
  for (const save of [...unsaved.values()]) save();
}

/** A signal that outlives a reload. With storage blocked or full it still works for this visit. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  if (names.has(name)) throw new Error(`Two values are remembered as "${name}", and each would overwrite the other.`);
  names.add(name);
  const key = `trierarch.${name}`;
  const stored = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const value = signal(stored());
  const save = (): void => {
    try {
      const text = JSON.stringify(value.peek());
      if (text !== JSON.stringify(stored())) localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, save);
    }
    hasUnsaved.value = unsaved.size > 0;
  };
  value.subscribe(save);
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = stored();
  });
  return value;
}

export const realDice = remembered("real-dice", false);
export const playerName = remembered("name", "");
