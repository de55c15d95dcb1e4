import type { Rulebook, Values } from "../engine/types";

/** One table's numbers, by the id of a setting or of a rule set's fixed measure. */
export interface Figures {
  of: (id: string) => number;
  /** As a label gives it, with a star if it is our stand-in and not the author's. */
  shown: (id: string, unit?: string) => string;
}

export interface Drawn {
  figures: Figures;
}

export function figuresAt({ settings, measures }: Rulebook, houseRules: Values): Figures {
  const setting = (id: string) => settings.find((each) => each.id === id);
  const of = (id: string): number => (houseRules[id] ?? setting(id)?.value ?? measures[id]) as number;
  const isStandIn = (id: string): boolean => setting(id)?.origin === "stand-in" && setting(id)?.value === of(id);
  return { of, shown: (id, unit = "") => `${of(id)}${unit}${isStandIn(id) ? "*" : ""}` };
}
