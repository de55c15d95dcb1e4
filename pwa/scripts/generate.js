// Writes src/generated/: the engine's files and types, each rule set's catalogue page, and the API's types.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";

const generated = new URL("../src/generated/", import.meta.url);
const write = (name, text) => writeFileSync(new URL(name, generated), text);

const python = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
const { engine, files, catalogue, types } = JSON.parse(
  execFileSync(python, ["-m", "trierarch.bundle"], {
    env: { ...process.env, PYTHONPATH: fileURLToPath(new URL("../../api", import.meta.url)), PYTHONUTF8: "1" },
    maxBuffer: 2 ** 26,
  }),
);

rmSync(generated, { recursive: true, force: true });
mkdirSync(generated);
write("engine.json", JSON.stringify(files));
write("records.d.ts", types);
write("catalogue.json", JSON.stringify(catalogue));
const rulesets = catalogue.map(({ id, title, about, ready_made }) => ({
  id,
  title,
  about,
  readyMade: ready_made?.name,
}));
write("contents.json", JSON.stringify({ engine, rulesets }));
const verdicts = catalogue.flatMap(({ commands }) =>
  commands.filter(({ verdict }) => verdict.length).map(({ id, verdict }) => [id, verdict]),
);
write("verdicts.json", JSON.stringify(Object.fromEntries(verdicts)));
const tallied = catalogue.flatMap(({ commands }) => commands.filter(({ tallies }) => tallies.length));
write("tallies.json", JSON.stringify(Object.fromEntries(tallied.map(({ id, tallies }) => [id, tallies]))));
write("api.d.ts", astToString(await openapiTS(new URL("../../openapi.yaml", import.meta.url))));
