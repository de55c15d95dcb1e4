import type { ProblemBody } from "./types";

/** A refusal by the engine, whether the phone's or the server's. */
export class Problem extends Error {
  constructor(readonly body: ProblemBody) {
    // The full detail starts with a JSON path, which is for programs.
    super(body.errors?.[0]?.detail ?? body.detail);
  }
}

export function isProblem(error: unknown, ...codes: string[]): error is Problem {
  return error instanceof Problem && (!codes.length || codes.includes(error.body.code));
}
