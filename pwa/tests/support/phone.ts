import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { doorTo } from "../../src/engine/door";
import { startEngine } from "../../src/engine/runtime";
import core from "../../src/generated/core.json";
import { join } from "../../src/sync/addBattle";
import { Api } from "../../src/sync/api";
import { Link } from "../../src/sync/link";
import { randomId } from "../../src/sync/random";
import { Replica } from "../../src/sync/replica";
import { Storage } from "../../src/sync/storage";
import { bundles, catalogue, findRulebook } from "./bundles";
import { Network } from "./network";
import { type Server, until } from "./server";

export { catalogue };

const wasm = readFileSync(new URL("../../src/generated/micropython.wasm", import.meta.url));
const runtime = await startEngine(await WebAssembly.compile(wasm), core);
for (const bundle of bundles) runtime.load(bundle);

/** The engine in MicroPython, as on a phone. The phones share it, to save starting one for each. */
export const door = doorTo(runtime.call);

/** The app's own sync code, with storage and a network of its own and no screen. */
export class Phone {
  storage: Storage;
  key: string;
  replica: Replica;
  link: Link;
  api: Api;

  constructor(
    server: Server,
    public network = new Network(),
  ) {
    this.api = new Api(server.root, network.fetch, 60_000);
  }

  async arrive(how: (storage: Storage) => Promise<string>, engine = door) {
    this.storage ??= new Storage(randomId());
    this.key = await how(this.storage);
    return this.reload(engine);
  }

  join(code: string, name: string, engine = door) {
    return this.arrive((storage) => join(storage, this.api, code, name), engine);
  }

  /** Start again from what is stored. Requests that are under way still land. */
  async reload(engine = door) {
    await this.close();
    this.replica = await Replica.open(this.storage, this.key, engine, findRulebook);
    this.link = new Link(this.replica, this.api, 50);
    this.link.wake();
    return this;
  }

  async close() {
    this.link?.sleep();
    await this.replica?.close();
  }

  async enter(command) {
    const entry = await this.replica.enter(command);
    this.link.drain();
    return entry;
  }

  ship(id: string) {
    return this.replica.view.ships.get(id);
  }

  drained(timeout?: number) {
    return until(() => !this.replica.unsent.length && this.link.state === "live", timeout);
  }
}
