import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { startMicroPython } from "../src/engine/micropython";

const wasm = await WebAssembly.compile(readFileSync(new URL("../src/generated/micropython.wasm", import.meta.url)));

async function start() {
  const python = await startMicroPython(wasm);
  python.write({
    "tools/__init__.py": "",
    "tools/calls.py": "def same(text):\n return text\ndef value(text):\n return str(eval(text))",
  });
  return { python, same: python.functionOf("tools.calls", "same"), value: python.functionOf("tools.calls", "value") };
}

test("any text crosses whole, both ways", async () => {
  const { same, value } = await start();
  for (const text of ["", "\ufeffΝίκη’s 🐘\0 end", "é".repeat(200_000)]) expect(same(text)).toBe(text);
  expect(value('len("Νίκη 🐘")')).toBe("6");
});

test("an exception comes with its traceback, and Python goes on", async () => {
  const { python, value } = await start();
  for (let time = 0; time < 5000; time++) expect(() => value("1 // 0")).toThrow(/calls.py", line 4.*ZeroDivision/s);
  expect(() => python.run("def down(): down()\ndown()")).toThrow(/RuntimeError/);
  expect(() => python.functionOf("tools.missing", "call")).toThrow(/no module named 'tools.missing'/);
  expect(value("6 * 7")).toBe("42");
});

test("memory grows as it is needed, and calls leave none behind", async () => {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow");
  const { same, value } = await start();
  expect(value("sum([len(each) for each in [bytearray(500_000) for _ in range(60)]])")).toBe("30000000");
  expect(grow).toHaveBeenCalled();
  const text = "x".repeat(100_000);
  for (let time = 0; time < 50; time++) same(text);
  grow.mockClear();
  for (let time = 0; time < 1000; time++) same(text);
  expect(grow).not.toHaveBeenCalled();
});

test("the modules that are documented are there, and the frozen ones and the outside are not", async () => {
  const { python, value } = await start();
  python.run("import array, binascii, collections, hashlib, heapq, json, math, re, struct");
  for (const name of ["asyncio", "functools", "itertools", "zlib"]) {
    expect(() => python.run(`import ${name}`)).toThrow(`no module named '${name}'`);
  }
  expect(() => value('open("chart.csv")')).toThrow(/OSError/);
  expect(() => value('__import__("js").fetch')).toThrow(/AttributeError/);
});

test("a print reaches the console", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  (await start()).python.run('print("Hull", 6)');
  expect(log.mock.calls).toEqual([["Hull 6"]]);
});
