// MicroPython's wasm carries a Python library as frozen bytecode: asyncio, unittest, tarfile, logging and so on. The
// engine uses none of it, and it is a sixth of the download. Its bytes are zeroed, so nothing else in the file moves.
import { createHash } from "node:crypto";

/** The one build that the offsets below, and `src/engine/micropython.js`, are written for. */
const CHECKED = "d5913c9327072e71d3e7a2e9384ea326f7d784bcc2f50a01b602c52bd2bdcafd";

// In the data section come the modules' file names (`asyncio/event.py`, …); for each module the addresses of its names,
// constants and code; a list of those records; and each module's data in turn. The stretch runs from the first file name
// to the last module's first address. With no names left, an import finds nothing frozen, and never reads the rest.
const FROM = 371_538;
const TO = 417_746;

export function withoutFrozenModules(wasm) {
  if (createHash("sha256").update(wasm).digest("hex") !== CHECKED) {
    throw new Error("This is another build of MicroPython. See scripts/withoutFrozenModules.js.");
  }
  return Buffer.from(wasm).fill(0, FROM, TO);
}
