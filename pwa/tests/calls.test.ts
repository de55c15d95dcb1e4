import { describe, expect, test } from "vitest";
import { sideLetters } from "../src/desk/callSides";
import { type CallContext, readCall } from "../src/desk/calls";
import type { Ship } from "../src/engine/types";
import { catalogue as rulebooks } from "./support/bundles";

function sceneOf(ruleset: string, sides = ["red", "blue"], names = sides): CallContext {
  const ships = sides.flatMap((side) =>
    Array.from({ length: 60 }, (_, at) => ({ id: `${side}-${at + 1}`, side, number: at + 1 })),
  );
  return {
    sides: sides.map((id, at) => ({ id, name: names[at] })),
    ships: new Map(ships.map((ship) => [ship.id, ship as Ship])),
    commands: rulebooks.find(({ id }) => id === ruleset)?.commands ?? [],
  };
}

const scene = sceneOf("mwan");
const pair = { ship: "red-37", target: "blue-52" };

describe("a call", () => {
  test.each([
    ["r37 ram b52 4", { type: "mwan.ram", ...pair }, [4]],
    ["  RED-37 Ram  blue52, 6 1", { type: "mwan.ram", ...pair }, [6, 1]],
    ["r37 rake b52 st 2", { type: "mwan.rake", ...pair, bank: "starboard" }, [2]],
    ["r37 gr b52 corvus", { type: "mwan.grapple", ...pair, corvus: true }, []],
    ["r37 shoot fire b52 1 @2", { type: "mwan.artillery", ...pair, aim: "fire", turn: 2 }, [1]],
    [
      "r37 mark hull -2 fire b52",
      { type: "mwan.mark", ship: "red-37", track: "hull", boxes: -2, cause: "fire", by_ship: "blue-52" },
      [],
    ],
    [
      "r37 set hull=2 green no-burning",
      { type: "adjust", ship: "red-37", set: { hull: 2, crew: "green", burning: false } },
      [],
    ],
    ["current 3", { type: "mwan.current" }, [3]],
  ])("%s", (line, command, faces) => {
    expect(readCall(line, scene)).toMatchObject({ commands: [command], faces, lacking: [] });
  });

  test("names profiles in order, spelled as in a spreadsheet or shortened", () => {
    expect(readCall("r37 fight b52 human_sailor tro count 3 6 1", sceneOf("all-at-sea"))).toMatchObject({
      commands: [{ type: "all-at-sea.fight", ...pair, profile: "human_sailor", target_profile: "troll", count: 3 }],
      faces: [6, 1],
      lacking: [],
    });
  });

  test("gives each side's bid, in order or by name, and then the die for a tie", () => {
    const table = sceneOf("black-ships", ["red", "blue"], ["Athens and the Delian League", "Corinth"]);
    for (const line of ["bids 2 1", "bids cor 1 athens 2", "bids blue 1 2"])
      expect(readCall(line, table)).toMatchObject({
        commands: [{ bids: { red: 2, blue: 1 } }],
        faces: [],
        lacking: [],
      });
    expect(readCall("bids 2 2 5", table).faces).toEqual([5]);
    expect(readCall("bids 2", table).lacking.map(({ label }) => label)).toEqual(["Bids of Corinth"]);
  });

  test.each([
    ["r1 sail abeam 6+1", "A die cannot show 7."],
    ["r1 sail abeam 4 might 1", "Put Might on its die, such as 4+1."],
    ["r1-2 sail abeam 4+1", "To move a die, call one ship at a time."],
    ["wind 4+1", "These dice cannot be moved."],
  ])("%s cannot spend Might", (line, fault) => {
    expect(readCall(line, sceneOf("all-at-sea"))).toMatchObject({ commands: [], fault });
  });

  test("with a range is a command for each ship", () => {
    expect(readCall("b3-5 withdraw", scene).commands.map(({ ship }) => ship)).toEqual(["blue-3", "blue-4", "blue-5"]);
  });

  test.each([
    ["r99 ram b1", "There is no ship r99."],
    ["r1 ra b1", "“ra” could be several things."],
    ["r1 ram b1 7", "A die cannot show 7."],
    ["r1 ram b1 b2", "That is one ship too many."],
    ["r1 ram b1 port", "“port” means nothing here."],
    ["x1 ram b1", "“x1” is not a ship or an action."],
  ])("%s is refused", (line, fault) => {
    expect(readCall(line, scene)).toMatchObject({ commands: [], fault });
  });

  test("whose letters fit both sides says so, and what to type", () => {
    const table = sceneOf("mwan", ["rome", "rhodes"], ["Rome", "Rhodes"]);
    expect(readCall("r1 ram rh2", table).fault).toBe("“r1” could be Rome 1 or Rhodes 1. Type ro1 or rh1.");
    expect(readCall("ro1 ram r2", table).fault).toBe("“r2” could be Rome 2 or Rhodes 2. Type ro2 or rh2.");
  });

  test.each([
    [["Blue", "Red"], "b7 ram r8"],
    [["Carthage", "Rome"], "c7 ram r8"],
    [["Rome", "Rome II"], "rome7 ram rome-i8"],
    [["Fleet 1", "Fleet 2"], "fleet-1-7 ram fleet-2-8"],
    [["Ἀθῆναι", "Σπάρτη"], "r7 ram σ8"],
    [["Rome", "Rome"], "red7 ram blue8"],
  ])("goes by the names %s before the ids red and blue", (names, line) => {
    const table = sceneOf("mwan", ["red", "blue"], names);
    const [ours, theirs] = ["red", "blue"].map((id) => sideLetters(id, table));
    for (const each of [line, `${ours}7 ram ${theirs}8`])
      expect(readCall(each, table).commands).toEqual([{ type: "mwan.ram", ship: "red-7", target: "blue-8" }]);
  });

  test("says what it lacks and offers what could come next", () => {
    expect(readCall("r1 ra", scene).offers).toEqual(expect.arrayContaining(["ram", "rake", "raise-corvus"]));
    expect(readCall("r1 rake b2 p", scene).offers).toEqual(["port"]);
    expect(readCall("r1 rake ", scene).lacking.map(({ name }) => name)).toEqual(["target", "bank"]);
  });

  test.each([
    [
      ["rome", "carthage"],
      ["r", "c"],
    ],
    [
      ["rome", "rhodes"],
      ["ro", "rh"],
    ],
    [
      ["fleet1", "fleet2"],
      ["fleet1-", "fleet2-"],
    ],
  ])("tells %s apart", (sides, letters) => {
    const table = sceneOf("mwan", sides);
    expect(sides.map((id) => sideLetters(id, table))).toEqual(letters);
    expect(readCall(`${letters[0]}7 ram ${letters[1]}8`, table).commands).toEqual([
      { type: "mwan.ram", ship: `${sides[0]}-7`, target: `${sides[1]}-8` },
    ]);
  });
});

test.each(rulebooks)("any line in $id is read as real ships and actions, or refused in words", ({ id, commands }) => {
  const table = sceneOf(id);
  const scraps = [
    "r1",
    "b2",
    "r3-5",
    "r5-3",
    "r0",
    "4",
    "9",
    "-1",
    "2.5",
    "@1",
    "@",
    "=",
    "__proto__",
    "constructor",
    "Ω",
    "🐘",
    "(",
    "\\",
  ];
  let state = 1991;
  const pick = <T>(items: T[]): T => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length] as T;
  };
  let understood = 0;
  for (let round = 0; round < 1500; round++) {
    let line = pick(["r1 ", "b1-3 ", ""]);
    for (let word = 0; word < 5; word++) {
      const { offers, commands: made, fault = "" } = readCall(line, table);
      expect(fault).not.toMatch(/undefined|null|Cannot|is not a function/);
      for (const { type, ship } of made)
        expect(commands.some((each) => each.id === type) && (!ship || table.ships.has(ship))).toBe(true);
      understood += made.length;
      line += `${pick(pick([offers.length ? offers : scraps, scraps])).slice(0, pick([2, 99, 99]))} `;
    }
  }
  expect(understood).toBeGreaterThan(500);
});
