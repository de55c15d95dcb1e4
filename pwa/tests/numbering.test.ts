import { expect, test } from "vitest";
import { describeNumbers, editRange, numberSide, rowAt } from "../src/setup/numbering";
import { door } from "./support/phone";

const side = {
  squadrons: [{ ships: [{ count: 4, crew: "regular" }] }, { ships: [{ count: 3, number: 11 }, { count: 2 }] }],
};
const withGap = { squadrons: [{ ships: [{ number: 3, count: 2 }, { number: 1 }, { count: 3 }] }] };

async function shown(side) {
  return (await numberSide(door, side)).map((rows) => rows.map(({ numbers }) => describeNumbers(numbers)));
}

test("rows are numbered upwards, from a given number where there is one", async () => {
  expect(await shown(side)).toEqual([["1–4"], ["11–13", "14–15"]]);
});

test("a row with no number passes over the numbers in use", async () => {
  expect(await shown(withGap)).toEqual([["3–4", "1", "2, 5–6"]]);
  expect(rowAt(withGap, await numberSide(door, withGap), 5)).toEqual({ count: 3 });
});

test("an edit by number splits rows across squadrons, and every ship keeps its number", async () => {
  const edited = editRange(side, await numberSide(door, side), 3, 11, { crew: "green" });
  expect(edited.squadrons.map(({ ships }) => ships)).toEqual([
    [
      { count: 2, crew: "regular" },
      { count: 2, crew: "green" },
    ],
    [{ count: 1, number: 11, crew: "green" }, { count: 2, number: 12 }, { count: 2 }],
  ]);
  expect(await shown(edited)).toEqual([
    ["1–2", "3–4"],
    ["11", "12–13", "14–15"],
  ]);
});

test("an edit by number finds a ship beyond a gap in its row", async () => {
  const edited = editRange(withGap, await numberSide(door, withGap), 5, 5, { crew: "green" });
  expect(await shown(edited)).toEqual([["3–4", "1", "2", "5", "6"]]);
  expect(edited.squadrons[0].ships.map(({ crew }) => crew === "green")).toEqual([false, false, false, true, false]);
});

test("numbers that no ship has change nothing", async () => {
  expect(editRange(side, await numberSide(door, side), 5, 10, { crew: "green" })).toEqual(side);
});
