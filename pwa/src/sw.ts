/** Keeps one build of the app for use with no network. A newer build waits until the player asks for it. */

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
const address = (url: string): string => new URL(url, scope).href;
// Every other file is named by its content, and the page names them.
const cacheName = `trierarch ${scope} ${files.map(({ url, revision }) => revision ?? url.slice(-14)).join("")}`;

self.addEventListener("install", (event) => {
  const requests = files.map(
    ({ url, revision }) => new Request(address(url), { cache: revision ? "reload" : "default" }),
  );
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  const tidy = async (): Promise<void> => {
    for (const name of await caches.keys()) {
      if (name.startsWith(`trierarch ${scope} `) && name !== cacheName) await caches.delete(name);
    }
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const wanted = event.request.url.replace(/[?#].*/, "");
  const url = wanted === scope ? address("index.html") : wanted;
  if (!files.some((file) => address(file.url) === url)) return;
  const answer = async (): Promise<Response> => {
    const kept = await caches.match(url, { cacheName, ignoreVary: true });
    // Some hosts redirect index.html to its folder, and a browser will not show a page that was redirected.
    return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(event.request));
  };
  event.respondWith(answer());
});

export {};
