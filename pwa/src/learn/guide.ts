import type { ComponentType } from "preact";
import type { Drawn, Figures } from "../diagrams/figures";
import type { HullProps } from "../diagrams/parts";
import type { Setup, Ship } from "../engine/types";
import type { Tips } from "./coach/tips";

export interface FleetProps extends Drawn {
  ships: Ship[];
  /** Each side's name by its id, the first side first. */
  sides: Map<string, string>;
}

/** What `rulesets/<id>/guide.tsx` may export as its default. Without one, a game is taught from its catalogue page. */
export interface Guide {
  /** What playing it is like, in a line. */
  like: string;
  /** How its ships are drawn. */
  rig: HullProps["rig"];
  /** What to have on the table, besides this phone. */
  needs: (figures: Figures) => string[];
  /** By rule id. */
  diagrams: Record<string, ComponentType<Drawn>>;
  /** How ships are lost and won. */
  Scoring: ComponentType<Drawn>;
  /** The ids of the few rules that say how. */
  winning: string[];
  /** The coached game. */
  firstGame: Pick<Setup, "name" | "sides">;
  /** Where its ships begin, as a picture and as steps. */
  Start: ComponentType<Drawn>;
  placing: (figures: Figures) => string[];
  tips: Tips;
  /** Rulers, templates and markers, to print. */
  Tools: ComponentType<Drawn>;
  /** In place of the plain counters. */
  PaperFleet?: ComponentType<FleetProps>;
}
