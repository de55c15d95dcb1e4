/**
 * Lets the browser translate the page. A translator swaps the text nodes that Preact holds for its own, so that later
 * numbers would go to nodes that nobody sees. While it draws, Preact is shown the page as it left it. A passage that
 * it changes is first put back, for the translator to do afresh, and every other passage stays translated.
 */

import { options } from "preact";
import { dropIfLate, noteRedrawing } from "./lateAnswers";
import { noteRewriting, passageWithin, placeOf } from "./passages";

let isDrawing = false;
let isIntercepting = false;

function restoreAround(node: Node): void {
  if (isDrawing) placeOf(node)?.passage.restore();
}

function restoreWithin(node: Node): void {
  if (isDrawing) passageWithin(node)?.restore();
}

/** An inline element may have given way to a copy, which would not follow its attributes. */
function restoreIfCopied(node: Node): void {
  if (!node.isConnected) restoreAround(node);
}

function intercept(owner: object, name: string, part: "value" | "set", first: (node: Node) => void): void {
  const native = Object.getOwnPropertyDescriptor(owner, name);
  // Few browsers have `moveBefore`.
  if (!native) return;
  Object.defineProperty(owner, name, {
    [part]: function (this: Node, ...given: unknown[]): unknown {
      first(this);
      return native[part].apply(this, given);
    },
  });
}

/** These are all that Preact uses to find its way among nodes and to change them. */
function interceptDrawing(): void {
  for (const name of ["parentNode", "nextSibling"] as const) {
    const native = Object.getOwnPropertyDescriptor(Node.prototype, name);
    Object.defineProperty(Node.prototype, name, {
      get(this: Node): unknown {
        const place = isDrawing && placeOf(this);
        return place ? place[name] : native?.get?.call(this);
      },
    });
  }
  intercept(CharacterData.prototype, "data", "set", restoreAround);
  intercept(CharacterData.prototype, "remove", "value", restoreAround);
  intercept(Element.prototype, "remove", "value", restoreAround);
  intercept(Node.prototype, "insertBefore", "value", restoreWithin);
  intercept(Element.prototype, "moveBefore", "value", restoreWithin);
  intercept(Element.prototype, "setAttribute", "value", restoreIfCopied);
  intercept(Element.prototype, "removeAttribute", "value", restoreIfCopied);
}

/** Call it once the app is first drawn in `root`. A page that nobody translates is never intercepted. */
export function allowTranslation(root: Element): void {
  const note = (changes: MutationRecord[]): void => {
    const rewritten = noteRewriting(changes);
    for (const passage of rewritten) dropIfLate(passage);
    observer.takeRecords();
    if (!rewritten.size || isIntercepting) return;
    isIntercepting = true;
    interceptDrawing();
  };
  const observer = new MutationObserver(note);
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      note(observer.takeRecords());
      isDrawing = true;
      try {
        draw();
      } finally {
        isDrawing = false;
        noteRedrawing(observer.takeRecords());
      }
    });
}
