/** What the engine works out from the whole log. */

import type { Card, Overview, Ship } from "../engine/types";

export interface Fleets {
  ships: Ship[];
  cards: Readonly<Record<string, Card>>;
  score: Overview["score"];
}

export interface Citation {
  seq: number;
  id: string;
  turn: number;
  action: string;
  summary: string;
}

export interface BattleReport {
  score: Overview["score"];
  points: {
    side: string;
    squadron: string | null;
    points: number;
    ship: string;
    text: string;
    entry: Citation | null;
  }[];
  turns: { turn: number; sides: Record<string, Record<Ship["status"] | "score", number>> }[];
  fates: { ship: string; entries: Citation[] }[];
  /** By side, how often each face came up. */
  dice: Record<string, number[]>;
}
