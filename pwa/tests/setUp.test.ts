import { expect, test } from "vitest";
import { COLOURS, EMBLEMS, liveriesOf } from "../src/art/livery";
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
  expect(
    liveriesOf([{ name: first }, { name: second }])
      .map(({ colour }) => colour)
      .join(" "),
  ).toBe(colours);
});

test("a choice comes before a name, and two sides never share a colour or an emblem", () => {
  expect(liveriesOf([{ name: "Red Eagles" }, { name: "Blue", colour: "red", emblem: "owl" }])).toEqual([
    { colour: "blue", emblem: "eagle" },
    { colour: "red", emblem: "owl" },
  ]);
  for (const [key, all] of [
    ["colour", COLOURS],
    ["emblem", EMBLEMS],
  ] as const) {
    const sides = [{}, { [key]: "tartan" }, ...all.flatMap((each) => [{ [key]: each }, { name: each }])];
    for (const pair of sides.flatMap((one) => sides.map((other) => [one, other]))) {
      const [first, second] = liveriesOf(pair).map((livery) => livery[key]);
      expect(first).not.toBe(second);
      expect(all).toEqual(expect.arrayContaining([first, second]));
    }
  }
});

test("a list keeps the colour and emblem that were chosen for its place", () => {
  const [first] = placed(fleet("Rome"), [{ ...fleet(null, 0), colour: "green", emblem: "owl" }, fleet(null, 0)], 0);
  expect(first).toMatchObject({ name: "Rome", colour: "green", emblem: "owl" });
});

test("a side keeps its usual emblem unless the other takes it", () => {
  const emblems = (...sides: Parameters<typeof liveriesOf>[0]) => liveriesOf(sides).map(({ emblem }) => emblem);
  expect(emblems({}, {})).toEqual(["star", "trident"]);
  expect(emblems({ emblem: "owl" }, {})).toEqual(["owl", "trident"]);
  expect(emblems({ emblem: "trident" }, {})).toEqual(["trident", "star"]);
  expect(emblems({}, { emblem: "star" })).toEqual(["trident", "star"]);
});
