import type { Passage } from "./passages";

const MOST_TRIES = 3;
const refusals = new WeakMap<Node, { text: string; times: number }>();

function numbersIn(text: string): string[] {
  return [...(text.match(/\d+/g) ?? [])].sort();
}

/**
 * A translator takes its time, and may answer for words that the app has since changed. Such an answer has other
 * numbers, and is dropped. One with more or fewer has only put "one" for 1.
 */
export function dropIfLate(passage: Passage): void {
  const { head } = passage;
  const text = passage.text();
  const [meant, shown] = [numbersIn(text), numbersIn(head.textContent ?? "")];
  if (meant.length !== shown.length || `${meant}` === `${shown}`) return;
  passage.restore();
  const earlier = refusals.get(head);
  const times = earlier?.text === text ? earlier.times + 1 : 1;
  refusals.set(head, { text, times });
  // It is not late but wrong, and would be asked for ever.
  if (times >= MOST_TRIES && head instanceof Element) head.setAttribute("translate", "no");
}
