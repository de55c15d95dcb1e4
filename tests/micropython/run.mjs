// Runs door calls in the phone's MicroPython. Reads {files, calls} on standard input and prints one answer a line.
import { readFileSync } from "node:fs";
import { withoutFrozenModules } from "../../pwa/scripts/withoutFrozenModules.js";
import { startMicroPython } from "../../pwa/src/engine/micropython.js";

const { files, calls } = JSON.parse(readFileSync(0, "utf8"));
const wasm = "../../pwa/node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm";
const trimmed = withoutFrozenModules(readFileSync(new URL(wasm, import.meta.url)));
const python = await startMicroPython(await WebAssembly.compile(trimmed));
python.write(files);
const door = python.functionOf("trierarch.engine.door", "call");
process.stdout.write(calls.map((call) => `${door(call)}\n`).join(""));
