import { CannotRun, type Door } from "../engine/door";
import { isProblem } from "../engine/problem";
import type { Command, Entry, ProblemBody, Rulebook, Snapshot } from "../engine/types";
import type { Api } from "./api";
import { learnCommands } from "./declared";
import { Derived } from "./derived";
import { Forecast } from "./forecast";
import { Ledger } from "./ledger";
import { randomId } from "./random";
import { madeBy, type SendOrder, sendOrder, turnOf } from "./sendOrder";
import type { Storage } from "./storage";
import type { BattleRecord, Bodies, Notice, Queued } from "./types";
import { advance, isCorrection, type View, viewOf } from "./view";
import { PlaceTaken, type Write } from "./writes";

/** How soon to try an engine again that could not start. Its download may have failed. */
const ENGINE_RETRY_MS = 5000;
const NOTHING: SendOrder = { due: [], early: [] };

/** Finds a rule set's page, or null if the battle is to do without. */
export type FindRulebook = (ruleset: string) => Promise<Rulebook | null>;

/**
 * One battle on this phone: the confirmed log, and the phone's own unsent commands shown on top of it.
 * Changes take their turn, one at a time. With no `door` it can still take in entries and be drained.
 */
export class Replica {
  view: View;
  /** What the unsent commands are expected to do. */
  predicted: Entry[] = [];
  /** The turn that the log has reached, with this phone's own ends of turns. The view's may be later. */
  loggedTurn = 1;
  /** Whether the battle has ended in that turn. An end that waits for a later one does not count. */
  hasEnded = false;
  readonly derived: Derived;
  /** Whether the engine has failed to start since the battle was opened. */
  engineFailed = false;
  /** Why, if it is the rule set that the phone cannot run. */
  cannotRun: string | null = null;
  onChange: () => void = () => {};
  /** Called when something has been stored that other tabs should read. */
  onStore: () => void = () => {};

  private base: View;
  private forecast: Forecast | null;
  private forecasting = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly ledger: Ledger,
    door: Door | null,
  ) {
    this.forecast = door && new Forecast(door, ledger);
    this.derived = new Derived(ledger.snapshot);
    this.view = this.base = viewOf(ledger.snapshot);
    this.showAsStored();
  }

  /** It can be shown at once, and the engine follows in the background, unless another release stored it. */
  static async open(storage: Storage, key: string, door: Door | null, find: FindRulebook): Promise<Replica> {
    const ledger = await Ledger.open(storage, key);
    const rulebook = await find(ledger.record.ruleset);
    if (rulebook) learnCommands(rulebook);
    // With no engine to be had, the battle as it was stored is better than none.
    if (door && ledger.snapshot.engine !== rulebook?.engine) await new Forecast(door, ledger).upgrade().catch(() => {});
    const replica = new Replica(ledger, door);
    void replica.inOrder(() => replica.refresh());
    return replica;
  }

  get record(): BattleRecord {
    return this.ledger.record;
  }
  get confirmed(): Entry[] {
    return this.ledger.log;
  }
  get seq(): number {
    return this.ledger.log.length;
  }
  get outbox(): Queued[] {
    return this.ledger.outbox;
  }
  get unsent(): Queued[] {
    return this.ledger.outbox.filter(({ problem }) => !problem);
  }
  /** The unsent commands, as those to send now and those that wait for their turn. */
  get sendOrder(): SendOrder {
    return sendOrder(this.unsent, this.confirmedTurn());
  }
  /** When a command that is begun now counts as made: the turn on the screen, and how much of the log is here. */
  get now(): Pick<Command, "turn" | "seen"> {
    return { turn: this.view.fields.turn, ...(this.isShared && { seen: this.seq }) };
  }
  private get isShared(): boolean {
    return Boolean(this.record.remote ?? this.record.uploadKey);
  }
  get notices(): Notice[] {
    return this.ledger.notices;
  }
  /** Whether `derive` has work to do. */
  get isBehind(): boolean {
    return this.forecasting && this.derived.isBehind(this.view, this.engine());
  }

  /**
   * Resolve a command, store it and show it. Throws the engine's `Problem` if it is refused, and stores nothing.
   * Gives null if the engine cannot run: the command is then queued for the server to resolve.
   */
  enter(command: Command): Promise<Entry | null> {
    return this.inOrder(() => this.store({ ...this.dated(command), id: command.id ?? randomId() }));
  }

  /** The entry that a command would make. */
  preview(command: Command): Promise<Entry> {
    return this.inOrder(() => this.resolve(this.dated(command), true));
  }

  /** Take in the server's entries. Throws `OutOfStep` if they do not continue our log. */
  receive(entries: Entry[]): Promise<void> {
    return this.inOrder(async () => {
      const { seq, outbox } = this;
      await this.ledger.confirm(entries);
      const turn = this.confirmedTurn();
      await this.forgetTableTurn(this.base.fields.ended ? Infinity : turn);
      if (this.seq !== seq || this.outbox !== outbox) await this.refresh();
    });
  }

  startOver(snapshot: Snapshot, log: Entry[]): Promise<void> {
    return this.change(async () => {
      await this.ledger.startOver(snapshot, log);
      this.rebase();
    });
  }

  /** List commands, given by id, as not accepted. */
  refuse(problems: Map<string, ProblemBody>): Promise<void> {
    return this.change(() => this.ledger.refuse(problems));
  }

  /** Put commands, such as those not accepted, at the end of the outbox with their own ids and dice. */
  requeue(rows: Omit<Queued, "battle">[]): Promise<void> {
    if (!this.isShared) return this.change(() => this.enterAgain(rows));
    return this.change(() => {
      const wanted = rows.filter(({ command }) => !this.ledger.find(command.id));
      const replaced = this.outbox.filter(({ command }) => rows.some((row) => row.command.id === command.id));
      return this.ledger.enqueue(
        wanted.map((row) => ({ ...row, problem: null })),
        replaced,
      );
    });
  }

  /** The table had not moved on after all, so what waits for a later turn was made in this one. */
  bringBack(turn: number): Promise<void> {
    return this.change(() => {
      const ahead = this.sendOrder.early.filter(({ command }) => turnOf(command) > turn);
      return this.ledger.rewrite(ahead.map((row) => ({ ...row, command: madeBy(row.command, turn) })));
    });
  }

  discard(row: Queued): Promise<void> {
    return this.change(() => this.ledger.enqueue([], [row]));
  }

  dismiss(...noticeIds: string[]): Promise<void> {
    return this.change(async () => {
      for (const id of noticeIds) await this.ledger.dismiss(id);
    });
  }

  async update(patch: Partial<BattleRecord>): Promise<void> {
    if (JSON.stringify(this.record) === JSON.stringify({ ...this.record, ...patch })) return;
    await this.change(() => this.ledger.update(patch));
  }

  /** Take in what another tab has stored. */
  reread(): Promise<void> {
    return this.inOrder(async () => {
      if (await this.ledger.reread()) this.rebase();
      await this.refresh();
    });
  }

  /** The writes that would put this battle into an empty database. */
  whole(): Write[] {
    return this.ledger.whole();
  }

  /** Ask the engine something about the battle as it is shown, whose answer depends on the seat. */
  askAsSeat<T>(op: string, keys: Record<string, unknown>): Promise<T> {
    return this.inOrder(async () => {
      if (!this.forecasting) await this.predict();
      return this.engine().ask<T>(op, { ...keys, actor: this.engine().actor });
    });
  }

  /** Ask the engine something that takes the whole log, unsent commands included. */
  askWithWholeLog<T>(op: string, keys: Record<string, unknown> = {}): Promise<T> {
    return this.inOrder(async () => {
      const forecast = this.forecast as Forecast;
      if (forecast.widen(Infinity) || !this.forecasting) await this.predict();
      return forecast.ask<T>(op, keys);
    });
  }

  /** The battle as it is shown, as the file that any Trierarch can import. */
  export(): Promise<unknown> {
    return this.inOrder(() => {
      if (!this.hasEnded) return this.file(this.sendOrder, this.record.tableTurn);
      // No later turn will come, so what waits for one goes into the file as held.
      const { due, early } = this.sendOrder;
      const stranded = early.map((row) => ({ ...row, command: madeBy(row.command, this.loggedTurn) }));
      return this.file({ due: [...due, ...stranded], early: [] }, 0);
    });
  }

  /** Give the server a battle that has lived on this phone. */
  async upload(api: Api, headers: Record<string, string> = {}): Promise<void> {
    const { id, token, seat } = await api.json<Bodies["Created"]>("battles/import", {
      body: await this.inOrder(() => this.file(NOTHING, 0)),
      headers: { ...headers, "Idempotency-Key": this.record.uploadKey as string },
      timeoutMs: 120_000,
    });
    await this.update({ remote: { id, token }, uploadKey: null, seat: { ...this.record.seat, id: seat } });
  }

  /** The server will not take the battle after all, so what was played meanwhile joins the phone's own log. */
  keepOnPhone(): Promise<void> {
    return this.change(async () => {
      await this.ledger.confirm(this.predicted);
      await this.ledger.update({ uploadKey: null });
    });
  }

  /**
   * Bring what is owed, the score and the cards up to date, in steps between which a tap can take its turn.
   * With `ships`, their cards come first and are the only ones waited for.
   */
  async derive(ships?: string[]): Promise<void> {
    const step = async (): Promise<boolean> => {
      if (!this.forecasting || !this.derived.isBehind(this.view, this.engine(), ships)) return false;
      await this.derived.advance(this.view, this.engine(), ships);
      return true;
    };
    while (await this.inOrder(step)) this.onChange();
  }

  async close(): Promise<void> {
    this.onChange = () => {};
    await this.inOrder(async () => {
      await this.forecast?.ask("close").catch(() => {});
      clearTimeout(this.retry);
      this.forecast = null;
      this.forecasting = false;
    });
  }

  private engine(): Forecast {
    if (!this.forecast) throw new Error("The battle is not open.");
    return this.forecast;
  }

  private inOrder<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private change(work: () => Promise<void>): Promise<void> {
    return this.inOrder(async () => {
      await work();
      this.onStore();
      await this.refresh();
    });
  }

  /** The ledger has another log now. */
  private rebase(): void {
    this.base = viewOf(this.ledger.snapshot);
    this.forecast?.reset();
  }

  private confirmedTurn(): number {
    this.base = advance(this.base, this.confirmed.slice(this.base.seq));
    return this.base.fields.turn;
  }

  /** A correction belongs to no turn: it takes effect where the entry that it corrects does. */
  private dated(command: Command): Command {
    const { turn, ...now } = this.now;
    return { ...(!isCorrection({ command }) && { turn }), ...now, ...command };
  }

  /** Once the log has reached the player's word for the turn, the phone follows the log, backwards too. */
  private async forgetTableTurn(reached: number): Promise<void> {
    const { tableTurn } = this.record;
    if (tableTurn && tableTurn <= reached) await this.ledger.update({ tableTurn: 0 }).catch(() => {});
  }

  private file(unsent: SendOrder, tableTurn: number): Promise<unknown> {
    return this.engine()
      .export(unsent, this.confirmedTurn(), tableTurn)
      .finally(() => this.refresh());
  }

  private async store(command: Queued["command"]): Promise<Entry | null> {
    const { seq, isShared: shared } = this;
    const isAhead = this.view.fields.turn > this.loggedTurn || this.sendOrder.early.length > 0;
    const entry = await this.resolve(command, false).catch((error) => {
      if (isProblem(error) || !shared) throw error;
      return null;
    });
    try {
      if (shared) await this.ledger.enqueue([{ command, shown: entry, problem: null }]);
      else await this.ledger.append(entry as Entry);
    } catch (cause) {
      const isReplaced = await this.ledger.reread().catch(() => false);
      if (isReplaced) this.rebase();
      await this.refresh();
      // Another tab took that place in the log.
      if (isReplaced || this.seq > seq) return this.store(command);
      throw cause instanceof PlaceTaken
        ? new Error("The battle has changed in another tab. Open it again from Home.")
        : cause;
    }
    if (!shared) this.forecast?.keep(entry as Entry);
    // It may have to be sent before commands that were made earlier.
    if (isAhead) await this.refresh();
    else this.show(shared && entry ? [...this.predicted, entry] : this.predicted);
    await this.forgetTableTurn(this.loggedTurn);
    this.onStore();
    return entry;
  }

  /** A phone-only battle has no server to send them to. */
  private async enterAgain(rows: Omit<Queued, "battle">[]): Promise<void> {
    for (const { command } of rows) {
      if (!this.ledger.find(command.id)) await this.store({ ...command, hold: true });
      await this.ledger.enqueue(
        [],
        this.outbox.filter((row) => row.command.id === command.id),
      );
    }
  }

  private async resolve(command: Command, preview: boolean): Promise<Entry> {
    const forecast = this.engine();
    // The turn to end is the log's, whatever the player has said of the table.
    const setAside = command.type === "end-turn" && this.view.fields.turn > this.loggedTurn;
    if (setAside) await forecast.predict({ ...this.sendOrder, early: [] }, this.confirmedTurn(), 0);
    else if (!this.forecasting) await this.predict();
    try {
      return await forecast.enter(command, { preview });
    } catch (error) {
      // A double entry names the first one, which may be further back than the engine has been given.
      const older = isProblem(error, "needs-history") || (isProblem(error, "already-acted") && !error.body.entry_id);
      if (!older || !forecast.widen()) throw error;
      await this.predict();
      return await this.resolve(command, preview);
    } finally {
      if (setAside) await this.predict();
    }
  }

  private async predict(): Promise<void> {
    this.forecasting = false;
    const predicted = await this.engine()
      .predict(this.sendOrder, this.confirmedTurn(), this.record.tableTurn)
      .catch((cause) => {
        if (cause instanceof CannotRun) throw cause;
        throw new Error(`The rules could not run on this phone. ${cause.message}`, { cause });
      });
    this.forecasting = true;
    this.show(predicted);
  }

  /** Without the engine, the unsent commands keep the effects that they were shown with. */
  private async refresh(): Promise<void> {
    clearTimeout(this.retry);
    await this.predict().catch((error) => {
      this.engineFailed = true;
      this.cannotRun = error instanceof CannotRun ? error.message : null;
      if (this.forecast) this.retry = setTimeout(() => this.inOrder(() => this.refresh()), ENGINE_RETRY_MS);
      this.showAsStored();
    });
  }

  private showAsStored(): void {
    this.show(this.unsent.flatMap(({ shown }) => shown ?? []));
  }

  private show(predicted: Entry[]): void {
    const early = new Set(this.sendOrder.early.map(({ command }) => command.id));
    const due = predicted.filter(({ id }) => !early.has(id));
    const logged = advance(this.base, due);
    const view = advance(
      logged,
      predicted.filter(({ id }) => early.has(id)),
    );
    const turn = Math.max(logged.fields.turn, this.record.tableTurn);
    this.predicted = predicted;
    this.loggedTurn = logged.fields.turn;
    this.hasEnded = logged.fields.ended;
    this.view = turn === view.fields.turn ? view : { ...view, fields: { ...view.fields, turn } };
    this.onChange();
  }
}
