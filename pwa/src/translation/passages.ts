/**
 * What the app drew, wherever a translator has since rewritten it. A passage is an element with its text and inline
 * elements, which a translator may replace, merge, wrap and reorder as one sentence.
 */

const INLINE = "a, abbr, b, code, em, font, i, kbd, mark, s, small, span, strong, sub, sup, tspan, u";

/** The passage that each element's children belong to. */
const passages = new WeakMap<Node, Passage>();
const places = new WeakMap<Node, Place>();

/** Where the app left a node. */
export interface Place {
  passage: Passage;
  parentNode: Node;
  nextSibling: Node | null;
}

export function placeOf(node: Node): Place | undefined {
  return places.get(node);
}

export function passageWithin(element: Node): Passage | undefined {
  return passages.get(element);
}

function isInline(node: Node): boolean {
  return node instanceof Text || (node instanceof Element && node.matches(INLINE));
}

/** The element that heads the passage around `node`, as the page stands. */
export function headOf(node: Node): Node {
  return node.parentNode && isInline(node) ? headOf(node.parentNode) : node;
}

/** The app adds these by hand, so they are neither drawn nor a translator's. */
function isTapGuard(node: Node): boolean {
  return node instanceof Element && node.matches(".tap-guard");
}

/** The page as it was before some changes. */
class Before {
  private readonly children = new Map<Node, Node[]>();
  private readonly parents = new Map<Node, Node>();
  private readonly texts = new Map<Node, string>();

  constructor(changes: MutationRecord[]) {
    for (const { type, target, oldValue, addedNodes, removedNodes, nextSibling } of [...changes].reverse()) {
      if (type === "characterData") {
        this.texts.set(target, oldValue ?? "");
        continue;
      }
      const added = new Set(addedNodes);
      const children = this.childrenOf(target).filter((child) => !added.has(child));
      const at = nextSibling ? children.indexOf(nextSibling) : -1;
      children.splice(at < 0 ? children.length : at, 0, ...removedNodes);
      this.children.set(target, children);
      for (const node of removedNodes) this.parents.set(node, target);
    }
  }

  childrenOf(node: Node): Node[] {
    return this.children.get(node) ?? [...node.childNodes];
  }

  textOf(node: Text): string {
    return this.texts.get(node) ?? node.data;
  }

  /** The element that heads the passage around `node`. */
  headOf(node: Node): Node {
    const parent = this.parents.get(node) ?? node.parentNode;
    return parent && isInline(node) ? this.headOf(parent) : node;
  }
}

export class Passage {
  private readonly children = new Map<Node, Node[]>();
  private readonly texts = new Map<Text, string>();

  constructor(
    readonly head: Node,
    before: Before,
  ) {
    this.note(head, before);
  }

  /** The app's own words. */
  text(node: Node = this.head): string {
    const own =
      node instanceof Text
        ? this.texts.get(node)
        : this.children
            .get(node)
            ?.map((child) => this.text(child))
            .join("");
    return own ?? node.textContent ?? "";
  }

  /** Put back the app's own nodes and words, moving nothing that is in its place. */
  restore(): void {
    for (const [parent, children] of this.children) {
      passages.delete(parent);
      for (const child of children) places.delete(child);
    }
    for (const [parent, children] of this.children) {
      const own = new Set(children);
      for (const child of [...parent.childNodes]) if (!own.has(child) && !isTapGuard(child)) parent.removeChild(child);
      let next: Node | null = parent.firstChild;
      for (const child of children) {
        if (child === next) next = child.nextSibling;
        else parent.insertBefore(child, next);
      }
    }
    for (const [node, text] of this.texts) if (node.data !== text) node.data = text;
  }

  private note(parent: Node, before: Before): void {
    const children = before.childrenOf(parent).filter((child) => !isTapGuard(child));
    this.children.set(parent, children);
    passages.set(parent, this);
    for (const [index, child] of children.entries()) {
      places.set(child, { passage: this, parentNode: parent, nextSibling: children[index + 1] ?? null });
      if (child instanceof Text) this.texts.set(child, before.textOf(child));
      else if (isInline(child)) this.note(child, before);
    }
  }
}

/** Take note of changes that the app's drawing did not make, and give the passages that they rewrote. */
export function noteRewriting(changes: MutationRecord[]): Set<Passage> {
  const before = new Before(changes);
  const rewritten = new Set<Passage>();
  for (const { type, target, addedNodes, removedNodes } of changes) {
    if (type === "childList" && [...addedNodes, ...removedNodes].every(isTapGuard)) continue;
    const head = before.headOf(target);
    if (!isInline(head)) rewritten.add(passages.get(head) ?? new Passage(head, before));
  }
  return rewritten;
}
