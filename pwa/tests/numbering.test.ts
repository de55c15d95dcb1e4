import { expect, test } from "vitest";
import { editRange, firstNumbers } from "../src/setup/numbering";

const side = {
  squadrons: [{ ships: [{ count: 4, crew: "regular" }] }, { ships: [{ count: 3, number: 11 }, { count: 2 }] }],
};

test("rows are numbered upwards, from a given number where there is one", () => {
  expect(firstNumbers(side)).toEqual([[1], [11, 14]]);
});

test("an edit by number splits rows across squadrons, and every ship keeps its number", () => {
  const edited = editRange(side, 3, 11, { crew: "green" });
  expect(edited.squadrons.map(({ ships }) => ships)).toEqual([
    [
      { count: 2, crew: "regular" },
      { count: 2, crew: "green" },
    ],
    [{ count: 1, number: 11, crew: "green" }, { count: 2, number: 12 }, { count: 2 }],
  ]);
  expect(firstNumbers(edited)).toEqual([
    [1, 3],
    [11, 12, 14],
  ]);
});

test("numbers that no ship has change nothing", () => {
  expect(editRange(side, 5, 10, { crew: "green" })).toEqual(side);
});
