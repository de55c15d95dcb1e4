/** A side that is named for a colour is drawn in it. */

const COLOURS: Record<string, string> = {
  red: "red",
  crimson: "red",
  scarlet: "red",
  blue: "blue",
  green: "green",
  yellow: "gold",
  gold: "gold",
  orange: "orange",
  purple: "purple",
  black: "grey",
  white: "grey",
  grey: "grey",
  gray: "grey",
};

/** Two different colours of the palette, for the sides with these names. */
export function coloursOf(names: string[]): [string, string] {
  const [first, second] = names.map((name) => {
    const words = name.toLowerCase().split(/[^\p{L}]+/u);
    const word = words.flatMap((each) => [each, each.replace(/s$/, "")]).find((each) => Object.hasOwn(COLOURS, each));
    return word && COLOURS[word];
  });
  const warm = (colour?: string): boolean => ["red", "orange", "gold"].includes(colour ?? "");
  const ours = first ?? (warm(second) ? "blue" : "red");
  return [ours, second && second !== ours ? second : ours === "blue" || ours === "purple" ? "red" : "blue"];
}

export function paintSides(names: string[]): void {
  for (const [place, colour] of coloursOf(names).entries()) {
    document.documentElement.style.setProperty(`--side-${place}`, `var(--${colour})`);
  }
}
