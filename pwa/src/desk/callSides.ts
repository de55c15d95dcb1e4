/** Which side a call's letters mean. A referee sees the sides' names, so those come before their ids. */

export interface NamedSide {
  id: string;
  name: string;
}

export const spell = (text: unknown): string => `${text}`.toLowerCase().replace(/[\s_,=]+/g, "-");

/** Those that `word` names exactly, or else those that it begins. */
export function matching<T>(word: string, items: T[], names: (item: T) => string[]): T[] {
  const exact = items.filter((item) => names(item).includes(word));
  return exact.length ? exact : items.filter((item) => names(item).some((name) => name.startsWith(word)));
}

/** One side, or none, or both if the letters do not tell them apart. */
export function sidesCalled(letters: string, sides: NamedSide[]): NamedSide[] {
  const named = matching(letters, sides, ({ name }) => [spell(name)]);
  const withId = sides.filter(({ id }) => id === letters);
  if (named.length === 1) return named;
  if (withId.length) return withId;
  return named.length ? named : sides.filter(({ id }) => id.startsWith(letters));
}

export interface ShipWord {
  sides: NamedSide[];
  first: number;
  last: number;
}

/** The parts of `r37`, `rome-37` or `r1-12`. A side's name may have digits of its own, so its longest reading wins. */
export function readShipWord(word: string, sides: NamedSide[]): ShipWord | undefined {
  const whole = sides.flatMap(({ id, name }) => [spell(name), id]).filter((each) => word.startsWith(`${each}-`));
  const readings = [...whole.sort((a, b) => b.length - a.length), /^\D+?(?=-?\d)/.exec(word)?.[0] ?? ""];
  for (const letters of readings.filter(Boolean)) {
    const [, first, last = first] = /^-?(\d{1,5})(?:-(\d{1,5}))?$/.exec(word.slice(letters.length)) ?? [];
    const called = sidesCalled(letters, sides);
    if (first && called.length) return { sides: called, first: +first, last: Number(last) };
  }
  return undefined;
}

/** The fewest letters that name a side, ready for a ship's number. */
export function sideLetters(id: string, { sides }: { sides: NamedSide[] }): string {
  const starts = (text: string): string[] => [...text].map((_, at, letters) => letters.slice(0, at + 1).join(""));
  const name = spell(sides.find((side) => side.id === id)?.name);
  const works = (letters: string): boolean => {
    const read = readShipWord(`${letters}1`, sides);
    return read?.first === 1 && read.last === 1 && read.sides.length === 1 && read.sides[0]?.id === id;
  };
  const tries = [...starts(name), ...starts(id)].filter((letters) => !letters.endsWith("-"));
  return tries.map((letters) => letters.replace(/\d$/, "$&-")).find(works) ?? `${id}-`;
}
