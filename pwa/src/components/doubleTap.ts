import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 300;
const SECOND_THOUGHT_MS = 800;
/** What happens longer than this after a tap is not that tap's doing, even on a slow phone. */
const STALE_MS = 2000;

let lastTap: MouseEvent | undefined;
addEventListener("click", (event) => (lastTap = event), true);

let isUnguarded = false;

/** For work under a sheet that ignores a second tap itself. A guard would cost a frame before the work is done. */
export async function unguarded(work: () => Promise<unknown>): Promise<void> {
  isUnguarded = true;
  await work().finally(() => (isUnguarded = false));
}

/**
 * Cover the spot just tapped for a moment, so that the second half of a double tap
 * neither repeats a roll nor presses whatever has slid under the finger.
 */
export function guardDoubleTap(milliseconds = DOUBLE_TAP_MS): void {
  const tap = lastTap;
  if (isUnguarded || !tap?.detail || performance.now() - tap.timeStamp > STALE_MS) return;
  // Whatever is outside the topmost modal dialog is inert, and would let the tap through.
  const cover = (): void => {
    const guard = document.createElement("div");
    guard.className = "tap-guard";
    guard.style.cssText = `left:${tap.clientX}px;top:${tap.clientY}px`;
    ([...document.querySelectorAll("dialog")].pop() ?? document.body).append(guard);
    guards.push(guard);
  };
  const guards: Element[] = [];
  const sheets = new MutationObserver(cover);
  sheets.observe(document.getElementById("sheets") as Element, { childList: true });
  cover();
  setTimeout(() => {
    sheets.disconnect();
    for (const guard of guards) guard.remove();
  }, milliseconds);
}

/** The same, for long enough that even a slow double tap erases only one thing. */
export function guardErasure(): void {
  guardDoubleTap(2 * DOUBLE_TAP_MS);
}

/** True for a moment after `value` changes. A button whose meaning follows it rests meanwhile. */
export function useJustChanged(value: unknown, milliseconds = SECOND_THOUGHT_MS): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return settled !== value;
}
