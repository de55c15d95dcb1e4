import { loadMicroPython } from "../generated/micropython.mjs";
import type { Bundle, Core } from "./types";

/** Bytes that MicroPython can always find room for in one piece. */
const LARGE = 2 ** 19;

export interface Runtime {
  /** The door, from JSON text to JSON text. */
  call(request: string): string;
  /** Take in a rule set, or another version of one. Throws if MicroPython cannot import it. */
  load(bundle: Bundle): string;
}

/** Start MicroPython on the engine's core, which may still be on its way. */
export async function startEngine(arriving: Core | Promise<Core>, wasmUrl?: string): Promise<Runtime> {
  const [python, core] = await Promise.all([loadMicroPython({ url: wasmUrl }), arriving]);
  const folders = new Set<string>();
  const write = (files: Record<string, string>): void => {
    for (const [path, source] of Object.entries(files)) {
      const folder = `/lib/${path}`.replace(/\/[^/]*$/, "");
      if (!folders.has(folder)) python.FS.mkdirTree(folder);
      folders.add(folder);
      python.FS.writeFile(`/lib/${path}`, source);
    }
  };
  write(core.files);
  // By default it collects garbage after every 16 kB, which is after every call, and takes longer than the call.
  python.runPython("import gc; gc.threshold(2_000_000)");
  const door = python.pyimport("trierarch.engine.door");

  const call = (request: string): string => {
    if (request.length < LARGE) return door.call(request);
    // Its heap can double, but fails to grow by more at once. So it is first filled out to twice the request's size.
    const pieces = Math.ceil((2 * new TextEncoder().encode(request).length) / LARGE);
    python.runPython(`ballast = [bytearray(${LARGE}) for _ in range(${pieces})]`);
    try {
      return door.call(request);
    } finally {
      python.runPython("del ballast");
    }
  };
  const load = ({ module, attribute, files, page: { rules: _, ...page } }: Bundle): string => {
    write(files);
    const forget = Object.keys(files).map((path) => path.replace(/(\/__init__)?\.py$/, "").replaceAll("/", "."));
    return call(JSON.stringify({ op: "load", module, attribute, page: { ...core.page, ...page }, forget }));
  };
  return { call, load };
}
