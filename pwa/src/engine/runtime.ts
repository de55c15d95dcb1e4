import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

/** Bytes that MicroPython can always find room for in one piece. */
const LARGE = 2 ** 19;

/** Start MicroPython on the engine's own files, and give its door as a function from JSON text to JSON text. */
export async function startEngine(
  files: Record<string, string>,
  catalogue: unknown[],
  wasmUrl?: string,
): Promise<(request: string) => string> {
  const python = await loadMicroPython({ url: wasmUrl });
  for (const [path, source] of Object.entries(files)) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, source);
  }
  // By default it collects garbage after every 16 kB, which is after every call, and takes longer than the call.
  python.runPython("import gc; gc.threshold(2_000_000)");
  const { call } = python.pyimport("trierarch.engine.door");
  call(JSON.stringify({ op: "start", catalogue }));
  return (request) => {
    if (request.length < LARGE) return call(request);
    // Its heap can double, but fails to grow by more at once. So it is first filled out to twice the request's size.
    const pieces = Math.ceil((2 * new TextEncoder().encode(request).length) / LARGE);
    python.runPython(`ballast = [bytearray(${LARGE}) for _ in range(${pieces})]`);
    try {
      return call(request);
    } finally {
      python.runPython("del ballast");
    }
  };
}
