import { expect, test } from "vitest";
import { learnCommands } from "../src/sync/declared";
import { verdictChanged } from "../src/sync/verdicts";
import { catalogue } from "./support/bundles";

catalogue.forEach(learnCommands);

const run = (type, outcome, before, after) => ({
  command: { type },
  outcome,
  changes: { ships: [{ id: "blue-1", before, after }] },
});

test("a melee's verdict is the marines lost, and not those left", () => {
  const melee = (from, to) => run("mwan.melee", { captor: null }, { marines: from }, { marines: to });
  expect(verdictChanged(melee(4, 2), melee(3, 1))).toBe(false);
  expect(verdictChanged(melee(4, 2), melee(4, 3))).toBe(true);
});

test("the same damage is another verdict if it sinks her", () => {
  const ram = (before, after) => run("all-at-sea.ram", { damage: 2 }, before, after);
  const afloat = ram({ batter: 6 }, { batter: 4 });
  expect(verdictChanged(afloat, ram({ batter: 4 }, { batter: 2 }))).toBe(false);
  expect(verdictChanged(afloat, ram({ batter: 2, status: "afloat" }, { batter: 0, status: "sunk" }))).toBe(true);
});

test("the same wound is another verdict if it slays", () => {
  const shot = (before, after) => run("all-at-sea.shoot", { wounds: 1 }, before, after);
  const slays = shot({ slain: {} }, { slain: { captain: 1 } });
  expect(verdictChanged(slays, shot({ slain: { troll: 1 } }, { slain: { troll: 1, captain: 1 } }))).toBe(false);
  expect(verdictChanged(slays, shot({ models: [] }, { models: [] }))).toBe(true);
});
