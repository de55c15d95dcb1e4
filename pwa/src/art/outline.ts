/** What a ship looks like from abeam, in a few choices, and the paths that draw her. */

export interface Outline {
  /** A war galley, a round-bellied merchantman, a ship with castles, a low raider, or one with a swan's prow. */
  hull: "galley" | "merchant" | "castled" | "raider" | "swan";
  /** From 0, a boat, to 4, the greatest afloat. */
  size: number;
  sails?: boolean;
  oars?: boolean;
  ram?: boolean;
  corvus?: boolean;
  engine?: boolean;
}

/** From back to front, on a grid of 120 by 56 with the bow to the right. */
export type Layers = Record<"sail" | "spars" | "hull" | "ports" | "gear", string>;

const WATER = 47;

/** Clubs' names for ships that carry and do not fight, and then for warships from the smallest up. */
const CARRIERS = /merchant|transport|cargo|freight|grain|supply|horse|trader|barge|hulk|corbita|oneraria|holkas|round/i;
const WARSHIPS = [
  /conter|konter|lemb|liburn|hemiol|bireme|scout|boat|skiff|light/i,
  /trireme|trier|three/i,
  /quadri|tetrer|four/i,
  /quinque|penter|five/i,
  /hex|hept|sept|oct|enne|dec|dek|six|seven|eight|nine|ten\b|polyreme|heavy/i,
];

/** A galley or a merchantman, by the name of her type. `size` serves for a name that says nothing. */
export function outlineByName(type: string, size: number): Outline {
  if (CARRIERS.test(type)) return { hull: "merchant", size: 1, sails: true };
  const named = WARSHIPS.findIndex((names) => names.test(type));
  return { hull: "galley", size: named < 0 ? size : named, sails: true, oars: true, ram: true };
}

/** For a rule set that draws no ships of its own: nothing that claims a rule, such as a ram. */
export function plainOutline(type: string): Outline {
  return CARRIERS.test(type) ? outlineByName(type, 1) : { hull: "raider", size: 2, sails: true };
}

function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

function squareSail(mast: number, head: number, foot: number, width: number): string {
  const drop = foot - head;
  return `M${mast - width / 2} ${head}h${width}q6 ${drop / 2} 1 ${drop}q${-width / 2} -4 ${-width - 1} 0q4 ${-drop / 2} 0 ${-drop}`;
}

function lateenSail(mast: number, head: number, foot: number, width: number): string {
  return `M${mast - width / 2} ${head - 3}Q${mast + width / 2} ${head + 3} ${mast + width * 0.7} ${foot}H${mast - width / 2}q7 -11 0 ${head - 3 - foot}`;
}

/** Each runs from the stern along the keel, up the stem, and back along the deck. */
const HULLS: Record<Outline["hull"], (stern: number, bow: number, deck: number) => string> = {
  galley: (stern, bow, deck) =>
    `M${stern + 11} ${deck - 18}C${stern - 5} ${deck - 17} ${stern - 3} ${WATER} ${stern + 22} ${WATER}H${bow}L${bow - 2} ${deck + 2}c1-5 5-8 2-16c-1 6-3 12-9 14H${stern + 20}c-13 0-18-12-8-14z`,
  merchant: (stern, bow, deck) =>
    `M${stern} ${deck - 4}Q${stern + 1} ${WATER} ${stern + 18} ${WATER}H${bow - 18}Q${bow - 3} ${WATER - 2} ${bow + 2} ${deck - 6}Q${bow - 8} ${deck} ${bow - 20} ${deck}H${stern + 17}v-7h-10v-7h-7z`,
  castled: (stern, bow, deck) =>
    `M${stern} ${deck - 11}v8L${stern + 12} ${WATER}H${bow - 14}Q${bow - 2} ${WATER - 4} ${bow + 2} ${deck - 3}v-6h-4v2h-3v-2h-4v2h-3v-2h-3l-2 9H${stern + 21}l-2-11h-4v2h-3v-2h-4v2h-4v-2z`,
  raider: (stern, bow, deck) =>
    `M${stern} ${deck - 10}Q${stern + 4} ${WATER} ${stern + 18} ${WATER}H${bow - 6}L${bow + 6} ${deck - 11}Q${bow - 6} ${deck} ${bow - 20} ${deck}H${stern + 20}l-3-5z`,
  swan: (stern, bow, deck) =>
    `M${stern - 2} ${deck - 12}Q${stern + 2} ${WATER} ${stern + 22} ${WATER}H${bow - 12}C${bow + 6} ${WATER} ${bow + 1} ${deck - 4} ${bow - 2} ${deck - 12}q-1-4 3-3l7 2-5-6c-8-4-11 2-9 8s1 11-6 11H${stern + 20}q-12 0-22-12`,
};

export function layersOf({ hull, size, sails, oars, ram, corvus, engine }: Outline): Layers {
  const isGalley = hull === "galley";
  const isMerchant = hull === "merchant";
  const length = 64 + size * 10;
  const stern = 56 - length / 2;
  const bow = stern + length;
  const deck = isMerchant ? 31 : 40 - size * 1.5;
  const head = isMerchant ? 4 : 14 - size * 2.5;
  const masts = isGalley || isMerchant ? 1 : 1 + Math.floor(size / 2);
  const mast = (index: number): number => stern + length * (0.48 + (index - (masts - 1) / 2) * (0.72 / masts));
  const top = (index: number): number => head + (masts > 1 && index !== 1 ? 6 : 0);
  const sail = hull === "raider" || hull === "swan" ? lateenSail : squareSail;
  const width = isMerchant ? 34 : masts > 1 ? 19 : 22 + size * 2;
  const blades = 5 + Math.floor(size);
  const banks = isGalley ? 1 + Math.floor(size / 2) : 1;
  const tower = isGalley && size > 3 ? `M${stern + 16} ${deck}v-12h3v2h3v-2h3v2h3v-2h3v12z` : "";
  const bales = isMerchant ? times(4, (bale) => `M${stern + 19 + bale * 10} ${deck}v-3a4 4 0 018 0v3z`) : "";
  // With a corvus on the foredeck, the engine stands aft.
  const mount = isGalley ? stern + (tower ? 23 : 17) : bow - 9;
  const footing = deck - (tower ? 10 : hull === "castled" ? 8 : isGalley ? 0 : 3);
  return {
    sail: sails ? times(masts, (index) => sail(mast(index), top(index), deck - 6, width)) : "",
    spars:
      times(masts, (index) => `M${mast(index)} ${top(index) - 3}V${deck}`) +
      (oars ? times(blades, (oar) => `M${stern + 25 + (oar * (length - 36)) / (blades - 1)} 44l-7 10`) : ""),
    hull: HULLS[hull](stern, bow, deck) + tower,
    ports: isMerchant ? "" : times(banks, (bank) => `M${stern + 19 + bank * 2} ${deck + 3 + bank * 3.6}H${bow - 12}`),
    gear:
      bales +
      (ram ? `M${bow - 5} ${WATER - 7}l16 3v4h-16z` : "") +
      (corvus ? `M${bow - 22} ${deck}l13-27 9 5-1 5-5-4-10 21z` : "") +
      (engine ? `M${mount - 5} ${footing}l4-6-6 1-1-3 13-4-1-2 8 1-6 6v-2l-3 2 4 7z` : ""),
  };
}
