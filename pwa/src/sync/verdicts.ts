import type { Command, Entry, Revision, Values } from "../engine/types";
import { verdictKeys } from "./declared";
import { fates } from "./fates";
import { revisionsById } from "./view";

/** Whether two runs of one command came out differently. It answers as `verdict_changed` in `engine/log/verdicts.py`. */
export function verdictChanged(shown: Revision, logged: Revision): boolean {
  if (!shown.outcome || !logged.outcome) return shown.outcome !== logged.outcome;
  return outcomesDiffer(logged.command, shown.outcome, logged.outcome) || !equal(fates(shown), fates(logged));
}

/** A correction has no verdict of its own: it has those of the entries that it runs again. */
export function consequencesChanged(shown: Entry, logged: Entry): boolean {
  const [foreseenById, loggedById] = [revisionsById([shown]), revisionsById([logged])];
  const changedOnlyIn = (one: Entry, other: Map<string, Revision>): boolean =>
    (one.revised ?? []).some(({ id, verdict_changed }) => verdict_changed && !other.has(id));
  const cameOutOtherwise = (revision: Revision): boolean => {
    const foreseen = foreseenById.get(revision.id);
    return Boolean(foreseen && verdictChanged(foreseen, revision));
  };
  return (
    (logged.revisions ?? []).some(cameOutOtherwise) ||
    changedOnlyIn(logged, foreseenById) ||
    changedOnlyIn(shown, loggedById)
  );
}

function outcomesDiffer(command: Command, was: Values, now: Values): boolean {
  if (command.type === "group") {
    const part = ({ results }: Values, index: number): Values =>
      (results as { outcome: Values }[])[index]?.outcome ?? {};
    return (command.commands ?? []).some((each, index) => outcomesDiffer(each, part(was, index), part(now, index)));
  }
  return verdictKeys(command.type).some((key) => key in was && key in now && !equal(was[key], now[key]));
}

/** The two runtimes give an object's keys in different orders. */
function equal(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => equal((one as Values)[key], (other as Values)[key]));
}
