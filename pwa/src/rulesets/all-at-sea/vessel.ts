import { shipName } from "../../battle/state/names";
import { cardOf } from "../../battle/state/ships";
import type { Fields, Ship } from "../../engine/types";

export interface Vessel extends Ship {
  size: string;
  rig: string;
  umbar: boolean;
  elven: boolean;
  fitted_ram: boolean;
  engines: string[];
  chart: object | null;
  links: { ship: string }[];
  batter: number;
  batter_max: number;
  crew: number;
  complement: Record<string, number>;
  models: { count: number }[];
}

/** Models of one profile, from one ship, in one place. `Band` in the rule set's `bands.py` explains each key. */
export interface Band {
  ship: string;
  profile: string;
  name: string;
  hero: { captain: boolean; might: number; fate: number; wounds: number } | null;
  at: string;
  count: number;
  wounds: number;
  foe_of: string;
  orders: string[];
  steps_to: string[] | null;
  climbs: boolean;
  ways: Record<string, number>;
  shots: number;
}

export interface Figures {
  defence: number;
  minimum_crew: number;
  hands: number;
  crew: number;
  speed: string;
  might: number;
  /** In whole inches, once this turn's move is entered. */
  longest_run: number | null;
  company: Band[];
  defenders: Band[];
  in_reach: Band[];
  /** By heading; null until the wind is rolled. */
  points_of_sail: Record<string, string> | null;
}

export interface State extends Fields {
  wind: string | null;
  wind_was: string | null;
  wind_in: number[];
  priority: string | null;
  priority_in: number[];
}

/** Empty until the ship has a card. */
export function figuresOf(ship: Ship): Partial<Figures> {
  return cardOf(ship).figures;
}

export function headcount(parties: { count: number }[]): number {
  return parties.reduce((sum, { count }) => sum + count, 0);
}

export function placeOf(at: string): string {
  return { water: "In the water", ashore: "Ashore" }[at] ?? `Aboard ${shipName(at)}`;
}

export function titleOf({ hero, count, name }: Band): string {
  return hero ? name : `${count} × ${name}`;
}
