import { expect, test } from "vitest";
import { pack } from "../scripts/pack";
import { unpack } from "../src/engine/unpack";

test("repeated parts, nested ones too, are written once and come back equal", () => {
  const help = "A line that is long enough to be worth writing only once.";
  const shape = { kind: "whole", help, choices: [{ value: null, label: help }], low: 0 };
  const whole = [{ fields: [shape, shape], help }, { item: shape }, [], {}];
  const text = JSON.stringify(pack(whole));
  expect(text.split(help)).toHaveLength(2);
  expect(unpack(JSON.parse(text))).toEqual(whole);
});
