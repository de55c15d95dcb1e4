import { Problem } from "./problem";

/** The engine's one entrance. It throws a `Problem` when the engine refuses. */
export type Door = <T>(call: { op: string } & Record<string, unknown>) => Promise<T>;

/** The phone cannot run a rule set, or some part of it, and a better signal would not help. */
export class CannotRun extends Error {}

/** Only JSON text crosses to MicroPython, which would cut big integers short on the way back. */
export function doorTo(call: (request: string) => Promise<string> | string): Door {
  return async (request) => {
    const { ok, problem } = JSON.parse(await call(JSON.stringify(request)));
    if (problem) throw new Problem(problem);
    return ok;
  };
}
