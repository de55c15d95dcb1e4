import { expect, test } from "vitest";
import { coloursOf } from "../src/components/sideColours";
import { namesOf, placed, placesFor, sameName, withIds } from "../src/setup/sides";

const fleet = (name, ships = 1) => ({ name, squadrons: ships ? [{ ships: [{ count: ships }] }] : [] });

test("a side with no name takes the usual one that the other has left", () => {
  expect(namesOf([fleet(null), fleet(" ")])).toEqual(["Red", "Blue"]);
  expect(withIds([fleet("Blue"), fleet(null)])).toMatchObject([{ id: "blue" }, { id: "red", name: "Red" }]);
  expect(withIds([fleet(null), { ...fleet(null), id: "red" }])).toMatchObject([{ id: "red" }, { id: "blue" }]);
  expect(sameName("New  Carthage ", "new carthage")).toBe(true);
});

test("two lists in a row fill both places of a kept draft", () => {
  let sides = [fleet("Athens"), fleet("Sparta")];
  let last: number | undefined;
  for (const list of [fleet("Rome"), fleet("Carthage")]) {
    [last] = placesFor(list, sides, last);
    sides = placed(list, sides, last);
  }
  expect(namesOf(sides)).toEqual(["Rome", "Carthage"]);
  expect(placesFor(fleet("carthage"), sides, 1)).toEqual([1, 0]);
});

test("a list takes an empty place unasked, and never the other side's name", () => {
  expect(placesFor(fleet("Carthage"), [fleet("Rome", 0), fleet("Carthage", 0)])).toEqual([1]);
  expect(placesFor(fleet("Rome"), [fleet("Rome"), fleet(null, 0)])).toEqual([1]);
  expect(namesOf(placed(fleet("Rome"), [fleet("Rome"), fleet(null, 0)], 1))).toEqual(["Rome", "Rome II"]);
});

test.each([
  ["Rome", "Carthage", "red blue"],
  ["Blue", "Red", "blue red"],
  ["Blue fleet", "Carthage", "blue red"],
  ["Rome", "The Reds", "blue red"],
  ["Greens", "Blues", "green blue"],
  ["Red One", "Red Two", "red blue"],
  ["Alfred", "constructor", "red blue"],
])("%s and %s are drawn %s", (first, second, colours) => {
  expect(coloursOf([first, second]).join(" ")).toBe(colours);
});
