/** The ways in which a battle comes to be on this phone. Each gives the battle's key. */

import type { Door } from "../engine/door";
import type { Entry, Seat, Setup, Snapshot } from "../engine/types";
import { type Api, Unreachable } from "./api";
import { fetchBattle, type Get } from "./download";
import { randomId, randomSeed } from "./random";
import { patchRecord, putBattle, type Storage, write } from "./storage";
import type { BattleRecord, Bodies } from "./types";

type Remote = NonNullable<BattleRecord["remote"]>;

const LONE_REFEREE: Seat = {
  id: null,
  name: "Referee",
  role: "referee",
  side: null,
  squadron: null,
  squadrons: null,
};

async function storeBattle(
  storage: Storage,
  snapshot: Snapshot,
  log: Entry[],
  seat: Seat,
  remote: Remote | null,
): Promise<string> {
  const key = remote?.id ?? randomId(10);
  const { ruleset, name, turn } = snapshot;
  const record = {
    key,
    ruleset,
    name,
    turn,
    seat,
    remote,
    touched: Date.now(),
    uploadKey: null,
    tableTurn: 0,
    engine: null,
  };
  await write(storage, (writing) => [
    writing.objectStore("battles").put(record),
    ...putBattle(writing, key, snapshot, log),
  ]);
  return key;
}

/** Take a seat. A battle that is here already keeps its log and its outbox. */
export async function takeSeat(storage: Storage, api: Api, remote: Remote): Promise<string> {
  const get: Get = (path) => api.json(`battles/${remote.id}${path}`, { token: remote.token });
  const seat = await get<Seat>("/seat");
  const known = (await storage.getAll("battles")).find((record) => record.remote?.id === remote.id);
  if (known) {
    await write(storage, (writing) => [patchRecord(writing, known.key, { remote, seat })]);
    return known.key;
  }
  const { snapshot, log } = await fetchBattle(get);
  return storeBattle(storage, snapshot, log, seat, remote);
}

export async function join(storage: Storage, api: Api, code: string, name: string): Promise<string> {
  const { battle, token } = await api.json<Bodies["Joined"]>("join", { body: { code, name } });
  return takeSeat(storage, api, { id: battle, token });
}

export async function createOnServer(storage: Storage, api: Api, setup: Setup, headers = {}): Promise<string> {
  const request = { body: setup, headers: { ...headers, "Idempotency-Key": randomId() + randomId() } };
  const create = (): Promise<Bodies["Created"]> => api.json("battles", request);
  // If only the reply was lost, asking again with the same key finds the same battle.
  const { id, token } = await create().catch((error) =>
    error instanceof Unreachable ? create() : Promise.reject(error),
  );
  return takeSeat(storage, api, { id, token });
}

export async function createOnPhone(storage: Storage, door: Door, setup: Setup): Promise<string> {
  const snapshot = await door<Snapshot>({ op: "create", body: setup, seed: randomSeed() });
  return storeBattle(storage, snapshot, [], LONE_REFEREE, null);
}

export async function importOnPhone(storage: Storage, door: Door, file: unknown): Promise<string> {
  const { snapshot, entries } = await door<{ snapshot: Snapshot; entries: Entry[] }>({ op: "import", file });
  return storeBattle(storage, snapshot, entries, LONE_REFEREE, null);
}
