import coreUrl from "../generated/core.json?url";
import wasmUrl from "../generated/micropython.wasm?url";
import { startEngine } from "./runtime";
import type { Bundle } from "./types";

const compiled = WebAssembly.compileStreaming(fetch(wasmUrl))
  // That needs the right media type, which not every static host gives.
  .catch(async () => WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer()));
const core = fetch(coreUrl).then((response) => response.json());
const started = Promise.all([compiled, core]).then((parts) => startEngine(...parts));
// A failure to start is reported in the answer to each request, which may come later.
started.catch(() => {});

// One answer for each request, in order.
addEventListener("message", async ({ data }: MessageEvent<string | Bundle>) => {
  try {
    const { call, load } = await started;
    postMessage({ answer: typeof data === "string" ? call(data) : load(data) });
  } catch (error) {
    postMessage({ failure: String(error), fatal: await started.then(() => false, Boolean) });
  }
});
