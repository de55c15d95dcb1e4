import { expect, test } from "vitest";
import type { Values } from "../src/engine/types";
import { followingNames, type SetAside } from "../src/rulesets/all-at-sea/renaming";

const START: Values = {
  profiles: [{ name: "Guard" }, { name: "Boromir" }],
  complement: { troll: 1, Guard: 6, Boromir: 1 },
  captained_by: "Boromir",
};

function typed(place: number, ...names: string[]): Values {
  const aside: SetAside = new Map();
  let row = START;
  for (const name of names) {
    const profiles = (row.profiles as Values[]).map((profile, at) => (at === place ? { name } : profile));
    row = followingNames(row, { ...row, profiles }, ["troll"], aside);
  }
  return row;
}

test("a renamed profile keeps its models and its command", () => {
  expect(typed(1, "Faramir")).toMatchObject({ captained_by: "Faramir" });
  expect(typed(1, "Faramir").complement).toEqual({ troll: 1, Guard: 6, Faramir: 1 });
});

test.each([[""], ["troll"], ["Boromir"]])("a name that passes through “%s” loses and takes nobody", (passing) => {
  const row = typed(0, passing, "Marine");
  expect(row.complement).toEqual({ troll: 1, Marine: 6, Boromir: 1 });
  expect(row.captained_by).toBe("Boromir");
});

test("a removed profile takes its models with it", () => {
  const row = followingNames(START, { ...START, profiles: [{ name: "Guard" }] }, ["troll"], new Map());
  expect([row.complement, row.captained_by]).toEqual([{ troll: 1, Guard: 6 }, null]);
});
