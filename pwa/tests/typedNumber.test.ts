import { expect, test } from "vitest";
import { readNumber } from "../src/components/typedNumber";

const WHOLE = { low: -3, high: 30 };
const DISTANCE = { low: 0, high: 48, fractions: true };

test.each([
  [" 12 ", WHOLE, 12],
  ["−2", WHOLE, -2],
  ["１２", WHOLE, 12],
  ["٢٧", WHOLE, 27],
  ["۲۷", WHOLE, 27],
  ["2,5", DISTANCE, 2.5],
  [".5", DISTANCE, 0.5],
])("%s is taken as it stands", (typed, range, value) => {
  expect(readNumber(typed, range)).toEqual({ value });
});

test.each([
  ["42", WHOLE, 30, "42 is too high: the most is 30."],
  ["-4", WHOLE, -3, "-4 is too low: the least is -3."],
  ["1.23456", DISTANCE, 1.235, "1.23456 is rounded to 1.235."],
  ["1,000", WHOLE, undefined, "“1,000” is not a whole number."],
  ["1 1/2", DISTANCE, undefined, "“1 1/2” is not a number."],
])("%s is not changed without a word", (typed, range, value, fault) => {
  expect(readNumber(typed, range)).toEqual({ value, fault });
});
