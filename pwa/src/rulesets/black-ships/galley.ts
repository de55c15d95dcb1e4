import { shipName } from "../../battle/state/names";
import { shipById } from "../../battle/state/ships";
import type { Fields, Ship } from "../../engine/types";

export interface Galley extends Ship {
  seamanship: number;
  moving: boolean;
  leader: string | null;
  followers: string[];
  formation: string | null;
  shape: string | null;
  aground: boolean;
}

export interface Purse {
  turn: number;
  rolled: number;
  left: number;
  bid: number | null;
  first: boolean;
}

export interface State extends Fields {
  command_points: Record<string, Purse[]>;
}

export const SHAPES: Record<string, `M${string}`> = {
  "line-ahead": "M12 2v4M12 10v4M12 18v4M10 4l2-2 2 2",
  "line-abreast": "M5 8v8M12 8v8M19 8v8M10 10l2-2 2 2",
};

export function membersOf(leader: Galley): Galley[] {
  return [leader, ...leader.followers.map((id) => shipById<Galley>(id))];
}

export function titleOf(ship: Galley): string {
  return ship.leader ? `${shipName(ship.leader)}’s formation` : shipName(ship.id);
}
