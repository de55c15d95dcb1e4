import { expect, test } from "vitest";
import { withShortNames } from "../src/battle/state/shortNames";

test.each([
  ["Rome", "Carthage", "Rome 1 rams Carthage 2"],
  ["Rome", "The Most Serene Confederation", "Rome 1 rams The Most Ser… 2"],
  ["The Fleet of Rome", "The Fleet of Carthage", "…of Rome 1 rams …of Carthage 2"],
  ["Roman Fleet", "Roman Fleet of Octavian", "Roman Fleet 1 rams …of Octavian 2"],
  ["Carthaginians", "Carthaginian rebels", "Carthaginians 1 rams …rebels 2"],
  ["Rome", "$& the (Great) King", "Rome 1 rams $& the (Grea… 2"],
  ["The Fleet of 1 the Great King", "The Fleet of 2 the Great King", null],
])("%s and %s can still be told apart", (first, second, short) => {
  const text = `${first} 1 rams ${second} 2`;
  expect(withShortNames(text, [first, second])).toBe(short ?? text);
});
