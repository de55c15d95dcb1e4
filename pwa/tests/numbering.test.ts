import { expect, test } from "vitest";
import { describeNumbers, editRange, numberSide, renumber, shipsWithin } from "../src/setup/numbering";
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
  expect(shipsWithin(withGap, await numberSide(door, withGap), 5, 5)).toEqual([{ number: 5, row: { count: 3 } }]);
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

test("of a list that joins a battle, only the ships whose numbers are taken get others", async () => {
  const { squadrons, moved } = renumber(side.squadrons, await numberSide(door, side), new Set([2, 13, 14, 20]));
  expect(await shown({ squadrons })).toEqual([
    ["1", "21", "3–4"],
    ["11–12", "22", "23", "15"],
  ]);
  expect(moved.map(({ from, to }) => `${from} ${to}`)).toEqual(["2 21", "13 22", "14 23"]);
  expect(squadrons[0].ships.map(({ crew }) => crew)).toEqual(["regular", "regular", "regular"]);
});
