import type { ComponentChildren, JSX } from "preact";

/** Something that the player must know, with the buttons that answer it. */
export function NoticeBar({ text, children }: { text: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice row wrap" role="alert">
      <div class="wording">{text}</div>
      {children}
    </div>
  );
}
