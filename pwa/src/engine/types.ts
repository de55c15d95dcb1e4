/** The engine's JSON. A rule set's screens extend `Ship` and `Fields` with its own fields. */

export type Values = Record<string, unknown>;

export interface Shape {
  kind: string;
  label?: string;
  help?: string;
  nullable?: boolean;
  low?: number;
  high?: number;
  start?: unknown;
  unique?: boolean;
  adjustable?: boolean;
  /** Pips to move dice by, which are chosen once the dice are seen and never on a form. */
  after_roll?: boolean;
  /** The players' words for `suggestions`. */
  titles?: Record<string, string>;
  suggestions?: string[];
  choices?: { value: unknown; label: string }[];
  key?: Shape;
  item?: Shape;
  fields?: Field[];
}

export interface Field extends Shape {
  name: string;
  label: string;
  required: boolean;
  default?: unknown;
}

export interface Rule {
  id: string;
  title: string;
  text: string;
  origin: string;
  reason: string;
  source: string | null;
}

export interface Setting extends Shape {
  id: string;
  label: string;
  value: unknown;
  origin: string;
  reason: string;
  chart?: string;
  row?: string;
  column?: string;
}

/** A procedure or a command, as the catalogue describes it. */
export interface Action {
  id: string;
  title: string;
  help: string;
  inputs: { fields: Field[] };
  outcome: { kind: string; fields: Field[] } | null;
  dice: { name: string; label: string; nobodys?: boolean }[];
  referee_only?: boolean;
}

export interface ShipOrder extends Values {
  count?: number;
  number?: number | null;
}

export interface SquadronOrder {
  name?: string | null;
  ships: ShipOrder[];
}

export interface SideOrder extends Values {
  id?: string | null;
  name?: string | null;
  squadrons: SquadronOrder[];
}

export interface Setup extends Values {
  ruleset: string;
  name?: string | null;
  settings?: Values | null;
  sides: SideOrder[];
}

export interface Rulebook {
  id: string;
  title: string;
  about: string;
  credit: string;
  procedures: Action[];
  commands: Action[];
  settings: Setting[];
  rules: Rule[];
  battle_order: { fields: Field[] };
  ship_order: { kind: string; fields: Field[] };
  ship: { fields: Field[] };
  sealed_bids: string | null;
  templates: { title: string; ships: ShipOrder[] }[];
  ready_made: Setup | null;
}

export interface Roll {
  name: string;
  label: string;
  face: number;
  source: string;
  side?: string;
  /** What the face counted as, if it was moved after the roll. */
  read_as?: number;
}

export interface Step {
  text: string;
  rule: string;
  origin: string;
}

export interface Resolution {
  outcome: Values | null;
  summary: string;
  rolls: Roll[];
  steps: Step[];
  seed: number | null;
}

export interface Chance {
  label: string;
  fraction: string;
  probability: number;
}

export interface Odds {
  outcomes: (Omit<Chance, "label"> & { outcome: Values })[];
  headlines: Chance[];
  origins: string[];
}

export interface Dicing {
  dice?: Record<string, number>;
  missing_dice?: "roll" | "ask";
  seed?: number;
}

export interface Command extends Values, Dicing {
  type: string;
  id?: string;
  turn?: number;
  ship?: string;
  target?: string;
  entry_id?: string;
}

export interface ProblemBody {
  status: number;
  code: string;
  detail: string;
  rule?: string;
  errors?: { pointer: string; detail: string }[];
  die?: { name: string; label: string };
  rolls?: Roll[];
  steps?: Step[];
  entry_id?: string | null;
  revised?: Revised[];
}

export interface Ship {
  id: string;
  side: string;
  squadron: string;
  controller: string | null;
  number: number;
  name: string | null;
  type: string;
  flagship: boolean;
  status: "afloat" | "sunk" | "captured" | "withdrawn";
}

export interface Squadron {
  id: string;
  side: string;
  name: string;
}

export interface Fields {
  ruleset: string;
  name: string;
  turn: number;
  ended: boolean;
  settings: Values;
  sides: { id: string; name: string }[];
  squadrons: Squadron[];
  /** For each squadron, the last turn whose end it was ready for. */
  ready: Record<string, number>;
}

/** A button on a ship's card. Its command may lack keys, which the screen asks for. */
export interface CardAction {
  label: string;
  hint: string;
  command: Command;
  targets: "enemy" | "friend" | string[] | null;
}

export interface Card {
  speed: string;
  badges: { id: string; label: string }[];
  actions: CardAction[];
  notes: { text: string; rule: string }[];
  /** Whatever else the rule set works out for its own screens. */
  figures?: object;
}

export interface Owed {
  ship: string | null;
  side: string | null;
  text: string;
  rule: string;
  command: Command | null;
  /** The player's choice, which "Roll all" passes over. */
  optional?: boolean;
}

export interface Author {
  seat: string | null;
  name: string;
  role: string;
}

export interface Held {
  entry_id: string;
  command: Command;
  action: string;
  problem: ProblemBody;
  by: Author;
}

export interface Standing {
  owed: Owed[];
  held: Held[];
  score: { sides: Record<string, number>; squadrons: Record<string, number> };
}

export interface Snapshot extends Fields, Standing {
  seq: number;
  ships: Ship[];
}

export interface Change<T> {
  before: T;
  after: T;
}

/** A later entry that a correction altered. */
export interface Revised {
  id: string;
  by: Author;
  action: string;
  status: string;
  summary: string;
  was: { status: string; summary: string };
  verdict_changed: boolean;
}

export interface Entry extends Resolution {
  seq: number;
  id: string;
  turn: number;
  at: string;
  by: Author;
  status: "applied" | "held" | "voided" | "amended";
  forced: boolean;
  command: Command;
  action: string;
  problem: ProblemBody | null;
  changes: { ships: (Change<Values | null> & { id: string })[]; battle: Change<Values> };
  reads: { ships: string[] };
  revised?: Revised[];
  /** On a correction: the new standing of each entry that it touched. */
  revisions?: Omit<Entry, "at">[];
}

export interface Seat {
  /** Null in a battle that lives on one phone. */
  id: string | null;
  name: string;
  role: string;
  side: string | null;
  squadron: string | null;
  /** The squadrons that a player commands now; null for a whole side. */
  squadrons: string[] | null;
  present?: boolean;
  last_seen?: string | null;
}
