/** Each side's colour and emblem: those that it chose, or else ones that tell it from the other. */

import type { Side } from "../generated/records";

export type Colour = NonNullable<Side["colour"]>;
export type EmblemName = NonNullable<Side["emblem"]>;

export interface Livery {
  colour: Colour;
  emblem: EmblemName;
}

type Chosen = { name?: string | null } & Partial<Pick<Side, "colour" | "emblem">>;

export const COLOURS: Colour[] = ["red", "orange", "gold", "green", "blue", "purple", "grey"];
export const EMBLEMS: EmblemName[] = ["star", "trident", "eagle", "crescent", "owl", "bolt", "tree", "eye"];

const OTHER_WORDS: Record<string, Colour> = {
  crimson: "red",
  scarlet: "red",
  yellow: "gold",
  black: "grey",
  white: "grey",
  gray: "grey",
};

/** The one of `all` that a name such as "The Reds" or "Sea Eagles" speaks of. */
function namedIn<T extends string>(name: Chosen["name"], all: T[]): T | undefined {
  const words = (name ?? "").toLowerCase().split(/[^\p{L}]+/u);
  const meant = words.map((word) => word.replace(/s$/, "")).map((word) => OTHER_WORDS[word] ?? word);
  return meant.find((word): word is T => all.includes(word as T));
}

/** Two that differ. A choice comes before a name, and the first side before the second. */
function twoOf<T extends string>(
  sides: Chosen[],
  key: keyof Livery,
  all: T[],
  usual: (place: number, other?: T) => T,
): T[] {
  const two: (T | undefined)[] = [];
  const chosen = sides.map((side) => all.find((each) => each === side[key]));
  for (const wishes of [chosen, sides.map(({ name }) => namedIn(name, all))]) {
    for (const [place, wish] of wishes.entries()) if (wish !== two[1 - place]) two[place] ??= wish;
  }
  const first = two[0] ?? usual(0, two[1]);
  return [first, two[1] ?? usual(1, first)];
}

export function liveriesOf(sides: Chosen[]): Livery[] {
  const colours = twoOf(sides, "colour", COLOURS, (_, other) =>
    !other || other === "blue" || other === "purple" ? "red" : "blue",
  );
  const emblems = twoOf(
    sides,
    "emblem",
    EMBLEMS,
    (place, other) => EMBLEMS[other === EMBLEMS[place] ? 1 - place : place] as EmblemName,
  );
  return colours.map((colour, place) => ({ colour, emblem: emblems[place] as EmblemName }));
}

export function paintSides(liveries: Livery[]): void {
  for (const [place, { colour }] of liveries.entries()) {
    document.documentElement.style.setProperty(`--side-${place}`, `var(--${colour})`);
  }
}
