/** Keys reach the call line wherever the focus is, even on a sheet that the last call is waiting for. */

import { isTyping } from "../components/sheetKeys";

export interface CallBox {
  text: () => string;
  type: (text: string) => void;
  enter: () => void;
}

const startsCall = (key: string): boolean => /^\p{L}$/u.test(key);

/** Whether a key is a letter that would run on from the last word of the line. */
export function runsOn({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, line: HTMLInputElement): boolean {
  const atTheEnd = line.selectionStart === line.value.length && /\S$/.test(line.value);
  return atTheEnd && startsCall(key) && !ctrlKey && !metaKey && !altKey;
}

/** A letter typed anywhere on the desk starts a call, so the mouse is not needed to get back to the line. */
export function catchStrayCalls(line: HTMLInputElement | null): () => void {
  const pressed = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    if (!startsCall(key) || ctrlKey || metaKey || altKey || isTyping(target)) return;
    if (!document.querySelector("dialog")) line?.focus();
  };
  addEventListener("keydown", pressed);
  return () => removeEventListener("keydown", pressed);
}

/** A call starts with a letter. Until one comes, digits, Enter and the space bar answer the sheet. */
export function typeAhead(event: KeyboardEvent, box: CallBox): void {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || isTyping(event.target)) return;
  const text = box.text();
  if (!/\p{L}/u.test(text) && !startsCall(key)) return;
  if (key === "Enter") box.enter();
  else if (key === "Backspace") box.type([...text].slice(0, -1).join(""));
  else if ([...key].length === 1) box.type(text + key);
  else return;
  event.preventDefault();
  event.stopPropagation();
}
