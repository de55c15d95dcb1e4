import type { ComponentChildren, ComponentType } from "preact";
import type { IconName } from "../components/Icon";
import type { Card, CardAction, Command, Rulebook, Ship, ShipOrder, TurnStep, Values } from "../engine/types";

export interface ShipProps<S extends Ship = Ship> {
  ship: S;
  /** Empty for the moment before the engine has started. */
  card: Card;
}

export interface RestOfFleet {
  /** The side's own keys. */
  side: Values;
  /** Its rows, apart from what is being edited. */
  others: ShipOrder[];
}

export interface EditorProps<T = Values> {
  rulebook: Rulebook;
  /** The house rules in force: overrides by setting id. */
  settings: Values;
  value: T;
  onChange: (value: T) => void;
  /** For a row of a set-up whose side is known. */
  fleet?: RestOfFleet;
}

export type LegendLine = [mark: ComponentChildren, name: string, meaning: string];

/**
 * What `rulesets/<id>/index.tsx` may export as its default. Every slot is optional:
 * without it, the screen is generated from the catalogue.
 */
export interface RulesetUi<S extends Ship = Ship> {
  /** At the top of the Fleet and Owed screens and on the Board: the wind, the current, command points. */
  Banner?: ComponentType;
  /** In place of the Fleet screen's squadrons. `ships` are all that `side` started with. */
  Fleet?: ComponentType<{ side: string; ships: S[] }>;
  /** Inside a ship's tile, under her silhouette. */
  Tile?: ComponentType<ShipProps<S>>;
  /** For the legend: what the marks in `Tile` and `Banner` mean. */
  marks?: LegendLine[];
  /** For the legend, by badge id: its name and what it means. */
  badges?: Record<string, [name: string, meaning: string]>;
  /** Words for what the tile draws, for screen readers. */
  describe?: (ship: S) => string;
  /** The ship's line of the roster sheet, at the top of the Ship screen. */
  ShipPanel?: ComponentType<ShipProps<S>>;
  /** In place of the Ship screen's buttons for `card.actions`. */
  ShipActions?: ComponentType<ShipProps<S>>;
  /** A ship's state in one short line, for the referee's desk and printed sheets. */
  RosterLine?: ComponentType<{ ship: S }>;
  /** What the marks on a printed roster sheet mean. */
  sheetKey?: string;
  /** By command type: gather the keys that `given` lacks, then enter it. `startCommand` uses it in place of the generated form. */
  commands?: Record<string, (given: Command, prompt: Prompt) => Promise<unknown>>;
  /** The Fleet screen's row of actions, by command type. By default, every command that has a ship and a target. */
  runs?: Record<string, RunUi>;
  /** By phase id: the turn's button where people must choose first. With no `press`, the player may only go on. */
  choices?: Record<string, (step: TurnStep) => TurnPrompt>;
  /** By procedure id: the inputs on the Quick resolve screen. */
  procedures?: Record<string, ComponentType<EditorProps>>;
  /** One row of a set-up, apart from its count, number and name. */
  ShipOrder?: ComponentType<EditorProps<ShipOrder>>;
  /** By badge id or command type: one of our icons, or a path on a 24 by 24 grid. */
  icons?: Record<string, IconName | `M${string}`>;
  /** Go back to the Fleet screen after an attack, as suits a fleet whose ships each do one thing a turn. */
  returnToFleet?: boolean;
}

/** The label, hint and targets of the card's button that a command came from. */
export type Prompt = Partial<Pick<CardAction, "label" | "hint" | "targets">>;

/** How a run of one action fills in what a card's button leaves open. */
export interface RunUi {
  /** For its button, if the command's title is too long. */
  label?: string;
  /** A key that the player sets once for the whole run. It starts at `start`, or else at the first option. */
  choice?: {
    key: string;
    label: string;
    options: { value: unknown; label: string }[];
    start?: unknown;
    /** What a player who taps a target thereby says of it, unless that goes without saying. */
    inWords: (value: unknown) => string;
  };
  /** The keys that follow from the ship and her target. */
  keysFor?: (command: Command) => Values;
  /** The action has too many sides for that, so each one opens its sheet from `commands`. */
  asks?: boolean;
}

/** The turn's sentence for one seat, and its button if it has one. */
export interface TurnPrompt {
  text: string;
  label?: string;
  press?: () => Promise<unknown>;
  /** The first roll that a press makes, which is the one that `text` names, for its odds. */
  command?: Command;
  /** The step is someone else's, so the button is not the main thing to do. */
  waiting?: boolean;
}
