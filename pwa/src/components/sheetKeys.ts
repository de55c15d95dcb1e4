/** Answering a sheet from the keyboard. Escape is the browser's own. */

export function isTyping(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof Element && target.matches("input, textarea, select");
}

/** Enter presses the main button until another has the focus, and the left and right arrows go round the buttons. */
export function answerByKey(dialog: HTMLDialogElement, event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey || isTyping(event.target)) return;
  const buttons = [...dialog.querySelectorAll<HTMLElement>(":scope > .stack button:enabled")].filter(
    ({ offsetParent }) => offsetParent,
  );
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (step) {
    const at = buttons.indexOf(event.target as HTMLElement);
    buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
  } else if (event.key === "Enter" && event.target === dialog) {
    const [main, other] = buttons.filter(({ classList }) => classList.contains("primary"));
    if (!other && !event.repeat) main?.click();
  } else return;
  event.preventDefault();
}
