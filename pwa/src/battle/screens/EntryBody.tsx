import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/controls";
import { Steps, Verdict } from "../../components/Verdict";
import { describe } from "../../engine/shapes";
import type { Entry } from "../../engine/types";
import { isCorrection } from "../../sync/view";
import { shipName } from "../state/names";
import { battle, rulebook } from "../state/signals";

const REVISED_AT_ONCE = 20;

/** What was done, and when if that was in an earlier turn. */
export function captionOf(entry: Entry): string {
  const isLate = entry.turn < battle.value.turn && !isCorrection(entry) && entry.command.type !== "end-turn";
  return isLate ? `${entry.action}, in turn ${entry.turn}` : entry.action;
}

export function EntryBody({ entry }: { entry: Entry }): JSX.Element {
  return (
    <>
      <Verdict result={entry} caption={captionOf(entry)} />
      {entry.problem && <p class="notice">{entry.problem.detail}</p>}
      {isCorrection(entry) && <Consequences entry={entry} />}
      <Steps steps={entry.steps} rulebook={rulebook.value} settings={battle.value.settings} />
    </>
  );
}

/** What a correction does to the ships and to later entries. */
export function Consequences({ entry }: { entry: Entry }): JSX.Element {
  const changes = entry.changes.ships.flatMap(({ id, before, after }) => {
    if (!before || !after) return `${shipName(id)} ${after ? "joins" : "leaves"} the battle`;
    const altered = rulebook.value.ship.fields.filter(
      ({ name, adjustable, kind }) => adjustable && kind !== "squadron" && name in after,
    );
    const words = altered.map(
      (field) => `${field.label} ${describe(field, before[field.name])} → ${describe(field, after[field.name])}`,
    );
    return words.length ? `${shipName(id)}: ${words.join("; ")}` : [];
  });
  changes.sort(new Intl.Collator("en", { numeric: true }).compare);
  const revised = entry.revised ?? entry.problem?.revised ?? [];
  const [shown, setShown] = useState(REVISED_AT_ONCE);
  return (
    <ul class="stack tight">
      {changes.slice(0, 12).map((line) => (
        <li key={line}>{line}</li>
      ))}
      {changes.length > 12 && <li>And {changes.length - 12} more.</li>}
      {revised.slice(0, shown).map(({ id, action, summary, was, by }) => (
        <li key={id} class="notice">
          {action} ({by.name}): {was.summary !== summary && <s>{was.summary}</s>} <b>{summary}</b>
        </li>
      ))}
      {revised.length > shown && (
        <li>
          <Button onClick={() => setShown(shown + REVISED_AT_ONCE)}>
            {(revised.length - shown).toLocaleString("en")} more came out differently
          </Button>
        </li>
      )}
    </ul>
  );
}
