import wasmUrl from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import catalogueUrl from "../generated/catalogue.json?url";
import filesUrl from "../generated/engine.json?url";
import { startEngine } from "./runtime";

const started = Promise.all([filesUrl, catalogueUrl].map(async (url) => (await fetch(url)).json())).then(
  ([files, catalogue]) => startEngine(files, catalogue, wasmUrl),
);
// A failure to start is reported in the answer to each request, which may come later.
started.catch(() => {});

// One answer for each request, in order.
addEventListener("message", async ({ data }: MessageEvent<string>) => {
  try {
    postMessage({ answer: (await started)(data) });
  } catch (error) {
    postMessage({ failure: String(error), fatal: await started.then(() => false, Boolean) });
  }
});
