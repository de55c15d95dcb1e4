import { plainDigits } from "../digits";
import { headOf, type Passage } from "./passages";

const MOST_TRIES = 3;
const refusals = new WeakMap<Node, { text: string; times: number }>();
/** The heads of the passages that have said something else before. */
const redrawn = new WeakSet<Node>();

/** Take note of the changes that the app's own drawing made. */
export function noteRedrawing(changes: MutationRecord[]): void {
  for (const { target } of changes) redrawn.add(headOf(target));
}

function numbersIn(text: string): string[] {
  return plainDigits(text).match(/\d+/g) ?? [];
}

function hasOthers(shown: string[], meant: string[]): boolean {
  const times = (number: string, among: string[]): number => among.filter((each) => each === number).length;
  return shown.some((number) => times(number, shown) > times(number, meant));
}

/**
 * A translator takes its time, and may answer for words that the app has since changed. An answer with a number
 * that the app did not write is dropped. In a passage that has never changed, an extra one is only 1 put for "one".
 */
export function dropIfLate(passage: Passage): void {
  const { head } = passage;
  const text = passage.text();
  const [meant, shown] = [numbersIn(text), numbersIn(head.textContent ?? "")];
  if (!hasOthers(shown, meant) || (shown.length > meant.length && !redrawn.has(head))) return;
  passage.restore();
  const earlier = refusals.get(head);
  const times = earlier?.text === text ? earlier.times + 1 : 1;
  refusals.set(head, { text, times });
  // It is not late but wrong, and would be asked for ever.
  if (times >= MOST_TRIES && head instanceof Element) head.setAttribute("translate", "no");
}
