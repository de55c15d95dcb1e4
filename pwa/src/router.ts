import { signal } from "@preact/signals";

export interface Route {
  path: string[];
  query: URLSearchParams;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function read(fragment: string): Route {
  const [path = "", query] = fragment.slice(1).split("?");
  return { path: path.split("/").filter(Boolean).map(decode), query: new URLSearchParams(query) };
}

/** Where the player is. It lives in the fragment, so a reload returns there on any static host. */
export const route = signal(read(location.hash));

let shown = location.hash || "#/";
const scrolled = new Map<string, number>();

/** The place that Back leads to, if it is in the app. */
export function cameFrom(): string | undefined {
  return history.state?.from;
}

function show(fragment: string): void {
  if (shown === fragment) return;
  const samePage = shown.split("?")[0] === fragment.split("?")[0];
  scrolled.set(shown, scrollY);
  shown = fragment;
  route.value = read(fragment);
  if (samePage) return;
  requestAnimationFrame(() => {
    scrollTo(0, scrolled.get(shown) ?? 0);
    // What had the focus has usually gone with its screen.
    if (!document.activeElement?.closest("main :not([hidden] *), nav, dialog")) {
      document.querySelector("main")?.focus({ preventScroll: true });
    }
  });
}

history.scrollRestoration = "manual";
history.replaceState(history.state ?? {}, "");
addEventListener("hashchange", () => {
  // A followed link makes a new place in the history, with no state yet.
  history.replaceState(history.state ?? { from: shown }, "");
  show(location.hash || "#/");
});

/** Go to a fragment such as `#/rules`. With `replace`, Back skips the place being left. */
export function go(fragment: string, replace = false): void {
  if (replace) history.replaceState(history.state, "", fragment);
  else history.pushState({ from: shown }, "", fragment);
  show(fragment);
}

/** Show the top of a screen, now or when the player next returns to it. */
export function scrollToTop(fragment: string): void {
  scrolled.delete(fragment);
  if (shown === fragment) scrollTo(0, 0);
}

/** Return to a screen above this one without adding to the history, so that Back never leads down again. */
export function goUp(fragment: string): void {
  if (cameFrom() === fragment && shown !== fragment) {
    history.back();
    show(fragment);
  } else {
    go(fragment, true);
  }
}
