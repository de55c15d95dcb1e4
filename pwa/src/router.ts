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

function read(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean).map(decode), query: new URLSearchParams(query) };
}

/** Where the player is. It lives in the fragment, so a reload returns there on any static host. */
export const route = signal(read());

let shown = location.hash;
const scrolled = new Map<string, number>();

function arrive(): void {
  if (shown === location.hash) return;
  const samePage = shown.split("?")[0] === location.hash.split("?")[0];
  scrolled.set(shown, scrollY);
  shown = location.hash;
  route.value = read();
  if (!samePage) requestAnimationFrame(() => scrollTo(0, scrolled.get(shown) ?? 0));
}

history.scrollRestoration = "manual";
addEventListener("hashchange", arrive);

/** Go to a fragment such as `#/rules`. With `replace`, Back skips the place being left. */
export function go(fragment: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", fragment);
  arrive();
}
