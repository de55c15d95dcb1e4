import { shipName } from "../../battle/state/names";
import { cardOf, shipById } from "../../battle/state/ships";
import type { Fields, Ship } from "../../engine/types";

/** Models of one profile in one place: a ship's id, `water` or `ashore`. */
export interface Party {
  profile: string;
  at: string;
  count: number;
  wounds: number;
}

export interface Vessel extends Ship {
  size: string;
  rig: string;
  umbar: boolean;
  elven: boolean;
  fitted_ram: boolean;
  engines: string[];
  chart: object | null;
  batter: number;
  batter_max: number;
  captain: string | null;
  might: number;
  crew: number;
  complement: Record<string, number>;
  slain: Record<string, number>;
  models: Party[];
  visitors: string[];
  links: { ship: string }[];
}

export interface Figures {
  defence: number;
  minimum_crew: number;
  hands: number;
  crew: number;
  speed: string;
  might: number;
  names: Record<string, string>;
  archers: string[];
  /** By heading; null until the wind is rolled. */
  points_of_sail: Record<string, string> | null;
}

export interface State extends Fields {
  wind: string | null;
  wind_was: string | null;
  wind_in: number[];
}

/** A party with the ship that it sailed in, whatever its wounds. */
export interface Band extends Party {
  home: Vessel;
}

export function figuresOf(ship: Ship): Partial<Figures> {
  return cardOf(ship).figures ?? {};
}

export function bandsOf(home: Vessel): Band[] {
  const bands = new Map<string, Band>();
  for (const party of home.models) {
    const key = `${party.at} ${party.profile}`;
    const { count = 0, wounds = 0 } = bands.get(key) ?? {};
    bands.set(key, { ...party, home, count: count + party.count, wounds: wounds + party.wounds * party.count });
  }
  return [...bands.values()];
}

export function onDeck(deck: Vessel): Band[] {
  const homes = [deck, ...deck.visitors.map((id) => shipById<Vessel>(id))];
  return homes.flatMap(bandsOf).filter(({ at }) => at === deck.id);
}

export function headcount(parties: Party[]): number {
  return parties.reduce((sum, { count }) => sum + count, 0);
}

export function nameOf({ home, profile }: Band): string {
  return figuresOf(home).names?.[profile] ?? "";
}

export function placeOf(at: string): string {
  return { water: "In the water", ashore: "Ashore" }[at] ?? `Aboard ${shipName(at)}`;
}
