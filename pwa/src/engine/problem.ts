import { inWords } from "./shapes";
import type { ProblemBody } from "./types";

/** A problem for a player. An invalid field's `detail` starts with a JSON path, so the field is named in words instead. */
export function explained({ detail, errors: [first] = [] }: ProblemBody): string {
  const field = first?.pointer.split("/").findLast((part) => /^[a-z]/.test(part));
  return first && field ? `${inWords(field)}: ${first.detail}` : (first?.detail ?? detail);
}

/** A refusal by the engine, whether the phone's or the server's. */
export class Problem extends Error {
  constructor(readonly body: ProblemBody) {
    super(explained(body));
  }
}

export function isProblem(error: unknown, ...codes: string[]): error is Problem {
  return error instanceof Problem && (!codes.length || codes.includes(error.body.code));
}
