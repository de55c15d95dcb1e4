import { signal } from "@preact/signals";
import type { JSX } from "preact";

const message = signal({ text: "", visible: false });
let fading: ReturnType<typeof setTimeout> | undefined;

/** Read `text` to screen readers. */
export function announce(text: string, visible = false): void {
  message.value = { text, visible };
  clearTimeout(fading);
  fading = setTimeout(() => {
    message.value = { text: "", visible: false };
  }, 3500);
}

/** Show `text` for a moment, and read it to screen readers. */
export function toast(text: string): void {
  announce(text, true);
}

export function Announcer(): JSX.Element {
  return (
    <p role="status" class={message.value.visible ? "toast" : "unseen"}>
      {message.value.text}
    </p>
  );
}
