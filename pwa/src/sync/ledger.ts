import type { Entry, ProblemBody, Snapshot } from "../engine/types";
import { nextOrder, rowsOf } from "./database";
import { noticesFor } from "./notices";
import type { Storage } from "./storage";
import type { BattleRecord, Notice, Queued } from "./types";
import { isLive, revisionsById } from "./view";
import { commandOf, type Write } from "./writes";

/** The server's log is not a continuation of ours: a backup was restored. */
export class OutOfStep extends Error {}

const LOST: ProblemBody = {
  status: 409,
  code: "out-of-step",
  detail: "The server was put back to an earlier copy of the battle, which does not have this.",
};

/** Refusals of a turn's end or an undo that someone else got to first. Any other repeat is held, not refused. */
const NEEDLESS = ["turn-over", "already-acted", "overtaken"];

/** One battle as the phone has it on disk. Each change is stored before it shows here. */
export class Ledger {
  /** Every confirmed entry, so that entry `seq` is at index `seq - 1`. */
  log: Entry[] = [];
  outbox: Queued[] = [];
  notices: Notice[] = [];
  private byId = new Map<string, Entry>();

  private constructor(
    private readonly storage: Storage,
    public record: BattleRecord,
    /** The battle as it stood at some entry, from which the rest of the log leads to now. */
    public snapshot: Snapshot,
  ) {}

  static async open(storage: Storage, key: string): Promise<Ledger> {
    const [record, snapshot] = await Promise.all([storage.battle(key), storage.snapshot(key)]);
    if (!record || !snapshot) throw new Error("This battle is not on this phone. Join it with its code.");
    const ledger = new Ledger(storage, record, snapshot);
    await ledger.reread();
    return ledger;
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** Take in what another tab has stored. True if the log has been replaced, and not just extended. */
  async reread(): Promise<boolean> {
    const { key, remote } = this.record;
    const [record, entries, outbox, notices] = await this.storage.use((database) => {
      const reading = database.transaction(["battles", "entries", "outbox", "notices"]);
      return Promise.all([
        reading.objectStore("battles").get(key),
        reading.objectStore("entries").getAll(rowsOf(key, Math.max(0, this.log.length - 1))),
        reading.objectStore("outbox").index("battle").getAll(key),
        reading.objectStore("notices").getAll(rowsOf(key)),
        reading.done,
      ]);
    });
    this.record = record ?? this.record;
    // The first release listed a command that came before its turn, where it now waits for it.
    this.outbox = outbox.map((row) => (row.problem?.code === "turn-not-started" ? { ...row, problem: null } : row));
    this.notices = notices;
    const last = this.log.at(-1);
    // If the other tab has started over from a restored server, so will this one when it next connects.
    if (last && entries[0]?.id !== last.id) return !remote && this.takeStoredLog();
    this.extend(entries.slice(last ? 1 : 0));
    if (outbox.some(({ command }) => this.byId.has(command.id))) await this.confirm([]);
    return false;
  }

  async update(patch: Partial<BattleRecord>): Promise<void> {
    await this.storage.write({ kind: "patch", key: this.record.key, patch });
    this.record = { ...this.record, ...patch };
  }

  /** Put commands at the end of the outbox, taking `replaced` rows out of it. */
  async enqueue(rows: Omit<Queued, "battle">[], replaced: Queued[] = []): Promise<void> {
    const added = rows.map((row) => this.newRow(row));
    await this.storage.write({ kind: "unqueue", rows: replaced }, { kind: "queue", rows: added });
    this.outbox = [...this.outbox.filter((row) => !replaced.some(({ order }) => order === row.order)), ...added];
  }

  /** Store rows afresh, each in its place in the outbox. */
  async rewrite(rows: Queued[]): Promise<void> {
    await this.storage.write({ kind: "queue", rows });
    this.outbox = this.outbox.map((row) => rows.find(({ order }) => order === row.order) ?? row);
  }

  /** List commands, given by id, as not accepted. One whose work is already done just leaves the outbox. */
  async refuse(problems: Map<string, ProblemBody>): Promise<void> {
    const refused = this.outbox.flatMap((row) => {
      const problem = problems.get(row.command.id);
      return problem ? { ...row, problem } : [];
    });
    const needless = refused.filter(({ problem }) => NEEDLESS.includes(problem.code));
    const notices = needless.flatMap(({ battle, problem: { code, entry_id: id, detail } }): Notice[] =>
      code === "overtaken" && id ? [{ battle, id, kind: "stands", was: detail }] : [],
    );
    await this.storage.write({ kind: "notices", notices });
    this.keep(notices);
    await this.enqueue([], needless);
    await this.rewrite(refused.filter((row) => !needless.includes(row)));
  }

  /** Add an entry to a phone-only battle. It fails, changing nothing, if another tab got there first. */
  async append(entry: Entry): Promise<void> {
    await this.storage.write({ kind: "append", key: this.record.key, entry, after: this.log.at(-1)?.id ?? null });
    this.extend([entry]);
  }

  /** Store the server's entries, which may overlap ours, and strike their commands from the outbox. */
  async confirm(entries: Entry[]): Promise<void> {
    const fresh = entries.filter(({ seq }) => seq > this.log.length);
    const fits = ({ seq, id }: Entry): boolean => (this.log[seq - 1] ?? fresh[seq - 1 - this.log.length])?.id === id;
    if (!entries.every(fits)) throw new OutOfStep();
    const freshById = new Map(fresh.map((entry) => [entry.id, entry]));
    const find = (id: string): Entry | undefined => this.byId.get(id) ?? freshById.get(id);
    const settled = this.outbox.filter(({ command }) => find(command.id));
    if (!fresh.length && !settled.length) return;
    // A notice that is still up goes on comparing with what the player last knew. That an entry stands, though they
    // took it back, is the news until it stands no longer.
    const revised = revisionsById(fresh);
    const hasFallen = (id: string): boolean => {
      const latest = revised.get(id);
      return Boolean(latest && !isLive(latest));
    };
    const stillUp = new Set(
      this.notices.filter(({ id, kind }) => kind !== "stands" || !hasFallen(id)).map(({ id }) => id),
    );
    const notices = noticesFor(this.record, settled, this.log.concat(fresh), this.log.length, find).filter(
      ({ id }) => !stillUp.has(id),
    );
    await this.storage.write(
      { kind: "entries", key: this.record.key, entries: fresh },
      { kind: "unqueue", rows: settled },
      { kind: "notices", notices },
    );
    this.extend(fresh);
    this.outbox = this.outbox.filter((row) => !settled.includes(row));
    this.keep(notices);
  }

  async dismiss(id: string): Promise<void> {
    await this.storage.write({ kind: "dismiss", key: this.record.key, id });
    this.notices = this.notices.filter((notice) => notice.id !== id);
  }

  /** Keep a later snapshot, so that opening the battle has less of the log to go through. */
  async checkpoint(snapshot: Snapshot): Promise<void> {
    await this.storage.write({ kind: "checkpoint", key: this.record.key, snapshot });
    this.snapshot = snapshot;
  }

  /** Take the server's battle in place of ours, and list this seat's entries that it lacks. */
  async startOver(snapshot: Snapshot, log: Entry[]): Promise<void> {
    const { key, seat } = this.record;
    const kept = new Set(log.map(({ id }) => id));
    const lost = this.log.filter(({ id, by }) => !kept.has(id) && by.seat === seat.id);
    // Past the point where the two logs part, the same numbers are other entries, which this phone had not seen.
    const shared = this.log.filter(({ id }, index) => log[index]?.id === id).length;
    const unseeing = (row: Queued): Queued =>
      (row.command.seen ?? 0) > shared ? { ...row, command: { ...row.command, seen: shared } } : row;
    const rows = lost.map((entry) => this.newRow({ command: commandOf(entry), shown: entry, problem: LOST }));
    const outbox = [...this.outbox, ...rows].map(unseeing);
    await this.storage.write({ kind: "battle", key, snapshot, log }, { kind: "queue", rows: outbox });
    this.outbox = outbox;
    this.replace(snapshot, log);
    await this.confirm([]);
  }

  /** The writes that would put all of this into an empty database. */
  whole(): Write[] {
    const { record, snapshot, log, outbox, notices } = this;
    return [
      { kind: "record", record },
      { kind: "battle", key: record.key, snapshot, log },
      { kind: "queue", rows: outbox },
      { kind: "notices", notices },
    ];
  }

  /** Entries that waited for storage lost their place to another tab's, and are now listed as not accepted. */
  private async takeStoredLog(): Promise<boolean> {
    const { key } = this.record;
    const [snapshot, log] = await this.storage.use((database) => {
      const reading = database.transaction(["snapshots", "entries"]);
      return Promise.all([
        reading.objectStore("snapshots").get(key),
        reading.objectStore("entries").getAll(rowsOf(key)),
        reading.done,
      ]);
    });
    if (snapshot) this.replace(snapshot, log);
    return Boolean(snapshot);
  }

  private replace(snapshot: Snapshot, log: Entry[]): void {
    this.snapshot = snapshot;
    this.log = [];
    this.byId.clear();
    this.extend(log);
  }

  private newRow({ command, shown, problem }: Omit<Queued, "battle">): Queued {
    return { order: nextOrder(this.outbox.at(-1)?.order), battle: this.record.key, command, shown, problem };
  }

  private keep(notices: Notice[]): void {
    const replaced = new Set(notices.map(({ id }) => id));
    this.notices = [...this.notices.filter(({ id }) => !replaced.has(id)), ...notices];
  }

  private extend(entries: Entry[]): void {
    if (entries.length) this.log = this.log.concat(entries);
    for (const entry of entries) this.byId.set(entry.id, entry);
  }
}
