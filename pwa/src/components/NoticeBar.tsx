import type { ComponentChildren, JSX } from "preact";
import { guardErasure } from "./doubleTap";

/** Something that the player must know, with the buttons that answer it. A double tap answers only one. */
export function NoticeBar({ text, children }: { text: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice row wrap" role="alert">
      <div class="wording">{text}</div>
      <div class="answers row wrap" onClickCapture={guardErasure}>
        {children}
      </div>
    </div>
  );
}
