import { Unreachable } from "../sync/api";
import { bundleInUse } from "./bundles";
import { CannotRun, type Door, doorTo } from "./door";
import { EngineFault, NOT_HERE_YET, type Thread, thread } from "./thread";
import type { Bundle } from "./types";

type Naming = { ruleset?: unknown } | null;

const IN_A_PLUG_IN = /File "\/lib\/(?!trierarch\/)/;

/** An engine in a worker. The first call that names a rule set loads it. */
export function engineOn(worker: Thread): Door {
  const door = doorTo((request) => worker.send(request));
  return async (call) => {
    const { snapshot, body, file } = call as { snapshot?: Naming; body?: Naming; file?: { battle?: Naming } | null };
    const id = call.ruleset ?? (snapshot ?? body ?? file?.battle)?.ruleset;
    if (typeof id === "string") await load(worker, id);
    return door<never>(call).catch((error) => {
      if (!(error instanceof EngineFault && IN_A_PLUG_IN.test(`${error.cause}`))) throw error;
      throw new CannotRun(`This rule set failed on the phone. Tell its author: ${gist(`${error.cause}`)}`);
    });
  };
}

/** The engine that the app plays on. */
export const engine = engineOn(thread);

async function load(worker: Thread, id: string): Promise<void> {
  const bundle = await bundleInUse(id).catch((error) => {
    throw error instanceof Unreachable ? new Error(NOT_HERE_YET) : error;
  });
  const { loads } = worker;
  if (!loads.has(bundle)) loads.set(bundle, send(worker, bundle));
  await loads.get(bundle);
}

async function send(worker: Thread, bundle: Bundle): Promise<void> {
  const { title } = bundle.page;
  if (!bundle.module)
    throw new CannotRun(`${title} runs only on the server, so it needs a shared battle and a signal.`);
  await worker.send(bundle).catch((error) => {
    if (!(error instanceof EngineFault)) throw error;
    throw new CannotRun(
      `${title} cannot run on a phone, so it needs a shared battle and a signal. Tell its author: ${gist(`${error.cause}`)}`,
    );
  });
}

/** A traceback's last line, and where that was raised. */
function gist(traceback: string): string {
  const file = [...traceback.matchAll(/File "\/lib\/(.*?)"/g)].at(-1)?.[1];
  return `${traceback.trim().split("\n").at(-1)}${file ? `, in ${file}` : ""}.`;
}
