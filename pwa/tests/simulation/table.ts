// What really happened at the table. It knows nothing of logs, holds or corrections, and asks the engine nothing.

/** One thing that a ship did. People may enter it once or twice, wrongly or rightly. */
export class Deed {
  /** The ids of the entries that people made of it. */
  copies: string[] = [];
  /** False once it has been taken back. */
  stands = true;
  /** The dice as they lie on the table, by name. */
  faces: Record<string, number> = {};
  /** Its author's last undo or restoring of it, and their amendments with what each replaced. */
  lastVoid?: string;
  amendments: { id: string; command; faces }[] = [];

  constructor(
    public command,
    public turn: number,
    public author,
    private random,
  ) {}

  face(name: string) {
    this.faces[name] ??= 1 + this.random.below(6);
    return this.faces[name];
  }
}

const keyOf = ({ type, ship, target }) => `${type} ${ship} ${target}`;

export class Table {
  turn = 1;
  deeds: Deed[] = [];
  /** By entry id, the deed that it enters or corrects. */
  about = new Map<string, Deed>();
  tally: Record<string, number> = {};
  /** Each action, with the turns in which it was done and those in which the referee has copied it. */
  private actions = new Map<string, { done: number[]; copied: (number | "any")[] }>();

  count(what: string) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  private history(command) {
    if (!this.actions.has(keyOf(command))) this.actions.set(keyOf(command), { done: [], copied: [] });
    return this.actions.get(keyOf(command));
  }

  // Nobody, with or without an app, can tell which of two like actions a third record is of. Those are kept apart.

  mayDo(command, turn: number) {
    return !this.history(command).copied.some((copied) => copied === "any" || copied === turn);
  }

  mayCopy(deed: Deed, turn: number) {
    const { done } = this.history(deed.command);
    return (turn === deed.turn ? done.filter((each) => each === turn) : done).length === 1;
  }

  noteDone(command, turn: number) {
    this.history(command).done.push(turn);
  }

  noteCopied(deed: Deed, turn: number) {
    this.history(deed.command).copied.push(turn === deed.turn ? turn : "any");
  }
}
