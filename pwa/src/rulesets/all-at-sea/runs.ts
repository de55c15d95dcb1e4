/** What a run of each action takes for granted. The ship's own screen asks about all of it. */

import { sideOf } from "../../battle/state/names";
import { shipById } from "../../battle/state/ships";
import type { Command, Values } from "../../engine/types";
import type { RunUi } from "../slots";
import { longestRun } from "./shipOrders";
import { figuresOf } from "./vessel";

function upTo(most: number, unit = ""): { value: number; label: string }[] {
  return Array.from({ length: most + 1 }, (_, value) => ({ value, label: value + unit }));
}

/** The most numerous enemy models on the target's deck. */
function likeliestMark({ ship, target }: Command): Values {
  const foes = figuresOf(shipById(target as string)).defenders ?? [];
  const [most] = foes
    .filter((band) => band.ship === target && band.foe_of === sideOf(ship as string))
    .sort((a, b) => b.count - a.count);
  return { target_profile: most?.profile };
}

export const RUNS: Record<string, RunUi> = {
  "all-at-sea.ram": {
    choice: {
      key: "inches",
      label: "Run",
      options: upTo(10, '"'),
      start: 4,
      inWords: (inches) => `She ran ${inches}"`,
    },
    keysFor: ({ ship, inches }) => ({ inches: Math.min(inches as number, longestRun(shipById(ship as string))) }),
  },
  "all-at-sea.grapple": {},
  "all-at-sea.siege-shot": { label: "Engine" },
  "all-at-sea.shoot": {
    choice: {
      key: "obstacles",
      label: "In the way",
      options: upTo(3),
      inWords: (count) => (count ? `${count} in the way` : ""),
    },
    keysFor: likeliestMark,
  },
  "all-at-sea.fight": { asks: true },
};
