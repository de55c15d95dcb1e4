import { expect, test } from "vitest";
import { layersOf } from "../src/art/outline";
import { outlineOf as vessel } from "../src/rulesets/all-at-sea/outline";
import { outlineOf as blackShip } from "../src/rulesets/black-ships/outline";
import { outlineOf as galley } from "../src/rulesets/mwan/outline";

const ofTypes = (types: string): object[] => types.split(" ").map((type) => ({ type }));
const FITTINGS = [{ umbar: true }, { elven: true }, { rig: "oars" }, { rig: "both" }, { fitted_ram: true }];

test.each([
  [galley, [...ofTypes("bireme trireme quadrireme quinquereme hepteres"), { corvus: true }, { artillery: false }]],
  [blackShip, ofTypes("penteconter trireme quinquereme hexereme merchant")],
  [vessel, [{ size: "small" }, { size: "medium" }, { size: "large" }, ...FITTINGS, { engines: ["catapult"] }]],
])("no two kinds of a game's ships are drawn alike (%#)", (outlineOf, ships) => {
  const drawings = ships.map((ship) => JSON.stringify(layersOf(outlineOf(ship))));
  expect(new Set(drawings).size).toBe(ships.length);
  expect(drawings.join()).not.toMatch(/NaN|undefined/);
});

test.each(["merchant", "Horse transport", "grain ship"])("a %s has a round hull, and neither ram nor oars", (type) => {
  const { hull, ram, oars } = galley({ type });
  expect([hull, Boolean(ram), Boolean(oars)]).toEqual(["merchant", false, false]);
});

test("a club's own type is sized by its name, or else by its hull boxes", () => {
  expect(galley({ type: "Liburnian", hull_max: 9 }).size).toBe(galley({ type: "bireme" }).size);
  expect(galley({ type: "deceres" }).size).toBe(galley({ type: "hepteres" }).size);
  expect(galley({ type: "Rhodian", hull_max: 6 }).size).toBe(galley({ type: "quinquereme" }).size);
});

test("sails and oars that are lost are not drawn", () => {
  expect(vessel({ rig: "both", lost: ["sails"] })).toMatchObject({ sails: false, oars: true });
  expect([["port"], ["port", "starboard"]].map((raked) => galley({ raked }).oars)).toEqual([true, false]);
});
