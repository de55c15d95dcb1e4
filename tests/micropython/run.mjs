// Runs door calls in the phone's MicroPython. Reads {files, calls} on standard input and prints one answer a line.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "../../pwa/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, calls } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython();
for (const [path, source] of Object.entries(files)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, source);
}
const door = python.pyimport("trierarch.engine.door");
process.stdout.write(calls.map((call) => `${door.call(call)}\n`).join(""));
