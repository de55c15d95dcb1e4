/** While a call waits on a sheet, the next one can be typed: its keys go to the call line, not to the sheet. */

import { isTyping } from "../components/sheetKeys";

export interface CallBox {
  text: () => string;
  type: (text: string) => void;
  enter: () => void;
}

/** A call starts with a letter. Until one comes, digits, Enter and the space bar answer the sheet. */
export function typeAhead(event: KeyboardEvent, box: CallBox): void {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || isTyping(event.target)) return;
  const text = box.text();
  if (!/\p{L}/u.test(text) && !/^\p{L}$/u.test(key)) return;
  if (key === "Enter") box.enter();
  else if (key === "Backspace") box.type([...text].slice(0, -1).join(""));
  else if ([...key].length === 1) box.type(text + key);
  else return;
  event.preventDefault();
  event.stopPropagation();
}
