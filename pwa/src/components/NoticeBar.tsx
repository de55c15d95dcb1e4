import type { ComponentChildren, JSX } from "preact";
import { guardErasure } from "./doubleTap";

/** Something that the player must know, with the buttons that answer it. */
export function NoticeBar({ text, children }: { text: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice row wrap" role="alert">
      <div class="wording">{text}</div>
      <Answers>{children}</Answers>
    </div>
  );
}

/** A row of buttons, of which a double tap presses only one. */
export function Answers({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="answers row wrap" onClickCapture={guardErasure}>
      {children}
    </div>
  );
}
