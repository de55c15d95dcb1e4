import { api } from "../phone";
import { engine } from "./client";
import { isProblem } from "./problem";
import type { Odds, Resolution, Values } from "./types";

const PATIENCE_MS = 250;

/** Ask the server, which needs no download. If it is slow or away, the phone's engine answers the same body. */
function firstAnswer<T>(op: string, ruleset: string, procedure: string, body: Values): Promise<T> {
  return new Promise((resolve, reject) => {
    const remote = api.json<T>(`rulesets/${ruleset}/${procedure}${op === "odds" ? "/odds" : ""}`, { body });
    const askPhone = (): void => {
      clearTimeout(impatient);
      engine<T>({ op, ruleset, procedure, body }).then(resolve, (error) =>
        isProblem(error, "needs-die", "against-rules") ? reject(error) : remote.then(resolve, () => reject(error)),
      );
    };
    const impatient = setTimeout(askPhone, PATIENCE_MS);
    remote
      .then(resolve, (error) =>
        isProblem(error, "needs-die", "against-rules", "invalid") ? reject(error) : askPhone(),
      )
      .finally(() => clearTimeout(impatient));
  });
}

/** `body` must hold its seed, so that either engine rolls the same dice. */
export function resolveProcedure(ruleset: string, procedure: string, body: Values): Promise<Resolution> {
  return firstAnswer("resolve", ruleset, procedure, body);
}

export function oddsOf(ruleset: string, procedure: string, body: Values): Promise<Odds> {
  return firstAnswer("odds", ruleset, procedure, body);
}
