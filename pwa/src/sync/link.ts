import { isProblem, Problem } from "../engine/problem";
import type { Entry, ProblemBody, Seat } from "../engine/types";
import type { Api, RequestOptions } from "./api";
import { fetchBattle, fetchLog, madeWhole } from "./download";
import { OutOfStep } from "./ledger";
import { type SeatChanges, withChanges } from "./presence";
import { type FindRulebook, Replica } from "./replica";
import type { Storage } from "./storage";
import { readEvents, type StreamEvent } from "./stream";
import type { Bids, LinkState, Queued } from "./types";

const BATCH = 100;
/** A stream is given up after this many heartbeats' worth of silence. */
const MISSED_HEARTBEATS = 2.5;

interface Hello {
  seq: number;
  engine: string;
  heartbeat_seconds: number;
  seat: Seat;
}

/** Keeps one battle in touch with the server: follows its stream and drains its outbox. */
export class Link {
  state: LinkState = "connecting";
  seats: Seat[] = [];
  bids: Bids | null = null;
  /** Why the server would not take a phone-only battle. */
  shareProblem: ProblemBody | null = null;
  /** Whether it is offline only because the server no longer has the battle's rule set. */
  rulesetMissing = false;
  /** The host's key, on a server that restricts new battles. */
  uploadHeaders: Record<string, string> = {};
  /** When the server was last heard from, or failing that, when the battle was last played. */
  heardAt: number;
  /** Entries after this one are heard of as they are made. Those up to it were caught up on. */
  liveAfter = Infinity;
  onChange: () => void = () => {};

  private stream: AbortController | null = null;
  private draining: Promise<void> | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private silenceMs = 10_000 * MISSED_HEARTBEATS;
  private awake = false;

  constructor(
    private readonly replica: Replica,
    private readonly api: Api,
    private readonly firstRetryMs = 400,
  ) {
    this.heardAt = replica.record.touched;
  }

  /** Connect now, afresh. Call it on load, on waking and when the network returns. */
  wake(): void {
    this.sleep();
    this.awake = true;
    const { remote, uploadKey } = this.replica.record;
    if (!remote && !uploadKey) this.become("local");
    else if (this.state === "local") this.become("connecting");
    if (remote) void this.follow();
    void this.drain();
  }

  /** Close the stream: a browser allows a host only six. */
  sleep(): void {
    this.awake = false;
    this.liveAfter = Infinity;
    clearTimeout(this.retry);
    this.stream?.abort();
    this.stream = null;
  }

  /** Call one of this battle's routes. */
  call<T>(path: string, options?: RequestOptions): Promise<T> {
    const { remote } = this.replica.record;
    return this.api.json(`battles/${remote?.id}${path}`, { ...options, token: remote?.token });
  }

  /** Send what is unsent, in order. It never fails: what could not be sent is tried again later. */
  drain(): Promise<void> {
    this.draining ??= this.sendAll().then(
      () => {
        this.draining = null;
        if (this.replica.sendOrder.due.length && this.state !== "unseated") return this.drain();
      },
      (error) => {
        this.draining = null;
        return this.failed(error);
      },
    );
    return this.draining;
  }

  private async sendAll(): Promise<void> {
    if (this.replica.record.uploadKey) await this.upload();
    if (this.state === "unseated") return;
    // An awaited turn may have begun, unheard of. The server tells repeats best from all of the commands together.
    const waiting = this.replica.sendOrder;
    if (waiting.early.length && (waiting.due.length || !this.stream)) await this.catchUp();
    const { due } = this.replica.sendOrder;
    if (due.length) await this.send(due.slice(0, BATCH));
  }

  private async upload(): Promise<void> {
    try {
      await this.replica.upload(this.api, this.uploadHeaders);
    } catch (error) {
      if (!isProblem(error) || mayPass(error.body)) throw error;
      this.shareProblem = error.body;
      await this.replica.keepOnPhone();
    }
    if (this.awake) this.wake();
  }

  private async send(batch: Queued[]): Promise<void> {
    type Result = { status: number; entry?: Entry; problem?: ProblemBody };
    const { seq } = this.replica;
    const body = { commands: batch.map(({ command }) => ({ ...command, hold: true })), revisions: "paged" };
    const { results } = await this.call<{ results: Result[] }>("/commands/batch", { body }).catch(async (error) => {
      if (!isProblem(error, "too-large", "malformed", "invalid", "forbidden")) throw error;
      if (batch.length === 1) return { results: [{ status: error.body.status, problem: error.body }] as Result[] };
      for (const queued of batch) await this.send([queued]);
      return { results: [] };
    });
    let later: Problem | undefined;
    let early: Problem | undefined;
    const refusals = new Map<string, ProblemBody>();
    for (const [index, { status, problem }] of results.entries()) {
      if (!problem) continue;
      if (mayPass({ ...problem, status }) || problem.code === "ruleset-missing")
        later = new Problem({ ...problem, status });
      else if (problem.code === "turn-not-started") early = new Problem({ ...problem, status });
      else refusals.set((batch[index] as Queued).command.id, problem);
      // The server tried nothing after this one.
      if (later || status >= 500) break;
    }
    if (refusals.size) await this.replica.refuse(refusals);
    // Entries are taken only from the log and the stream, which show that no backup was restored under them.
    const waiting = new Set(this.replica.unsent.map(({ command }) => command.id));
    if (early || results.some(({ entry }) => entry && waiting.has(entry.id))) await this.catchUp();
    // The end of a turn was undone. Having heard so, the phone keeps the command back; if it has not, it tries later.
    if (early && this.replica.seq === seq) throw early;
    if (later) throw later;
  }

  private async catchUp(): Promise<void> {
    const { seq } = this.replica;
    const entries = await fetchLog((path) => this.call(path), Math.max(0, seq - 1), seq);
    if (seq && !entries.length) throw new OutOfStep();
    await this.replica.receive(entries);
  }

  private async follow(): Promise<void> {
    const stream = new AbortController();
    this.stream = stream;
    let silence: ReturnType<typeof setTimeout> | undefined;
    const listen = (): void => {
      clearTimeout(silence);
      silence = setTimeout(() => stream.abort(), this.silenceMs);
    };
    const { remote } = this.replica.record;
    const last = this.replica.confirmed.at(-1);
    const from = last ? `after=${last.seq}&after_id=${last.id}` : "after=0";
    let failure: unknown;
    try {
      listen();
      const options = { token: remote?.token, signal: stream.signal };
      const query = `${from}&presence=changes&revisions=paged`;
      const response = await this.api.open(`battles/${remote?.id}/stream?${query}`, options);
      for await (const events of readEvents(response.body as ReadableStream<Uint8Array>)) {
        await this.hear(events);
        listen();
      }
    } catch (error) {
      failure = error;
    }
    clearTimeout(silence);
    stream.abort();
    if (this.stream === stream) await this.failed(failure);
  }

  private async hear(events: StreamEvent[]): Promise<void> {
    const entries = events.filter(({ name }) => name === "entry").map(({ data }) => data as Entry);
    this.heardAt = Date.now();
    for (const { name, data } of events) if (name === "hello") this.liveAfter = (data as Hello).seq;
    if (entries.length)
      await this.replica.receive(await madeWhole((path) => this.call(path), entries, this.replica.seq));
    if (entries.length && this.state === "live" && this.replica.unsent.length) void this.drain();
    for (const { name, data } of events) {
      if (name === "hello") {
        const { engine, seat, heartbeat_seconds } = data as Hello;
        this.silenceMs = heartbeat_seconds * 1000 * MISSED_HEARTBEATS;
        await this.replica.update({ engine, seat: withoutPresence(seat) });
        this.rulesetMissing = false;
        this.become("live");
        void this.drain();
      } else if (name === "heartbeat") {
        this.failures = 0;
      } else if (name === "presence" || name === "presence-changes") {
        this.seats = withChanges(name === "presence" ? [] : this.seats, data as SeatChanges);
        const seat = this.seats.find(({ id }) => id === this.replica.record.seat.id);
        const seatedSides = [...new Set(this.seats.flatMap(({ side }) => side ?? []))];
        if (seat) await this.replica.update({ seat: withoutPresence(seat), seatedSides });
        this.onChange();
      } else if (name === "bids") {
        this.bids = data as Bids;
        this.onChange();
      }
    }
  }

  private async failed(error: unknown): Promise<void> {
    // The seat may yet come back: the server may only have been started on the wrong database.
    const unseated = isProblem(error, "unauthorized", "not-found");
    if (error instanceof OutOfStep || isProblem(error, "out-of-step")) {
      await fetchBattle((path) => this.call(path))
        .then(({ snapshot, log }) => this.replica.startOver(snapshot, log))
        // The next connection meets the same refusal and tries again.
        .catch(() => {});
    }
    if (!this.stream || this.stream.signal.aborted) this.liveAfter = Infinity;
    this.rulesetMissing = isProblem(error, "ruleset-missing");
    this.become(unseated ? "unseated" : "offline");
    if (!this.awake) return;
    // The jitter keeps a hall of phones from returning in one wave.
    const wait = this.firstRetryMs * 2 ** Math.min(this.failures++, 3) * (0.5 + Math.random());
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.wake(), wait);
  }

  private become(state: LinkState): void {
    this.state = state;
    this.onChange();
  }
}

/** Try once to send the unsent commands of a battle that is not open. */
export async function drainOnce(storage: Storage, api: Api, key: string, find: FindRulebook): Promise<void> {
  const replica = await Replica.open(storage, key, null, find);
  if (replica.record.remote) await new Link(replica, api).drain();
}

/** A seat without its presence, which changes too often to store. */
function withoutPresence({ present: _present, last_seen: _seen, ...seat }: Seat): Seat {
  return seat;
}

/** Whether the same request may well succeed later. */
function mayPass({ status }: ProblemBody): boolean {
  return status === 429 || status > 500;
}
