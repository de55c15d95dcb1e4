// Runs door calls in the phone's MicroPython. Reads {files, calls} on standard input and prints one answer a line.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadMicroPython } from "../../pwa/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { withoutFrozenModules } from "../../pwa/scripts/withoutFrozenModules.js";

const { files, calls } = JSON.parse(readFileSync(0, "utf8"));
const whole = "../../pwa/node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm";
const folder = mkdtempSync(join(tmpdir(), "trierarch-"));
const url = join(folder, "micropython.wasm");
writeFileSync(url, withoutFrozenModules(readFileSync(new URL(whole, import.meta.url))));
const python = await loadMicroPython({ url }).finally(() => rmSync(folder, { recursive: true }));
for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, source);
}
const door = python.pyimport("trierarch.engine.door");
process.stdout.write(calls.map((call) => `${door.call(call)}\n`).join(""));
