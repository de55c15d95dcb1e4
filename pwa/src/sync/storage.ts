import type { Snapshot } from "../engine/types";
import { type Database, openDatabase, STORES } from "./database";
import { Journal } from "./journal";
import type { BattleRecord, Queued } from "./types";
import { PlaceTaken, perform, performLate, type Write } from "./writes";

/** The browser has taken the database away, and will not open it again for now. */
export class StorageLost extends Error {
  constructor(cause: unknown) {
    super("The browser is not letting the app reach its battles. Tap “Restart the app”, on Home.", { cause });
  }
}

export class StorageFull extends Error {
  constructor(cause: unknown) {
    super("It could not be saved, so nothing has changed. The phone’s storage is full: free some space.", { cause });
  }
}

/** The pause before each try. WebKit's storage process takes a moment to come back. */
const PAUSES_MS = [0, 0, 200];
/** Safari may never answer a request to open. */
const OPEN_PATIENCE_MS = 4000;

interface Connection {
  opened: Promise<Database>;
  /** Rejects when the browser closes it, since what was under way may never be answered. */
  closed: Promise<never>;
}

/**
 * The phone's database, over as many connections as it takes. Work that loses its connection is done again on a new
 * one. While there is none to be had, writes wait in the journal, and are made before anything else is read or written.
 */
export class Storage {
  isLost = false;
  onChange: () => void = () => {};
  /** The battle that is open, which is stored afresh if the database comes back without it. */
  inMemory: { key: string; whole: () => Write[] } | null = null;

  private connection: Connection | null = null;
  private readonly journal: Journal;

  constructor(private readonly name = "trierarch") {
    this.journal = new Journal(name);
  }

  /** `work` may be run more than once. Throws `StorageLost` or `StorageFull`. */
  async use<T>(work: (database: Database) => Promise<T>): Promise<T> {
    let failure: unknown;
    for (const pause of PAUSES_MS) {
      if (pause) await new Promise((resume) => setTimeout(resume, pause));
      const connection = (this.connection ??= this.connect());
      try {
        const result = await Promise.race([this.caughtUp(connection).then(work), connection.closed]);
        this.become(false);
        return result;
      } catch (error) {
        if (error instanceof PlaceTaken) throw error;
        if ((error as Error).name === "QuotaExceededError") throw new StorageFull(error);
        failure = error;
        // A slow phone may yet answer, so the first request is left to stand.
        if (this.isLost || !(error instanceof Unanswered)) this.drop(connection);
        if (error instanceof Unanswered) break;
      }
    }
    this.become(true);
    throw new StorageLost(failure);
  }

  /** Make these writes, all or none, and wait until they are safe. */
  async write(...writes: Write[]): Promise<void> {
    if (this.isLost && this.setAside(writes)) {
      this.check().catch(() => {});
      return;
    }
    try {
      await this.use((database) => commit(database, writes, perform));
    } catch (error) {
      if (!(error instanceof StorageLost && this.setAside(writes))) throw error;
    }
  }

  /** Throws unless the database can be reached. */
  check(): Promise<unknown> {
    return this.use((database) => database.count("battles"));
  }

  battles(): Promise<BattleRecord[]> {
    return this.use((database) => database.getAll("battles"));
  }

  battle(key: string): Promise<BattleRecord | undefined> {
    return this.use((database) => database.get("battles", key));
  }

  snapshot(key: string): Promise<Snapshot | undefined> {
    return this.use((database) => database.get("snapshots", key));
  }

  /** What is unsent or not accepted, in every battle. */
  outbox(): Promise<Queued[]> {
    return this.use((database) => database.getAll("outbox"));
  }

  private setAside(writes: Write[]): boolean {
    try {
      // A checkpoint is large, and only saves time.
      this.journal.add(writes.filter(({ kind }) => kind !== "checkpoint"));
      return true;
    } catch {
      return false;
    }
  }

  private connect(): Connection {
    let onClose = (): void => {};
    const closed = new Promise<never>((_, reject) => {
      onClose = () => reject(new Error("The browser closed the database."));
    });
    const open = async (): Promise<Database> => {
      const database = await openDatabase(this.name, onClose);
      const battle = this.inMemory;
      if (battle && !(await database.getKey("battles", battle.key))) await commit(database, battle.whole(), perform);
      return database;
    };
    const connection = { opened: open(), closed };
    Promise.all([connection.opened, closed]).catch(() => this.drop(connection));
    return connection;
  }

  private async caughtUp({ opened }: Connection): Promise<Database> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unanswered = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Unanswered()), OPEN_PATIENCE_MS);
    });
    const database = await Promise.race([opened, unanswered]).finally(() => clearTimeout(timer));
    await this.journal.empty((writes) => commit(database, writes, performLate));
    return database;
  }

  private drop(connection: Connection): void {
    if (this.connection === connection) this.connection = null;
    connection.opened.then((database) => database.close()).catch(() => {});
  }

  private become(lost: boolean): void {
    if (this.isLost === lost) return;
    this.isLost = lost;
    this.onChange();
  }
}

class Unanswered extends Error {}

async function commit(database: Database, writes: Write[], each: typeof perform): Promise<void> {
  const writing = database.transaction(STORES, "readwrite", { durability: "strict" });
  const performAll = async (): Promise<void> => {
    for (const write of writes) await each(writing, write);
  };
  try {
    await Promise.all([performAll(), writing.done]);
  } catch (error) {
    // A request says only that it was aborted, where the transaction says why.
    if (writing.error) throw writing.error;
    try {
      writing.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}
