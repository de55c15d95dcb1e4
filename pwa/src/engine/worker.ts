import coreUrl from "../generated/core.json?url";
import wasmUrl from "../generated/micropython.wasm?url";
import { startEngine } from "./runtime";
import type { Bundle } from "./types";

const compiled = WebAssembly.compileStreaming(fetch(wasmUrl))
  // That needs the right media type, which not every static host gives.
  .catch(async () => WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer()));
const core = fetch(coreUrl).then((response) => response.json());
const started = Promise.all([compiled, core]).then((parts) => startEngine(...parts));
// Said at once, so that the page does not keep a dead worker for a request that comes when the signal is back.
started.catch(() => postMessage({ fatal: true }));

// One answer for each request, in order.
addEventListener("message", async ({ data }: MessageEvent<string | Bundle>) => {
  const runtime = await started.catch(() => null);
  try {
    if (runtime) postMessage({ answer: typeof data === "string" ? runtime.call(data) : runtime.load(data) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
